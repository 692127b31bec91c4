import { type AnalysisCache, builtinOf, callOrder, outline, rootOf } from '@lanewise/analysis';
import {
  hasTrait,
  type IrFunction,
  isFloat,
  NONE,
  Op,
  type PointerType,
  Trait,
  type Value,
} from '@lanewise/ir';

/** What a value is computed from. Each kind includes those before it. */
export const enum Kind {
  /** Constants and uniforms alone. */
  Fixed,
  /** Ids and loop counters too, by integer arithmetic. */
  Index,
  /** Anything, such as the contents of a buffer or a hash. */
  Data,
}

/** A value of some function. */
export interface Source {
  readonly fn: IrFunction;
  readonly value: Value;
}

interface FunctionFlows {
  readonly kinds: Uint8Array;
  /** By parameter, variable or `RESULT`. */
  readonly sources: Map<Value, Source[]>;
}

const RESULT: Value = NONE;

/**
 * Roughly where the values of an entry point and its callees come from. It only guides a choice, so it ignores the
 * order of stores and what goes round a loop.
 */
export class Flows {
  /** Callers first. */
  readonly functions: readonly IrFunction[];
  readonly #flows = new Map<IrFunction, FunctionFlows>();
  readonly #privates = new Map<unknown, Source[]>();

  constructor(entry: IrFunction, analyses: AnalysisCache) {
    this.functions = callOrder(entry, analyses).reverse();
    for (const fn of this.functions)
      this.#flows.set(fn, { kinds: new Uint8Array(fn.valueCount), sources: new Map() });
    for (const fn of this.functions) {
      const { kinds } = this.#of(fn);
      for (const param of fn.params) kinds[param] = this.#paramKind(fn, param);
      for (const block of analyses.get(outline, fn).order) {
        for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
          kinds[inst] = this.#instructionKind(fn, inst);
          this.#noteSources(fn, inst);
        }
      }
    }
  }

  kindOf(fn: IrFunction, value: Value): Kind {
    return this.#of(fn).kinds[value];
  }

  argumentsFor(fn: IrFunction, param: Value): Source[] {
    return listIn(this.#of(fn).sources, param);
  }

  resultsOf(fn: IrFunction): Source[] {
    return listIn(this.#of(fn).sources, RESULT);
  }

  /** What is stored anywhere in the local or private variable that `pointer` points into. */
  storesTo(fn: IrFunction, pointer: Value): Source[] {
    const root = rootOf(fn, pointer);
    const global = fn.globalOf(root);
    return global ? listIn(this.#privates, global) : listIn(this.#of(fn).sources, root);
  }

  #of(fn: IrFunction): FunctionFlows {
    return this.#flows.get(fn) as FunctionFlows;
  }

  #noteSources(fn: IrFunction, inst: Value): void {
    const op = fn.op(inst);
    if (op === Op.Store) this.storesTo(fn, fn.arg(inst, 0)).push({ fn, value: fn.arg(inst, 1) });
    else if (op === Op.Variable)
      this.storesTo(fn, inst).push(...fn.args(inst).map((value) => ({ fn, value })));
    else if (op === Op.Return) this.resultsOf(fn).push(...fn.args(inst).map((value) => ({ fn, value })));
    else if (op === Op.Call) {
      const callee = fn.callee(inst);
      for (const [index, value] of fn.args(inst).entries())
        this.argumentsFor(callee, callee.params[index]).push({ fn, value });
    }
  }

  #paramKind(fn: IrFunction, param: Value): Kind {
    if (fn.entryPoint)
      return builtinOf(fn, param) !== undefined || fn.type(param).kind === 'struct' ? Kind.Index : Kind.Data;
    // One call with a fixed argument is reason enough to fix it.
    return this.argumentsFor(fn, param).reduce(
      (kind, { fn, value }) => Math.min(kind, this.kindOf(fn, value)),
      Kind.Data,
    );
  }

  #instructionKind(fn: IrFunction, inst: Value): Kind {
    const op = fn.op(inst);
    let kind = Kind.Fixed;
    for (let i = fn.argCount(inst) - 1; i >= 0; i--) kind = Math.max(kind, this.kindOf(fn, fn.arg(inst, i)));
    if (op === Op.Load) {
      const { space } = fn.type(fn.arg(inst, 0)) as PointerType;
      // An index into uniforms that is not data may become a constant as its loop is unrolled.
      if (space === 'uniform') return kind === Kind.Data ? kind : Kind.Fixed;
      return space === 'function' || space === 'private' ? Kind.Index : Kind.Data;
    }
    if (op === Op.Phi || op === Op.Call) return Math.max(kind, Kind.Index);
    if (fn.type(inst).kind === 'pointer') return kind;
    if (op !== Op.Copy && !hasTrait(op, Trait.Foldable)) return Kind.Data;
    const scrambles = op === Op.Xor || isFloat(fn.type(inst).scalar);
    return kind === Kind.Index && scrambles ? Kind.Data : kind;
  }
}

function listIn<Key>(lists: Map<Key, Source[]>, key: Key): Source[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key) as Source[];
}
