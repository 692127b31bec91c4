import { BitSet } from '@lanewise/dataflow';
import {
  type Global,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  readsStorageTexture,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import { defineModuleAnalysis, type ModuleAnalysis } from './cache.js';
import { isReadOnly, rootOf } from './pointers.js';

/** What a call to one function can do, counting all that it calls. */
export interface EffectSummary {
  /** `Trait.Reads`, `Writes`, `Convergent`, `Barrier` and `Atomic`, as a caller sees them. */
  traits: number;
  /** The `Reads` and `Writes` that do not come from its parameters. */
  ambientTraits: number;
  discards: boolean;
  /** The globals that it may read and write, numbered by `Effects.globalIndex`. */
  reads: BitSet;
  writes: BitSet;
  /** For each parameter, `Trait.Reads` and `Trait.Writes` for the memory or texture behind it. */
  readonly params: number[];
}

const ACCESS = Trait.Reads | Trait.Writes;
const SHARED = Trait.Convergent | Trait.Barrier | Trait.Atomic;

/** Effect summaries for every function of a module, and the effects of single instructions. */
export class Effects {
  /** The module's globals, by `globalIndex`. */
  readonly globals: readonly Global[];
  readonly #globals = new Map<Global, number>();
  readonly #summaries = new Map<IrFunction, EffectSummary>();
  /** Shared by every summary until it has a global to note, which most never do. */
  readonly #none: BitSet;

  constructor(module: IrModule) {
    this.globals = module.globals.slice();
    this.#none = new BitSet(module.globals.length);
    for (const global of module.globals) this.#globals.set(global, this.#globals.size);
    // No call needs an entry point's summary, so that one waits to be asked for.
    for (const fn of module.functions) if (!fn.entryPoint) this.of(fn);
  }

  of(fn: IrFunction): EffectSummary {
    let summary = this.#summaries.get(fn);
    if (!summary) {
      summary = this.#summarise(fn);
      this.#summaries.set(fn, summary);
    }
    return summary;
  }

  globalIndex(global: Global): number {
    return this.#globals.get(global) as number;
  }

  /** The traits of this instruction: those of its op, refined by its callee or by the memory it touches. */
  traitsOf(fn: IrFunction, inst: Value): number {
    const op = fn.op(inst);
    switch (op) {
      case Op.Load:
        return isReadOnly(fn, fn.arg(inst, 0)) ? 0 : Trait.Reads;
      case Op.Call:
        return this.of(fn.callee(inst)).traits;
      case Op.TextureLoad:
        return readsStorageTexture(op, fn.type(fn.arg(inst, 0))) ? traits(op) | Trait.Reads : traits(op);
      default:
        return traits(op);
    }
  }

  /** `Trait.Reads` and `Trait.Writes` for what `call` may do to the variable, global or parameter `root`. */
  callAccess(fn: IrFunction, call: Value, root: Value): number {
    const summary = this.of(fn.callee(call));
    let access = 0;
    const global = fn.globalOf(root);
    if (global) {
      const index = this.globalIndex(global);
      if (summary.reads.has(index)) access |= Trait.Reads;
      if (summary.writes.has(index)) access |= Trait.Writes;
    }
    for (let i = 0; i < summary.params.length; i++) {
      if (summary.params[i] !== 0 && rootOf(fn, fn.arg(call, i)) === root) access |= summary.params[i];
    }
    return access;
  }

  #summarise(fn: IrFunction): EffectSummary {
    const summary: EffectSummary = {
      traits: 0,
      ambientTraits: 0,
      discards: false,
      reads: this.#none,
      writes: this.#none,
      params: fn.params.map(() => 0),
    };
    for (let block = 0; block < fn.blockCount; block++) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const op = fn.op(inst);
        if (op === Op.Call) this.#addCall(summary, fn, inst);
        else if (op === Op.Load) this.#addAccess(summary, fn, fn.arg(inst, 0), Trait.Reads);
        else if (traits(op) & (ACCESS | SHARED | Trait.Texture)) this.#addOperation(summary, fn, inst);
      }
    }
    return summary;
  }

  #addOperation(summary: EffectSummary, fn: IrFunction, inst: Value): void {
    const op = fn.op(inst);
    const bits = this.traitsOf(fn, inst);
    summary.traits |= bits & SHARED;
    if (op === Op.Discard) summary.discards = true;
    if (op === Op.Discard || bits & Trait.Barrier) {
      summary.traits |= ACCESS;
      summary.ambientTraits |= ACCESS;
    }
    if (fn.argCount(inst) === 0) return;
    if (op === Op.WorkgroupUniformLoad) this.#addAccess(summary, fn, fn.arg(inst, 0), Trait.Reads);
    else if (bits & Trait.Texture) this.#addTextureAccess(summary, fn, inst, bits);
    else if (bits & ACCESS) this.#addAccess(summary, fn, fn.arg(inst, 0), bits & ACCESS);
  }

  #addTextureAccess(summary: EffectSummary, fn: IrFunction, inst: Value, bits: number): void {
    for (let i = 0; i < Math.min(3, fn.argCount(inst)); i++) {
      const { kind } = fn.type(fn.arg(inst, i));
      if (kind === 'texture' || kind === 'sampler')
        this.#addAccess(summary, fn, fn.arg(inst, i), bits & ACCESS || Trait.Reads);
    }
  }

  #addCall(summary: EffectSummary, fn: IrFunction, call: Value): void {
    const callee = this.of(fn.callee(call));
    summary.traits |= callee.traits & SHARED;
    summary.discards ||= callee.discards;
    if (callee.reads !== this.#none) this.#own(summary, 'reads').unionWith(callee.reads);
    if (callee.writes !== this.#none) this.#own(summary, 'writes').unionWith(callee.writes);
    summary.traits |= callee.ambientTraits;
    summary.ambientTraits |= callee.ambientTraits;
    // What the callee does through a parameter shows outside only if the argument is not our own variable.
    for (let i = 0; i < callee.params.length; i++) {
      if (callee.params[i] !== 0) this.#addAccess(summary, fn, fn.arg(call, i), callee.params[i]);
    }
  }

  #addAccess(summary: EffectSummary, fn: IrFunction, target: Value, access: number): void {
    const root = rootOf(fn, target);
    const global = fn.globalOf(root);
    if (!global && fn.op(root) !== Op.Param) return;
    const visible = isConstantMemory(fn.type(root)) ? 0 : access;
    summary.traits |= visible;
    if (!global) {
      summary.params[fn.params.indexOf(root)] |= access;
      return;
    }
    summary.ambientTraits |= visible;
    if (access & Trait.Reads) this.#own(summary, 'reads').add(this.globalIndex(global));
    if (access & Trait.Writes) this.#own(summary, 'writes').add(this.globalIndex(global));
  }

  #own(summary: EffectSummary, set: 'reads' | 'writes'): BitSet {
    if (summary[set] === this.#none) summary[set] = new BitSet(this.globals.length);
    return summary[set];
  }
}

function isConstantMemory(type: Type): boolean {
  if (type.kind === 'pointer') return type.access === 'read';
  if (type.kind === 'texture') return type.texture.class !== 'storage' || type.texture.access === 'read';
  return type.kind === 'sampler';
}

/**
 * A pass that adds no access to a global or parameter, and changes no signature, may preserve this. One that
 * removes accesses should not, or callers will go on being told of them.
 */
export const effects: ModuleAnalysis<Effects> = defineModuleAnalysis({
  name: 'effects',
  computeModule: (module) => new Effects(module),
});
