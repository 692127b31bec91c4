// An interface as a list of facts, so that two readings of it can be compared and each difference named.
import { type Reflection, reflect, type TypeLayout } from '@lanewise/compiler';
import {
  type ArrayInfo,
  type FunctionInfo,
  type StructInfo,
  type TypeInfo,
  WgslReflect,
} from 'wgsl_reflect/wgsl_reflect.module.js';
import { SCALARS } from '../drawing/interface.js';

export type Facts = Map<string, string>;

/** One spelling for each type. Struct names are left out, since minifying changes them. */
function spell(type: TypeInfo | null): string {
  if (!type) return 'unknown';
  if (type.isStruct) return 'struct';
  if (type.isArray) return `array<${spell((type as ArrayInfo).format)}>`;
  return type
    .getTypeName()
    .replace(/\b(vec\d|mat\dx\d)([fhiu])\b/g, (_, shape, suffix) => `${shape}<${SCALARS[suffix]}>`);
}

function addPeerLayout(facts: Facts, path: string, type: TypeInfo): void {
  if (type.isStruct) {
    const { members, size, align } = type as StructInfo;
    const last = members.at(-1);
    // A size that ends in a runtime-sized array is a matter of convention.
    facts.set(
      path,
      `struct, aligned to ${align}${last?.isArray && last.count === 0 ? '' : `, of ${size} bytes`}`,
    );
    for (const member of members) {
      facts.set(`the offset of ${path}.${member.name}`, String(member.offset));
      addPeerLayout(facts, `${path}.${member.name}`, member.type);
    }
  } else if (type.isArray) {
    const { count, stride, format } = type as ArrayInfo;
    facts.set(path, `${count} elements, ${stride} bytes apart`);
    addPeerLayout(facts, `${path}[]`, format);
  } else facts.set(path, spell(type));
}

function addOwnLayout(facts: Facts, path: string, type: TypeLayout, structs: Reflection['structs']): void {
  const { kind, name, size, align, element, count, stride } = type;
  if (kind === 'struct') {
    const members = structs.find((struct) => struct.name === name)?.members ?? [];
    facts.set(
      path,
      `struct, aligned to ${align}${members.at(-1)?.type.count === 0 ? '' : `, of ${size} bytes`}`,
    );
    for (const member of members) {
      facts.set(`the offset of ${path}.${member.name}`, String(member.offset));
      addOwnLayout(facts, `${path}.${member.name}`, member.type, structs);
    }
  } else if (kind === 'array' && element) {
    facts.set(path, `${count} elements, ${stride} bytes apart`);
    addOwnLayout(facts, `${path}[]`, element, structs);
  } else facts.set(path, name);
}

/** The bindings and their layouts, as `reflect` gives them. */
export function ownBindings({ bindings, structs }: Reflection): Facts {
  const facts: Facts = new Map();
  for (const { name, group, binding, space, access, type } of bindings) {
    facts.set(
      `the slot of ${name}`,
      `${group}:${binding} ${space}${space === 'storage' ? ` ${access}` : ''}`,
    );
    addOwnLayout(facts, name, type, structs);
  }
  return facts;
}

/** What `reflect` says of entry points and overrides, in the words of `peerInterface`. */
function ownInterface({ entryPoints, overrides }: Reflection): Facts {
  const facts: Facts = new Map(
    entryPoints.flatMap(({ name, stage, workgroupSize, bindings }): [string, string][] => [
      [`entry point ${name}`, `${stage} ${workgroupSize ?? ''}`],
      ...bindings.map((binding): [string, string] => [`the use of ${binding.name} by ${name}`, 'there']),
    ]),
  );
  for (const { name, id = 0, type } of overrides) facts.set(`override ${name}`, `${id} ${type}`);
  return facts;
}

/** The bindings and their layouts, as wgsl_reflect reads them. */
export function peerBindings({ uniforms, storage, textures, samplers }: WgslReflect): Facts {
  const facts: Facts = new Map();
  for (const variable of [...uniforms, ...storage, ...textures, ...samplers]) {
    const { name, group, binding, type, access } = variable;
    const isHandle = /^(?:texture_|sampler)/.test(type.name) && !type.isStruct;
    const space = isHandle ? 'handle' : uniforms.includes(variable) ? 'uniform' : `storage ${access}`;
    facts.set(`the slot of ${name}`, `${group}:${binding} ${space}`);
    if (type.name.startsWith('texture_storage')) facts.set(name, spell(type).replace('>', `, ${access}>`));
    else addPeerLayout(facts, name, type);
  }
  return facts;
}

function addEntryPoint(facts: Facts, fn: FunctionInfo): void {
  const { name, stage, inputs, outputs, resources, workgroupSize } = fn;
  facts.set(`entry point ${name}`, `${stage} ${workgroupSize ?? ''}`);
  for (const { locationType, location, type, interpolation } of inputs)
    facts.set(`input ${locationType} ${location} of ${name}`, `${spell(type)} ${interpolation ?? ''}`);
  for (const { locationType, location, type } of outputs)
    facts.set(`output ${locationType} ${location} of ${name}`, spell(type));
  for (const resource of resources) facts.set(`the use of ${resource.name} by ${name}`, 'there');
}

/** All that a host asks of wgsl_reflect. */
function peerInterface(reflection: WgslReflect): Facts {
  const { overrides, entry } = reflection;
  const facts = peerBindings(reflection);
  for (const { name, id, type } of overrides) facts.set(`override ${name}`, `${id} ${spell(type)}`);
  for (const fn of [...entry.vertex, ...entry.fragment, ...entry.compute]) addEntryPoint(facts, fn);
  return facts;
}

/** `undefined` if wgsl_reflect cannot parse the text. */
export function readByPeer(source: string): WgslReflect | undefined {
  try {
    return new WgslReflect(source);
  } catch {
    return undefined;
  }
}

export interface Difference {
  readonly subject: string;
  readonly first: string | undefined;
  readonly second: string | undefined;
}

export const differences = (first: Facts, second: Facts): Difference[] =>
  [...new Set([...first.keys(), ...second.keys()])]
    .map((subject) => ({ subject, first: first.get(subject), second: second.get(subject) }))
    .filter((fact) => fact.first !== fact.second);

export const describe = (found: readonly Difference[]): string | undefined =>
  found
    .map(
      ({ subject, first = 'missing', second = 'missing' }) => `'${subject}' is ${first}, and then ${second}`,
    )
    .join('\n') || undefined;

/**
 * How wgsl_reflect's reading of `output` differs from its reading of `source`. It overlooks some uses, sizes and types,
 * so a fact that it gets right only in the output is no fault.
 */
export function interfaceFault(source: string, output: string): string | undefined {
  const after = readByPeer(output);
  if (!after) return 'it cannot parse the output';
  const found = differences(peerInterface(new WgslReflect(source)), peerInterface(after));
  const truth = found.length > 0 ? ownInterface(reflect(source)) : undefined;
  return describe(
    found.filter(({ subject, second }) => second === undefined || second !== truth?.get(subject)),
  );
}
