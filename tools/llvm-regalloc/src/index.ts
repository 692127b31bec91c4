export { benchmark, type Timing, timeLlvm } from './benchmark.js';
export { generateKernel, type Kernel } from './kernel.js';
export { checkRandomPrograms, type RandomReport } from './random-programs.js';
