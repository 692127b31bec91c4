export * from './cache.js';
export * from './effects.js';
export * from './graph.js';
export * from './memory/index.js';
export * from './outline.js';
export * from './pointers.js';
export * from './uses.js';
export * from './wgsl-uniformity.js';
