/** Kernels to differentiate, each with the same computation in TensorFlow.js. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random, readKernels } from '@lanewise/oracles';
import type { Tensor, Tensor3D, Tensor4D } from '@tensorflow/tfjs-core';
import { buffersOf } from '../kernels.js';
import { inWorkspace } from '../workspace.js';
import { tf } from './tensorflow.js';

/** The contents of buffers, by the names of their bindings. */
export type Memory = Record<string, ArrayBufferView>;

export interface Step {
  readonly entryPoint: string;
  readonly dispatch: readonly number[];
}

export interface GradientCase extends Step {
  readonly name: string;
  readonly source: string;
  readonly memory: Memory;
  readonly output: string;
  /** The shape of each input, in the order in which `model` takes them. */
  readonly shapes: Record<string, number[]>;
  model(...inputs: Tensor[]): Tensor;
  /** Backward kernels that a person might write, to follow `source`. */
  readonly byHand?: { readonly source: string; readonly steps: readonly Step[] };
}

export function randomFloats(length: number, seed: number): Float32Array {
  const random = new Random(seed);
  return Float32Array.from({ length }, () => 2 * random.fraction() - 1);
}

export const readGradientShader = (name: string): string =>
  readFileSync(inWorkspace(`tools/bench/gradients/${name}.wgsl`), 'utf8');

interface Plain extends Pick<GradientCase, 'name' | 'dispatch' | 'shapes' | 'model'> {
  readonly uniforms: Record<string, number[]>;
  readonly outputs: number;
  readonly byHand: Record<string, number[]>;
}

function plain({ uniforms, outputs, byHand, ...rest }: Plain): GradientCase {
  const inputs = Object.entries(rest.shapes).map(([name, shape], seed) => [
    name,
    randomFloats(tf.util.sizeFromShape(shape), seed),
  ]);
  const sizes = Object.entries(uniforms).map(([name, words]) => [name, Uint32Array.from(words)]);
  return {
    ...rest,
    source: readGradientShader(rest.name),
    entryPoint: 'main',
    output: 'out',
    memory: { ...Object.fromEntries([...inputs, ...sizes]), out: new Float32Array(outputs) },
    byHand: {
      source: readGradientShader(`${rest.name}.by-hand`),
      steps: Object.entries(byHand).map(([entryPoint, dispatch]) => ({ entryPoint, dispatch })),
    },
  };
}

function blendSplats(splats: Tensor, side: number): Tensor {
  const places = (pick: (pixel: number) => number): Tensor =>
    tf.tensor(Array.from({ length: side * side }, (_, pixel) => [((pick(pixel) + 0.5) / side) * 2 - 1]));
  const [x, y] = [places((pixel) => pixel % side), places((pixel) => Math.floor(pixel / side))];
  const field = (word: number): Tensor => tf.transpose(tf.slice(splats, [0, word], [-1, 1]));
  const [dx, dy] = [tf.sub(x, field(0)), tf.sub(y, field(1))];
  const u = tf.add(tf.mul(tf.add(1.5, field(4)), dx), tf.mul(field(5), dy));
  const v = tf.mul(tf.add(1.5, field(6)), dy);
  const bell = tf.exp(tf.mul(-18, tf.add(tf.square(u), tf.square(v))));
  const alpha = tf.relu(tf.sub(tf.mul(tf.add(0.5, tf.mul(0.4, field(2))), bell), 1 / 255));
  const clear = tf.log(tf.sub(1, alpha));
  const weights = tf.mul(alpha, tf.exp(tf.cumsum(clear, 1, true)));
  return tf.concat(
    [tf.matMul(weights, tf.slice(splats, [0, 8], [-1, 3])), tf.exp(tf.sum(clear, 1, true))],
    1,
  );
}

/** `size` is a multiple of 8, by which all the dimensions grow. */
export function plainCases(size: number): GradientCase[] {
  const groups = size / 8;
  const rows = 8 * size;
  const overRows = [rows / 64];
  const channels = Math.max(8, size / 8);
  const side = Math.max(8, size / 4);
  return [
    plain({
      name: 'matmul',
      dispatch: [groups, groups],
      uniforms: { sizes: [size, size, size] },
      shapes: { a: [size, size], b: [size, size] },
      outputs: size * size,
      model: (a, b) => tf.matMul(a, b),
      byHand: { by_a: [groups, groups], by_b: [groups, groups] },
    }),
    plain({
      name: 'convolution',
      dispatch: [channels / 8, side / 8, side],
      uniforms: { sizes: [side, side, channels, channels] },
      shapes: { image: [side, side, channels], weights: [3, 3, channels, channels] },
      outputs: side * side * channels,
      model: (image, weights) => tf.conv2d(image as Tensor3D, weights as Tensor4D, 1, 'same'),
      byHand: { by_image: [channels / 8, side / 8, side], by_weights: [channels / 8, channels / 8, 9] },
    }),
    plain({
      name: 'softmax',
      dispatch: overRows,
      uniforms: { sizes: [rows, size] },
      shapes: { logits: [rows, size] },
      outputs: rows * size,
      model: (logits) => tf.softmax(logits),
      byHand: { by_logits: overRows },
    }),
    plain({
      name: 'layer-norm',
      dispatch: overRows,
      uniforms: { sizes: [rows, size] },
      shapes: { x: [rows, size], gain: [size], bias: [size] },
      outputs: rows * size,
      model(x, gain, bias) {
        const { mean, variance } = tf.moments(x, 1, true);
        return tf.add(tf.mul(tf.mul(tf.sub(x, mean), tf.rsqrt(tf.add(variance, 1e-5))), gain), bias);
      },
      byHand: { by_x: overRows, by_parameters: [Math.ceil(size / 64)] },
    }),
    plain({
      name: 'attention',
      dispatch: [Math.ceil(size / 32)],
      uniforms: { tokens: [2 * size] },
      shapes: { q: [2 * size, 16], k: [2 * size, 16], v: [2 * size, 16] },
      outputs: 32 * size,
      model: (q, k, v) => tf.matMul(tf.softmax(tf.div(tf.matMul(q, k, false, true), 4)), v),
      byHand: { by_queries: [Math.ceil(size / 32)], by_keys: [Math.ceil(size / 32)] },
    }),
    plain({
      name: 'splats',
      dispatch: [(2 * side) / 8, (2 * side) / 8],
      uniforms: { side: [2 * side] },
      shapes: { splats: [size, 12] },
      outputs: 16 * side * side,
      model: (splats) => blendSplats(splats, 2 * side),
      byHand: { by_splats: [(2 * side) / 8, (2 * side) / 8] },
    }),
  ];
}

const WORKLOADS: Record<string, Pick<GradientCase, 'shapes' | 'model'>> = {
  softmax: { shapes: { logits: [512, 512] }, model: (logits) => tf.softmax(logits) },
  'matmul-odd': { shapes: { A: [197, 191], B: [191, 203] }, model: (a, b) => tf.matMul(a, b) },
  depthwise: {
    shapes: { x: [56, 56, 96], W: [3, 3, 96, 1] },
    model: (x, filter) => tf.depthwiseConv2d(x as Tensor3D, filter as Tensor4D, 1, 'same'),
  },
  maxpool: { shapes: { x: [112, 112, 32] }, model: (x) => tf.maxPool(x as Tensor3D, 3, 2, 'same') },
};

/** Dispatches that TensorFlow.js made. It binds the result, then the inputs, then the uniforms. */
export function workloadCases(corpus: string): GradientCase[] {
  return readKernels(join(corpus, 'workloads'))
    .filter(({ name }) => name in WORKLOADS)
    .map((kernel) => {
      const known = WORKLOADS[kernel.name];
      const names = ['result', ...Object.keys(known.shapes), 'uniforms'];
      const memory = Object.fromEntries(buffersOf(kernel).map(({ data }, index) => [names[index], data]));
      const { entry: entryPoint, dispatch } = kernel.job;
      return {
        ...known,
        name: `tfjs/${kernel.name}`,
        source: kernel.source,
        entryPoint,
        dispatch,
        memory,
        output: 'result',
      };
    });
}

/** TensorFlow.js's own gradient of each input, for this gradient of the output. */
export function referenceGradients(
  { shapes, memory, model }: GradientCase,
  seed: Float32Array,
): Float32Array[] {
  const inputs = Object.entries(shapes).map(([name, shape]) =>
    tf.tensor(memory[name] as Float32Array, shape),
  );
  const gradients = tf.grads((...tensors) => tf.reshape(model(...tensors), [-1]))(inputs, tf.tensor(seed));
  return gradients.map((gradient) => gradient.dataSync() as Float32Array);
}
