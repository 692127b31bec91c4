import type { Pass } from '@lanewise/pass-manager';
import { dropLoneBarriers } from './drop-lone-barriers.js';
import { foldSubgroups } from './fold-subgroups.js';
import { rejoinContinues } from './rejoin-continues.js';
import { unpackUniform } from './unpack-uniform.js';

export { dropLoneBarriers, foldSubgroups, rejoinContinues, unpackUniform };

export const uniformityPasses: readonly Pass[] = [
  foldSubgroups,
  unpackUniform,
  rejoinContinues,
  dropLoneBarriers,
];
