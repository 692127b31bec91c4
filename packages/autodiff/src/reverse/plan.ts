/**
 * Decides, for each frame, what the reverse sweep needs of the original and how each loop gets it back.
 *
 * A loop is reversed one iteration at a time: the state at the top of the iteration is restored, the needed slice of
 * its body is replayed, and then the body is swept backwards. So only state that is carried from one iteration to the
 * next is ever saved, and not even that if it is a counter.
 */
import type { ValueRanges } from '@lanewise/analysis';
import { Op, strideOf, type Value } from '@lanewise/ir';
import {
  type Construct,
  constructsAround,
  type Frame,
  frameOf,
  isConstruct,
  type Loop,
  type Region,
  type Statement,
  type StatementTree,
} from '../canonical/statements.js';
import { type Counter, counterOf, isFixedIn } from '../integers.js';
import { memoryName, refuse } from '../refusal.js';
import { isShared, Slice } from '../slice.js';
import { type Extremum, extremumOf } from './extremum.js';
import { MemoryUse, memoryUse } from './memory-use.js';
import type { Snapshots } from './snapshots.js';

export interface FramePlan {
  readonly slice: Slice;
  /** The variables to save ahead of a construct, and to restore ahead of its reverse. */
  readonly restores: ReadonlyMap<Construct, readonly Value[]>;
}

/** How many times a loop runs, if that needs no counting. */
export type Trips =
  { readonly constant: number } | { readonly from: Value; readonly below: Value } | undefined;

export interface LoopPlan extends FramePlan {
  readonly trips: Trips;
  readonly counters: readonly Counter[];
  /** What is saved of each iteration: phis and variables as they are at its top, and values that it loads. */
  readonly phis: readonly Value[];
  readonly variables: readonly Value[];
  readonly loads: readonly Value[];
  /** The variables whose state ahead of the loop serves all iterations. */
  readonly entryMemory: ReadonlyMap<Value, MemoryUse>;
  /** The values from ahead of the loop that its reverse uses. */
  readonly inputs: readonly Value[];
  /** How many iterations' worth there is room to save. */
  readonly capacity: number;
  /** If that may be too few: the slice that leads from the state of one iteration to that of the next. */
  readonly advance: Slice | undefined;
  /** If the loop only looks for this, just the iteration that finds it is reversed. */
  readonly extremum?: Extremum;
}

export interface Demands {
  /** Whether the reverse sweep has anything to do for an instruction or a phi. */
  isReversed(inst: Value): boolean;
  /** The original's values that it then reads. */
  needsOf(inst: Value): readonly Value[];
}

const MIN_CHECKPOINTS = 8;
const MAX_CHECKPOINTS = 64;

export class Planner {
  readonly #loops = new Map<Loop, LoopPlan>();
  readonly #reversed = new Set<Construct>();
  /** The updates of extrema, whose adjoints go straight to their candidates. */
  readonly #bypassed = new Set<Value>();

  /** `budget` is the number of bytes that all tapes may take. */
  constructor(
    readonly tree: StatementTree,
    readonly ranges: ValueRanges,
    readonly demands: Demands,
    readonly snapshots: Snapshots,
    private budget: number,
  ) {
    for (const inst of tree.instructions.filter((inst) => demands.isReversed(inst))) {
      const region = tree.constructOf(inst)?.regions[0] ?? tree.regionOf(inst);
      for (const construct of constructsAround(region, tree.body)) this.#reversed.add(construct);
    }
  }

  isReversed(statement: Statement): boolean {
    if (isConstruct(statement)) return this.#reversed.has(statement);
    return this.demands.isReversed(statement) && !this.#bypassed.has(statement);
  }

  planBody(): FramePlan {
    const slice = this.#sliceOf(this.tree.body);
    return { slice, restores: this.#restoresOf(slice) };
  }

  planOf(loop: Loop): LoopPlan {
    let plan = this.#loops.get(loop);
    if (!plan) {
      plan = this.#planExtremum(loop) ?? this.#planLoop(loop);
      this.#loops.set(loop, plan);
    }
    return plan;
  }

  #sliceOf(frame: Frame, given?: ReadonlySet<Value>): Slice {
    const slice = new Slice(this.tree, frame, given);
    this.#addDemands(slice, frame);
    return slice;
  }

  #addDemands(slice: Slice, region: Region): void {
    for (const statement of region.statements) {
      if (!isConstruct(statement)) {
        if (this.isReversed(statement)) slice.need(this.demands.needsOf(statement));
      } else if (this.isReversed(statement)) {
        if (statement.kind === 'loop') this.#addLoopDemands(slice, statement);
        else {
          slice.needConstruct(statement);
          for (const arm of statement.regions) this.#addDemands(slice, arm);
        }
      }
    }
  }

  #addLoopDemands(slice: Slice, loop: Loop): void {
    const plan = this.planOf(loop);
    slice.need([...plan.inputs, ...plan.phis, ...plan.loads]);
    if (plan.extremum) slice.need([plan.extremum.update]);
    if (!plan.trips || savesState(plan)) slice.needConstruct(loop);
    for (const root of plan.variables) slice.needMemory(root, loop.parent, loop.end);
    for (const root of plan.entryMemory.keys()) slice.needMemory(root, loop.parent, loop.start);
  }

  #planExtremum(loop: Loop): LoopPlan | undefined {
    const extremum = extremumOf(this.tree, loop, (inst) => this.demands.isReversed(inst));
    if (!extremum) return undefined;
    this.#bypassed.add(extremum.update);
    const state = this.#stateOf(loop, this.#sliceOf(loop.regions[0]), undefined);
    if (!savesState(state))
      return { ...state, extremum, capacity: 0, restores: this.#restoresOf(state.slice) };
    this.#bypassed.delete(extremum.update);
    return undefined;
  }

  #planLoop(loop: Loop): LoopPlan {
    const [body] = loop.regions;
    const { repeats } = this.ranges.trips(loop.marked);
    const whole = this.#sliceOf(body);
    const loads = this.#loadsToSave(loop, whole);
    let plan = this.#stateOf(loop, loads.size === 0 ? whole : this.#sliceOf(body, loads), undefined);
    // Half is left for the loops that are planned later.
    const share = this.budget / 2;
    let capacity = Math.max(1, repeats);
    if (savesState(plan) && capacity * this.#bytesOf(plan) > share) {
      plan = this.#stateOf(loop, whole, this.#advanceOf(loop, whole));
      const fitting = Math.floor(share / this.#bytesOf(plan));
      capacity = Math.min(capacity, Math.max(MIN_CHECKPOINTS, Math.min(MAX_CHECKPOINTS, fitting)));
    }
    if (savesState(plan)) this.budget -= capacity * this.#bytesOf(plan);
    for (const root of plan.variables)
      if (isShared(this.tree, root) && !body.hasBarrier) this.#refuseShared(loop, root);
    return { ...plan, capacity, restores: this.#restoresOf(plan.slice) };
  }

  /** Saving what an iteration loads is cheaper than saving the variable, unless it loads in a loop of its own. */
  #loadsToSave(loop: Loop, slice: Slice): Set<Value> {
    const { tree } = this;
    const carried = [...slice.memory].filter((root) => memoryUse(tree, loop, root) === MemoryUse.Carried);
    const loads = carried.flatMap((root) => {
      const readers = tree.readersOf(root).filter((reader) => tree.contains(loop, reader));
      const isDirect = readers.every(
        (reader) => tree.fn.op(reader) === Op.Load && frameOf(tree.regionOf(reader)).owner === loop,
      );
      return isDirect ? readers.filter((reader) => slice.has(reader)) : [];
    });
    if (loads.length === 0) return new Set();
    // Those that only led to others are not needed once the others are saved.
    const shorter = this.#sliceOf(slice.frame, new Set(loads));
    return new Set(loads.filter((load) => shorter.has(load)));
  }

  #advanceOf(loop: Loop, replay: Slice): Slice {
    const { tree } = this;
    const [body] = loop.regions;
    const advance = new Slice(tree, body);
    for (let size = -1; size < advance.inputs.size + advance.memory.size; ) {
      size = advance.inputs.size + advance.memory.size;
      const { phis, variables } = this.#stateOf(loop, replay, advance);
      advance.need(phis.map((phi) => body.results[loop.phis.indexOf(phi)]));
      for (const root of variables) advance.needMemory(root, body, loop.end);
    }
    return advance;
  }

  #stateOf(loop: Loop, slice: Slice, advance: Slice | undefined): State {
    const { tree } = this;
    const trips = this.#tripsOf(loop);
    const read = new Set([...slice.inputs, ...(advance?.inputs ?? [])]);
    const own = loop.phis.filter((phi) => read.has(phi));
    const counters = own.flatMap((phi) => counterOf(tree, phi) ?? []);
    const inputs = [
      ...[...read].filter((value) => tree.constructOf(value) !== loop),
      ...counters.flatMap(({ initial, step }) => [initial, step]),
      ...(trips && 'from' in trips ? [trips.from, trips.below] : []),
    ];
    const variables: Value[] = [];
    const entryMemory = new Map<Value, MemoryUse>();
    for (const root of new Set([...slice.memory, ...(advance?.memory ?? [])])) {
      const use = memoryUse(tree, loop, root);
      // From a checkpoint an iteration may run twice, and would then find its own element changed.
      if (use === MemoryUse.Carried || (use === MemoryUse.Elementwise && advance)) variables.push(root);
      else entryMemory.set(root, use);
    }
    const phis = own.filter((phi) => !counterOf(tree, phi));
    return { slice, advance, trips, counters, inputs, phis, variables, loads: [...slice.given], entryMemory };
  }

  #tripsOf(loop: Loop): Trips {
    const { tree } = this;
    const { fn } = tree;
    const { repeats, isExact } = this.ranges.trips(loop.marked);
    if (isExact) return { constant: repeats };
    if (!loop.repeatsIf || fn.op(loop.selector) !== Op.Less) return undefined;
    const [phi, below] = fn.args(loop.selector);
    const counter = tree.constructOf(phi) === loop ? counterOf(tree, phi) : undefined;
    const countsUp = counter?.op === Op.Add && fn.constantOf(counter.step)?.value === 1;
    return countsUp && isFixedIn(tree, loop, below) ? { from: counter.initial, below } : undefined;
  }

  #bytesOf({ phis, loads, variables, advance }: State): number {
    const types = [
      ...[...phis, ...loads].map((value) => this.tree.fn.type(value)),
      ...variables.map((root) => this.snapshots.typeOf(root)),
    ];
    return types.reduce((sum, type) => sum + strideOf(type), advance ? 4 : 0);
  }

  /** A loop's reverse finds a variable changed if the replay stores to it later, or the reverse of a later loop does. */
  #restoresOf(slice: Slice): Map<Construct, Value[]> {
    const { tree } = this;
    const restores = new Map<Construct, Value[]>();
    const loops = this.#reversedLoops(slice.frame);
    for (const [index, loop] of loops.entries()) {
      for (const [root, use] of this.planOf(loop).entryMemory) {
        const from = use === MemoryUse.Rewritten ? loop.end : loop.start;
        const isChanged =
          tree.writersOf(root).some((writer) => slice.has(writer) && tree.position(writer) > from) ||
          loops.slice(index + 1).some((later) => changes(this.planOf(later), root));
        if (!isChanged) continue;
        const point = isShared(tree, root) ? this.#uniformPoint(loop, root, slice.frame) : loop;
        const roots = restores.get(point) ?? [];
        if (!roots.includes(root)) restores.set(point, [...roots, root]);
      }
    }
    return restores;
  }

  #reversedLoops(region: Region): Loop[] {
    return region.statements
      .filter(isConstruct)
      .filter((construct) => this.isReversed(construct))
      .flatMap((construct) =>
        construct.kind === 'loop' ? construct : construct.regions.flatMap((arm) => this.#reversedLoops(arm)),
      );
  }

  /** The nearest construct round `loop` that the whole workgroup reaches, and so can save shared memory ahead of. */
  #uniformPoint(loop: Loop, root: Value, frame: Frame): Construct {
    const { tree } = this;
    const point = [loop, ...constructsAround(loop.parent, frame)].find(
      ({ parent }) => parent.hasBarrier || !parent.owner,
    );
    const isElsewhere = (writer: Value): boolean =>
      tree.contains(point, writer) && !tree.contains(loop, writer);
    if (!point || tree.writersOf(root).some(isElsewhere)) this.#refuseShared(loop, root);
    return point;
  }

  #refuseShared(loop: Loop, root: Value): never {
    refuse(
      this.tree.fn,
      loop.terminator,
      `the derivative needs what ${memoryName(this.tree.fn, root)} held in this loop, but it is overwritten where no barrier can stand`,
      'write the new values to a second workgroup variable, or keep them in a local array',
    );
  }
}

type State = Omit<LoopPlan, 'capacity' | 'restores'>;

export const savesState = ({ phis, variables, loads }: State): boolean =>
  phis.length + variables.length + loads.length > 0;

const changes = ({ variables, entryMemory }: LoopPlan, root: Value): boolean =>
  variables.includes(root) || (entryMemory.get(root) ?? MemoryUse.Unchanged) !== MemoryUse.Unchanged;
