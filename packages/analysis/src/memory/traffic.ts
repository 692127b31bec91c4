import { hasTrait, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis, defineModuleAnalysis } from '../cache.js';
import { effects } from '../effects.js';
import { isReadOnly } from '../pointers.js';

/** Bit-set problems larger than this, in blocks by accesses, are not worth their time and memory. */
const MAX_CELLS = 2 ** 26;
const MAX_ACCESSES = 2 ** 16;
/** A call or a barrier is an access to each global that it concerns. Those must stay in proportion to the code. */
const allowance = (instructions: number): number => 256 + 16 * instructions;

const sharedGlobalCount = defineModuleAnalysis({
  name: 'shared-global-count',
  computeModule: ({ globals }) =>
    globals.filter(({ space, access }) => space !== 'private' && access !== 'read').length,
});

/** A count of what a function does to memory that can change. It is cheap, so passes look at it first. */
export class MemoryTraffic {
  /** Loads, and reads of a stack's top. */
  loads = 0;
  stores = 0;
  /** Variables with an initializer. */
  initializers = 0;
  /** Pushes, pops and accumulations. */
  stackWrites = 0;
  atomics = 0;
  readonly calls: Value[] = [];
  #others = 0;
  #fences = 0;

  constructor(readonly fn: IrFunction) {
    for (let block = 0; block < fn.blockCount; block++) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const op = fn.op(inst);
        if (op === Op.Load) this.loads += isReadOnly(fn, fn.arg(inst, 0)) ? 0 : 1;
        else if (op === Op.Store) this.stores++;
        else if (!hasTrait(op, Trait.Foldable)) this.#countRarer(inst, op);
      }
    }
  }

  #countRarer(inst: Value, op: Op): void {
    if (op === Op.Call) this.calls.push(inst);
    else if (op === Op.Variable && this.fn.argCount(inst) > 0) this.initializers++;
    else if (op === Op.Variable || op === Op.StackCreate) this.#others++;
    else if (op === Op.StackTop || op === Op.StackTopAdjoint) this.loads++;
    else if (hasTrait(op, Trait.Stack)) this.stackWrites++;
    else if (hasTrait(op, Trait.Atomic)) this.atomics++;
    else if (op === Op.Discard || hasTrait(op, Trait.Barrier)) this.#fences++;
  }

  /** Whether the function is small enough to list its accesses and solve dataflow problems over them. */
  isTractable(analyses: AnalysisCache): boolean {
    const { fn } = this;
    let accesses =
      this.loads + this.stores + this.initializers + this.stackWrites + this.atomics + this.#others;
    const limit = Math.min(MAX_ACCESSES, allowance(accesses + this.#fences + this.calls.length));
    let fences = this.#fences + this.atomics;
    for (const call of this.calls) {
      const { reads, writes, params, traits, discards } = analyses.getModule(effects).of(fn.callee(call));
      accesses += reads.count() + writes.count() + params.length;
      if (accesses > limit) return false;
      if (discards || traits & (Trait.Barrier | Trait.Atomic)) fences++;
    }
    if (fences > 0) accesses += fences * (analyses.getModule(sharedGlobalCount) + fn.params.length);
    return accesses <= limit && accesses * fn.blockCount <= MAX_CELLS;
  }
}

export const memoryTraffic: Analysis<MemoryTraffic> = defineAnalysis({
  name: 'memory-traffic',
  dependsOn: 'code',
  compute: (fn) => new MemoryTraffic(fn),
});
