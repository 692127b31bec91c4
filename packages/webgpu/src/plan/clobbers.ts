import { type Effects, rootOf } from '@lanewise/analysis';
import { type IrFunction, NONE, Op, type PointerType, Trait, type Value } from '@lanewise/ir';

const WRITES_TO_SCAN = 12;

/** Finds which of a function's writes, given in order, a read must not be moved past. */
export class Clobbers {
  /** What each store writes into, and `NONE` for other writes. It is made when first needed. */
  #roots: Value[] | undefined;

  constructor(
    readonly fn: IrFunction,
    readonly effects: Effects,
    readonly writes: readonly Value[],
  ) {}

  /** The index of the first write from `start` on that may change what `read` gives, or where the search gave up. */
  first(read: Value, start: number): number {
    const { fn, writes } = this;
    const root = fn.op(read) === Op.Load ? rootOf(fn, fn.arg(read, 0)) : NONE;
    this.#roots ??= writes.map(this.#rootWritten, this);
    const end = Math.min(writes.length, start + WRITES_TO_SCAN);
    for (let at = start; at < end; at++) {
      // WebGPU refuses writable bindings that overlap, and WGSL refuses pointer arguments that alias a write.
      const isApart = root !== NONE && this.#roots[at] !== NONE && this.#roots[at] !== root;
      if (!isApart && mayClobber(fn, this.effects, writes[at], read)) return at;
    }
    return end;
  }

  #rootWritten(write: Value): Value {
    const { fn } = this;
    return fn.op(write) === Op.Store ? rootOf(fn, fn.arg(write, 0)) : NONE;
  }
}

/** Whether `read` might give another result after `write`, given that a load and a store share their root. */
function mayClobber(fn: IrFunction, effects: Effects, write: Value, read: Value): boolean {
  const writeOp = fn.op(write);
  if (fn.op(read) !== Op.Load) {
    // A derivative or a subgroup operation touches no memory that a store could reach.
    return writeOp !== Op.Store || fn.op(read) === Op.Phi || (effects.traitsOf(fn, read) & Trait.Reads) !== 0;
  }
  const pointer = fn.arg(read, 0);
  const { space } = fn.type(pointer) as PointerType;
  const isShared = space !== 'function' && space !== 'private';
  switch (writeOp) {
    case Op.Store:
      return mayOverlap(fn, fn.arg(write, 0), pointer);
    case Op.Call: {
      const root = rootOf(fn, pointer);
      return (
        isShared || fn.op(root) === Op.Param || (effects.callAccess(fn, write, root) & Trait.Writes) !== 0
      );
    }
    default:
      return isShared || writeOp === Op.Phi;
  }
}

function mayOverlap(fn: IrFunction, a: Value, b: Value): boolean {
  const areSiblings = fn.op(a) === Op.Field && fn.op(b) === Op.Field && fn.arg(a, 0) === fn.arg(b, 0);
  return !areSiblings || fn.immediate(a) === fn.immediate(b);
}
