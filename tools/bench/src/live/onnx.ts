import { readFileSync } from 'node:fs';
import * as ort from 'onnxruntime-web/webgpu';
import { CONVOLUTIONAL, type Model, type Network, TRANSFORMER, valuesFor } from './networks.js';
import { OnnxGraph } from './onnx-graph.js';

function convolutional(g: OnnxGraph): string {
  const { channels, narrow, wide, classes } = CONVOLUTIONAL;
  const relu = (x: string): string => g.add('Relu', [x]);
  const perChannel = (): string => g.floats([narrow], valuesFor([narrow]).map(Math.abs));
  let x = g.add('Conv', ['input', g.floats([narrow, channels, 3, 3])], {
    kernel_shape: [3, 3],
    pads: [1, 1, 1, 1],
  });
  x = relu(g.add('BatchNormalization', [x, perChannel(), perChannel(), perChannel(), perChannel()]));
  x = relu(
    g.add('Conv', [x, g.floats([narrow, 1, 5, 5])], {
      kernel_shape: [5, 5],
      pads: [2, 2, 2, 2],
      group: narrow,
    }),
  );
  x = g.add('MaxPool', [x], { kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1] });
  x = relu(g.add('Conv', [x, g.floats([wide, narrow, 1, 1])], { kernel_shape: [1, 1] }));
  x = g.add('AveragePool', [x], { kernel_shape: [2, 2], strides: [2, 2] });
  x = g.add('ReduceMean', [x], { axes: [2, 3], keepdims: 0 });
  return g.add('Softmax', [g.add('MatMul', [x, g.floats([wide, classes])])]);
}

function transformer(g: OnnxGraph): string {
  const { width, heads, hidden } = TRANSFORMER;
  const normalize = (x: string): string =>
    g.add('LayerNormalization', [x, g.floats([width], new Float32Array(width).fill(1))]);
  const dense = (x: string, from: number, to: number): string => g.add('MatMul', [x, g.floats([from, to])]);
  const qkv = dense(normalize('input'), width, 3 * width);
  const [q, k, v] = [
    [1, 0, 2],
    [1, 2, 0],
    [1, 0, 2],
  ].map((perm, at) => {
    const part = g.add('Slice', [qkv, g.integers(at * width), g.integers((at + 1) * width), g.integers(1)]);
    return g.add('Transpose', [g.add('Reshape', [part, g.integers(-1, heads, width / heads)])], { perm });
  });
  const scores = g.add('Mul', [
    g.add('MatMul', [q, k]),
    g.floats([], Float32Array.of((width / heads) ** -0.5)),
  ]);
  const mixed = g.add('Transpose', [g.add('MatMul', [g.add('Softmax', [scores]), v])], { perm: [1, 0, 2] });
  const x = g.add('Add', ['input', dense(g.add('Reshape', [mixed, g.integers(-1, width)]), width, width)]);
  const up = g.add('Relu', [g.add('Add', [dense(normalize(x), width, hidden), g.floats([hidden])])]);
  return g.add('Add', [x, dense(up, hidden, width)]);
}

export async function loadModel(device: GPUDevice, network: Network): Promise<Model> {
  ort.env.wasm.numThreads = 1;
  ort.env.wasm.wasmBinary = readFileSync(
    new URL(import.meta.resolve('onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm')),
  );
  const isImage = network === 'convolutional network';
  const graph = new OnnxGraph();
  const output = (isImage ? convolutional : transformer)(graph);
  const session = await ort.InferenceSession.create(graph.encode(output), {
    executionProviders: [{ name: 'webgpu', device }],
  });
  return async (size) => {
    const shape = isImage ? [1, CONVOLUTIONAL.channels, size, size] : [size, TRANSFORMER.width];
    const results = await session.run({ input: new ort.Tensor(valuesFor(shape), shape) });
    return results[output].data as Float32Array;
  };
}
