import type { Pass } from '@lanewise/pass-manager';

export const memoryPasses: readonly Pass[] = [];
