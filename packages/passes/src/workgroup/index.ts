import type { Pass } from '@lanewise/pass-manager';
import { freshZeros } from './fresh-zeros.js';
import { joinStages } from './join-stages.js';
import { pruneBarriers } from './prune-barriers.js';
import { shareWorkgroup } from './share-workgroup.js';

export type { JoinStagesOptions } from './join-stages.js';
export type { ShareWorkgroupOptions } from './share-workgroup.js';
export { freshZeros, joinStages, pruneBarriers, shareWorkgroup };

export const workgroupPasses: readonly Pass[] = [freshZeros, shareWorkgroup, joinStages, pruneBarriers];
