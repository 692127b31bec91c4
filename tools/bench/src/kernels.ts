import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type JobBuffer, type Kernel, Random, readKernels } from '@lanewise/oracles';
import type { DeviceBuffer } from '@lanewise/webgpu/runtime';
import { inWorkspace } from './workspace.js';

/** TensorFlow.js binds the result, two operands and the shapes. */
function tensorJob(dispatch: number[], lengths: number[], shapes: number[][]): Kernel['job'] {
  const fill = shapes.flat();
  const buffers = lengths.map(
    (length, binding): JobBuffer => ({
      ...{ group: 0, binding, usage: 'storage', type: 'f32', length },
      ...(binding === 0 ? { fill: 'zero', compare: 'close' } : { fill: 'random', compare: 'none' }),
    }),
  );
  buffers.push({
    group: 0,
    binding: 3,
    usage: 'uniform',
    type: 'i32',
    length: fill.length,
    fill,
    compare: 'none',
  });
  return { entry: '_start', dispatch, buffers };
}

const NAN_AND_INFINITY = [0x7fc00000, 0x7f800000, 0, 0];
const SQUARE = [1, 256, 256, 0, 256 * 256, 256];
const IMAGE = [1, 32, 32, 32, 32 ** 3, 32 ** 2, 32, 0];
const FILTER = [3, 3, 32, 32, 3 * 32 ** 2, 32 ** 2, 32, 0];

const tensorJobs: Record<string, Kernel['job']> = {
  'matmul-vec4-packed': tensorJob(
    [8, 8, 1],
    [65536, 65536, 65536],
    [NAN_AND_INFINITY, SQUARE, [0, 0], SQUARE, [0, 0], SQUARE, [256, 256, 256, 0, 0, 0]],
  ),
  // After the shapes: filter size, padding, strides and dilations, then the sizes of the product.
  'conv2d-3x3-conv2dmm': tensorJob(
    [1, 32, 1],
    [32 ** 3, 32 ** 3, 9 * 32 ** 2],
    [NAN_AND_INFINITY, IMAGE, FILTER, IMAGE, [3, 3, 1, 1, 1, 1, 1, 1], [1024, 32, 288, 0]],
  ),
};

/** The corpus's kernels, TensorFlow.js's from its apps, and this package's own, named by where they come from. */
export function allKernels(corpus: string): Kernel[] {
  const from = (origin: string, folder: string): Kernel[] =>
    readKernels(folder).map((kernel) => ({ ...kernel, name: `${origin}/${kernel.name}` }));
  const tensors = Object.entries(tensorJobs).map(([name, job]) => ({
    name: `tfjs/${name}`,
    source: readFileSync(join(corpus, 'apps/tfjs', `${name}.wgsl`), 'utf8'),
    job,
  }));
  return [
    ...from('corpus', join(corpus, 'kernels')),
    ...tensors,
    ...from('own', inWorkspace('tools/bench/kernels')),
  ];
}

const arrayTypes = { f32: Float32Array, i32: Int32Array, u32: Uint32Array };

export function buffersOf({ job }: Kernel): DeviceBuffer[] {
  const random = new Random(1);
  return job.buffers.map(({ group, binding, type, length, fill, max }) => {
    const data = new arrayTypes[type](length);
    if (Array.isArray(fill)) data.set(fill);
    else if (fill === 'random') {
      for (let index = 0; index < length; index++)
        data[index] = random.fraction() * (max ?? (type === 'f32' ? 1 : 2 ** 32));
    }
    return { group, binding, data };
  });
}

/** Whether two runs left the same in a buffer, by the job's own rule for it. */
export function sameResults({ compare }: JobBuffer, before: Uint32Array, after: Uint32Array): boolean {
  if (compare === 'none') return true;
  if (compare === 'close') {
    const actual = new Float32Array(after.buffer);
    return new Float32Array(before.buffer).every(
      (value, index) => Math.abs(value - actual[index]) <= 1e-4 * Math.max(1, Math.abs(value)),
    );
  }
  const [expected, actual] = compare === 'sorted' ? [before.toSorted(), after.toSorted()] : [before, after];
  return expected.every((word, index) => word === actual[index]);
}
