import {
  effects,
  type Loop,
  type Outline,
  outline,
  roomInLoop,
  type ValueRanges,
  valueRanges,
} from '@lanewise/analysis';
import { type IrFunction, type LoopMarks, NONE, TARGET } from '@lanewise/ir';
import { definePass, type FunctionPass, type PassContext } from '@lanewise/pass-manager';
import { simplifyCfg } from '../control/simplify-cfg.js';
import { removeUnreachable } from '../edit/blocks.js';
import type { Escape } from '../edit/escapes.js';
import { VariableRoom } from '../edit/variable-room.js';
import { affordableToUnroll } from '../pressure/unrolling.js';
import { simplify } from '../scalar/simplify.js';
import { type LoopCosts, loopCosts } from './costs.js';
import { exitTestOf, Iterations, obstacleTo, prepareToCopy } from './iterations.js';
import { findEscapes, innermost } from './region.js';
import { MAX_FORCED_INSTRUCTIONS, MAX_FUNCTION_VALUES, refuseWish, TOO_LARGE } from './wishes.js';

export interface UnrollOptions {
  /** The most operations that an unrolled loop may have, and the most iterations. */
  readonly size: number;
  readonly trips: number;
  /** The most operations, if unrolling takes an array out of memory. */
  readonly arraySize: number;
  /** No function grows past this many operations. */
  readonly functionSize: number;
  /** A loop that needs more registers than this is unrolled only for the sake of an array. */
  readonly registers: number;
  /** Whether to warn of each loop that the author wanted fully unrolled and that is left. */
  readonly warn: boolean;
}

/** Each round takes one level off every nest. */
const MAX_ROUNDS = 16;
/** Copies that keep their tests gain less, so there may be fewer. */
const MAX_TESTED_TRIPS = 8;

export const unroll: FunctionPass<UnrollOptions> = definePass<UnrollOptions>({
  name: 'unroll',
  summary: 'Replace a loop with a known bound by copies of its body, where that fits a budget.',
  options: {
    size: TARGET.budgets.unrollSize,
    trips: TARGET.budgets.unrollTrips,
    arraySize: TARGET.budgets.unrollArraySize,
    functionSize: TARGET.budgets.functionSize,
    registers: TARGET.budgets.registers,
    warn: true,
  },
  preserves: [effects],
  run(fn, context) {
    const before = fn.graphVersion;
    for (let round = 0; context.analyses.get(outline, fn).loops.length > 0; round++) {
      const plan = new Plan(fn, context);
      const chosen = round < MAX_ROUNDS ? plan.affordable(plan.choose()) : [];
      if (chosen.length === 0) {
        if (context.options.warn) plan.warn();
        break;
      }
      plan.apply(chosen);
      // Folding the counters shows the next round true sizes, and the bounds of inner loops.
      for (const pass of [simplify, simplifyCfg, simplify]) {
        pass.run(fn, { ...context, options: undefined });
        context.analyses.invalidate(fn);
      }
    }
    return fn.graphVersion !== before;
  },
});

/** A loop with all that it holds, once the loops inside it have had their turn. */
interface Nest {
  operations: number;
  instructions: number;
  keepsLoop: boolean;
  isWanted: boolean;
  obstacle: string | undefined;
}

class Plan {
  readonly #shape: Outline;
  readonly #ranges: ValueRanges;
  readonly #costs: LoopCosts;
  readonly #escapes: Map<Loop, Escape[]>;
  readonly #nests = new Map<Loop, Nest>();

  constructor(
    readonly fn: IrFunction,
    readonly context: PassContext<UnrollOptions>,
  ) {
    this.#shape = context.analyses.get(outline, fn);
    this.#ranges = context.analyses.get(valueRanges, fn);
    this.#costs = context.analyses.get(loopCosts, fn);
    this.#escapes = findEscapes(fn, this.#shape);
    for (const loop of this.#shape.loops) {
      const { operations, instructions } = this.#costs.of(loop);
      this.#nests.set(loop, {
        operations,
        instructions,
        keepsLoop: false,
        isWanted: false,
        obstacle: undefined,
      });
    }
    for (const loop of this.#shape.loops.toReversed()) this.#weigh(loop);
  }

  #nest(loop: Loop): Nest {
    return this.#nests.get(loop) as Nest;
  }

  #wish(loop: Loop): number {
    return (this.fn.loop(loop.header) as LoopMarks).unroll;
  }

  /** How often the body runs at most. */
  #trips(loop: Loop): number {
    const { repeats, test } = this.#ranges.trips(loop);
    const testsLast = test && this.#shape.position(test.from) >= this.#shape.position(loop.continuing);
    return testsLast ? repeats + 1 : repeats;
  }

  #isForced(loop: Loop): boolean {
    return this.#wish(loop) > 1 && this.#wish(loop) >= this.#trips(loop);
  }

  #weigh(loop: Loop): void {
    const nest = this.#nest(loop);
    const trips = this.#trips(loop);
    if (this.#isForced(loop) || (this.#wish(loop) === 0 && this.#pays(loop, nest, trips))) {
      nest.obstacle = this.#obstacle(loop, nest);
      nest.isWanted = nest.obstacle === undefined && loop.continuing !== NONE;
    }
    if (!loop.parent) return;
    const outer = this.#nest(loop.parent);
    const copies = nest.isWanted ? trips : 1;
    outer.operations += copies * nest.operations;
    outer.instructions += copies * nest.instructions;
    outer.keepsLoop ||= nest.keepsLoop || !nest.isWanted;
  }

  #pays(loop: Loop, { operations, keepsLoop }: Nest, trips: number): boolean {
    const { options } = this.context;
    if (trips <= 1) return true;
    if (this.#costs.of(loop).indexesArray) return trips * operations <= options.arraySize;
    const { isNearlyExact, hasOneExit } = this.#ranges.trips(loop);
    if (keepsLoop || trips > (isNearlyExact && hasOneExit ? options.trips : MAX_TESTED_TRIPS)) return false;
    return trips * operations <= options.size;
  }

  #obstacle(loop: Loop, { instructions }: Nest): string | undefined {
    const { repeats, test } = this.#ranges.trips(loop);
    if (loop.continuing === NONE) return undefined;
    if (!test || this.#shape.loopOf(test.from) !== loop)
      return 'the number of its iterations has no known bound';
    if (repeats * instructions > MAX_FORCED_INSTRUCTIONS)
      return `up to ${this.#trips(loop)} copies would pass ${MAX_FORCED_INSTRUCTIONS} instructions`;
    return obstacleTo(this.fn, this.context.analyses, loop, this.#escapes.get(loop) ?? []);
  }

  /** Inner loops go first, but for one whose count may be exact once its parent is unrolled. */
  choose(): Loop[] {
    let room = this.context.options.functionSize - this.#costs.operations;
    let made = this.fn.valueCount;
    const variables = new VariableRoom();
    return innermost(this.#shape, (loop) => {
      const nest = this.#nest(loop);
      const waits = !this.#ranges.trips(loop).isExact && loop.parent && this.#nest(loop.parent).isWanted;
      if (!nest.isWanted || waits) return false;
      const added = Math.max(0, this.#trips(loop) - 1);
      if (added * nest.operations > Math.max(room, 0) && !this.#isForced(loop)) return false;
      if (added > 0 && made + added * nest.instructions > MAX_FUNCTION_VALUES) return false;
      if (!variables.takeCopies(this.fn, this.#shape.blocksOf(loop), added)) return false;
      room -= added * nest.operations;
      made += added * nest.instructions;
      return true;
    });
  }

  /** Leaves out the loops that would cost waves, unless the author asked for them. */
  affordable(loops: readonly Loop[]): Loop[] {
    const { analyses, options } = this.context;
    const isDoubtful = (loop: Loop): boolean => this.#trips(loop) > 1 && !this.#isForced(loop);
    const fits = (loop: Loop): boolean =>
      this.#costs.of(loop).indexesArray || roomInLoop(this.fn, loop, analyses, options.registers) >= 0;
    const repeats = loops
      .filter((loop) => isDoubtful(loop) && fits(loop))
      .map((loop) => [loop, this.#ranges.trips(loop).repeats] as const);
    const kept = new Set(affordableToUnroll(this.fn, new Map(repeats), analyses));
    return loops.filter((loop) => !isDoubtful(loop) || kept.has(loop));
  }

  apply(loops: readonly Loop[]): void {
    const { fn } = this;
    const jobs = loops.map((loop) => {
      const { repeats, isExact, test } = this.#ranges.trips(loop);
      const prepare = prepareToCopy(fn, this.#shape, loop, this.#escapes.get(loop) ?? []);
      return { repeats, isExact, test: test && exitTestOf(fn, test), prepare };
    });
    for (const { repeats, isExact, test, prepare } of jobs) {
      const copies = new Iterations(prepare());
      for (let done = 0; done <= repeats; done++) {
        copies.add(done === 0 ? copies.initialValues() : copies.nextValues());
        if (test && (isExact || done === repeats)) copies.settle(test, done < repeats);
      }
      copies.replaceLoop();
    }
    removeUnreachable(fn);
  }

  warn(): void {
    const refused = this.#shape.loops.filter(
      (loop) => this.#wish(loop) === Infinity && loop.continuing !== NONE,
    );
    const reasonFor = (loop: Loop): string => this.#nest(loop).obstacle ?? TOO_LARGE;
    refuseWish(this.fn, this.context, new Map(refused.map((loop) => [loop, reasonFor(loop)])));
  }
}
