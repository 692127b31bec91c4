import type { Pass } from '@lanewise/pass-manager';
import { reduceDivisions } from './reduce-divisions.js';
import { scalarizeIndices } from './scalarize.js';
import { simplifyIndices } from './simplify-indices.js';

export { reduceDivisions, scalarizeIndices, simplifyIndices };

export const indexPasses: readonly Pass[] = [scalarizeIndices, simplifyIndices, reduceDivisions];
