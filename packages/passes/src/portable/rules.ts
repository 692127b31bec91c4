// What naga 30 refuses, as tests that the rewriting passes and the final report share.
import {
  type AddressSpace,
  F16,
  type Global,
  type IoAttributes,
  type IrFunction,
  Op,
  roundUp,
  strideOf,
  type Type,
  type Value,
} from '@lanewise/ir';

/** Whether `value` points to a part of a variable in `space`. */
export function isPartial(fn: IrFunction, value: Value, space: AddressSpace): boolean {
  const type = fn.type(value);
  if (type.kind !== 'pointer' || type.space !== space) return false;
  let at = value;
  while (fn.op(at) === Op.Copy) at = fn.arg(at, 0);
  return fn.op(at) === Op.Field || fn.op(at) === Op.Index;
}

export const isLinearIndex = (io: IoAttributes | undefined): boolean =>
  io?.builtin === 'global_invocation_index' || io?.builtin === 'workgroup_index';

/** `roots` and every type inside them that `seen` lacks, to which they are added. */
export function newTypesWithin(roots: Iterable<Type>, seen = new Set<Type>()): Type[] {
  const found: Type[] = [];
  const add = (type: Type): void => {
    if (!seen.has(type)) found.push(type);
    seen.add(type);
  };
  for (const root of roots) add(root);
  for (const type of found) {
    if (type.kind === 'struct') for (const member of type.members) add(member.type);
    else if ('element' in type && type.element) add(type.element);
  }
  return found;
}

/** The rules that uniform buffers had before `uniform_buffer_standard_layout`, for one level of a type. */
function fitsSixteenBytes(type: Type): boolean {
  if (type.kind === 'array') return strideOf(type.element) % 16 === 0;
  if (type.kind !== 'struct') return true;
  return type.members.every(({ type: { kind, size }, offset }, i) => {
    const room = (type.members[i + 1]?.offset ?? Infinity) - offset;
    return kind === 'struct'
      ? offset % 16 === 0 && room >= roundUp(16, size)
      : kind !== 'array' || offset % 16 === 0;
  });
}

export const hasTightUniformLayout = ({ space, type }: Global): boolean =>
  space === 'uniform' && !newTypesWithin([type]).every(fitsSixteenBytes);

export const hasHalfImmediate = ({ space, type }: Global): boolean =>
  space === 'immediate' && newTypesWithin([type]).includes(F16);

/** Whether `inst` is a `bitcast` between halves and words. */
export const regroupsHalves = (fn: IrFunction, inst: Value): boolean =>
  fn.op(inst) === Op.Bitcast && (fn.type(inst).scalar === F16) !== (fn.type(fn.arg(inst, 0)).scalar === F16);
