import type { BitSet } from '@lanewise/dataflow';
import {
  type Block,
  hasTrait,
  type IrFunction,
  innermost,
  NONE,
  Op,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { effects } from '../effects.js';
import { isReadOnly } from '../pointers.js';
import { type Location, Locations, type Root } from './locations.js';

/** What an instruction does to a location, as bits. The first two are those of `Trait`. */
export const enum AccessMode {
  Read = 1,
  Write = 2,
  /** The write surely replaces all of the location. */
  Overwrite = 4,
  /** It is other invocations, or the host, that may read or write there by this point. */
  Fence = 8,
}

/** Stands for the zero value of a location's type, where a `Value` is expected. */
export const ZERO_VALUE: Value = -2;

export class MemoryAccess {
  constructor(
    readonly inst: Value,
    readonly location: Location,
    /** A set of `AccessMode` bits. */
    readonly mode: number,
    /** What the location holds afterwards: a value, `ZERO_VALUE`, or `NONE` if that is not known. */
    readonly value: Value,
    /** The operand that a call reaches the location through, or `NONE`. */
    readonly argument: number,
  ) {}
}

const REPLACES = AccessMode.Write | AccessMode.Overwrite;
const READ_WRITE = AccessMode.Read | AccessMode.Write;

/** A barrier, atomic or discard, which concerns roots that may not have been seen yet. */
interface Fence {
  readonly inst: Value;
  /** Where it goes among the accesses of its block. */
  readonly position: number;
  readonly traits: number;
  readonly discards: boolean;
}

const NO_ACCESSES: MemoryAccess[] = [];

/**
 * Every access that a function makes to memory that can change, calls included. Accesses to different roots never
 * conflict: WGSL forbids a pointer parameter to alias anything else in use when either is written.
 */
export class MemoryAccesses {
  readonly locations: Locations;
  count = 0;
  readonly #byBlock: MemoryAccess[][] = [];
  readonly #fences: Fence[] = [];
  readonly #analyses: AnalysisCache;
  #current: MemoryAccess[] = NO_ACCESSES;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.locations = new Locations(fn);
    this.#analyses = analyses;
    for (let block = 0; block < fn.blockCount; block++) {
      this.#current = NO_ACCESSES;
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) this.#addInstruction(inst);
      this.#byBlock.push(this.#current);
    }
    this.locations.number();
    this.#expandFences();
  }

  /** The accesses of `block`, in order. */
  inBlock(block: Block): readonly MemoryAccess[] {
    return this.#byBlock[block];
  }

  #add(inst: Value, location: Location, mode: number, value: Value = NONE, argument: number = NONE): void {
    if (this.#current === NO_ACCESSES) this.#current = [];
    this.#current.push(new MemoryAccess(inst, location, mode, value, argument));
    this.count++;
  }

  #addInstruction(inst: Value): void {
    const { fn, locations } = this;
    const op = fn.op(inst);
    switch (op) {
      case Op.Load:
        if (!isReadOnly(fn, fn.arg(inst, 0)))
          this.#add(inst, locations.of(fn.arg(inst, 0)), AccessMode.Read, inst);
        break;
      case Op.Store:
        this.#add(inst, locations.of(fn.arg(inst, 0)), REPLACES, fn.arg(inst, 1));
        break;
      case Op.Variable:
        this.#add(inst, locations.of(inst), REPLACES, fn.argCount(inst) === 0 ? ZERO_VALUE : fn.arg(inst, 0));
        break;
      case Op.Call:
        this.#addCall(inst);
        break;
      case Op.Discard:
        this.#addFence(inst, 0, true);
        break;
      default:
        if (hasTrait(op, Trait.Stack)) this.#addStackOperation(inst, op);
        else if (hasTrait(op, Trait.Atomic | Trait.Barrier)) this.#addSynchronisation(inst, op);
    }
  }

  /** A push hides the old top but does not destroy it, so it is no overwrite. */
  #addStackOperation(inst: Value, op: Op): void {
    const { fn, locations } = this;
    if (op === Op.StackCreate) {
      this.#add(inst, locations.of(inst), REPLACES);
      return;
    }
    const stack = fn.arg(inst, 0);
    if (op === Op.StackTop || op === Op.StackTopAdjoint)
      this.#add(inst, locations.ofStackTop(stack, op === Op.StackTopAdjoint), AccessMode.Read, inst);
    else if (op === Op.StackAccumulate) this.#add(inst, locations.ofStackTop(stack, true), AccessMode.Write);
    else this.#add(inst, locations.of(stack), AccessMode.Write);
    if (op !== Op.StackPush) return;
    this.#add(inst, locations.ofStackTop(stack, false), AccessMode.Write, fn.arg(inst, 1));
    this.#add(inst, locations.ofStackTop(stack, true), AccessMode.Write, ZERO_VALUE);
  }

  #addSynchronisation(inst: Value, op: Op): void {
    const { fn } = this;
    this.#addFence(inst, traits(op), false);
    if (fn.argCount(inst) === 0) return;
    let mode = op === Op.WorkgroupUniformLoad ? AccessMode.Read : traits(op) & READ_WRITE;
    if (op === Op.AtomicStore) mode = REPLACES;
    else if (op === Op.AtomicStoreMax || op === Op.AtomicStoreMin) mode = READ_WRITE;
    this.#add(inst, this.locations.of(fn.arg(inst, 0)), mode);
  }

  #addCall(call: Value): void {
    const { fn } = this;
    const summary = this.#analyses.getModule(effects).of(fn.callee(call));
    if (summary.traits & (Trait.Barrier | Trait.Atomic) || summary.discards)
      this.#addFence(call, summary.traits, summary.discards);
    this.#addGlobals(call, summary.reads, AccessMode.Read);
    this.#addGlobals(call, summary.writes, AccessMode.Write);
    for (let i = 0; i < summary.params.length; i++) {
      const argument = fn.arg(call, i);
      const { kind } = fn.type(argument);
      const canChange = kind === 'stack' || (kind === 'pointer' && !isReadOnly(fn, argument));
      if (canChange && summary.params[i] !== 0)
        this.#add(call, this.locations.of(argument), summary.params[i], NONE, i);
    }
  }

  #addGlobals(call: Value, indices: BitSet, mode: AccessMode): void {
    const { globals } = this.#analyses.getModule(effects);
    for (let index = indices.next(0); index >= 0; index = indices.next(index + 1)) {
      const global = globals[index];
      if (global.space !== 'handle' && global.access !== 'read')
        this.#add(call, this.locations.ofGlobal(global), mode);
    }
  }

  #addFence(inst: Value, bits: number, discards: boolean): void {
    this.#fences.push({ inst, position: this.#current.length, traits: bits, discards });
  }

  #expandFences(): void {
    const fences = this.#fences;
    if (fences.length === 0) return;
    const shared = this.locations.roots.filter((root) => root.isShared);
    for (let next = 0; next < fences.length; ) {
      const block = this.fn.blockOf(fences[next].inst);
      const own = this.#byBlock[block];
      this.#current = [];
      for (let position = 0; position <= own.length; position++) {
        for (; next < fences.length && fences[next].position === position; next++) {
          if (this.fn.blockOf(fences[next].inst) !== block) break;
          for (const root of shared) this.#addFenceAccess(fences[next], root);
        }
        if (position < own.length) this.#current.push(own[position]);
      }
      this.#byBlock[block] = this.#current;
    }
  }

  /** WGSL's atomics order nothing else, but shaders use them as if they did. */
  #addFenceAccess({ inst, traits: bits, discards }: Fence, root: Root): void {
    if (bits & Trait.Barrier || (bits & Trait.Atomic && innermost(root.type).kind !== 'atomic'))
      this.#add(inst, root, READ_WRITE | AccessMode.Fence);
    else if (discards) this.#add(inst, root, AccessMode.Read | AccessMode.Fence);
  }
}

export const memoryAccesses: Analysis<MemoryAccesses> = defineAnalysis({
  name: 'memory-accesses',
  dependsOn: 'module',
  compute: (fn, analyses) => new MemoryAccesses(fn, analyses),
});
