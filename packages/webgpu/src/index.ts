export { WriteError } from './error.js';
export type { Style } from './plan/expressions.js';
export { type OriginalPosition, originalPosition, type SourceFile, type SourceMap } from './source-map.js';
export { type WriteOptions, type Written, writeWgsl } from './write.js';
