import { functionsReachedFrom } from '@lanewise/analysis';
import { Op } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { isCrowded } from '../workgroup/lanes.js';

export const dropLoneBarriers: ModulePass<undefined> = definePass({
  name: 'drop-lone-barriers',
  summary: 'Remove each workgroupBarrier of a workgroup of one invocation, which has nobody to wait for.',
  runModule(module) {
    if (module.isLibrary) return false;
    const shared = functionsReachedFrom(module.entryPoints.filter(isCrowded));
    return module.functions.filter((fn) => {
      const barriers = shared.has(fn) ? [] : fn.insts().filter((inst) => fn.op(inst) === Op.WorkgroupBarrier);
      for (const barrier of barriers) fn.remove(barrier);
      return barriers.length > 0;
    });
  },
});
