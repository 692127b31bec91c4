import {
  type AnalysisCache,
  effects,
  estimatesAround,
  type Outline,
  outline,
  type PressureEstimate,
  pressureEstimate,
  rootsOf,
  Uses,
  uniformityRequired,
} from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { appendAt, countBelow } from '@lanewise/tables';
import { isPure } from '../edit/speculation.js';
import { Journal, RELIEF_DEFAULTS, type ReliefOptions, relieve } from './relieve.js';

/** An instruction sinks past one construct at a time. This many moves for each instruction are enough for real code. */
const MOVES_PER_VALUE = 16;

export const sink: ModulePass<ReliefOptions> = definePass<ReliefOptions>({
  name: 'sink',
  summary:
    'Compute a value in the branch that uses it or, to save registers, after the constructs that do not.',
  options: RELIEF_DEFAULTS,
  preserves: [effects, uniformityRequired, pressureEstimate],
  runModule(module, context) {
    const { analyses } = context;
    const passesConstructs = (journal: Journal): void => new Sinking(journal, analyses, true).run();
    const relieved = new Set(
      relieve(context, passesConstructs, (before, after) => after.peak <= before.peak),
    );
    const journals = module.functions.filter((fn) => !relieved.has(fn)).map((fn) => new Journal(fn));
    for (const journal of journals) new Sinking(journal, analyses, false).run();
    const sunk = journals.flatMap(({ fn, isEmpty }) => (isEmpty ? [] : [fn]));
    for (const fn of sunk) for (const root of rootsOf(fn, analyses)) analyses.invalidate(root);
    return [...relieved, ...sunk];
  },
});

/** Instructions of one block that share values and are needed only in or after `target`, last first. */
interface Group {
  readonly target: Block;
  readonly insts: Value[];
}

class Sinking {
  readonly #users: Uses;
  /** For each value, the position of the last block that needs it. */
  readonly #lastUse: Int32Array;
  private readonly shape: Outline;
  private readonly fn: IrFunction;
  #estimate: PressureEstimate | undefined = undefined;

  constructor(
    private readonly journal: Journal,
    private readonly analyses: AnalysisCache,
    /** Whether a value may sink past a selection or a loop, and not only into an arm. */
    private readonly passesConstructs: boolean,
  ) {
    const { fn } = journal;
    this.fn = fn;
    this.shape = analyses.get(outline, fn);
    this.#users = new Uses(fn);
    this.#lastUse = new Int32Array(fn.valueCount);
    for (const inst of fn.insts()) for (const block of this.#blocksUsing(inst)) this.#noteUse(inst, block);
  }

  run(): void {
    const { fn, shape } = this;
    let moves = 0;
    for (const block of shape.order) {
      if (moves > MOVES_PER_VALUE * fn.valueCount) break;
      if (shape.isCondition(block)) continue;
      for (const group of this.#groupsIn(block)) {
        for (const inst of group.insts.slice(0, this.#countToSink(group))) {
          this.journal.save(block);
          this.journal.save(group.target);
          fn.place(inst, group.target, fn.afterPhis(group.target));
          for (const arg of fn.args(inst)) this.#noteUse(arg, group.target);
          moves++;
        }
      }
    }
  }

  #noteUse(value: Value, block: Block): void {
    const loop = this.shape.loopOf(block);
    const position = loop && this.shape.isOutside(loop, value) ? loop.end - 1 : this.shape.position(block);
    this.#lastUse[value] = Math.max(this.#lastUse[value], position);
  }

  /** A phi uses a value at the end of the block that it comes from. */
  #blocksUsing(value: Value, user?: Value): Block[] {
    const { fn } = this;
    if (user === undefined) return this.#users.users(value).flatMap((each) => this.#blocksUsing(value, each));
    const block = fn.blockOf(user);
    return fn.op(user) === Op.Phi
      ? fn.predecessors(block).filter((_, slot) => fn.arg(user, slot) === value)
      : [block];
  }

  /** The blocks that follow `block` most closely and run at most once when it has: its arms, and the end of its construct. */
  #targetsOf(block: Block): Block[] {
    const { fn, shape } = this;
    const targets = fn.successors(block).map((next) => {
      const loop = shape.loopOf(next);
      if (loop?.header === next) return loop.parent === shape.loopOf(block) ? loop.merge : NONE;
      return shape.markedBy(next) === NONE ? next : NONE;
    });
    return [...targets, fn.merge(block)]
      .filter((target) => target !== NONE && shape.inScope(block, target) && !shape.isCondition(target))
      .filter((target) => this.passesConstructs || shape.markedBy(target) === NONE)
      .sort((a, b) => shape.position(a) - shape.position(b));
  }

  /** For each instruction of `block` that could leave it, last first, where it could go. */
  #movableIn(block: Block): Map<Value, Block> {
    const { fn, shape } = this;
    const movable = new Map<Value, Block>();
    const targets = this.#targetsOf(block);
    const starts = targets.map((target) => shape.position(target));
    const targetOver = (used: Block): Block => {
      const target = targets[countBelow(starts, shape.position(used) + 1) - 1];
      return target !== undefined && shape.inScope(target, used) ? target : NONE;
    };
    for (let inst = fn.last(block); inst !== NONE && targets.length > 0; inst = fn.previous(inst)) {
      if (!isPure(fn, this.analyses.getModule(effects), inst)) continue;
      const users = this.#users.users(inst);
      const [target = NONE, ...others] = new Set(
        users.flatMap((user) => movable.get(user) ?? this.#blocksUsing(inst, user).map(targetOver)),
      );
      if (target !== NONE && others.length === 0) movable.set(inst, target);
    }
    return movable;
  }

  #groupsIn(block: Block): Group[] {
    const { fn, shape } = this;
    const movable = this.#movableIn(block);
    /** The movable readers of each value that sinking them would keep alive. */
    const readers = new Map<Value, Value[]>();
    for (const [inst, target] of movable) {
      for (const arg of fn.args(inst)) {
        const isTied =
          movable.has(arg) ||
          (this.#lastUse[arg] < shape.position(target) && this.#registersOf(arg).length > 0);
        if (isTied) appendAt(readers, arg, inst);
      }
    }
    const groups: Group[] = [];
    const groupOf = new Map<Value, Group>();
    for (const [inst, target] of movable) {
      if (!groupOf.has(inst)) {
        groups.push({ target, insts: [] });
        const reached = new Set([inst]);
        for (const value of reached) {
          for (const reader of readers.get(value) ?? [])
            if (movable.get(reader) === target) reached.add(reader);
          if (!movable.has(value)) continue;
          groupOf.set(value, groups[groups.length - 1]);
          for (const arg of fn.args(value)) if (readers.has(arg)) reached.add(arg);
        }
      }
      groupOf.get(inst)?.insts.push(inst);
    }
    return groups;
  }

  #registersOf(value: Value): number[] {
    this.#estimate ??= estimatesAround(this.fn, this.analyses).reduce((a, b) => (b.peak > a.peak ? b : a));
    return this.#estimate.registersOf(value, this.fn);
  }

  /** How many of a group's instructions to sink so that the fewest registers cross to its target. */
  #countToSink({ target, insts }: Group): number {
    const { fn, shape } = this;
    const members = new Set(insts);
    const holders = new Map<number, number>();
    const crossing = new Set<Value>();
    let live = 0;
    const cross = (value: Value, change: 1 | -1): void => {
      if (crossing.has(value) === change > 0) return;
      if (change > 0) crossing.add(value);
      else crossing.delete(value);
      for (const register of this.#registersOf(value)) {
        const before = holders.get(register) ?? 0;
        holders.set(register, before + change);
        live += Math.sign(before + change) - Math.sign(before);
      }
    };
    for (const inst of insts) {
      if (this.#users.users(inst).some((user) => !members.has(user))) cross(inst, 1);
      // What is needed there anyway costs nothing more, and nor does any part of it.
      for (const arg of fn.args(inst))
        if (!members.has(arg) && (fn.op(arg) === Op.Param || this.#lastUse[arg] >= shape.position(target)))
          cross(arg, 1);
    }
    // A tie is worth taking if it saves work, or may lead to an arm that does.
    const takesTies = shape.markedBy(target) === NONE || !this.#isUsedIn(insts, target);
    let [best, fewest] = [0, live];
    for (const [index, inst] of insts.entries()) {
      cross(inst, -1);
      for (const arg of fn.args(inst)) cross(arg, 1);
      if (live < fewest || (live === fewest && takesTies)) [best, fewest] = [index + 1, live];
    }
    return best;
  }

  #isUsedIn(insts: readonly Value[], block: Block): boolean {
    return insts.some((inst) => this.#blocksUsing(inst).includes(block));
  }
}
