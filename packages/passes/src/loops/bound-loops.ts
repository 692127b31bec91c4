import {
  type AnalysisCache,
  type BranchEdge,
  countUses,
  effects,
  fullRange,
  type Loop,
  outline,
  type TripCount,
  valueRanges,
} from '@lanewise/analysis';
import { BOOL, Builder, type IrFunction, type LoopMarks, NONE, Op, U32, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { extendPhis } from '../edit/blocks.js';
import { mayJoinPaths } from '../edit/joins.js';
import { exitTestOf } from './iterations.js';
import {
  bodyAfterTest,
  findEscapes,
  hasNoContinue,
  incoming,
  isOrdinary,
  LoopRegion,
  MAX_DEPTH,
} from './region.js';
import {
  isInclusive,
  magnitude,
  nearsBound,
  onlyTests,
  type StridedCounter,
  stepped,
  strideOf,
} from './strides.js';

/**
 * Chrome counts the iterations of every loop, to be sure that it ends, unless it is a `for` that steps an index
 * by one and first compares it with a constant. A loop that is proved to end can be given such a test, which
 * stops it no sooner than its own.
 */
export const boundLoops: FunctionPass<undefined> = definePass({
  name: 'bound-loops',
  summary: 'Write each loop that is proved to end in the shape that needs no guard counter in Chrome.',
  preserves: [effects],
  run(fn, { analyses }) {
    const shape = analyses.get(outline, fn);
    if (shape.loops.length === 0 || shape.maxDepth > MAX_DEPTH) return false;
    const escapes = findEscapes(fn, shape);
    const uses = countUses(fn);
    const edits = shape.loops.flatMap((loop) => {
      const { repeats, test } = analyses.get(valueRanges, fn).trips(loop);
      if (!test || repeats === 0 || loop.merge === NONE || !isOrdinary(fn, shape, loop)) return [];
      const escaping = (escapes.get(loop) ?? []).map(({ user, index }) => fn.arg(user, index));
      return new Bounding(fn, analyses, loop, escaping).plan(uses) ?? [];
    });
    for (const edit of edits) edit();
    return edits.length > 0;
  },
});

class Bounding {
  readonly #region: LoopRegion;
  /** The place of the back edge among the header's predecessors, which edits to other loops keep. */
  readonly #backSlot: number;
  readonly #trips: TripCount;
  readonly #hasContinue: boolean;
  /** Whether a new first test may end the loop in place of the header's, when that would fail too. */
  readonly #mayPreempt: boolean;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly loop: Loop,
    /** The values that are used after the loop, other than by the phis of its merge. */
    readonly escaping: readonly Value[],
  ) {
    const shape = analyses.get(outline, fn);
    this.#region = new LoopRegion(fn, shape, loop);
    this.#backSlot = fn.predecessors(loop.header).indexOf(this.#region.latch);
    this.#trips = analyses.get(valueRanges, fn).trips(loop);
    this.#hasContinue = !hasNoContinue(fn, shape, loop);
    this.#mayPreempt =
      this.#trips.test?.from === loop.header &&
      bodyAfterTest(fn, loop) !== NONE &&
      onlyTests(fn, analyses.getModule(effects), loop.header) &&
      fn.phis(loop.merge).every((phi) => this.#isKnownAtTop(incoming(fn, phi, loop.header)));
  }

  #isKnownAtTop(value: Value): boolean {
    return this.fn.blockOf(value) === this.loop.header
      ? this.fn.op(value) === Op.Phi
      : this.analyses.get(outline, this.fn).isOutside(this.loop, value);
  }

  /** The edit that the loop needs, if it needs one and can have it. */
  plan(uses: Int32Array): (() => void) | undefined {
    const { fn } = this;
    const { repeats, isExact, test } = this.#trips;
    const counter = this.#localCounter();
    // With a `continue`, whatever else the continuing region does keeps it from being a `for` header's update.
    if (this.#hasContinue && !(counter && this.#isAllThatContinues(counter.update))) return undefined;

    const byOne = counter && this.#countsByOne(counter) ? counter : undefined;
    if (byOne?.condition.isWhole && fn.pipelineOf(byOne.condition.other)) {
      const { phi, update, stride } = byOne;
      const isPlainStep = fn.arg(update, 0) === phi && fn.constantOf(fn.arg(update, 1))?.value === 1;
      const isInPlace = isPlainStep && uses[update] === 1 && fn.blockOf(update) === this.#region.latch;
      return isInPlace ? undefined : () => this.#stepLast(phi, stride);
    }
    if (!this.escaping.every((escaped) => this.#isKnownAtTop(escaped))) return undefined;
    if (byOne) return this.#planOwnTest(byOne);
    if (!this.#mayPreempt && !mayJoinPaths(fn, this.analyses, this.#region.blocks)) return undefined;

    const limit = repeats + (this.#mayPreempt ? 0 : 1);
    const derived = counter && limit <= fullRange(fn.type(counter.phi)).max ? counter : undefined;
    if (limit > fullRange(U32).max || (this.#hasContinue && !derived)) return undefined;
    const { branch, goesOnIf } = exitTestOf(fn, test as BranchEdge);
    return () => {
      if (this.#mayPreempt && isExact) fn.setArg(branch, 0, new Builder(fn).constant(BOOL, Number(goesOnIf)));
      this.#addCounter(limit, derived);
    };
  }

  /** The loop's counter, if it has a fixed stride and could be declared in a `for`, as nothing needs it afterwards. */
  #localCounter(): StridedCounter | undefined {
    const { fn } = this;
    const { counter } = this.#trips;
    const stride = counter && strideOf(fn, counter);
    if (!counter || stride === undefined || this.escaping.includes(counter.phi)) return undefined;
    const isResult = fn.phis(this.loop.merge).some((result) => fn.args(result).includes(counter.phi));
    return isResult ? undefined : { ...counter, stride };
  }

  #isAllThatContinues(update: Value): boolean {
    const { fn } = this;
    const { latch, continuing } = this.#region;
    return latch === continuing && fn.afterPhis(latch) === update && fn.op(fn.next(update)) === Op.Jump;
  }

  #countsByOne(counter: StridedCounter): boolean {
    return this.#mayPreempt && Math.abs(counter.stride) === 1 && nearsBound(counter);
  }

  /** Tests the counter against the furthest that its bound can be. */
  #planOwnTest({ phi, stride, condition }: StridedCounter): () => void {
    const bound = this.analyses.get(valueRanges, this.fn).at(condition.other, this.#region.preheader);
    const limit = (stride > 0 ? bound.max : bound.min) + (isInclusive(condition.op) ? stride : 0);
    return () => {
      this.#stepLast(phi, stride);
      this.#testFirst(phi, stride > 0 ? Op.Less : Op.Greater, limit);
    };
  }

  /** Counts from zero in a new variable. An old counter that is computed from it is one that Chrome can bound too. */
  #addCounter(limit: number, derived: StridedCounter | undefined): void {
    const { fn } = this;
    const { header } = this.#region;
    const type = derived ? fn.type(derived.phi) : U32;
    const builder = new Builder(fn).before(fn.last(header));
    const trip = builder.phi(header, type, [builder.zero(type), builder.zero(type)]);
    fn.setName(trip, 'trip');
    this.#stepLast(trip, 1);
    builder.before(this.#testFirst(trip, Op.Less, limit));
    if (!derived) return;
    const { phi, stride } = derived;
    const initial = incoming(fn, phi, this.#region.preheader);
    const distance =
      Math.abs(stride) === 1
        ? trip
        : builder.binary(Op.Multiply, type, trip, magnitude(builder, type, stride));
    const startsAtZero = stride > 0 && fn.constantOf(initial)?.value === 0;
    fn.replace(
      phi,
      startsAtZero ? distance : builder.binary(stride > 0 ? Op.Add : Op.Subtract, type, initial, distance),
    );
  }

  /** Updates `phi` by a step that nothing else uses, alone at the end of the continuing region. */
  #stepLast(phi: Value, stride: number): void {
    const { fn } = this;
    const { header } = this.#region;
    const back = this.#backSlot;
    let latch = fn.predecessors(header)[back];
    if (!this.#hasContinue) {
      latch = fn.splitEdge(latch, header);
      fn.setLoop(header, { ...(fn.loop(header) as LoopMarks), continuing: latch });
    }
    this.#region.latch = latch;
    fn.setArg(phi, back, stepped(new Builder(fn).before(fn.last(latch)), phi, stride));
  }

  /** Opens the header with a test of `phi`. Returns the instruction that came first before. */
  #testFirst(phi: Value, op: Op, limit: number): Value {
    const { fn } = this;
    const { header, merge } = this.#region;
    const first = fn.afterPhis(header);
    const builder = new Builder(fn).before(fn.last(header));
    const rest = fn.splitBefore(first);
    builder.appendTo(header);
    builder.branch(builder.binary(op, BOOL, phi, builder.constant(fn.type(phi), limit)), rest, merge);
    // Unless it preempts the old test, the new way out is never taken.
    extendPhis(fn, merge, (result) =>
      this.#mayPreempt ? incoming(fn, result, rest) : builder.zero(fn.type(result)),
    );
    return first;
  }
}
