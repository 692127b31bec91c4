import { type Effects, rootOf } from '@lanewise/analysis';
import { type IrFunction, Op, type PointerType, Trait, type Value } from '@lanewise/ir';

/** Whether `read` might give another result if it ran after `write` instead of before. */
export function mayClobber(fn: IrFunction, effects: Effects, write: Value, read: Value): boolean {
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
      return (
        space === (fn.type(fn.arg(write, 0)) as PointerType).space &&
        mayOverlap(fn, fn.arg(write, 0), pointer)
      );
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

/** WebGPU refuses writable bindings that overlap, and WGSL refuses pointer arguments that alias a write. */
function mayOverlap(fn: IrFunction, a: Value, b: Value): boolean {
  if (rootOf(fn, a) !== rootOf(fn, b)) return false;
  const areSiblings = fn.op(a) === Op.Field && fn.op(b) === Op.Field && fn.arg(a, 0) === fn.arg(b, 0);
  return !areSiblings || fn.immediate(a) === fn.immediate(b);
}
