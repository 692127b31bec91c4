import { type AnalysisCache, estimatesAround, outline } from '@lanewise/analysis';
import { type IrFunction, NONE, type Value } from '@lanewise/ir';

/** No value is kept alive over more instructions than this, which bounds the cost of asking. */
const MAX_DISTANCE = 2048;

/** The registers that are free at each instruction of a function, short of a step in occupancy. */
export class Headroom {
  /** By value, its place in source order and that of its last use. */
  readonly #positions: Int32Array;
  readonly #ends: Int32Array;
  readonly #free: number[] = [];

  constructor(fn: IrFunction, analyses: AnalysisCache) {
    const estimates = estimatesAround(fn, analyses);
    this.#positions = new Int32Array(fn.valueCount);
    this.#ends = new Int32Array(fn.valueCount);
    for (const block of analyses.get(outline, fn).order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const position = this.#free.length;
        this.#positions[inst] = position;
        for (const value of [inst, ...fn.args(inst)]) this.#ends[value] = position;
        this.#free.push(
          estimates.reduce((least, found) => Math.min(least, found.allowance - found.at(inst, fn)), Infinity),
        );
      }
    }
  }

  /** Takes the registers to keep `value` alive as far as `user`, if they are free all the way. */
  extend(value: Value, user: Value, registers: number): boolean {
    const [from, to] = [this.#ends[value] ?? this.#positions[user], this.#positions[user]];
    if (to - from > MAX_DISTANCE) return false;
    for (let at = from; at < to; at++) if (this.#free[at] < registers) return false;
    for (let at = from; at < to; at++) this.#free[at] -= registers;
    if (to > from) this.#ends[value] = to;
    return true;
  }
}
