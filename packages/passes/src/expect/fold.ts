import {
  Builder,
  F32,
  type Global,
  I32,
  type IrFunction,
  NONE,
  Op,
  partOffset,
  partType,
  type Type,
  type Value,
} from '@lanewise/ir';
import { type ExpectedWords, setWord, uniformPlaces } from './words.js';

/** A longer array stays in its buffer when it is loaded whole. */
const MAX_PARTS = 256;

/** The number that a word of this type holds. */
export function wordValue(scalar: Type, bits: number): number {
  if (scalar === F32) return new Float32Array(Uint32Array.of(bits).buffer)[0];
  return scalar === I32 ? bits | 0 : bits;
}

/** Replaces what `fn` loads of the `expected` words by constants, and adds each such word to `relied`. */
export function foldWords(fn: IrFunction, expected: ExpectedWords, relied: ExpectedWords): boolean {
  const builder = new Builder(fn);
  const holdsAny = (global: Global, type: Type, start: number): boolean =>
    type.count <= MAX_PARTS &&
    [...(expected.get(global)?.keys() ?? [])].some((offset) => offset >= start && offset < start + type.size);

  const read = (pointer: Value, global: Global, type: Type, start: number): Value => {
    if (!holdsAny(global, type, start)) return builder.load(pointer);
    if (type.kind === 'scalar') {
      const bits = expected.get(global)?.get(start) as number;
      setWord(relied, global, start, bits);
      return builder.constant(type, wordValue(type, bits));
    }
    const parts = Array.from({ length: type.count }, (_, index) =>
      read(builder.field(pointer, index), global, partType(type, index), start + partOffset(type, index)),
    );
    return builder.emit(Op.Construct, type, parts);
  };

  let changed = false;
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const place = fn.op(inst) === Op.Load ? uniformPlaces(fn, fn.arg(inst, 0)) : undefined;
      if (!place || !holdsAny(place.global, fn.type(inst), place.offsets[0])) continue;
      builder.before(inst);
      fn.replace(inst, read(fn.arg(inst, 0), place.global, fn.type(inst), place.offsets[0]));
      changed = true;
    }
  }
  return changed;
}
