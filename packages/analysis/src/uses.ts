import { type IrFunction, NONE, type Value } from '@lanewise/ir';
import { type Analysis, defineAnalysis } from './cache.js';

/** For each value, how many operands name it. */
export function countUses(fn: IrFunction): Int32Array {
  const counts = new Int32Array(fn.valueCount + 1);
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      for (let i = fn.argCount(inst) - 1; i >= 0; i--) counts[fn.arg(inst, i)]++;
    }
  }
  return counts;
}

/** The users of every value, as they were when this was made. A user appears once for each operand. */
export class Uses {
  readonly #starts: Int32Array;
  readonly #users: Int32Array;

  constructor(fn: IrFunction) {
    const starts = countUses(fn);
    for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1];
    const users = new Int32Array(starts[starts.length - 1]);
    for (let block = fn.blockCount - 1; block >= 0; block--) {
      for (let inst = fn.last(block); inst !== NONE; inst = fn.previous(inst)) {
        for (let i = fn.argCount(inst) - 1; i >= 0; i--) users[--starts[fn.arg(inst, i)]] = inst;
      }
    }
    this.#starts = starts;
    this.#users = users;
  }

  count(value: Value): number {
    return value + 1 < this.#starts.length ? this.#starts[value + 1] - this.#starts[value] : 0;
  }

  user(value: Value, index: number): Value {
    return this.#users[this.#starts[value] + index];
  }

  users(value: Value): Value[] {
    const users: Value[] = [];
    for (let index = 0; index < this.count(value); index++) users.push(this.user(value, index));
    return users;
  }
}

export const uses: Analysis<Uses> = defineAnalysis({
  name: 'uses',
  dependsOn: 'code',
  compute: (fn) => new Uses(fn),
});
