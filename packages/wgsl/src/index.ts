export { isUniformityCode } from './codes.js';
export { LIMITS } from './limits.js';
export { type CheckResult, checkWgsl, type ReadOptions, type ReadResult, readWgsl } from './read.js';
export { countTokens } from './syntax/lexer.js';
export { wordKind } from './syntax/vocabulary.js';
