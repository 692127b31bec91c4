import {
  type Global,
  type IrFunction,
  Op,
  type PointerType,
  partAt,
  partOffset,
  partType,
  type Type,
  type Value,
} from '@lanewise/ir';

/** Something about the 32-bit words of uniform buffers, by binding and then by byte offset. */
export type WordMap<Item> = Map<Global, Map<number, Item>>;

/** The bits that some words are expected to hold. */
export type ExpectedWords = WordMap<number>;

export function setWord<Item>(words: WordMap<Item>, global: Global, offset: number, item: Item): void {
  words.set(global, (words.get(global) ?? new Map<number, Item>()).set(offset, item));
}

/** The parts that lead from `type` down to the scalar at `offset`, and that scalar's type. */
export function pathTo(type: Type, offset: number): { path: number[]; scalar: Type } {
  const path: number[] = [];
  let scalar = type;
  for (let rest = offset; scalar.kind !== 'scalar'; ) {
    const index = partAt(scalar, rest);
    path.push(index);
    rest -= partOffset(scalar, index);
    scalar = partType(scalar, index);
  }
  return { path, scalar };
}

/** The places in a uniform buffer where a pointer may point. */
export interface UniformPlaces {
  readonly global: Global;
  readonly offsets: readonly number[];
}

/** Where `pointer` points, if that is into a uniform buffer and its indices allow at most `limit` places. */
export function uniformPlaces(fn: IrFunction, pointer: Value, limit = 1): UniformPlaces | undefined {
  let offsets = [0];
  let link = pointer;
  for (; fn.op(link) !== Op.Global; link = fn.arg(link, 0)) {
    const op = fn.op(link);
    if (op === Op.Copy) continue;
    if (op !== Op.Field && op !== Op.Index) return undefined;
    const whole = (fn.type(fn.arg(link, 0)) as PointerType).element;
    const known =
      op === Op.Field ? fn.immediate(link) : (fn.constantOf(fn.arg(link, 1))?.value as number | undefined);
    if (known === undefined ? offsets.length * whole.count > limit : known < 0 || known >= whole.count)
      return undefined;
    const indices = known === undefined ? Array.from({ length: whole.count }, (_, index) => index) : [known];
    offsets = indices.flatMap((index) => offsets.map((offset) => offset + partOffset(whole, index)));
  }
  const global = fn.globalOf(link) as Global;
  return global.space === 'uniform' && offsets.length > 0 ? { global, offsets } : undefined;
}
