export * from './pass.js';
export * from './run.js';
