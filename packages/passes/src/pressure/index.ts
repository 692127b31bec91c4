import type { Pass } from '@lanewise/pass-manager';
import { fuseProducts } from './fuse-products.js';
import { rematerialize } from './rematerialize.js';
import { reorderSums } from './reorder-sums.js';
import { schedule } from './schedule.js';
import { sink } from './sink.js';

export type { ReliefOptions } from './relieve.js';
export { fuseProducts, rematerialize, reorderSums, schedule, sink };

export const pressurePasses: readonly Pass[] = [sink, reorderSums, schedule, rematerialize, fuseProducts];
