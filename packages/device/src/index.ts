export * from './errors.js';
export type * from './job.js';
export * from './open.js';
export * from './pipeline.js';
export * from './prepared.js';
export * from './resources.js';
export * from './run.js';
