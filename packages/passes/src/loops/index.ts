import type { Pass } from '@lanewise/pass-manager';

export const loopPasses: readonly Pass[] = [];
