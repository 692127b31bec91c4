import { readFileSync } from 'node:fs';
import { differentiate } from '@lanewise/compiler';
import { runOnDevice } from '@lanewise/webgpu/runtime';

/** The floats of one `Gaussian`, with its padding. */
const STRIDE = 12;
const RATE = 0.02;

/** A square image of four floats a pixel. */
export interface Image {
  readonly side: number;
  readonly pixels: Float32Array;
}

/** Grey, round Gaussians on a grid of `across` by `across`. */
function startingGaussians(across: number): Float32Array {
  const gaussians = new Float32Array(across * across * STRIDE);
  for (let i = 0; i < across * across; i++) {
    const centre = [((i % across) + 0.5) / across, (Math.floor(i / across) + 0.5) / across];
    const size = across / 4;
    gaussians.set([...centre, 0, 0, size, 0, size, 0, 0.2, 0.2, 0.2], i * STRIDE);
  }
  return gaussians;
}

/** Fits Gaussians to `image` by Adam's method, and yields the loss ahead of each step. */
export async function* fit(
  device: GPUDevice,
  { side, pixels }: Image,
  across: number,
): AsyncGenerator<number> {
  const source = readFileSync(new URL('../gaussians.wgsl', import.meta.url), 'utf8');
  const { code, name, gradients } = differentiate(source, { function: 'compare', inputs: ['gaussians'] });
  const [byGaussians, byErrors] = gradients;

  const gaussians = startingGaussians(across);
  const buffers = [gaussians, pixels, new Float32Array(side * side)].map((data, binding) => ({
    group: 0,
    binding,
    data,
  }));
  const job = { code, constants: { side }, dispatch: [Math.ceil(side / 8), Math.ceil(side / 8)] };
  const gradientBuffers = [
    { ...byGaussians, data: new Float32Array(gaussians.length) },
    // Each error counts once in the loss.
    { ...byErrors, data: new Float32Array(side * side).fill(1) },
  ];
  const mean = new Float32Array(gaussians.length);
  const meanSquare = new Float32Array(gaussians.length);
  for (let step = 1; ; step++) {
    const forward = await runOnDevice(device, { ...job, entryPoint: 'compare', buffers });
    yield new Float32Array(forward[2]).reduce((sum, error) => sum + error);

    const backward = await runOnDevice(device, {
      ...job,
      entryPoint: name,
      buffers: [...buffers, ...gradientBuffers],
    });
    for (const [i, slope] of new Float32Array(backward[buffers.length]).entries()) {
      mean[i] += 0.1 * (slope - mean[i]);
      meanSquare[i] += 0.01 * (slope * slope - meanSquare[i]);
      const spread = Math.sqrt(meanSquare[i] / (1 - 0.99 ** step)) + 1e-9;
      gaussians[i] -= (RATE * mean[i]) / (1 - 0.9 ** step) / spread;
    }
  }
}

/** A sun over a hill. */
export function landscape(side: number): Image {
  const pixels = new Float32Array(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [x, y] = [(pixel % side) / side, Math.floor(pixel / side) / side];
    const isHill = y > 0.7 - 0.15 * Math.sin(4 * x);
    const isSun = Math.hypot(x - 0.7, y - 0.3) < 0.15;
    pixels.set(isHill ? [0.1, 0.6, 0.2] : isSun ? [1, 0.9, 0.2] : [0.2, 0.4 + y / 2, 0.9], 4 * pixel);
  }
  return { side, pixels };
}
