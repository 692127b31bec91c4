import type { Pass } from '@lanewise/pass-manager';
import { deadStores } from './dead-stores.js';
import { forward } from './forward.js';
import { lowerStacks } from './lower-stacks.js';
import { promotePointers } from './promote-pointers.js';
import { promotePrivates } from './promote-privates.js';
import { weakenAtomics } from './weaken-atomics.js';

export type { ForwardOptions } from './forward.js';
export type { LowerStacksOptions } from './lower-stacks.js';
export type { PromotePrivatesOptions } from './promote-privates.js';
export { deadStores, forward, lowerStacks, promotePointers, promotePrivates, weakenAtomics };

export const memoryPasses: readonly Pass[] = [
  forward,
  deadStores,
  weakenAtomics,
  promotePrivates,
  promotePointers,
  lowerStacks,
];
