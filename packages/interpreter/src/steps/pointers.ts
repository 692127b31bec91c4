import {
  Op,
  type PointerType,
  partOffset,
  partType,
  runtimeArrayLayout,
  strideOf,
  type Type,
} from '@lanewise/ir';
import type { BadIndex } from '../faults.js';
import type { Instruction, Step } from '../instruction.js';
import type { Memory } from '../memory.js';
import type { Lanes } from '../options.js';
import type { Register } from '../registers.js';

export const pointee = (pointer: Register): Type => (pointer.type as PointerType).element;

/** The byte offset of a pointer, whether or not it was clamped. */
export const offsetOf = (pointer: number): number => (pointer < 0 ? ~pointer : pointer);

const advance = (pointer: number, bytes: number): number => (pointer < 0 ? pointer - bytes : pointer + bytes);

const endOf = (pointer: Register, lane: number): number =>
  pointer.ends?.[lane] ?? (pointer.memory as Memory).size;

/** How many bytes lie ahead of a lane's pointer. */
const roomAt = (pointer: Register, lane: number): number =>
  Math.max(endOf(pointer, lane) - offsetOf(pointer.number(lane)), 0);

/** The offset of a pointer that an instruction makes, if that is the same whenever it runs. */
export function fixedOffset(op: Op, immediate: number, [base]: readonly Register[]): number | undefined {
  if (op === Op.Variable) return 0;
  return op === Op.Field && base.isFixed ? base.number(0) + partOffset(pointee(base), immediate) : undefined;
}

export function fieldStep({ machine: { file }, immediate, args: [base], result }: Instruction): Step {
  if (result.isFixed) return () => undefined;
  const bytes = partOffset(pointee(base), immediate) | 0;
  const [from] = base.columns;
  const [to] = result.columns;
  return (lanes) => {
    const { ints } = file;
    result.alias(base);
    for (let k = 0; k < lanes.length; k++) ints[to + lanes[k]] = advance(ints[from + lanes[k]], bytes);
  };
}

export function indexStep({ machine: { file }, fn, inst, args: [base, index], result }: Instruction): Step {
  result.indexing = { fn, inst, index };
  const composite = pointee(base);
  const stride = strideOf(partType(composite, 0)) | 0;
  const [from] = base.columns;
  const [indices] = index.columns;
  const [to] = result.columns;
  return (lanes) => {
    const { ints } = file;
    result.alias(base);
    const fixedCount = composite.count || (base.isFixed ? Math.floor(roomAt(base, lanes[0]) / stride) : 0);
    for (let k = 0; k < lanes.length; k++) {
      const lane = lanes[k];
      const pointer = ints[from + lane];
      const at = ints[indices + lane];
      const count = (fixedCount || Math.floor(roomAt(base, lane) / stride)) | 0;
      ints[to + lane] =
        at >= 0 && at < count
          ? advance(pointer, Math.imul(at, stride))
          : ~(offsetOf(pointer) + Math.max(count - 1, 0) * stride);
    }
  };
}

/** The first index that was out of range on the way to a lane's pointer. */
export function badIndexOf(pointer: Register, lane: number): BadIndex | undefined {
  let clamped = pointer;
  while (clamped.base && clamped.base.number(lane) < 0) clamped = clamped.base;
  const { base, indexing } = clamped;
  if (!base || !indexing || clamped.number(lane) >= 0) return undefined;
  const composite = pointee(base);
  const length = composite.count || Math.floor(roomAt(base, lane) / strideOf(partType(composite, 0)));
  return { fn: indexing.fn, inst: indexing.inst, index: indexing.index.number(lane), length };
}

/** `arrayLength` and `bufferLength`. */
export function lengthStep({ op, args: [pointer], result }: Instruction): Step {
  const stride = op === Op.ArrayLength ? strideOf(partType(pointee(pointer), 0)) : 1;
  return (lanes) => {
    for (const lane of lanes) result.set(lane, Math.floor(roomAt(pointer, lane) / stride));
  };
}

/** `bufferView` and `bufferArrayView`. A view that does not fit falls back to the buffer's start. */
export function viewStep({ machine, args, result }: Instruction): Step {
  const [buffer, offsets, sizes] = args;
  const viewed = pointee(result);
  const array = runtimeArrayLayout(viewed);
  const least = array.offset + array.stride;
  const ends = new Array<number>(machine.width).fill(0);
  return (lanes) => {
    result.memory = buffer.memory;
    result.ends = ends;
    for (const lane of lanes) {
      const end = endOf(buffer, lane);
      const given = offsets.number(lane) >>> 0;
      const offset = given - (given % viewed.align);
      let size = sizes ? sizes.number(lane) >>> 0 : end - offset;
      if (sizes && size >= least) size -= (size - array.offset) % array.stride;
      const fits = size >= least && offset + size <= end;
      result.set(lane, fits ? offset : ~0);
      ends[lane] = fits ? offset + size : Math.min(least, end);
    }
  };
}

/** A buffer that is passed as a smaller one ends where that does. */
export function shrinkBuffer(pointer: Register, size: number, lanes: Lanes): void {
  const ends: number[] = [];
  for (const lane of lanes) ends[lane] = Math.min(endOf(pointer, lane), size);
  pointer.ends = ends;
}
