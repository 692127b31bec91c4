import { type DominatorTree, dominatorTree } from '@lanewise/cfg';
import { type Block, type Constant, type IrFunction, Op } from '@lanewise/ir';
import { type Analysis, defineAnalysis } from './cache.js';

export const dominators: Analysis<DominatorTree> = defineAnalysis({
  name: 'dominators',
  dependsOn: 'graph',
  compute: (fn) => dominatorTree(fn),
});

/** The successor that the branch or switch ending `block` takes for a known condition or selector. */
export function takenSuccessor(fn: IrFunction, block: Block, { value }: Constant): Block {
  const terminator = fn.last(block);
  if (fn.op(terminator) === Op.Branch) return fn.successors(block)[value ? 0 : 1];
  const { selectors, defaultIndex } = fn.cases(terminator);
  const index = selectors.findIndex((group) => group.includes(value as number));
  return fn.successors(block)[index < 0 ? defaultIndex : index];
}
