import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';

/** Runs some operations on seeded inputs until `isReady`, and returns each one's last result by its name. */
export async function runOperations(
  device: GPUDevice,
  isReady: () => Promise<boolean>,
): Promise<Record<string, number[]>> {
  // Kernels are found by the backend's name, so this device's backend must take the place of the usual one.
  tf.removeBackend('webgpu');
  tf.registerBackend('webgpu', () => new WebGPUBackend(device));
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  await tf.setBackend('webgpu');
  let results = await computeOnce();
  while (!(await isReady())) results = await computeOnce();
  return results;
}

async function computeOnce(): Promise<Record<string, number[]>> {
  let seed = 0;
  const random = <Rank extends tf.Rank>(...shape: tf.ShapeMap[Rank]): tf.Tensor<Rank> =>
    tf.randomUniform<Rank>(shape, -1, 1, 'float32', ++seed);
  const image = (...shape: [number, number, number, number]): tf.Tensor4D => random<tf.Rank.R4>(...shape);
  const results = {
    'matmul, in vectors': tf.matMul(random(256, 128), random(128, 256)),
    'matmul, odd sizes': tf.matMul(random(131, 37), random(259, 37), false, true),
    'matmul, one row': tf.matMul(random(1, 300), random(300, 20)),
    convolution: tf.conv2d(image(1, 24, 24, 8), image(3, 3, 8, 16), 1, 'same'),
    'convolution, strided': tf.conv2d(image(2, 17, 19, 3), image(5, 5, 3, 7), 2, 'valid'),
    'convolution, depthwise': tf.depthwiseConv2d(image(1, 20, 20, 8), image(3, 3, 8, 1), 1, 'same'),
    softmax: tf.softmax(random(16, 1000)),
  };
  const read = Object.entries(results).map(async ([name, tensor]) => [name, [...(await tensor.data())]]);
  return Object.fromEntries(await Promise.all(read));
}
