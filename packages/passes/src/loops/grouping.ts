import { fullRange, type Induction } from '@lanewise/analysis';
import { type Block, BOOL, Builder, type LoopMarks, Op, type Value } from '@lanewise/ir';
import { type ExitTest, Iterations } from './iterations.js';
import type { LoopRegion } from './region.js';
import { isInclusive, type StridedCounter, stepped, strideOf } from './strides.js';

/** Makes a loop whose one iteration is `factor` iterations of another. */
export class Grouping {
  constructor(
    readonly region: LoopRegion,
    readonly variables: readonly Induction[],
    readonly factor: number,
  ) {}

  /** Each copy keeps its tests. */
  withEveryTest(): void {
    this.#group(this.region.merge, undefined, 0);
  }

  /** The count is exact, so only one copy can fail `test`. */
  withOneTest(test: ExitTest, repeats: number): void {
    this.#group(this.region.merge, test, repeats % this.factor);
  }

  /** Whole groups run while enough iterations are left, and the loop itself then runs the rest. */
  withRemainder(test: ExitTest, counter: StridedCounter, isBounded: boolean): void {
    const { fn, header } = this.region;
    const limit = this.#limit(counter, isBounded);
    const phi = this.#group(fn.addBlock(), test, 0).get(counter.phi) as Value;
    const branch = fn.last(fn.blockOf(phi));
    const [goesOn, stops] = counter.stride > 0 ? [Op.Less, Op.GreaterEqual] : [Op.Greater, Op.LessEqual];
    fn.setArg(
      branch,
      0,
      new Builder(fn).before(branch).binary(test.goesOnIf ? goesOn : stops, BOOL, phi, limit),
    );
    fn.setLoop(header, { ...(fn.loop(header) as LoopMarks), unroll: 1 });
  }

  /** `test` is known to pass in every copy but `tested`. Returns the new loop's phis by the old loop's. */
  #group(exit: Block, test: ExitTest | undefined, tested: number): Map<Value, Value> {
    const { fn } = this.region;
    const copies = new Iterations(this.region, exit);
    const phis = copies.newPhis();
    for (let copy = 0; copy < this.factor; copy++) {
      copies.add(copy === 0 ? phis : copies.nextValues());
      if (test && copy !== tested) copies.settle(test, true);
    }
    const builder = new Builder(fn).before(fn.last(copies.closeLoop(phis)));
    const byOld = new Map(copies.phis.map((old, index) => [old, phis[index]]));
    // One long step, in place of a chain of short ones, keeps each counter an induction variable.
    for (const variable of this.variables) {
      const stride = strideOf(fn, variable);
      const phi = byOld.get(variable.phi) as Value;
      if (stride !== undefined) fn.setArg(phi, 1, stepped(builder, phi, stride * this.factor));
    }
    return byOld;
  }

  /** A counter that is short of this passes the loop's test in every copy, and does not wrap in the last. */
  #limit({ phi, stride, condition }: StridedCounter, isBounded: boolean): Value {
    const { fn, header } = this.region;
    // The bound is read again, since it may have come from a loop that has been copied since.
    let comparison = fn.arg(fn.last(header), 0);
    while (fn.op(comparison) === Op.Not) comparison = fn.arg(comparison, 0);
    const bound = fn.arg(comparison, fn.arg(comparison, 0) === phi ? 1 : 0);
    const type = fn.type(phi);
    const { min, max } = fullRange(type);
    const [start, end, atLeast, atMost] =
      stride > 0 ? [min, max, Op.Max, Op.Min] : [max, min, Op.Min, Op.Max];
    const unit = Math.sign(stride);
    const margin = stride * (this.factor - 1) - (isInclusive(condition.op) ? unit : 0);
    const builder = new Builder(fn).before(fn.last(this.region.addPreheader()));
    const limit = stepped(
      builder,
      builder.binary(atLeast, type, bound, builder.constant(type, start + margin)),
      -margin,
    );
    return isBounded
      ? limit
      : builder.binary(atMost, type, limit, builder.constant(type, end - stride * this.factor + unit));
  }
}
