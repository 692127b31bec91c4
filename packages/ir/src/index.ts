export * from './builder.js';
export * from './declarations.js';
export * from './function.js';
export * from './module.js';
export * from './op.js';
export * from './types.js';
export { type Block, NONE, type Value } from './value-table.js';
export * from './values.js';
