import type { Pass } from '@lanewise/pass-manager';
import { boundIndices } from './bound-indices.js';
import { boundLoops } from './bound-loops.js';
import { foldRanges } from './fold-ranges.js';
import { keepInRegisters } from './keep-in-registers.js';
import { reduceStrength } from './reduce-strength.js';
import { unroll } from './unroll.js';
import { unrollPartly } from './unroll-partly.js';

export { MAX_ARRAY_REGISTERS } from './costs.js';
export type { KeepInRegistersOptions } from './keep-in-registers.js';
export type { ReduceStrengthOptions } from './reduce-strength.js';
export type { UnrollOptions } from './unroll.js';
export type { UnrollPartlyOptions } from './unroll-partly.js';
export { boundIndices, boundLoops, foldRanges, keepInRegisters, reduceStrength, unroll, unrollPartly };

export const loopPasses: readonly Pass[] = [
  unroll,
  unrollPartly,
  foldRanges,
  keepInRegisters,
  reduceStrength,
  boundLoops,
  boundIndices,
];
