export { TEXEL_FORMATS } from './counterparts.js';
export { capturesVertices } from './origin.js';
export type { BindingPlace, ConversionOptions, ConvertedBinding, ReadOptions } from './read/options.js';
export { type ReadResult, readSpirv, readSpirvStages, StageError } from './read/read.js';
export { writeSpirv } from './write/write.js';
