import { derivesPointer, type Effects, isTooBigToHold } from '@lanewise/analysis';
import { Flag, type IrFunction, isInteger, Op, type PointerType, Trait, type Value } from '@lanewise/ir';

const IMPURE = Trait.Reads | Trait.Writes | Trait.Convergent | Trait.Terminator;

/** Whether `inst` has no effect, and gives the same result wherever and whenever it runs. */
export function isPure(fn: IrFunction, effects: Effects, inst: Value): boolean {
  const op = fn.op(inst);
  // Such a value must stay beside its one use.
  if (op === Op.Load && isTooBigToHold(fn.type(inst))) return false;
  return (
    op !== Op.Phi && op !== Op.Variable && op !== Op.StackCreate && !(effects.traitsOf(fn, inst) & IMPURE)
  );
}

/** Whether `inst` may run where the source would not have run it: nothing can go out of range, race or hang. */
export function canSpeculate(fn: IrFunction, effects: Effects, inst: Value): boolean {
  const op = fn.op(inst);
  if (op === Op.Load) {
    const pointer = fn.arg(inst, 0);
    const { space, access } = fn.type(pointer) as PointerType;
    return (access === 'read' || space === 'function' || space === 'private') && isInBounds(fn, pointer);
  }
  if (op === Op.Call || op === Op.ExtractAt || !isPure(fn, effects, inst)) return false;
  if (effects.traitsOf(fn, inst) & Trait.Texture) return false;
  return !(
    fn.flags(inst) & Flag.Unguarded &&
    (op === Op.Divide || op === Op.Remainder) &&
    isInteger(fn.type(inst).scalar)
  );
}

function isInBounds(fn: IrFunction, pointer: Value): boolean {
  let link = pointer;
  while (fn.op(link) === Op.Field) link = fn.arg(link, 0);
  return !derivesPointer(fn.op(link)) && fn.op(link) !== Op.Param;
}
