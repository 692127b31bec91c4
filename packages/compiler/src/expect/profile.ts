import { type IrModule, isResource, type Type } from '@lanewise/ir';
import { OptionError } from '../errors.js';
import type { Shader } from '../shader.js';
import type { Expectation } from './expectations.js';

/** The uniforms that a page's shaders were often dispatched with. It survives JSON. */
export interface Profile {
  readonly lanewiseProfile: 1;
  readonly shaders: readonly ProfiledShader[];
}

export interface ProfiledShader extends ShaderKeys {
  readonly label: string;
  /** The commonest first. */
  readonly cases: readonly { readonly dispatches: number; readonly expect: Expectation }[];
}

/** A page often runs text that a build has already rewritten, so a shader is known by its interface too. */
export interface ShaderKeys {
  readonly text: string;
  readonly interface: string;
}

/** Every case is a copy of the shader, and is tested on the way to the later ones. */
const MAX_CASES = 4;

/** Two rounds of FNV-1a. A collision costs only speed, since an expectation is always tested. */
function hashOf(text: string): string {
  const halves = [0x811c9dc5, 0x01000193].map((start) => {
    let hash = start;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return (hash >>> 0).toString(16).padStart(8, '0');
  });
  return halves.join('');
}

/** What an expectation can name in a type. Hashing each level keeps nested structs short. */
function shapeOf(type: Type, known: Map<Type, string>): string {
  let shape = known.get(type);
  if (shape !== undefined) return shape;
  if (type.kind === 'struct')
    shape = hashOf(
      type.members.map(({ name, offset, type }) => `${name} ${offset} ${shapeOf(type, known)}`).join(),
    );
  else shape = type.kind === 'array' ? `${shapeOf(type.element, known)}[${type.count}]` : type.name;
  known.set(type, shape);
  return shape;
}

function interfaceOf({ entryPoints, globals }: IrModule): string {
  const known = new Map<Type, string>();
  const bindings = globals
    .filter(isResource)
    .map(
      ({ name, group, binding, space, type }) =>
        `${name} ${group} ${binding} ${space} ${shapeOf(type, known)}`,
    );
  return [...entryPoints.map(({ name }) => name), ...bindings].sort().join();
}

export const keysOf = ({ module, text }: Shader): ShaderKeys => ({
  text: hashOf(text),
  interface: hashOf(interfaceOf(module)),
});

export function isProfile(value: unknown): value is Profile {
  const { lanewiseProfile, shaders } = Object(value) as Partial<Profile>;
  return (
    lanewiseProfile === 1 && Array.isArray(shaders) && shaders.every((shader) => Array.isArray(shader?.cases))
  );
}

/** The cases of the profile's shader with the same text or, failing that, of its only one with the same interface. */
export function profiledCases(profile: Profile, shader: Shader): Expectation[] | undefined {
  if (!isProfile(profile)) throw new OptionError('profile must be what exportProfile returned');
  const keys = keysOf(shader);
  const alike = profile.shaders.filter((known) => known.interface === keys.interface);
  const found = alike.find(({ text }) => text === keys.text) ?? (alike.length === 1 ? alike[0] : undefined);
  return found?.cases.slice(0, MAX_CASES).map((seen) => seen?.expect);
}
