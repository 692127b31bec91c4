export { WriteError } from './error.js';
export { type OriginalPosition, originalPosition } from './original-position.js';
export type { Style } from './plan/facts.js';
export type { SourceMap } from './source-map.js';
export { type WriteOptions, type Written, writeWgsl } from './write.js';
