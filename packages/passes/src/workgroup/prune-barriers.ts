import { type AnalysisCache, effects, type Outline, outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, Trait, VOID } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import {
  type Barrier,
  isAccess,
  type SharedAccess,
  type SharedEvents,
  type SharedSpace,
  sharedEvents,
} from './accesses.js';
import { Lanes, type Step } from './lanes.js';

export const pruneBarriers: FunctionPass<undefined> = definePass({
  name: 'prune-barriers',
  summary: 'Remove a barrier that stands between no two accesses that could conflict.',
  run(fn, { analyses }) {
    return (
      (analyses.getModule(effects).of(fn).traits & Trait.Barrier) !== 0 && new Pruning(fn, analyses).run()
    );
  },
});

const SPACES: readonly SharedSpace[] = ['workgroup', 'storage', 'texture'];
/** Blocks, events and pairs of accesses that may be looked at in one function. */
const MAX_STEPS = 500_000;
/** Stands for more than one invocation. */
const SEVERAL = -1;

/** What may happen on one side of a barrier, before the next. */
interface Side {
  readonly accesses: SharedAccess[];
  /** Whether it takes in a caller, which may do anything. */
  isOpen: boolean;
}

/** Barriers go one at a time, so of two that do the same job one stays. */
class Pruning {
  readonly #events: SharedEvents;
  readonly #shape: Outline;
  readonly #lanes: Lanes;
  readonly #removed = new Set<Barrier>();
  readonly #steps = new Map<SharedAccess, Step[]>();
  #budget = MAX_STEPS;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.#events = analyses.get(sharedEvents, fn);
    this.#shape = analyses.get(outline, fn);
    this.#lanes = new Lanes(fn, analyses);
  }

  run(): boolean {
    const { fn } = this;
    for (const [index, event] of this.#events.all.entries()) {
      if (isAccess(event) || fn.type(event.inst) !== VOID) continue;
      // Shaders often count on a barrier to order memory that is not its own, so each space is tried.
      if (!SPACES.some((space) => this.#orders(index, space))) this.#removed.add(event);
    }
    for (const { inst } of this.#removed) fn.remove(inst);
    return this.#removed.size > 0;
  }

  #orders(index: number, space: SharedSpace): boolean {
    if (this.#budget < 0) return true;
    const before = this.#side(index, space, -1);
    const after = this.#side(index, space, 1);
    const isBusy = ({ accesses, isOpen }: Side): boolean => isOpen || accesses.length > 0;
    if (before.isOpen || after.isOpen) return isBusy(before) && isBusy(after);
    this.#budget -= before.accesses.length * after.accesses.length;
    return this.#budget < 0 || before.accesses.some((a) => after.accesses.some((b) => this.#conflict(a, b)));
  }

  /** Walks every path from the barrier at `index` until one that orders `space` at least as well. */
  #side(index: number, space: SharedSpace, direction: 1 | -1): Side {
    const { fn } = this;
    const { all, starts } = this.#events;
    const isOwnSpace = all[index].space === space;
    const side: Side = { accesses: [], isOpen: false };
    const reached = new Set<Block>();
    const scan = (block: Block, from: number): void => {
      const position = this.#shape.position(block);
      const [first, last] = [starts[position], starts[position + 1] - 1];
      this.#budget -= 2 + last - first;
      for (
        let at = from !== NONE ? from + direction : direction > 0 ? first : last;
        at >= first && at <= last;
        at += direction
      ) {
        const event = all[at];
        if (isAccess(event)) {
          if (event.space === space) side.accesses.push(event);
        } else if (at !== index && !this.#removed.has(event) && (event.space === space || !isOwnSpace))
          return;
      }
      const onward = direction > 0 ? fn.successors(block) : fn.predecessors(block);
      if (onward.length === 0 && !fn.entryPoint && fn.op(fn.last(block)) !== Op.Unreachable)
        side.isOpen = true;
      for (const next of onward) reached.add(next);
    };
    scan(fn.blockOf(all[index].inst), index);
    for (const block of reached) scan(block, NONE);
    return side;
  }

  /** Whether two different invocations may reach the same memory by `a` and `b`, and one of them write it. */
  #conflict(a: SharedAccess, b: SharedAccess): boolean {
    // WGSL promises no order across workgroups, but shaders fence a message and its atomic flag this way.
    if (a.space === 'storage' && (this.#isAtomic(a) || this.#isAtomic(b))) return true;
    if (!a.writes && !b.writes) return false;
    if (a.global && b.global && a.global !== b.global) return false;
    const lanes = this.#lanes;
    if (lanes.count === 0 || !lanes.spend(lanes.count / 4)) return true;
    const [left, right] = [this.#stepsOf(a), this.#stepsOf(b)];
    const [leftLanes, rightLanes] = [a, b].map(({ inst }) => lanes.mayRun(this.fn.blockOf(inst)));
    const depths = left.flatMap((step, depth) =>
      isInRange(step, leftLanes) && isInRange(right[depth], rightLanes) ? depth : [],
    );
    // Two places may share a key, which only makes a conflict of what is none.
    const keyOf = (steps: readonly Step[], lane: number): number =>
      depths.reduce(
        (key, depth) => (Math.imul(key, 65_599) + (steps[depth].indices as number[])[lane]) | 0,
        0,
      );
    const owners = new Map<number, number>();
    for (const lane of leftLanes) {
      const key = keyOf(left, lane);
      owners.set(key, owners.has(key) ? SEVERAL : lane);
    }
    return rightLanes.some((lane) => (owners.get(keyOf(right, lane)) ?? lane) !== lane);
  }

  #isAtomic({ inst }: SharedAccess): boolean {
    return (this.#events.analyses.getModule(effects).traitsOf(this.fn, inst) & Trait.Atomic) !== 0;
  }

  #stepsOf(access: SharedAccess): Step[] {
    if (!this.#steps.has(access))
      this.#steps.set(access, access.pointer === NONE ? [] : this.#lanes.stepsOf(access.pointer));
    return this.#steps.get(access) as Step[];
  }
}

/** An index out of range may be clamped onto any element. */
function isInRange(step: Step | undefined, lanes: readonly number[]): boolean {
  const indices = step?.indices;
  return (
    indices !== undefined && lanes.every((lane) => indices[lane] >= 0 && indices[lane] < (step as Step).count)
  );
}
