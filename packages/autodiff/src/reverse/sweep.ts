import { Op, type Value, VOID } from '@lanewise/ir';
import {
  type Construct,
  isConstruct,
  type Loop,
  type Region,
  type Selection,
} from '../canonical/statements.js';
import type { Code } from '../code.js';
import type { Adjoints } from './adjoints.js';
import { type FramePlan, type Planner, savesState } from './plan.js';
import type { Pullbacks } from './pullbacks.js';
import { type Recorder, Replay } from './replay.js';
import { Tape } from './tape.js';

export interface SweepParts {
  readonly code: Code;
  readonly planner: Planner;
  readonly adjoints: Adjoints;
  readonly pullbacks: Pullbacks;
  /** If this loop's iterations may be reversed in any order, the one that an invocation should start from. */
  staggerOf(loop: Loop): Value | undefined;
}

/** Replays one frame, and then runs its statements backwards, passing each one's adjoint on to its operands. */
export class FrameSweep implements Recorder {
  readonly #replay: Replay;
  readonly #tapes = new Map<Loop, Tape>();
  /** For each construct, the variables that hold its snapshots, in the order of the plan's `restores`. */
  readonly #saved = new Map<Construct, Value[]>();

  constructor(
    readonly parts: SweepParts,
    readonly plan: FramePlan,
    known: ReadonlyMap<Value, Value>,
  ) {
    this.#replay = new Replay(parts.code, plan.slice, known, this);
  }

  /** `seed` gives the frame's results their adjoints. */
  run(seed: () => void): void {
    const { frame, usesSharedMemory } = this.plan.slice;
    this.#replay.run();
    // A slow invocation may still be replaying when a loop's reverse stores to workgroup memory.
    if (frame.hasBarrier && this.#tapes.size > 0 && usesSharedMemory)
      this.parts.code.emit(Op.WorkgroupBarrier, VOID, []);
    this.#region(frame, seed);
  }

  before(construct: Construct): void {
    const { planner, code } = this.parts;
    const { snapshots } = planner;
    const replay = this.#replay;
    const saved = this.plan.restores.get(construct)?.map((root) => {
      const variable = replay.top.variable(`${planner.tree.fn.nameOf(root)}_saved`, snapshots.typeOf(root));
      code.store(variable, snapshots.take(root, replay.copy(root)));
      return variable;
    });
    if (saved) this.#saved.set(construct, saved);
    if (construct.kind === 'loop' && planner.isReversed(construct))
      this.#tapes.set(construct, new Tape(construct, planner.planOf(construct), replay, snapshots));
  }

  iteration(loop: Loop): (() => void) | undefined {
    return this.#tapes.get(loop)?.record();
  }

  #region(region: Region, seed: () => void): void {
    const { planner, adjoints, pullbacks } = this.parts;
    adjoints.open(region);
    seed();
    for (const statement of region.statements.toReversed()) {
      if (!planner.isReversed(statement)) continue;
      if (!isConstruct(statement)) pullbacks.emit(statement, (value) => this.#replay.recall(value));
      else {
        this.#restore(statement);
        if (statement.kind === 'loop') this.#loop(statement);
        else this.#selection(statement);
      }
    }
  }

  #restore(construct: Construct): void {
    const { planner, code } = this.parts;
    const saved = this.#saved.get(construct) ?? [];
    for (const [index, root] of this.plan.restores.get(construct)?.entries() ?? [])
      planner.snapshots.restore(root, this.#replay.copy(root), code.load(saved[index]));
  }

  #selection({ selector, cases, regions, phis }: Selection): void {
    const { code, adjoints } = this.parts;
    code.select(this.#replay.recall(selector), cases, regions.length, (arm) =>
      this.#region(regions[arm], () => adjoints.passOn(phis, regions[arm].results)),
    );
  }

  #loop(loop: Loop): void {
    const { parts } = this;
    const plan = parts.planner.planOf(loop);
    const tape = this.#tapes.get(loop) as Tape;
    const { extremum } = plan;
    const [phis, taken] = extremum
      ? [[extremum.phi], [extremum.candidate]]
      : [loop.phis, loop.regions[0].results];
    const reverse = (known: ReadonlyMap<Value, Value>): void =>
      new FrameSweep(parts, plan, known).run(() => parts.adjoints.passOn(phis, taken));
    if (extremum) tape.playWinner(reverse);
    else tape.playBack(savesState(plan) ? undefined : parts.staggerOf(loop), reverse);
    parts.adjoints.passOn(loop.phis, loop.initial);
  }
}
