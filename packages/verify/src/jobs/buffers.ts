/** The `buffers` of a job: scalars of one type at a group and binding, whatever the shader declares there. */
import { writeDatum } from '@lanewise/interpreter';
import { F16, F32, I32, MAX_F16, MAX_F32, roundF16, type ScalarType, U32 } from '@lanewise/ir';
import { slotText } from '../bindings.js';
import { Random } from '../random.js';
import {
  COMPARISONS,
  type Comparison,
  choiceAt,
  JobError,
  MAX_JOB_BYTES,
  numberAt,
  objectAt,
  refuse,
} from './fields.js';

export interface JobBuffer {
  readonly group: number;
  readonly binding: number;
  readonly usage: 'storage' | 'uniform';
  readonly type: 'f32' | 'f16' | 'i32' | 'u32';
  /** How many scalars. */
  readonly length: number;
  /** A list gives the first scalars, and the rest are zero. */
  readonly fill: 'zero' | 'random' | 'index' | readonly number[];
  /** Random values lie below this. The default is 1 for floats and the whole range for integers. */
  readonly max: number | undefined;
  readonly compare: Comparison;
}

const SCALARS = { f32: F32, f16: F16, i32: I32, u32: U32 } as const;
export const RANGES = {
  f32: [-MAX_F32, MAX_F32],
  f16: [-MAX_F16, MAX_F16],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  u32: [0, 2 ** 32 - 1],
} as const;

export const scalarOf = (buffer: JobBuffer): ScalarType => SCALARS[buffer.type];

function bufferAt(path: string, value: unknown): JobBuffer {
  const given = objectAt(path, value, [
    'group',
    'binding',
    'usage',
    'type',
    'length',
    'fill',
    'max',
    'compare',
  ]);
  const usage = choiceAt(`${path}.usage`, given.usage ?? 'storage', ['storage', 'uniform']);
  const type = choiceAt(`${path}.type`, given.type, ['f32', 'f16', 'i32', 'u32']);
  const isWhole = type === 'i32' || type === 'u32';
  const [low, high] = RANGES[type];
  const fill = Array.isArray(given.fill)
    ? given.fill.map((item, i) => numberAt(`${path}.fill[${i}]`, item, low, high, isWhole))
    : choiceAt(`${path}.fill`, given.fill ?? 'zero', ['zero', 'random', 'index'], ' or a list of numbers');
  const listed = typeof fill === 'string' ? undefined : fill.length;
  const length = numberAt(`${path}.length`, given.length ?? listed, 1, MAX_JOB_BYTES / SCALARS[type].size);
  if (listed !== undefined && listed > length)
    throw new JobError(`${path}.fill has ${listed} numbers, but the length is ${length}`);
  return {
    group: numberAt(`${path}.group`, given.group ?? 0, 0, RANGES.i32[1]),
    binding: numberAt(`${path}.binding`, given.binding, 0, RANGES.i32[1]),
    usage,
    type,
    length,
    fill,
    max:
      given.max === undefined
        ? undefined
        : numberAt(`${path}.max`, given.max, isWhole ? 1 : 0, isWhole ? high + 1 : high, isWhole),
    compare: choiceAt(
      `${path}.compare`,
      given.compare ?? (usage === 'uniform' ? 'none' : isWhole ? 'exact' : 'close'),
      COMPARISONS,
    ),
  };
}

export function buffersAt(given: unknown): JobBuffer[] {
  if (!Array.isArray(given)) refuse('buffers', 'a list', given);
  const buffers = given.map((buffer, i) => bufferAt(`buffers[${i}]`, buffer));
  const slots = new Set<string>();
  let bytes = 0;
  for (const buffer of buffers) {
    if (slots.has(slotText(buffer))) throw new JobError(`two buffers are at ${slotText(buffer)}`);
    slots.add(slotText(buffer));
    bytes += buffer.length * scalarOf(buffer).size;
  }
  if (bytes > MAX_JOB_BYTES)
    throw new JobError(`the buffers take ${bytes} bytes, and the limit is ${MAX_JOB_BYTES}`);
  return buffers;
}

/** A buffer's contents before the dispatch. They depend on nothing but the buffer and the seed. */
export function fillBuffer(buffer: JobBuffer, seed = 0): ArrayBuffer {
  const { fill, length, max } = buffer;
  const scalar = scalarOf(buffer);
  const view = new DataView(new ArrayBuffer(length * scalar.size));
  const random = new Random(seed, buffer.group, buffer.binding);
  const randomValue = (): number =>
    scalar === F32 || scalar === F16 ? random.real(0, max ?? 1) : random.integer(0, (max ?? 2 ** 32) - 1);
  const count = fill === 'zero' ? 0 : typeof fill === 'string' ? length : fill.length;
  for (let i = 0; i < count; i++) {
    const value = typeof fill !== 'string' ? fill[i] : fill === 'index' ? i : randomValue();
    writeDatum(view, i * scalar.size, scalar, scalar === F16 ? roundF16(value) : value);
  }
  return view.buffer;
}
