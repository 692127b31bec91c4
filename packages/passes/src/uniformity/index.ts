import type { Pass } from '@lanewise/pass-manager';
import { dropLoneBarriers } from './drop-lone-barriers.js';
import { foldSubgroups } from './fold-subgroups.js';
import { mergeAlike } from './merge-alike.js';
import { rejoinContinues } from './rejoin-continues.js';
import { splitMembers } from './split-members.js';
import { uniformLoads } from './uniform-loads.js';
import { unpackUniform } from './unpack-uniform.js';
import { vouchUniform } from './vouch-uniform.js';

export {
  dropLoneBarriers,
  foldSubgroups,
  mergeAlike,
  rejoinContinues,
  splitMembers,
  uniformLoads,
  unpackUniform,
  vouchUniform,
};

export const uniformityPasses: readonly Pass[] = [
  foldSubgroups,
  unpackUniform,
  splitMembers,
  mergeAlike,
  rejoinContinues,
  uniformLoads,
  dropLoneBarriers,
  vouchUniform,
];
