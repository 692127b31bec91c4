import type { Pass } from '@lanewise/pass-manager';
import { bindPointers } from './bind-pointers.js';
import { copyPointees } from './copy-pointees.js';
import { expandBuiltins } from './expand-builtins.js';
import { expandInputs } from './expand-inputs.js';
import { lowerToWords } from './lower-to-words.js';

export { findUnportable, type Unportable } from './unportable.js';
export { bindPointers, copyPointees, expandBuiltins, expandInputs, lowerToWords };

/** In the order that they need: only a bound pointer shows its variable, and words make bitcasts to expand. */
export const portablePasses: readonly Pass[] = [
  bindPointers,
  copyPointees,
  lowerToWords,
  expandBuiltins,
  expandInputs,
];
