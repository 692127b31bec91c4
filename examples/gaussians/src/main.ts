import { openDawn } from '@lanewise/webgpu/runtime';
import { fit, landscape } from './fit.js';

const STEPS = 100;

const device = await openDawn(await import('webgpu'));
if (!device) {
  console.error('No WebGPU adapter was found.');
  process.exit(1);
}
let step = 0;
for await (const loss of fit(device, landscape(64), 6)) {
  if (step % 10 === 0) console.log(`step ${step}: loss ${loss.toFixed(4)}`);
  if (step++ === STEPS) break;
}
process.exit(0);
