import { type DominatorTree, dominatorTree } from '@lanewise/cfg';
import { type Analysis, defineAnalysis } from './cache.js';

export const dominators: Analysis<DominatorTree> = defineAnalysis({
  name: 'dominators',
  dependsOn: 'graph',
  compute: (fn) => dominatorTree(fn),
});
