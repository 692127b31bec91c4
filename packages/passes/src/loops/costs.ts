import {
  type Analysis,
  type AnalysisCache,
  defineAnalysis,
  effects,
  inductions,
  type Loop,
  type Outline,
  outline,
  registersOf,
  rootOf,
  type ValueRanges,
  valueRanges,
} from '@lanewise/analysis';
import {
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  TARGET,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';

/** What one loop holds, apart from the loops inside it. */
export interface LoopCost {
  /** The operations of one iteration that would be left once counters are constants, with callees' counted in. */
  operations: number;
  /** Every instruction, as a measure of what a copy costs the compiler. */
  instructions: number;
  /** Whether its counter indexes an array that could otherwise be kept in registers, or be constants. */
  indexesArray: boolean;
  /** The `Trait` bits of all that it does. */
  traits: number;
}

/** A local array this big is better left in memory. */
export const MAX_ARRAY_REGISTERS: number = TARGET.budgets.registers;
/** The counter of a longer loop is not expected to become a constant. */
const MAX_REPEATS = 256;
/** In place of a set of loop depths: no unrolling makes the value a constant. */
const VARIES = -1;

/** One walk that foresees what unrolling would fold away. */
export class LoopCosts {
  /** The whole function, counted as `LoopCost.operations` is. */
  operations = 0;
  readonly #costs = new Map<Loop, LoopCost>();
  /** For each instruction, a bit for the depth of each loop that must be unrolled to make it a constant. */
  readonly #needs: Int32Array;
  /** The index instructions of each local array, or `undefined` if one of them varies. */
  readonly #arrays = new Map<Value, Value[] | undefined>();
  readonly #shape: Outline;

  constructor(
    private readonly fn: IrFunction,
    private readonly analyses: AnalysisCache,
  ) {
    this.#shape = analyses.get(outline, fn);
    this.#needs = new Int32Array(fn.valueCount).fill(VARIES);
    const known = analyses.getModule(effects);
    for (const block of this.#shape.order) {
      const loop = this.#shape.loopOf(block);
      if (loop?.header === block) this.#enter(loop, analyses.get(valueRanges, fn));
      const cost = loop && this.of(loop);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const operations = this.#visit(inst);
        this.operations += operations;
        if (!cost) continue;
        cost.operations += operations;
        cost.instructions++;
        cost.traits |= known.traitsOf(fn, inst);
      }
    }
    for (const indices of this.#arrays.values()) for (const index of indices ?? []) this.#credit(index);
  }

  of(loop: Loop): LoopCost {
    return this.#costs.get(loop) as LoopCost;
  }

  #needsOf(value: Value): number {
    return this.fn.op(value) === Op.Const ? 0 : (this.#needs[value] ?? VARIES);
  }

  #enter(loop: Loop, ranges: ValueRanges): void {
    this.#costs.set(loop, { operations: 0, instructions: 0, indexesArray: false, traits: 0 });
    if (loop.depth > 30 || ranges.trips(loop).repeats > MAX_REPEATS) return;
    for (const { phi, initial, step } of this.analyses.get(inductions, this.fn).get(loop) ?? [])
      this.#needs[phi] = (1 << loop.depth) | this.#needsOf(initial) | this.#needsOf(step);
  }

  /** Returns the operations that `inst` costs. */
  #visit(inst: Value): number {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Call) return 1 + this.analyses.get(loopCosts, fn.callee(inst)).operations;
    if (op === Op.Load || op === Op.Store) return fn.op(rootOf(fn, fn.arg(inst, 0))) === Op.Variable ? 0 : 1;
    if (op === Op.Index) return this.#noteIndex(inst);
    if (op === Op.ExtractAt && registersOf(fn.type(fn.arg(inst, 0))) <= 2 * MAX_ARRAY_REGISTERS)
      this.#credit(inst);
    if (op === Op.Branch || op === Op.Switch) return this.#needsOf(fn.arg(inst, 0)) === VARIES ? 2 : 0;
    if (traits(op) & Trait.Foldable) {
      let needs = 0;
      for (let i = fn.argCount(inst) - 1; i >= 0; i--) needs |= this.#needsOf(fn.arg(inst, i));
      this.#needs[inst] = needs;
      if (needs !== VARIES) return 0;
    }
    if (traits(op) & Trait.Texture) return 4;
    return hasTrait(op, Trait.Computes) ? 1 : 0;
  }

  #noteIndex(inst: Value): number {
    const { fn } = this;
    const root = rootOf(fn, inst);
    if (fn.op(root) !== Op.Variable) return 1;
    const fits = registersOf((fn.type(root) as PointerType).element) <= MAX_ARRAY_REGISTERS;
    if (!fits || this.#needsOf(fn.arg(inst, 1)) === VARIES) {
      this.#arrays.set(root, undefined);
      return 2;
    }
    if (this.#arrays.has(root)) this.#arrays.get(root)?.push(inst);
    else this.#arrays.set(root, [inst]);
    return 0;
  }

  /** Notes the loops that must be unrolled for the index of `inst` to be a constant. */
  #credit(inst: Value): void {
    const needs = this.#needsOf(this.fn.arg(inst, 1));
    if (needs === VARIES) return;
    for (let loop = this.#shape.loopOf(this.fn.blockOf(inst)); loop; loop = loop.parent) {
      if (loop.depth <= 30 && needs & (1 << loop.depth)) this.of(loop).indexesArray = true;
    }
  }
}

export const loopCosts: Analysis<LoopCosts> = defineAnalysis({
  name: 'loop-costs',
  dependsOn: 'module',
  compute: (fn, analyses) => new LoopCosts(fn, analyses),
});
