export { divergentLoops, timeBoth } from './bench.js';
export { compareWithLlvm } from './compare.js';
export { randomSample } from './sample.js';
