import {
  effects,
  inductions,
  type Loop,
  type Outline,
  outline,
  roomInLoop,
  type ValueRanges,
  valueRanges,
} from '@lanewise/analysis';
import { type IrFunction, type LoopMarks, NONE, Op, TARGET, Trait } from '@lanewise/ir';
import { definePass, type FunctionPass, type PassContext } from '@lanewise/pass-manager';
import { removeUnreachable } from '../edit/blocks.js';
import { canCall } from '../edit/hidden-builtins.js';
import { VariableRoom } from '../edit/variable-room.js';
import { affordableToUnroll } from '../pressure/unrolling.js';
import { type LoopCosts, loopCosts } from './costs.js';
import { Grouping } from './grouping.js';
import { exitTestOf, obstacleTo, prepareToCopy } from './iterations.js';
import { bodyAfterTest, findEscapes, innermost } from './region.js';
import { nearsBound, onlyTests, type StridedCounter, strideOf } from './strides.js';
import { MAX_FORCED_INSTRUCTIONS, MAX_FUNCTION_VALUES, refuseWish, TOO_LARGE } from './wishes.js';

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
  options: {
    factor: TARGET.budgets.partialUnrollFactor,
    size: TARGET.budgets.partialUnrollSize,
    registers: TARGET.budgets.spareRegisters,
  },
  preserves: [effects],
  run(fn, context) {
    const before = fn.graphVersion;
    for (let round = 0; context.analyses.get(outline, fn).loops.length > 0; round++) {
      if (!new Round(fn, context).run(round < MAX_ROUNDS)) break;
    }
    return fn.graphVersion !== before;
  },
});

/**
 * A device that runs invocations in lockstep may go through a body once more with none of them active, and grouping
 * makes that body longer. So a loop should have this many groups, and one that may be short is left alone.
 */
const MIN_GROUPS = 16;

interface Job {
  readonly factor: number;
  apply(grouping: Grouping): void;
}

class Round {
  readonly #shape: Outline;
  readonly #ranges: ValueRanges;
  readonly #costs: LoopCosts;

  constructor(
    readonly fn: IrFunction,
    readonly context: PassContext<UnrollPartlyOptions>,
  ) {
    this.#shape = context.analyses.get(outline, fn);
    this.#ranges = context.analyses.get(valueRanges, fn);
    this.#costs = context.analyses.get(loopCosts, fn);
  }

  run(mayGrow: boolean): boolean {
    const { fn, context } = this;
    const shape = this.#shape;
    const escapes = findEscapes(fn, shape);
    const variables = context.analyses.get(inductions, fn);
    const refused = new Map<Loop, string>();
    const jobs = new Map<Loop, Job>();
    let made = fn.valueCount;
    const room = new VariableRoom();
    innermost(shape, (loop) => {
      const wish = (fn.loop(loop.header) as LoopMarks).unroll;
      const job =
        wish === 1 || wish === Infinity || loop.continuing === NONE ? undefined : this.#plan(loop, wish);
      if (!job) return false;
      const added = job.factor * shape.blocksOf(loop).reduce((sum, block) => sum + fn.insts(block).length, 0);
      const fits =
        mayGrow &&
        added <= MAX_FORCED_INSTRUCTIONS &&
        made + added <= MAX_FUNCTION_VALUES &&
        room.takeCopies(fn, shape.blocksOf(loop), job.factor);
      const obstacle = fits ? obstacleTo(fn, context.analyses, loop, escapes.get(loop) ?? []) : TOO_LARGE;
      if (obstacle && wish > 1) refused.set(loop, obstacle);
      if (obstacle) return false;
      made += added;
      jobs.set(loop, job);
      return true;
    });
    refuseWish(fn, context, refused);
    const unasked = [...jobs].filter(([loop]) => (fn.loop(loop.header) as LoopMarks).unroll === 0);
    const repeats = new Map(unasked.map(([loop, { factor }]) => [loop, factor - 1]));
    const affordable = new Set(affordableToUnroll(fn, repeats, context.analyses));
    for (const loop of repeats.keys()) if (!affordable.has(loop)) jobs.delete(loop);
    const regions = [...jobs.keys()].map((loop) => prepareToCopy(fn, shape, loop, escapes.get(loop) ?? []));
    for (const [index, [loop, { factor, apply }]] of [...jobs].entries())
      apply(new Grouping(regions[index](), variables.get(loop) ?? [], factor));
    if (jobs.size > 0) removeUnreachable(fn);
    return jobs.size > 0;
  }

  #plan(loop: Loop, wish: number): Job | undefined {
    const { fn } = this;
    const { repeats, isExact, test } = this.#ranges.trips(loop);
    const factor = wish || this.#chooseFactor(loop);
    if (factor === 1) return undefined;
    if (isExact && test) {
      const exitTest = exitTestOf(fn, test);
      return { factor, apply: (grouping) => grouping.withOneTest(exitTest, repeats) };
    }
    const counter = this.#counterForRemainder(loop);
    if (wish === 0 && !(counter && this.#walksBuffer(counter))) return undefined;
    if (!counter || Math.abs(counter.stride) * factor >= 2 ** 30)
      return { factor, apply: (grouping) => grouping.withEveryTest() };
    const exitTest = exitTestOf(fn, counter.condition);
    return { factor, apply: (grouping) => grouping.withRemainder(exitTest, counter, repeats !== Infinity) };
  }

  /** Whether each invocation goes through all of a runtime-sized array, the one sign that a loop is long. */
  #walksBuffer({ initial, stride, condition }: StridedCounter): boolean {
    const { fn } = this;
    const bound = fn.op(condition.other) === Op.Convert ? fn.arg(condition.other, 0) : condition.other;
    return fn.op(initial) === Op.Const && stride > 0 && stride <= 4 && fn.op(bound) === Op.ArrayLength;
  }

  #chooseFactor(loop: Loop): number {
    const { analyses, options } = this.context;
    const { repeats, hasOneExit } = this.#ranges.trips(loop);
    const { operations, traits } = this.#costs.of(loop);
    if (!hasOneExit || traits & (Trait.Barrier | Trait.Atomic)) return 1;
    if (this.#shape.blocksOf(loop).some((block) => this.#shape.loopOf(block) !== loop)) return 1;
    let factor = options.factor;
    while (factor > 1 && (factor * operations > options.size || repeats < MIN_GROUPS * factor)) factor >>= 1;
    return factor > 1 && roomInLoop(this.fn, loop, analyses, options.registers) >= 0 ? factor : 1;
  }

  /** The counter that the loop's opening test, its only way out, compares with a fixed bound. */
  #counterForRemainder(loop: Loop): StridedCounter | undefined {
    const { fn } = this;
    const { analyses } = this.context;
    const body = bodyAfterTest(fn, loop);
    if (body === NONE || !this.#ranges.trips(loop).hasOneExit) return undefined;
    if (
      !onlyTests(fn, analyses.getModule(effects), loop.header) ||
      !canCall(analyses, 'min') ||
      !canCall(analyses, 'max')
    )
      return undefined;
    // Invocations with different counts would reach a convergent operation in different loops.
    const traitsIn = (block: number): number => this.#costs.of(this.#shape.loopOf(block) as Loop).traits;
    if (this.#shape.blocksOf(loop).some((block) => traitsIn(block) & Trait.Convergent)) return undefined;
    return (analyses.get(inductions, fn).get(loop) ?? [])
      .flatMap((variable) =>
        this.#ranges
          .conditionsOn(variable.phi, body)
          .filter(
            ({ from, isWhole, other }) =>
              from === loop.header && isWhole && this.#shape.isOutside(loop, other),
          )
          .map((condition) => ({ ...variable, condition, stride: strideOf(fn, variable) ?? 0 })),
      )
      .find(nearsBound);
  }
}
