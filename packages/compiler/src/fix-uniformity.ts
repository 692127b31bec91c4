import { passesUniformityRules } from '@lanewise/analysis';
import type { IrModule } from '@lanewise/ir';
import { configure, type Pass, runPipeline } from '@lanewise/pass-manager';
import {
  dce,
  deadDeclarations,
  dropLoneBarriers,
  foldSubgroups,
  forward,
  gvn,
  inline,
  localize,
  mergeAlike,
  promote,
  promotePrivates,
  rejoinContinues,
  sccp,
  simplify,
  simplifyCfg,
  split,
  splitMembers,
  uniformLoads,
  unpackUniform,
  vouchUniform,
} from '@lanewise/passes';

/** None of these removes a collective operation that can run, so one that truly diverges is always left to refuse. */
function repairs(): Pass[] {
  const fold = [simplify, gvn, forward, simplify, sccp, simplifyCfg];
  const toValues = [
    localize,
    configure(promotePrivates, { slack: Infinity }),
    split,
    splitMembers,
    split,
    promote,
  ];
  return [
    ...toValues,
    ...fold,
    unpackUniform,
    ...fold,
    mergeAlike,
    foldSubgroups,
    rejoinContinues,
    deadDeclarations,
  ];
}

/**
 * Rewrites a module that WGSL's uniformity rules refuse into an equivalent, and returns whether they accept that.
 * Each round does more than the last: the author's functions survive unless they are in the way, and barriers are
 * added only where no rewriting of values is enough.
 */
export function repairUniformity(module: IrModule): boolean {
  const inlineAll = configure(inline, { growth: Infinity, keepsUniformity: false });
  const rounds = [
    repairs(),
    repairs(),
    [uniformLoads, rejoinContinues],
    [inlineAll, ...repairs()],
    repairs(),
    [dropLoneBarriers, uniformLoads, ...repairs()],
    [vouchUniform],
  ];
  for (const round of rounds) {
    runPipeline(module, round);
    if (!passesUniformityRules(module)) continue;
    runPipeline(module, [dce, simplifyCfg, deadDeclarations]);
    return true;
  }
  return false;
}
