import { Op, type PointerType, partType, runtimeArrayLayout, strideOf, type Type } from '@lanewise/ir';
import { partOffset, writeDatum } from '../codec.js';
import type { Instruction, Register, Step } from '../instruction.js';
import type { Memory } from '../machine.js';
import type { Lanes } from '../options.js';

export const pointee = (pointer: Type): Type => (pointer as PointerType).element;

/** The byte offset of a pointer, whether or not it was clamped. */
export const offsetOf = (pointer: number): number => (pointer < 0 ? ~pointer : pointer);

const advance = (pointer: number, bytes: number): number => (pointer < 0 ? pointer - bytes : pointer + bytes);

const endOf = (pointer: Register, lane: number): number =>
  pointer.ends?.[lane] ?? (pointer.memory as Memory).size;

/** How many bytes lie ahead of a lane's pointer. */
const roomAt = (pointer: Register, lane: number): number =>
  Math.max(endOf(pointer, lane) - offsetOf(pointer.values[lane] as number), 0);

export function variableStep({ machine, fn, inst, type, args, result }: Instruction): Step {
  const stored = pointee(type);
  const memory = machine.allocate(fn.nameOf(inst), stored.size, true);
  const { bytes, view, size } = memory;
  result.memory = memory;
  return (lanes) => {
    if (args.length > 0)
      for (const lane of lanes) writeDatum(view, lane * size, stored, args[0].values[lane]);
    else if (lanes.length === machine.width) bytes.fill(0);
    else for (const lane of lanes) bytes.fill(0, lane * size, (lane + 1) * size);
  };
}

export function fieldStep({ argTypes, immediate, args: [base], result }: Instruction): Step {
  const bytes = partOffset(pointee(argTypes[0]), immediate);
  return (lanes) => {
    result.alias(base);
    for (const lane of lanes) result.values[lane] = advance(base.values[lane] as number, bytes);
  };
}

export function indexStep({ argTypes, args: [base, index], result }: Instruction): Step {
  const composite = pointee(argTypes[0]);
  const stride = strideOf(partType(composite, 0));
  return (lanes) => {
    result.alias(base);
    for (const lane of lanes) {
      const pointer = base.values[lane] as number;
      const at = (index.values[lane] as number) >>> 0;
      const count = composite.count || Math.floor(roomAt(base, lane) / stride);
      result.values[lane] =
        at < count ? advance(pointer, at * stride) : ~(offsetOf(pointer) + Math.max(count - 1, 0) * stride);
    }
  };
}

/** `arrayLength` and `bufferLength`. */
export function lengthStep({ op, argTypes, args: [pointer], result }: Instruction): Step {
  const stride = op === Op.ArrayLength ? strideOf(partType(pointee(argTypes[0]), 0)) : 1;
  return (lanes) => {
    for (const lane of lanes) result.values[lane] = Math.floor(roomAt(pointer, lane) / stride);
  };
}

/** `bufferView` and `bufferArrayView`. A view that does not fit falls back to the buffer's start. */
export function viewStep({ machine, type, args, result }: Instruction): Step {
  const [buffer, offsets, sizes] = args;
  const viewed = pointee(type);
  const array = runtimeArrayLayout(viewed);
  const least = array.offset + array.stride;
  const ends = new Array<number>(machine.width).fill(0);
  return (lanes) => {
    result.memory = buffer.memory;
    result.ends = ends;
    for (const lane of lanes) {
      const end = endOf(buffer, lane);
      const given = (offsets.values[lane] as number) >>> 0;
      const offset = given - (given % viewed.align);
      let size = sizes ? (sizes.values[lane] as number) >>> 0 : end - offset;
      if (sizes && size >= least) size -= (size - array.offset) % array.stride;
      const fits = size >= least && offset + size <= end;
      result.values[lane] = fits ? offset : ~0;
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
