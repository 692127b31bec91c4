/**
 * Each input of a run has a name, by which it can be given a value: `params.size[1]`, `lights[].kind` for every
 * element, an override's own name, `@location(0)[2]`, `arrayLength(data)` or `dispatch[0]`.
 */

import { readDatum, writeDatum } from '@lanewise/interpreter';
import {
  BOOL,
  type Datum,
  F16,
  isFloat,
  partCount,
  partOffset,
  roundF16,
  type ScalarType,
  storedPartType,
  type Type,
  U32,
} from '@lanewise/ir';

/** Values for some inputs, by name. The others come from the seed. */
export type InputValues = Readonly<Record<string, number>>;

/** In a path, an index that stands for every element. */
export const ANY = -1;

/** The numbers of the parts that lead into a composite. */
export type Path = readonly number[];

export const lengthName = (buffer: string): string => `arrayLength(${buffer})`;
export const dispatchName = (axis: number): string => `dispatch[${axis}]`;

export function stepName(composite: Type, part: number): string {
  if (composite.kind === 'struct') return `.${composite.members[part].name}`;
  return part === ANY ? '[]' : `[${part}]`;
}

/** The scalar that a value of `type` is, unless it is a composite. */
export const scalarIn = (type: Type): ScalarType | undefined =>
  type.kind === 'scalar' ? type : type.kind === 'atomic' ? scalarIn(type.element) : undefined;

/** A variable, stage input or argument, with its bytes. */
export interface Holder {
  readonly name: string;
  readonly type: Type;
  readonly view: DataView;
}

const STEP = /^(?:\.([^.[]+)|\[(\d*)\])/;

/** The part of a composite that one step of a name picks. */
function partNamed(type: Type, member: string | undefined, index: string | undefined): number | undefined {
  if (type.kind === 'struct') {
    const part = type.members.findIndex(({ name }) => name === member);
    return part < 0 ? undefined : part;
  }
  if (index !== undefined) return index === '' ? ANY : Number(index);
  return type.kind === 'vector' && /^[xyzw]$/.test(member ?? '')
    ? 'xyzw'.indexOf(member as string)
    : undefined;
}

/** Where the scalars that a name stands for lie: the first, and for each `[]`, how many more and how far apart. */
interface Scalars {
  readonly scalar: ScalarType;
  readonly offset: number;
  readonly repeats: readonly { readonly count: number; readonly stride: number }[];
}

/** Gives nothing if `name` is not that of scalars in this holder. */
export function scalarsNamed(holder: Holder, name: string): Scalars | undefined {
  if (!name.startsWith(holder.name)) return undefined;
  const repeats: Scalars['repeats'][number][] = [];
  let { type } = holder;
  let offset = 0;
  for (let rest = name.slice(holder.name.length); rest !== ''; ) {
    const [step, member, index] = STEP.exec(rest) ?? [];
    const part = step === undefined || scalarIn(type) ? undefined : partNamed(type, member, index);
    if (step === undefined || part === undefined) return undefined;
    const count = partCount(type, holder.view.byteLength - offset);
    if (part >= count) return undefined;
    if (part === ANY) repeats.push({ count, stride: partOffset(type, 1) });
    else offset += partOffset(type, part);
    type = storedPartType(type, part);
    rest = rest.slice(step.length);
  }
  const scalar = scalarIn(type);
  return scalar && { scalar, offset, repeats };
}

export const mayName = (values: InputValues, holder: string): boolean =>
  Object.keys(values).some((name) => name.startsWith(holder));

/** The nearest value that a scalar can hold. */
export function fitted(scalar: ScalarType, value: number): number {
  if (isFloat(scalar)) return scalar === F16 ? roundF16(value) : Math.fround(value);
  const [low, high] =
    scalar === BOOL ? [0, 1] : scalar === U32 ? [0, 2 ** 32 - 1] : [-(2 ** 31), 2 ** 31 - 1];
  return Math.min(Math.max(Math.round(value), low), high) + 0;
}

export function writeValues(holder: Holder, values: InputValues): void {
  for (const [name, given] of Object.entries(values)) {
    const found = scalarsNamed(holder, name);
    if (!found) continue;
    const { view } = holder;
    const { scalar, offset: first, repeats } = found;
    writeDatum(view, first, scalar, fitted(scalar, given));
    const write = (offset: number, depth: number): void => {
      if (depth < repeats.length)
        for (let i = 0; i < repeats[depth].count; i++) write(offset + i * repeats[depth].stride, depth + 1);
      else if (scalar === F16) view.setUint16(offset, view.getUint16(first));
      else view.setUint32(offset, view.getUint32(first));
    };
    write(first, 0);
  }
}

export function holderOf(name: string, type: Type, datum: Datum): Holder {
  const view = new DataView(new ArrayBuffer(type.size));
  writeDatum(view, 0, type, datum);
  return { name, type, view };
}

/** `datum`, with each of `values` that names a part of it. */
export function withValues(name: string, type: Type, datum: Datum, values: InputValues): Datum {
  if (!type.constructible || !mayName(values, name)) return datum;
  const holder = holderOf(name, type, datum);
  writeValues(holder, values);
  return readDatum(holder.view, 0, type);
}

export const valuesText = (values: InputValues): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');
