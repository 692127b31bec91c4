import {
  type AnalysisCache,
  builtinOf,
  derivesPointer,
  dominators,
  outline,
  workgroupExtents,
} from '@lanewise/analysis';
import {
  type Block,
  BOOL,
  type Datum,
  evaluate,
  Flag,
  type IrFunction,
  isInteger,
  NONE,
  Op,
  type PointerType,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';

/** Limits on the workgroup, on how far back an expression is followed, and on all the work for one function. */
const MAX_LANES = 1024;
const MAX_DEPTH = 24;
const MAX_EVALUATIONS = 400_000;

/** Whether more than one invocation may share the workgroup memory of this entry point. */
export const isCrowded = (fn: IrFunction): boolean =>
  fn.entryPoint?.workgroupSize.some((size) => size.kind !== 'constant' || size.value !== 1) ?? true;

/** One step of an access chain: the index that each invocation uses, if that is known. */
export interface Step {
  readonly indices: readonly number[] | undefined;
  /** How many parts there are to pick from, or 0 if that is not fixed. */
  readonly count: number;
}

/**
 * Evaluates, for every invocation of a workgroup, the integers that depend only on its local id. That tells
 * exactly which invocation touches which element, whatever arithmetic the author used.
 */
export class Lanes {
  /** The invocations in a workgroup, or 0 if that is not known. */
  readonly count: number;
  readonly #extents: readonly number[];
  readonly #values = new Map<Value, readonly Datum[] | undefined>();
  readonly #active = new Map<Block, readonly number[]>();
  #budget = MAX_EVALUATIONS;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
  ) {
    this.#extents = fn.entryPoint ? workgroupExtents(fn.entryPoint) : [0];
    const count = this.#extents.reduce((product, extent) => product * extent);
    this.count = count <= MAX_LANES ? count : 0;
  }

  /** Takes `work` from the budget, and says whether there was that much. */
  spend(work: number): boolean {
    this.#budget -= work;
    return this.#budget >= 0;
  }

  /** The steps from the root of `pointer` down to a vector or a scalar. Writing a component may write its whole vector. */
  stepsOf(pointer: Value): Step[] {
    const { fn } = this;
    const steps: Step[] = [];
    for (let link = pointer; derivesPointer(fn.op(link)); link = fn.arg(link, 0)) {
      const op = fn.op(link);
      if (op === Op.Copy) continue;
      if (op !== Op.Field && op !== Op.Index) return [];
      const { kind, count } = (fn.type(fn.arg(link, 0)) as PointerType).element;
      if (kind === 'vector') continue;
      const indices = op === Op.Field ? this.#each(() => fn.immediate(link)) : this.valuesOf(fn.arg(link, 1));
      steps.push({ indices: indices as readonly number[] | undefined, count });
    }
    return steps.reverse();
  }

  /** The invocations that may run `block`. */
  mayRun(block: Block): readonly number[] {
    let lanes = this.#active.get(block);
    if (lanes) return lanes;
    const { fn } = this;
    const tree = this.analyses.get(dominators, fn);
    lanes = this.#each((lane) => lane);
    for (let at = block, steps = 0; at !== fn.entry && steps < MAX_DEPTH; at = tree.idom(at), steps++) {
      const from = fn.predecessors(at);
      if (from.length === 1) lanes = this.taking(from[0], at, lanes) ?? lanes;
    }
    this.#active.set(block, lanes);
    return lanes;
  }

  /** The invocations that surely run `block`, if they go on to the end of the function. */
  mustRun(block: Block): readonly number[] {
    const { fn } = this;
    const shape = this.analyses.get(outline, fn);
    const tree = this.analyses.get(dominators, fn);
    let lanes: readonly number[] = shape.loopOf(block) ? [] : this.#each((lane) => lane);
    for (
      let header = shape.headerOf(block);
      header !== NONE && lanes.length > 0;
      header = shape.headerOf(header)
    ) {
      const arm = fn.successors(header).find((successor) => tree.dominates(successor, block)) ?? NONE;
      lanes = this.taking(header, arm, lanes) ?? [];
    }
    return lanes;
  }

  /** Those of `lanes` that would take the edge, if that is known. */
  taking(
    from: Block,
    to: Block,
    lanes: readonly number[] = this.#each((lane) => lane),
  ): number[] | undefined {
    const { fn } = this;
    const outcomes = fn.op(fn.last(from)) === Op.Branch ? this.valuesOf(fn.arg(fn.last(from), 0)) : undefined;
    const wanted = fn.successors(from)[0] === to ? 1 : 0;
    return outcomes && lanes.filter((lane) => outcomes[lane] === wanted);
  }

  #each<Item>(make: (lane: number) => Item): Item[] {
    return Array.from({ length: this.count }, (_, lane) => make(lane));
  }

  /** What `value` is in each invocation, if that is known. */
  valuesOf(value: Value, depth = 0): readonly Datum[] | undefined {
    if (!this.#values.has(value)) this.#values.set(value, this.#evaluate(value, depth));
    return this.#values.get(value);
  }

  #evaluate(value: Value, depth: number): readonly Datum[] | undefined {
    const { fn } = this;
    const type = fn.type(value);
    const op = fn.op(value);
    if (depth > MAX_DEPTH || !(isInteger(type.scalar) || type.scalar === BOOL)) return undefined;
    const constant = fn.constantOf(value);
    if (constant) return this.#each(() => constant.value);
    const builtin = builtinOf(fn, value);
    const [x, y] = this.#extents;
    if (builtin === 'local_invocation_index') return this.#each((lane) => lane);
    if (builtin === 'local_invocation_id')
      return this.#each((lane) => [lane % x, Math.floor(lane / x) % y, Math.floor(lane / (x * y))]);
    if (!(traits(op) & Trait.Foldable) || op === Op.ExtractAt || fn.flags(value) & Flag.Unguarded)
      return undefined;

    const args = fn.args(value);
    const operands: (readonly Datum[])[] = [];
    for (const arg of args) {
      const known = this.valuesOf(arg, depth + 1);
      if (!known) return undefined;
      operands.push(known);
    }
    if (!this.spend(this.count)) return undefined;
    const types = args.map((arg) => fn.type(arg));
    const immediate = fn.immediate(value);
    return this.#each((lane) =>
      evaluate(
        op,
        type,
        types,
        operands.map((operand) => operand[lane]),
        immediate,
      ),
    );
  }
}
