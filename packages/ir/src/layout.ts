/** Where the parts of a composite lie in memory, by WGSL's rules. The parts of an untyped buffer are its words. */
import { type ArrayType, partType, type Type } from './terms.js';
import { strideOf, U32 } from './types.js';

/** As `partType`, for a type that may be an untyped buffer. */
export const storedPartType = (composite: Type, index: number): Type =>
  composite.kind === 'buffer' ? U32 : partType(composite, index);

/** Where a member, element, column or component starts, in bytes. */
export const partOffset = (composite: Type, index: number): number =>
  composite.kind === 'struct'
    ? composite.members[index].offset
    : index * strideOf(storedPartType(composite, 0));

/** The part that holds the byte at `offset`. */
export const partAt = (composite: Type, offset: number): number =>
  composite.kind === 'struct'
    ? composite.members.findLastIndex((member) => member.offset <= offset)
    : Math.floor(offset / partOffset(composite, 1));

/** How many parts a composite has, given the bytes from its start to the end of its variable. */
export const partCount = (composite: Type, room: number): number =>
  (composite.kind !== 'buffer' && composite.count) || Math.floor(room / partOffset(composite, 1));

/** Where the runtime-sized array of `type` starts, and its stride. A type without one has a stride of 0. */
export function runtimeArrayLayout(type: Type): { readonly offset: number; readonly stride: number } {
  const last = type.kind === 'struct' ? type.members[type.count - 1] : { type, offset: 0 };
  const isRuntimeSized = last.type.kind === 'array' && last.type.count === 0;
  return isRuntimeSized
    ? { offset: last.offset, stride: strideOf((last.type as ArrayType).element) }
    : { offset: type.size, stride: 0 };
}

/** Whether `type` is a runtime-sized array, or a struct that ends in one. */
export function hasRuntimeArray(type: Type): boolean {
  const last = type.kind === 'struct' ? type.members[type.count - 1].type : type;
  return last.kind === 'array' && last.count === 0 && !last.countExpr;
}
