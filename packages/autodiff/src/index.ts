export { addDerivatives, type Derived } from './differentiate.js';
export type { Mode } from './formulas.js';
export type { GradientBinding } from './kernel/kernel.js';
export { RequestError } from './refusal.js';
export type { Request } from './request.js';
export { SUFFIXES } from './signatures.js';
