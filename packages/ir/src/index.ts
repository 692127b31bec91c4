export * from './builder.js';
export * from './comparisons.js';
export * from './declarations.js';
export * from './diagnostics.js';
export * from './format-diagnostic.js';
export * from './function.js';
export { inferType } from './infer.js';
export * from './layout.js';
export * from './line-map.js';
export * from './module.js';
export * from './op.js';
export * from './ops/index.js';
export * from './overrides.js';
export * from './sources.js';
export * from './stage-values.js';
export * from './swizzle.js';
export * from './target.js';
export * from './terms.js';
export { parseModule } from './text/parse.js';
export {
  type FunctionListing,
  listFunction,
  printFunction,
  printInstruction,
  printModule,
} from './text/print.js';
export * from './type-walks.js';
export * from './types.js';
export { type Block, NONE, type Value } from './value-table.js';
export { type Datum, everyScalar, holdsNegativeZero, isZeroDatum, sameDatum, shortestF32 } from './values.js';
export * from './verify/constructs.js';
export { IrError } from './verify/error.js';
export { typeFault } from './verify/types.js';
export { verifyFunction, verifyModule } from './verify/verify.js';
