export { divergentLoops, timeBoth } from './divergence/bench.js';
export { generateProgram, type Program } from './programs/grammar/program.js';
export { benchmark } from './regalloc/benchmark.js';
