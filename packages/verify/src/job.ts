import { readDatum, writeDatum } from '@lanewise/interpreter';
import { F16, F32, I32, MAX_F16, MAX_F32, roundF16, type ScalarType, U32 } from '@lanewise/ir';
import { slotText } from './bindings.js';
import { Random } from './random.js';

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
  readonly compare: 'none' | 'exact' | 'close' | 'sorted';
}

/** One dispatch of a compute shader, with its inputs. */
export interface Job {
  readonly entry: string | undefined;
  readonly dispatch: readonly number[];
  readonly constants: Readonly<Record<string, number>>;
  readonly buffers: readonly JobBuffer[];
}

/** A job file is malformed, or does not fit its shader. */
export class JobError extends Error {
  override readonly name = 'JobError';
}

/** The most bytes in all the buffers of a job. */
export const MAX_JOB_BYTES = 2 ** 28;
const MAX_WORKGROUPS = 65535;

const SCALARS = { f32: F32, f16: F16, i32: I32, u32: U32 } as const;
const RANGES = {
  f32: [-MAX_F32, MAX_F32],
  f16: [-MAX_F16, MAX_F16],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  u32: [0, 2 ** 32 - 1],
} as const;

export const scalarOf = (buffer: JobBuffer): ScalarType => SCALARS[buffer.type];

function refuse(path: string, expected: string, found: unknown): never {
  if (found === undefined) throw new JobError(`${path} is missing; it must be ${expected}`);
  const shown = Array.isArray(found)
    ? `a list of ${found.length}`
    : found && typeof found === 'object'
      ? 'an object'
      : JSON.stringify(found);
  throw new JobError(`${path} must be ${expected}, but is ${shown.slice(0, 40)}`);
}

function objectAt(path: string, value: unknown, keys?: readonly string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(path, 'an object', value);
  const stray = Object.keys(value).find((key) => keys && !keys.includes(key));
  if (stray !== undefined)
    throw new JobError(`${path} has no field ${JSON.stringify(stray)}; its fields are ${keys?.join(', ')}`);
  return value as Record<string, unknown>;
}

function numberAt(path: string, value: unknown, low: number, high: number, isWhole = true): number {
  if (typeof value === 'number' && value >= low && value <= high && (!isWhole || Number.isInteger(value)))
    return value;
  return refuse(path, `${isWhole ? 'an integer' : 'a number'} from ${low} to ${high}`, value);
}

function choiceAt<const T extends string>(path: string, value: unknown, choices: readonly T[], more = ''): T {
  return (
    choices.find((choice) => choice === value) ??
    refuse(path, `one of ${choices.map((choice) => `"${choice}"`).join(', ')}${more}`, value)
  );
}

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
      ['none', 'exact', 'close', 'sorted'],
    ),
  };
}

/** Reads the text of a job file. Throws a `JobError` that names the field at fault. */
export function parseJob(text: string): Job {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new JobError(`the job is not JSON: ${(error as Error).message}`);
  }
  const {
    entry,
    dispatch = [1],
    constants = {},
    buffers = [],
  } = objectAt('the job', json, ['entry', 'dispatch', 'constants', 'buffers']);
  if (entry !== undefined && typeof entry !== 'string') refuse('entry', 'the name of an entry point', entry);
  if (!Array.isArray(dispatch) || dispatch.length < 1 || dispatch.length > 3)
    refuse('dispatch', 'a list of one to three workgroup counts', dispatch);
  if (!Array.isArray(buffers)) refuse('buffers', 'a list', buffers);
  const values = Object.entries(objectAt('constants', constants)).map(([name, value]) => [
    name,
    typeof value === 'number' || typeof value === 'boolean'
      ? Number(value)
      : refuse(`constants.${name}`, 'a number, true or false', value),
  ]);
  const job: Job = {
    entry,
    dispatch: dispatch.map((count, i) => numberAt(`dispatch[${i}]`, count, 0, MAX_WORKGROUPS)),
    constants: Object.fromEntries(values),
    buffers: buffers.map((buffer, i) => bufferAt(`buffers[${i}]`, buffer)),
  };
  checkBuffers(job.buffers);
  return job;
}

function checkBuffers(buffers: readonly JobBuffer[]): void {
  const slots = new Set<string>();
  let bytes = 0;
  for (const buffer of buffers) {
    if (slots.has(slotText(buffer))) throw new JobError(`two buffers are at ${slotText(buffer)}`);
    slots.add(slotText(buffer));
    bytes += buffer.length * scalarOf(buffer).size;
  }
  if (bytes > MAX_JOB_BYTES)
    throw new JobError(`the buffers take ${bytes} bytes, and the limit is ${MAX_JOB_BYTES}`);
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

export type BufferValues = Float32Array | Int32Array | Uint32Array;

/** A buffer's bytes as numbers of its type. */
export function bufferValues({ type, length }: JobBuffer, bytes: ArrayBuffer): BufferValues {
  if (type !== 'f16')
    return type === 'f32'
      ? new Float32Array(bytes)
      : type === 'i32'
        ? new Int32Array(bytes)
        : new Uint32Array(bytes);
  const view = new DataView(bytes);
  return Float32Array.from({ length }, (_, i) => {
    const value = readDatum(view, i * F16.size, F16);
    return typeof value === 'number' ? value : Number.NaN;
  });
}
