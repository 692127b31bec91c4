import { create } from 'webgpu';
import { gradientShader, gradientsAt } from './run.js';

console.log(gradientShader());

// Exported so that it stays referenced: Dawn fails if its instance is collected while in use.
export const gpu = create([]);
const adapter = await gpu.requestAdapter();
if (!adapter) {
  console.error('No WebGPU adapter was found, so the shader was not run.');
  process.exit(1);
}
const device = await adapter.requestDevice();
const points = [0.25, 0.5, 1, 2].map((start) => ({ start, rate: 0.9 }));
const gradients = await gradientsAt(device, points);
console.table(points.map((point, i) => ({ ...point, ...gradients[i] })));
device.destroy();
process.exit(0);
