import {
  effects,
  fullRange,
  type Induction,
  inductions,
  type Loop,
  outline,
  type TripCount,
  valueRanges,
} from '@lanewise/analysis';
import { BOOL, Builder, type IrFunction, type LoopMarks, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass, type PassContext } from '@lanewise/pass-manager';
import { removeUnreachable } from '../edit/blocks.js';
import { pressureOf } from '../edit/callees-first.js';
import { canCall } from '../edit/speculation.js';
import { loopCostsOf } from './costs.js';
import { type ExitTest, exitTestOf, Iterations, obstacleTo, prepareToCopy } from './iterations.js';
import { bodyAfterTest, findEscapes, innermost, type LoopRegion } from './region.js';
import { onlyTests, stepped, strideOf } from './strides.js';
import { MAX_FORCED_INSTRUCTIONS, refuseWish } from './wishes.js';

export interface UnrollPartlyOptions {
  /** The most copies of a body, and the most operations that they may have together. */
  readonly factor: number;
  readonly size: number;
  /** A loop that needs more registers than this is left alone. */
  readonly registers: number;
}

/** Each round takes one level of every nest. Only the author's wishes need a second. */
const MAX_ROUNDS = 4;

export const unrollPartly: FunctionPass<UnrollPartlyOptions> = definePass<UnrollPartlyOptions>({
  name: 'unroll-partly',
  summary: 'Run several iterations of a short inner loop for each test of its counter.',
  options: { factor: 4, size: 128, registers: 64 },
  preserves: [effects],
  run(fn, context) {
    const before = fn.graphVersion;
    for (let round = 0; context.analyses.get(outline, fn).loops.length > 0; round++) {
      if (!unrollOneLevel(fn, context, round < MAX_ROUNDS)) break;
    }
    return fn.graphVersion !== before;
  },
});

const enum Method {
  /** The count is exact, so only one copy needs the test. */
  OneTest,
  /** Whole groups run while enough iterations are left, and the loop itself then runs the rest. */
  Remainder,
  EveryTest,
}

function unrollOneLevel(
  fn: IrFunction,
  context: PassContext<UnrollPartlyOptions>,
  mayGoOn: boolean,
): boolean {
  const { analyses } = context;
  const shape = analyses.get(outline, fn);
  const ranges = analyses.get(valueRanges, fn);
  const escapes = findEscapes(fn, shape);
  const refused = new Map<Loop, string>();
  const jobs: (() => void)[] = [];
  const prepared: (() => void)[] = [];
  let made = fn.valueCount;
  innermost(shape, (loop) => {
    const wish = (fn.loop(loop.header) as LoopMarks).unroll;
    if (wish === 1 || wish === Infinity || loop.continuing === NONE) return false;
    const trips = ranges.trips(loop);
    const factor = wish || chooseFactor(fn, context, loop, trips);
    const method = factor > 1 ? chooseMethod(fn, context, loop, factor) : Method.EveryTest;
    if (method === Method.EveryTest && wish === 0) return false;
    const added = factor * shape.blocksOf(loop).reduce((sum, block) => sum + fn.insts(block).length, 0);
    const fits = mayGoOn && added <= MAX_FORCED_INSTRUCTIONS && made + added <= 4 * MAX_FORCED_INSTRUCTIONS;
    const uses = escapes.get(loop) ?? [];
    const obstacle = fits ? obstacleTo(fn, shape, loop, uses) : 'the function would grow too large';
    if (obstacle && wish > 1) refused.set(loop, obstacle);
    if (obstacle) return false;
    made += added;
    const variables = analyses.get(inductions, fn).get(loop) ?? [];
    const test = trips.test && exitTestOf(fn, trips.test);
    prepared.push(() => {
      const prepare = prepareToCopy(fn, shape, loop, uses);
      jobs.push(() => new Grouping(prepare(), variables, factor).apply(method, trips, test));
    });
    return true;
  });
  refuseWish(fn, context, refused);
  for (const step of prepared) step();
  for (const job of jobs) job();
  if (jobs.length > 0) removeUnreachable(fn);
  return jobs.length > 0;
}

function chooseFactor(
  fn: IrFunction,
  context: PassContext<UnrollPartlyOptions>,
  loop: Loop,
  trips: TripCount,
): number {
  const { analyses, options } = context;
  const shape = analyses.get(outline, fn);
  const { operations, traits } = loopCostsOf(analyses, fn).of(loop);
  if (!trips.hasOneExit || traits & (Trait.Barrier | Trait.Atomic)) return 1;
  if (shape.blocksOf(loop).some((block) => shape.loopOf(block) !== loop)) return 1;
  if (pressureOf(analyses, fn).inLoop(loop) > options.registers) return 1;
  let factor = options.factor;
  while (factor > 1 && (factor * operations > options.size || trips.repeats < 4 * factor)) factor >>= 1;
  return factor;
}

function chooseMethod(fn: IrFunction, { analyses, module }: PassContext, loop: Loop, factor: number): Method {
  const shape = analyses.get(outline, fn);
  const { isExact, hasOneExit, counter, test } = analyses.get(valueRanges, fn).trips(loop);
  if (isExact) return Method.OneTest;
  if (!counter || !test || !hasOneExit || bodyAfterTest(fn, loop) === NONE) return Method.EveryTest;
  const stride = strideOf(fn, counter) ?? 0;
  const rises = test.op === Op.Less || test.op === Op.LessEqual;
  const isBound =
    test.from === loop.header && test.isWhole && test.value === counter.phi && test.op >= Op.Less;
  if (!isBound || !shape.isOutside(loop, test.other) || !(rises ? stride > 0 : stride < 0))
    return Method.EveryTest;
  // Invocations with different counts would reach a convergent operation in different loops.
  const costs = loopCostsOf(analyses, fn);
  const isConvergent = shape
    .blocksOf(loop)
    .some((block) => costs.of(shape.loopOf(block) as Loop).traits & Trait.Convergent);
  if (isConvergent || !onlyTests(fn, analyses.getModule(effects), loop.header)) return Method.EveryTest;
  return Math.abs(stride) * factor < 2 ** 31 && canCall(module, rises ? 'max' : 'min')
    ? Method.Remainder
    : Method.EveryTest;
}

/** Makes a loop whose one iteration is `factor` iterations of another. */
class Grouping {
  constructor(
    readonly region: LoopRegion,
    readonly variables: readonly Induction[],
    readonly factor: number,
  ) {}

  apply(method: Method, trips: TripCount, test: ExitTest | undefined): void {
    const { region, factor } = this;
    const { fn, header } = region;
    const builder = new Builder(fn);
    const hasRemainder = method === Method.Remainder;
    const limit = hasRemainder ? this.#limit(trips) : NONE;
    const copies = new Iterations(region, hasRemainder ? fn.addBlock() : region.merge);
    const phis = copies.newPhis();
    const tested = hasRemainder ? 0 : trips.repeats % factor;
    for (let copy = 0; copy < factor; copy++) {
      copies.add(copy === 0 ? phis : copies.nextValues());
      if (test && method !== Method.EveryTest && copy !== tested) copies.settle(test, true);
    }
    const continuing = copies.closeLoop(phis);
    // One long step, in place of a chain of short ones, keeps each counter an induction variable.
    for (const variable of this.variables) {
      const stride = strideOf(fn, variable);
      const phi = phis[copies.phis.indexOf(variable.phi)];
      if (stride !== undefined)
        fn.setArg(phi, 1, stepped(builder.before(fn.last(continuing)), phi, stride * factor));
    }
    if (!hasRemainder) return;
    const { counter } = trips;
    const branch = fn.last(copies.header);
    const phi = phis[copies.phis.indexOf((counter as Induction).phi)];
    const rises = (strideOf(fn, counter as Induction) as number) > 0;
    const [goesOn, stops] = rises ? [Op.Less, Op.GreaterEqual] : [Op.Greater, Op.LessEqual];
    fn.setArg(branch, 0, builder.before(branch).binary(test?.goesOnIf ? goesOn : stops, BOOL, phi, limit));
    fn.setLoop(header, { ...(fn.loop(header) as LoopMarks), unroll: 1 });
  }

  /** A counter that is short of this passes the loop's test in every copy. It saturates rather than wraps. */
  #limit({ counter, test }: TripCount): Value {
    const { fn } = this.region;
    const { op, value } = test as NonNullable<TripCount['test']>;
    const stride = strideOf(fn, counter as Induction) as number;
    const isInclusive = op === Op.LessEqual || op === Op.GreaterEqual;
    const margin = stride * (this.factor - 1) - (isInclusive ? Math.sign(stride) : 0);
    // The operand is read again, since it may have come from a loop that has been copied since.
    let comparison = fn.arg(fn.last(this.region.header), 0);
    while (fn.op(comparison) === Op.Not) comparison = fn.arg(comparison, 0);
    const bound = fn.arg(comparison, fn.arg(comparison, 0) === value ? 1 : 0);
    const type = fn.type(bound);
    const { min, max } = fullRange(type);
    const builder = new Builder(fn).before(fn.last(this.region.addPreheader()));
    const least = builder.constant(type, (stride > 0 ? min : max) + margin);
    return stepped(builder, builder.binary(stride > 0 ? Op.Max : Op.Min, type, bound, least), -margin);
  }
}
