import type { Pass } from '@lanewise/pass-manager';
import { freshZeros } from './fresh-zeros.js';
import { pruneBarriers } from './prune-barriers.js';
import { shareWorkgroup } from './share-workgroup.js';

export type { ShareWorkgroupOptions } from './share-workgroup.js';
export { freshZeros, pruneBarriers, shareWorkgroup };

export const workgroupPasses: readonly Pass[] = [freshZeros, shareWorkgroup, pruneBarriers];
