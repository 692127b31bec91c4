// What a host must know to use a module, read by wgsl_reflect so that none of it comes from Lanewise's front end.
import {
  type FunctionInfo,
  type InputInfo,
  type OutputInfo,
  type TypeInfo,
  type VariableInfo,
  WgslReflect,
} from 'wgsl_reflect/wgsl_reflect.module.js';
import { withoutComments } from '../directives.js';

export type Scalar = 'f32' | 'f16' | 'i32' | 'u32';

/** A scalar, vector or matrix type. */
export interface Numeric {
  scalar: Scalar;
  rows: number;
  columns: number;
}

/** The scalar that the last letter of a name such as `vec3f` stands for. */
export const SCALARS: Record<string, Scalar> = { f: 'f32', h: 'f16', i: 'i32', u: 'u32' };

export function numericOf(type: TypeInfo | null): Numeric {
  const name = type?.getTypeName() ?? '';
  const scalar = (/[fiu](?:16|32)/.exec(name)?.[0] ?? SCALARS[name.at(-1) ?? '']) as Scalar | undefined;
  if (scalar === undefined) throw new Error(`cannot make up data of type '${name}'`);
  const [, columns = 1, rows = 1] = /^(?:vec|mat(\d)x)(\d)/.exec(name) ?? [];
  return { scalar, rows: Number(rows), columns: Number(columns) };
}

export interface Varying extends Numeric {
  location: number;
  /** The `@interpolate` attribute, or nothing. */
  interpolate: string;
}

export interface Entry {
  name: string;
  stage: 'vertex' | 'fragment' | 'compute';
  inputs: Varying[];
  outputs: Varying[];
  writesDepth: boolean;
  resources: VariableInfo[];
}

type Attributes = FunctionInfo['attributes'];

/** wgsl_reflect gives an input only part of this attribute, and an output none. */
function interpolateOf(
  holders: readonly { name: string; type: TypeInfo | null; attributes: Attributes }[],
  name: string,
): string {
  const members = holders.flatMap(
    (holder) => (holder.type as { members?: typeof holders } | null)?.members ?? [holder],
  );
  const attribute = members
    .find((member) => member.name === name)
    ?.attributes?.find(({ name }) => name === 'interpolate');
  return attribute ? `@interpolate(${attribute.value})` : '';
}

export function readEntries(source: string): Entry[] {
  // A compute pipeline needs only a name, and wgsl_reflect refuses some valid f16 code.
  if (!/@(?:vertex|fragment)\b/.test(source)) {
    const found = [...withoutComments(source).matchAll(/@compute\b[^{]*?\bfn\s+([^\s(]+)/g)];
    return found.map(([, name]) => ({
      name,
      stage: 'compute',
      inputs: [],
      outputs: [],
      writesDepth: false,
      resources: [],
    }));
  }
  const { entry, uniforms, storage, textures, samplers } = new WgslReflect(source);
  const declared = [...uniforms, ...storage, ...textures, ...samplers];
  return (['vertex', 'fragment', 'compute'] as const).flatMap((stage) =>
    entry[stage].map((fn): Entry => {
      const varyings = (
        list: (InputInfo | OutputInfo)[],
        holders: Parameters<typeof interpolateOf>[0],
      ): Varying[] =>
        list
          .filter(({ locationType }) => locationType === 'location')
          .map(({ name, type, location }) => ({
            ...numericOf(type),
            location: Number(location),
            interpolate: interpolateOf(holders, name),
          }));
      return {
        name: fn.name,
        stage,
        inputs: varyings(fn.inputs, fn.arguments),
        outputs: varyings(fn.outputs, [{ name: '', type: fn.returnType, attributes: null }]),
        writesDepth: fn.outputs.some(({ location }) => location === 'frag_depth'),
        // Where several share a binding, the one that this entry point uses comes last and wins.
        resources: [
          ...new Map(
            [...declared, ...fn.resources].map((resource) => [
              `${resource.group} ${resource.binding}`,
              resource,
            ]),
          ).values(),
        ],
      };
    }),
  );
}

/** All that wgsl_reflect does for a module, so that it can be timed. */
export function reflectByPeer(source: string): object {
  return new WgslReflect(source);
}
