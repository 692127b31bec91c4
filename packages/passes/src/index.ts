import type { Pass } from '@lanewise/pass-manager';
import { loopPasses } from './loops/index.js';
import { memoryPasses } from './memory/index.js';

export * from './loops/index.js';
export * from './memory/index.js';

export const builtinPasses: readonly Pass[] = [...memoryPasses, ...loopPasses];
