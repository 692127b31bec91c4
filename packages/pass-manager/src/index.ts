export * from './pass.js';
export * from './pipeline.js';
export * from './plugin.js';
export * from './run.js';
