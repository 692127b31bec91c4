export { constructDatum } from './composites.js';
export * from './conversion.js';
export { type Derivative, type DerivativeRule, derivativeRule } from './derivatives.js';
export {
  convertConstant,
  datumText,
  evaluate,
  evaluateConst,
  evaluatePipeline,
  evaluatorFor,
  foldConstants,
} from './evaluate.js';
export { MAX_F16, MAX_F32, roundF16, scalarFromBits, scalarToBits, truncateF16 } from './float-bits.js';
export * from './info.js';
export * from './operand-checks.js';
export * from './resolve.js';
export * from './table.js';
