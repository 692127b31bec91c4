import { type IrFunction, Op, type PointerType, type Type, type Value } from '@lanewise/ir';

/** Whether `op` makes a pointer into the memory that its first operand points to. */
export function derivesPointer(op: Op): boolean {
  return (
    op === Op.Field || op === Op.Index || op === Op.Copy || op === Op.BufferView || op === Op.BufferArrayView
  );
}

/** The variable, global or parameter that `pointer` points into. */
export function rootOf(fn: IrFunction, pointer: Value): Value {
  let root = pointer;
  while (derivesPointer(fn.op(root))) root = fn.arg(root, 0);
  return root;
}

/**
 * Whether `pointer` leads through a view of a buffer that invocations can write. Dawn takes a load through one for
 * as uniform as its address, provided that the view is written out in the load and not held in a `let`.
 */
export function isWritableView(fn: IrFunction, pointer: Value): boolean {
  for (let link = pointer; derivesPointer(fn.op(link)); link = fn.arg(link, 0)) {
    if (fn.op(link) === Op.BufferView || fn.op(link) === Op.BufferArrayView) return !isReadOnly(fn, link);
  }
  return false;
}

/** Whether `type` may hold an array of 65,536 elements or more, which WGSL can copy but no declaration can hold. */
export const isTooBigToHold = (type: Type): boolean => type.size >= 2 * 65_536;

/** Whether nothing can change the memory behind `pointer` while the shader runs. */
export function isReadOnly(fn: IrFunction, pointer: Value): boolean {
  return (fn.type(pointer) as PointerType).access === 'read';
}
