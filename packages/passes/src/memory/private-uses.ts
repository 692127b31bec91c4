import { derivesPointer } from '@lanewise/analysis';
import { type Global, type IrFunction, type IrModule, NONE, Op, type Value } from '@lanewise/ir';
import type { CallSite } from '../calls/call-sites.js';

/** Stands for all of a variable, where the index of a member is expected. */
export const WHOLE = -1;

/** How far the call graph is searched for one variable, which keeps many variables from costing its square. */
export const MAX_CALLS = 256;

/** An instruction that takes a pointer into a private variable. */
export interface PrivateUse {
  readonly fn: IrFunction;
  readonly inst: Value;
  /** The member of a struct that the pointer is into, or `WHOLE`. */
  readonly member: number;
}

/** Every use of some private variables, and the call graph. */
export class PrivateUses {
  readonly #uses = new Map<Global, PrivateUse[]>();
  readonly #calls = new Map<IrFunction, CallSite[]>();

  constructor(module: IrModule, globals: readonly Global[]) {
    for (const global of globals) this.#uses.set(global, []);
    for (const fn of module.functions) {
      this.#calls.set(fn, []);
      for (let block = 0; block < fn.blockCount; block++) {
        for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
          const op = fn.op(inst);
          if (op === Op.Load || op === Op.Store || derivesPointer(op)) this.#add(fn, inst, 0);
          else if (op === Op.Call) {
            this.#calls.get(fn.callee(inst))?.push({ caller: fn, call: inst });
            for (let i = 0; i < fn.argCount(inst); i++) this.#add(fn, inst, i);
          }
        }
      }
    }
  }

  of(global: Global): readonly PrivateUse[] {
    return this.#uses.get(global) as PrivateUse[];
  }

  callsTo(fn: IrFunction): readonly CallSite[] {
    return this.#calls.get(fn) as CallSite[];
  }

  /** The functions that call one of `callees`, directly or not, or `undefined` if there are too many calls. */
  callersOf(callees: Iterable<IrFunction>): Set<IrFunction> | undefined {
    const callers = new Set<IrFunction>();
    const pending = [...callees];
    let budget = MAX_CALLS;
    for (const callee of pending) {
      budget -= this.callsTo(callee).length;
      if (budget < 0) return undefined;
      for (const { caller } of this.callsTo(callee)) {
        if (!callers.has(caller)) pending.push(caller);
        callers.add(caller);
      }
    }
    return callers;
  }

  #add(fn: IrFunction, inst: Value, operand: number): void {
    let pointer = fn.arg(inst, operand);
    const type = fn.type(pointer);
    if (type.kind !== 'pointer' || type.space !== 'private') return;
    let first = inst;
    while (derivesPointer(fn.op(pointer))) {
      first = pointer;
      pointer = fn.arg(pointer, 0);
    }
    const global = fn.globalOf(pointer);
    if (!global) return;
    const isMember = global.type.kind === 'struct' && fn.op(first) === Op.Field;
    this.#uses.get(global)?.push({ fn, inst, member: isMember ? fn.immediate(first) : WHOLE });
  }
}
