import { divergence, keepsUniformOperand } from '@lanewise/analysis';
import { hasTrait, type IrFunction, Op, Trait, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';

export const foldSubgroups: ModulePass<undefined> = definePass({
  name: 'fold-subgroups',
  summary: 'Replace a subgroup broadcast, shuffle or vote of a value that all lanes share by that value.',
  runModule(module, { analyses }) {
    // All is decided first: the analysis describes the module as it was.
    const folds: [IrFunction, Value][] = [];
    for (const fn of module.functions) {
      if (!fn.mayHaveTrait(Trait.Subgroup)) continue;
      for (let inst = 0; inst < fn.valueCount; inst++) {
        if (!hasTrait(fn.op(inst), Trait.Subgroup) || !returnsSharedOperand(fn.op(inst))) continue;
        const lanes = analyses.getModule(divergence).of(fn, 'subgroup');
        if (!lanes.isDivergentUse(fn.arg(inst, 0), fn.blockOf(inst))) folds.push([fn, inst]);
      }
    }
    for (const [fn, inst] of folds) fn.replace(inst, fn.arg(inst, 0));
    return [...new Set(folds.map(([fn]) => fn))];
  },
});

const LANE_READS = [
  Op.SubgroupShuffle,
  Op.SubgroupShuffleDown,
  Op.SubgroupShuffleUp,
  Op.SubgroupShuffleXor,
  Op.QuadBroadcast,
  Op.QuadSwapDiagonal,
  Op.QuadSwapX,
  Op.QuadSwapY,
];

/** A shuffle from a lane that is not there may give anything, so it may give the shared value too. */
const returnsSharedOperand = (op: Op): boolean => keepsUniformOperand(op) || LANE_READS.includes(op);
