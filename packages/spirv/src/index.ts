export { type ReadOptions, type ReadResult, readSpirv } from './read/read.js';
export { writeSpirv } from './write/write.js';
