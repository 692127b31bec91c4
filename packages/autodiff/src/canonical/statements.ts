/** A function in canonical form, read as a tree of statements. */

import {
  type AnalysisCache,
  type Loop as MarkedLoop,
  type Outline,
  outline,
  rootOf,
} from '@lanewise/analysis';
import {
  type Block,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  type SwitchCases,
  Trait,
  type Value,
} from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';

/** A list of statements: the body of the function or of a loop, or an arm. */
export interface Region {
  readonly owner: Construct | undefined;
  readonly statements: Statement[];
  /** What each phi of the owner takes from it. */
  results: readonly Value[];
  /** Whether there is a barrier in it, at any depth. Then all invocations of a workgroup run it together. */
  hasBarrier: boolean;
}

interface ConstructBase {
  readonly parent: Region;
  /** The branch or switch that steers it. */
  readonly terminator: Value;
  /** The condition or selector. */
  readonly selector: Value;
  readonly phis: readonly Value[];
  readonly regions: Region[];
  /** All that it holds has a position between these. */
  readonly start: number;
  end: number;
}

export interface Selection extends ConstructBase {
  readonly kind: 'selection';
  readonly cases: SwitchCases | undefined;
}

/** Its one region starts with the `testLength` instructions that compute the selector. */
export interface Loop extends ConstructBase {
  readonly kind: 'loop';
  readonly marked: MarkedLoop;
  readonly testLength: number;
  readonly repeatsIf: boolean;
  readonly initial: readonly Value[];
}

export type Construct = Selection | Loop;
export type Statement = Value | Construct;

/** The code that runs once between one back edge and the next: the function's body, or one iteration of a loop. */
export type Frame = Region;

export class StatementTree {
  readonly body: Region;
  /** In source order, without terminators. */
  readonly instructions: Value[] = [];
  readonly #shape: Outline;
  readonly #positions: number[] = [];
  readonly #regions: Region[] = [];
  readonly #joins = new Map<Value, Construct>();
  readonly #writers = new Map<Value, Value[]>();
  readonly #readers = new Map<Value, Value[]>();
  readonly barriers: Value[] = [];
  #position = 0;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
  ) {
    this.#shape = analyses.get(outline, fn);
    this.body = this.#region(undefined, fn.entry, NONE, NONE);
  }

  /** A phi of a loop is at its start, and a phi of a selection at its end. */
  position(inst: Value): number {
    return this.#positions[inst];
  }

  /** The region that holds an instruction. A phi belongs to the one that holds its construct. */
  regionOf(inst: Value): Region {
    return this.#regions[inst];
  }

  constructOf(phi: Value): Construct | undefined {
    return this.#joins.get(phi);
  }

  /** Whether `value` is computed inside `construct`, or anywhere in the function if there is none. */
  contains(construct: Construct | undefined, value: Value): boolean {
    if (!this.fn.isInstruction(value)) return false;
    return !construct || (this.#positions[value] > construct.start && this.#positions[value] < construct.end);
  }

  instructionsIn(construct: Construct): Value[] {
    return construct.regions.flatMap(({ statements }) =>
      statements.flatMap((statement) =>
        isConstruct(statement) ? this.instructionsIn(statement) : statement,
      ),
    );
  }

  /** The instructions that change the variable, global or parameter `root`, in source order. */
  writersOf(root: Value): readonly Value[] {
    return this.#writers.get(root) ?? [];
  }

  readersOf(root: Value): readonly Value[] {
    return this.#readers.get(root) ?? [];
  }

  /** The memory that `inst` reads or writes, or `NONE`. */
  memoryOf(inst: Value): Value {
    const { fn } = this;
    const op = fn.op(inst);
    const accesses = hasTrait(op, Trait.Reads | Trait.Writes) || op === Op.TextureLoad;
    return accesses && op !== Op.Call && fn.argCount(inst) > 0 ? rootOf(fn, fn.arg(inst, 0)) : NONE;
  }

  /** Reads from `first` up to `stop`, which is entered from `from` if the region is empty. */
  #region(owner: Construct | undefined, first: Block, stop: Block, from: Block): Region {
    const { fn } = this;
    const region: Region = { owner, statements: [], results: [], hasBarrier: false };
    if (owner?.kind === 'loop') this.#addInstructions(region, from);
    let last = from;
    for (let block = first; block !== stop; ) {
      last = block;
      if (fn.loop(block)) {
        block = this.#addLoop(region, block);
        continue;
      }
      this.#addInstructions(region, block);
      if (fn.op(fn.last(block)) === Op.Jump) [block] = fn.successors(block);
      else block = fn.successors(block).length === 0 ? NONE : this.#addSelection(region, block);
    }
    if (owner) region.results = owner.phis.map((phi) => fn.arg(phi, fn.predecessors(stop).indexOf(last)));
    if (owner && region.hasBarrier) owner.parent.hasBarrier = true;
    return region;
  }

  #addInstructions(region: Region, block: Block): void {
    const { fn } = this;
    for (let inst = fn.afterPhis(block); inst !== fn.last(block); inst = fn.next(inst)) {
      this.#place(inst, region, ++this.#position);
      region.statements.push(inst);
      if (hasTrait(fn.op(inst), Trait.Barrier)) {
        region.hasBarrier = true;
        this.barriers.push(inst);
      }
      const root = this.memoryOf(inst);
      if (root === NONE) continue;
      const lists = isWriter(fn.op(inst)) ? this.#writers : this.#readers;
      appendAt(lists, root, inst);
    }
  }

  #place(inst: Value, region: Region, position: number): void {
    this.instructions.push(inst);
    this.#regions[inst] = region;
    this.#positions[inst] = position;
  }

  #common(parent: Region, header: Block, join: Block): ConstructBase {
    const { fn } = this;
    const terminator = fn.last(header);
    const phis = fn.phis(join);
    return {
      parent,
      terminator,
      selector: fn.arg(terminator, 0),
      phis,
      regions: [],
      start: ++this.#position,
      end: 0,
    };
  }

  #placePhis(construct: Construct, position: number): void {
    for (const phi of construct.phis) {
      this.#place(phi, construct.parent, position);
      this.#joins.set(phi, construct);
    }
  }

  #addSelection(parent: Region, header: Block): Block {
    const { fn } = this;
    const merge = fn.merge(header);
    if (merge === NONE) throw new Error(`'${fn.name}' is not in canonical form: a selection is left early`);
    const cases = fn.op(fn.last(header)) === Op.Switch ? fn.cases(fn.last(header)) : undefined;
    const selection: Selection = { kind: 'selection', cases, ...this.#common(parent, header, merge) };
    for (const arm of fn.successors(header))
      selection.regions.push(this.#region(selection, arm, merge, header));
    selection.end = ++this.#position;
    this.#placePhis(selection, selection.end);
    parent.statements.push(selection);
    return merge;
  }

  #addLoop(parent: Region, header: Block): Block {
    const { fn } = this;
    const marked = this.#shape.loopOf(header) as MarkedLoop;
    const common = this.#common(parent, header, header);
    const repeatsIf = fn.successors(header)[1] === marked.merge;
    const entry = fn.predecessors(header).findIndex((block) => !this.#shape.contains(marked, block));
    const initial = common.phis.map((phi) => fn.arg(phi, entry));
    const testLength = fn.insts(header).length - common.phis.length - 1;
    const loop: Loop = { kind: 'loop', marked, testLength, repeatsIf, initial, ...common };
    this.#placePhis(loop, loop.start);
    loop.regions.push(this.#region(loop, fn.successors(header)[repeatsIf ? 0 : 1], header, header));
    loop.end = ++this.#position;
    parent.statements.push(loop);
    return marked.merge;
  }
}

/** `workgroupUniformLoad` has the traits of a barrier, but changes nothing. */
export const isWriter = (op: Op): boolean => hasTrait(op, Trait.Writes) && !hasTrait(op, Trait.Barrier);

export const isConstruct = (statement: Statement): statement is Construct => typeof statement === 'object';

export function frameOf(region: Region): Frame {
  let frame = region;
  while (frame.owner?.kind === 'selection') frame = frame.owner.parent;
  return frame;
}

/** The constructs around `region`, from the inside out, as far as the region `outermost`. */
export function constructsAround(region: Region, outermost: Region): Construct[] {
  const constructs: Construct[] = [];
  for (let at = region; at !== outermost && at.owner; at = at.owner.parent) constructs.push(at.owner);
  return constructs;
}
