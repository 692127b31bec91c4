export type { Argument, FunctionOptions } from './call.js';
export { partOffset, readDatum, writeDatum } from './codec.js';
export * from './faults.js';
export { MEMORY_LIMIT } from './machine.js';
export * from './options.js';
export { overridesByKey, PipelineValues } from './pipeline.js';
export * from './probe.js';
export * from './run.js';
export { initialTexels, TEXTURE_SIZE } from './texels.js';
