import type { Pass } from '@lanewise/pass-manager';
import { bindPointers } from './bind-pointers.js';
import { copyPointees } from './copy-pointees.js';
import { expandBuiltins } from './expand-builtins.js';
import { expandInputs } from './expand-inputs.js';
import { extractTests } from './extract-tests.js';
import { lowerToWords } from './lower-to-words.js';

export { findUnportable, type Unportable } from './unportable.js';
export { bindPointers, copyPointees, expandBuiltins, expandInputs, extractTests, lowerToWords };

/**
 * In the order that they need: only a bound pointer shows its variable, words make bitcasts to expand, and any of
 * these can put statements in a test.
 */
export const portablePasses: readonly Pass[] = [
  bindPointers,
  copyPointees,
  lowerToWords,
  expandBuiltins,
  expandInputs,
  extractTests,
];
