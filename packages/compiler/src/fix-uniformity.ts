import { uniformityViolations } from '@lanewise/analysis';
import type { IrModule } from '@lanewise/ir';
import { configure, type Pass, runPipeline } from '@lanewise/pass-manager';
import {
  dce,
  deadDeclarations,
  dropLoneBarriers,
  forward,
  gvn,
  inline,
  localize,
  promote,
  promotePrivates,
  rejoinContinues,
  sccp,
  simplify,
  simplifyCfg,
  split,
  unpackUniform,
} from '@lanewise/passes';

/** None of these removes a collective operation that can run, so one that truly diverges is always left to refuse. */
function repairs(): Pass[] {
  const fold = [simplify, gvn, forward, simplify, sccp, simplifyCfg];
  const toValues = [localize, configure(promotePrivates, { slack: Infinity }), split, promote];
  return [...toValues, ...fold, unpackUniform, ...fold, rejoinContinues, deadDeclarations];
}

const isAccepted = (module: IrModule): boolean =>
  uniformityViolations(module).every(({ severity }) => severity !== 'error');

/**
 * Rewrites a module that WGSL's uniformity rules refuse into an equivalent, and returns whether they accept that.
 * Each round does more than the last, so the author's functions survive unless they are in the way.
 */
export function repairUniformity(module: IrModule): boolean {
  const rounds = [
    [],
    [],
    [configure(inline, { growth: Infinity, keepsUniformity: false })],
    [],
    [dropLoneBarriers],
  ];
  for (const first of rounds) {
    runPipeline(module, [...first, ...repairs()]);
    if (!isAccepted(module)) continue;
    runPipeline(module, [dce, simplifyCfg, deadDeclarations]);
    return true;
  }
  return false;
}
