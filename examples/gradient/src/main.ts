import { openDawn } from '@lanewise/webgpu/runtime';
import * as dawn from 'webgpu';
import { gradientShader, gradientsAt } from './run.js';

console.log(gradientShader());

const device = await openDawn(dawn);
if (!device) {
  console.error('No WebGPU adapter was found, so the shader was not run.');
  process.exit(1);
}
const points = [0.25, 0.5, 1, 2].map((start) => ({ start, rate: 0.9 }));
const gradients = await gradientsAt(device, points);
console.table(points.map((point, i) => ({ ...point, ...gradients[i] })));
device.destroy();
process.exit(0);
