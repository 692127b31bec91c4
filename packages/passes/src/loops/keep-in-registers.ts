import {
  AccessMode,
  type AnalysisCache,
  compareLocations,
  derivesPointer,
  dominators,
  effects,
  fragmentFunctions,
  isReadOnly,
  type Location,
  type Loop,
  latchOf,
  type MemoryAccess,
  memoryAccesses,
  type Outline,
  outline,
  registersOf,
  roomInLoop,
  valueRanges,
} from '@lanewise/analysis';
import {
  type Block,
  Builder,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  TARGET,
  type Value,
} from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { insertIf } from '../edit/blocks.js';
import { Cloner } from '../edit/clone.js';
import { canSpeculate } from '../edit/speculation.js';
import { bodyAfterTest, incoming, innermost, isOrdinary, LoopRegion, MAX_DEPTH } from './region.js';
import { onlyTests } from './strides.js';

export interface KeepInRegistersOptions {
  /** No loop is made to need more registers than this. */
  readonly registers: number;
}

/** Each round moves accesses out of one level of every nest. */
const MAX_ROUNDS = 3;
/** Accesses are compared in pairs, and each with every way out of the loop. */
const MAX_ACCESSES = 256;
const MAX_EXITS = 8;

/**
 * No access is made that the loop would not have made itself, which could race or be out of range. So one is
 * moved only from a block that runs in the first iteration, and stays behind a copy of the loop's first test.
 * The variables that this makes are for `promote` to remove.
 */
export const keepInRegisters: FunctionPass<KeepInRegistersOptions> = definePass<KeepInRegistersOptions>({
  name: 'keep-in-registers',
  summary:
    'Load a fixed place in memory once ahead of a loop, and store what the loop adds up once after it.',
  options: { registers: TARGET.budgets.spareRegisters },
  preserves: [effects, fragmentFunctions],
  run(fn, { analyses, options }) {
    let changed = false;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const shape = analyses.get(outline, fn);
      const jobs: [LoopRegion, Cell[]][] = [];
      innermost(shape, (loop) => {
        if (shape.maxDepth > MAX_DEPTH || loop.merge === NONE || !isOrdinary(fn, shape, loop)) return false;
        const cells = new CellFinder(fn, analyses, loop).find(options.registers);
        if (cells.length > 0) jobs.push([new LoopRegion(fn, shape, loop), cells]);
        return cells.length > 0;
      });
      if (jobs.length === 0) break;
      for (const [region, cells] of jobs) moveOut(region, cells);
      changed = true;
    }
    return changed;
  },
});

/** When an access may be made outside the loop. */
const enum When {
  Never,
  /** If the loop passes its first test. */
  Entered,
  Always,
}

/** One place in memory, and the loads and stores of it in a loop. */
interface Cell {
  readonly accesses: readonly Value[];
  readonly load: When;
  readonly store: When;
}

class CellFinder {
  readonly #shape: Outline;
  readonly #blocks: Block[];
  /** The blocks that leave the loop, but for its opening test. */
  readonly #exits: Block[];
  readonly #isTested: boolean;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly loop: Loop,
  ) {
    this.#shape = analyses.get(outline, fn);
    this.#blocks = this.#shape.blocksOf(loop);
    this.#isTested =
      bodyAfterTest(fn, loop) !== NONE && onlyTests(fn, analyses.getModule(effects), loop.header);
    this.#exits = [
      ...fn.predecessors(loop.merge).filter((block) => block !== loop.header || !this.#isTested),
      ...this.#blocks.filter((block) => fn.successors(block).length === 0),
    ];
  }

  find(registers: number): Cell[] {
    const { fn } = this;
    const cells = [...this.#changingCells(), ...this.#readOnlyCells()];
    let room = cells.length === 0 ? 0 : roomInLoop(fn, this.loop, this.analyses, registers);
    return cells.filter(({ accesses }) => {
      const size = registersOf((fn.type(fn.arg(accesses[0], 0)) as PointerType).element);
      if (size > room) return false;
      room -= size;
      return true;
    });
  }

  #readOnlyCells(): Cell[] {
    const { fn } = this;
    const own = this.#blocks.filter((block) => this.#shape.loopOf(block) === this.loop);
    return own
      .flatMap((block) => fn.insts(block))
      .filter((inst) => fn.op(inst) === Op.Load && isReadOnly(fn, fn.arg(inst, 0)) && this.#isFixed(inst))
      .map((inst) => ({
        accesses: [inst],
        load: this.#isHarmless(inst) ? When.Always : this.#when([inst]),
        store: When.Never,
      }))
      .filter(({ load }) => load !== When.Never);
  }

  #changingCells(): Cell[] {
    const { fn } = this;
    const memory = this.analyses.get(memoryAccesses, fn);
    const all = this.#blocks.flatMap((block) => memory.inBlock(block));
    if (all.length > MAX_ACCESSES) return [];
    const loaded = all.filter(({ inst }) => fn.op(inst) === Op.Load && this.#isFixed(inst));
    return [...new Set(loaded.map(({ location }) => location))].flatMap(
      (location) => this.#cellAt(location, all) ?? [],
    );
  }

  #cellAt(location: Location, all: readonly MemoryAccess[]): Cell | undefined {
    const { fn } = this;
    // All of a local variable is for `promote` to take, and it has reasons where it does not.
    if (!location.parent && location.root.value !== NONE && fn.op(location.root.value) === Op.Variable)
      return undefined;
    const touching = all.filter(
      (access) =>
        access.location.root === location.root && compareLocations(access.location, location) !== 'none',
    );
    const isOwn = ({ inst, location: place }: MemoryAccess): boolean =>
      place === location && (fn.op(inst) === Op.Load || fn.op(inst) === Op.Store) && this.#isFixed(inst);
    const accesses = touching.filter(isOwn).map(({ inst }) => inst);
    const stores = accesses.filter((inst) => fn.op(inst) === Op.Store);
    if (touching.some((access) => !isOwn(access) && (stores.length > 0 || access.mode & AccessMode.Write)))
      return undefined;
    const isPrivate = accesses.some((inst) => this.#isHarmless(inst));
    const load = isPrivate ? When.Always : this.#when(accesses);
    if (stores.length === 0) {
      // All lanes share such a word. Loading it behind the loop's test would make it a value of each lane.
      const isBroadcast = location.root.space === 'workgroup' && !isIndexed(fn, fn.arg(accesses[0], 0));
      const isLeft = load === When.Never || (load === When.Entered && isBroadcast);
      return isLeft ? undefined : { accesses, load, store: When.Never };
    }

    const store = isPrivate ? When.Always : this.#when(stores);
    const mayBeDropped =
      location.root.space === 'storage' && this.analyses.getModule(fragmentFunctions).has(fn);
    const returns = this.#exits.some((block) => fn.successors(block).length === 0);
    return store === When.Never || mayBeDropped || returns ? undefined : { accesses, load, store };
  }

  #isHarmless(inst: Value): boolean {
    return this.fn.op(inst) === Op.Load && canSpeculate(this.fn, this.analyses.getModule(effects), inst);
  }

  /** Whether the load or store `inst` is of one place in every iteration, and of a value that fits registers. */
  #isFixed(inst: Value): boolean {
    const { fn, loop } = this;
    let pointer = fn.arg(inst, 0);
    const { element } = fn.type(pointer) as PointerType;
    if (element.kind === 'array' || element.kind === 'struct') return false;
    for (; !this.#shape.isOutside(loop, pointer); pointer = fn.arg(pointer, 0)) {
      const [, ...indices] = fn.args(pointer);
      if (!derivesPointer(fn.op(pointer)) || !indices.every((index) => this.#shape.isOutside(loop, index)))
        return false;
    }
    return true;
  }

  /** When at least one of `accesses` is sure to be made. */
  #when(accesses: readonly Value[]): When {
    const { fn, loop } = this;
    const blocks = accesses.map((inst) => fn.blockOf(inst));
    if (blocks.includes(loop.header)) return When.Always;
    if (this.#exits.length > MAX_EXITS) return When.Never;
    const tree = this.analyses.get(dominators, fn);
    const ends = [latchOf(fn, this.#shape, loop), ...this.#exits];
    if (!blocks.some((block) => ends.every((end) => tree.dominates(block, end)))) return When.Never;
    const { repeats, isExact, test } = this.analyses.get(valueRanges, fn).trips(loop);
    return !this.#isTested || (isExact && repeats > 0 && test?.from === loop.header)
      ? When.Always
      : When.Entered;
  }
}

function isIndexed(fn: IrFunction, pointer: Value): boolean {
  let link = pointer;
  while (fn.op(link) === Op.Field) link = fn.arg(link, 0);
  return fn.op(link) !== Op.Global;
}

function moveOut(region: LoopRegion, cells: readonly Cell[]): void {
  const { fn, header, merge } = region;
  const inLoop = new Set(region.blocks);
  const start = fn.last(region.addPreheader());
  const builder = new Builder(fn);
  const needsTest = cells.some(({ load, store }) => load === When.Entered || store === When.Entered);
  const test = needsTest ? copyFirstTest(region, start) : NONE;
  const entersIf = fn.successors(header)[0] !== merge;
  const end = fn.afterPhis(merge);

  const held = cells.map(({ accesses }) => {
    const original = fn.arg(accesses[0], 0);
    const pointer = copyAddress(fn, original, inLoop, start);
    const variable = builder
      .before(start)
      .variable(fn.nameOf(accesses[0]), (fn.type(original) as PointerType).element);
    return { pointer, variable };
  });
  for (const when of [When.Always, When.Entered]) {
    const chosen = (side: 'load' | 'store'): typeof held =>
      held.filter((_, index) => cells[index][side] === when);
    const [loaded, stored] = [chosen('load'), chosen('store')];
    const isGuarded = when === When.Entered;
    if (loaded.length > 0) builder.before(isGuarded ? insertIf(fn, start, test, entersIf) : start);
    for (const { pointer, variable } of loaded) builder.store(variable, builder.load(pointer));
    if (stored.length > 0) builder.before(isGuarded ? insertIf(fn, end, test, entersIf) : end);
    for (const { pointer, variable } of stored) builder.store(pointer, builder.load(variable));
  }
  for (const [index, { accesses }] of cells.entries())
    for (const inst of accesses) fn.setArg(inst, 0, held[index].variable);
}

/** Computes the condition of the loop's first test ahead of `before`, which ends its preheader. */
function copyFirstTest({ fn, header, preheader }: LoopRegion, before: Value): Value {
  const cloner = new Cloner(fn, fn);
  for (const phi of fn.phis(header)) cloner.map(phi, incoming(fn, phi, preheader));
  for (let inst = fn.afterPhis(header); inst !== fn.last(header); inst = fn.next(inst))
    fn.place(cloner.cloneInst(inst), preheader, before);
  return cloner.value(fn.arg(fn.last(header), 0));
}

/** Computes `pointer` again ahead of `before`, as far as the loop computed it. */
function copyAddress(fn: IrFunction, pointer: Value, inLoop: ReadonlySet<Block>, before: Value): Value {
  const links: Value[] = [];
  for (let link = pointer; inLoop.has(fn.blockOf(link)); link = fn.arg(link, 0)) links.push(link);
  const cloner = new Cloner(fn, fn);
  for (const link of links.toReversed()) fn.place(cloner.cloneInst(link), fn.blockOf(before), before);
  return cloner.value(pointer);
}
