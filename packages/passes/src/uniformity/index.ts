import type { Pass } from '@lanewise/pass-manager';
import { foldSubgroups } from './fold-subgroups.js';
import { rejoinContinues } from './rejoin-continues.js';
import { unpackUniform } from './unpack-uniform.js';

export { foldSubgroups, rejoinContinues, unpackUniform };

export const uniformityPasses: readonly Pass[] = [foldSubgroups, unpackUniform, rejoinContinues];
