import { type EntryPoint, type IoAttributes, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import type { Range } from './range.js';

/** The size of a workgroup along each axis, or `Infinity` where an override sets it. */
export function workgroupExtents({ workgroupSize }: EntryPoint): [number, number, number] {
  const extent = (axis: number): number => {
    const size = workgroupSize.at(axis);
    return size === undefined ? 1 : size.kind === 'constant' ? Number(size.value) : Infinity;
  };
  return [extent(0), extent(1), extent(2)];
}

/** The built-in input that `value` is, as a parameter of an entry point or a member of one. */
export function builtinOf(fn: IrFunction, value: Value): string | undefined {
  if (!fn.entryPoint) return undefined;
  let io: IoAttributes | undefined;
  if (fn.op(value) === Op.Param) io = fn.paramIo[fn.params.indexOf(value)];
  else if (fn.op(value) === Op.Extract && fn.op(fn.arg(value, 0)) === Op.Param) {
    const type = fn.type(fn.arg(value, 0));
    if (type.kind === 'struct') io = type.members[fn.immediate(value)].io;
  }
  return io?.builtin;
}

/** What WGSL promises of a built-in input, or of its component `axis`. Device limits are not assumed. */
export function builtinRange(fn: IrFunction, value: Value, axis: number = NONE): Range | undefined {
  const builtin = builtinOf(fn, value);
  if (builtin === undefined) return undefined;
  const [x, y, z] = workgroupExtents(fn.entryPoint as EntryPoint);
  const { maxWorkgroups = Infinity } = fn.entryPoint as EntryPoint;
  const extent = axis === NONE ? Math.max(x, y, z) : [x, y, z][axis];
  switch (builtin) {
    case 'local_invocation_id':
      return { min: 0, max: extent - 1 };
    case 'workgroup_id':
      return { min: 0, max: maxWorkgroups - 1 };
    case 'global_invocation_id':
      return { min: 0, max: maxWorkgroups * extent - 1 };
    case 'local_invocation_index':
      return { min: 0, max: x * y * z - 1 };
    case 'num_workgroups':
      return { min: 1, max: Infinity };
    case 'subgroup_invocation_id':
      return { min: 0, max: 127 };
    case 'subgroup_size':
      return { min: 1, max: 128 };
    default:
      return undefined;
  }
}
