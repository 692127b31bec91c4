import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { CONVOLUTIONAL, type Model, type Network, TRANSFORMER, valuesFor } from './networks.js';

const tensor = <T extends tf.Tensor = tf.Tensor4D>(...shape: number[]): T =>
  tf.tensor(valuesFor(shape), shape) as T;

type Layers = (input: tf.Tensor) => tf.Tensor;

function convolutional(): Layers {
  const { channels, narrow, wide, classes } = CONVOLUTIONAL;
  const [first, depthwise, pointwise] = [
    tensor(3, 3, channels, narrow),
    tensor(5, 5, narrow, 1),
    tensor(1, 1, narrow, wide),
  ];
  const [mean, variance, dense] = [
    tensor(narrow),
    tf.abs<tf.Tensor4D>(tensor(narrow)),
    tensor(wide, classes),
  ];
  return (image) => {
    let x = tf.relu(tf.batchNorm4d(tf.conv2d(image as tf.Tensor4D, first, 1, 'same'), mean, variance));
    x = tf.maxPool(tf.relu(tf.depthwiseConv2d(x, depthwise, 1, 'same')), 3, 2, 'same');
    x = tf.avgPool(tf.relu(tf.conv2d(x, pointwise, 1, 'same')), 2, 2, 'valid');
    return tf.softmax(tf.matMul(tf.mean(x, [1, 2]), dense));
  };
}

function transformer(): Layers {
  const { width, heads, hidden } = TRANSFORMER;
  const [qkv, projection] = [tensor(width, 3 * width), tensor(width, width)];
  const [up, bias, down] = [tensor(width, hidden), tensor(hidden), tensor(hidden, width)];
  const normalize = (x: tf.Tensor): tf.Tensor => {
    const { mean, variance } = tf.moments(x, -1, true);
    return tf.mul(tf.sub(x, mean), tf.rsqrt(tf.add(variance, 1e-5)));
  };
  return (input) => {
    const [q, k, v] = tf
      .split(tf.matMul(normalize(input), qkv), 3, 1)
      .map((part) => tf.transpose(tf.reshape(part, [-1, heads, width / heads]), [1, 0, 2]));
    const attention = tf.softmax(tf.mul(tf.matMul(q, k, false, true), (width / heads) ** -0.5));
    const mixed = tf.reshape(tf.transpose(tf.matMul(attention, v), [1, 0, 2]), [-1, width]);
    const x = tf.add(input, tf.matMul(mixed, projection));
    return tf.add(x, tf.matMul(tf.relu(tf.add(tf.matMul(normalize(x), up), bias)), down));
  };
}

export async function loadModel(device: GPUDevice, network: Network): Promise<Model> {
  // Kernels are found by the backend's name, so this device's backend must take the place of the usual one.
  if (tf.findBackendFactory('webgpu')) tf.removeBackend('webgpu');
  tf.registerBackend('webgpu', () => new WebGPUBackend(device));
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  await tf.setBackend('webgpu');
  const isImage = network === 'convolutional network';
  const layers = isImage ? convolutional() : transformer();
  return async (size) => {
    const output = tf.tidy(() =>
      layers(isImage ? tensor(1, size, size, CONVOLUTIONAL.channels) : tensor(size, TRANSFORMER.width)),
    );
    const values = await output.data<'float32'>();
    output.dispose();
    return values;
  };
}
