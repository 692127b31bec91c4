import { uniformityViolations } from '@lanewise/analysis';
import type { Diagnostic, IrModule } from '@lanewise/ir';
import { configure, type Pass, PassError, runPipeline } from '@lanewise/pass-manager';
import {
  dce,
  deadDeclarations,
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
import { isUniformityCode, readWgsl } from '@lanewise/wgsl';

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
  const rounds = [[], [], [configure(inline, { growth: Infinity, keepsUniformity: false })], []];
  for (const first of rounds) {
    runPipeline(module, [...first, ...repairs()]);
    if (!isAccepted(module)) continue;
    runPipeline(module, [dce, simplifyCfg, deadDeclarations]);
    return true;
  }
  return false;
}

const ADVICE =
  "this shader is in fact uniform: 'lanewise opt --fix-uniformity' writes an equivalent that is accepted";

/** The diagnostics of a refused shader, with a note on each error if `repairUniformity` would mend it. */
export function withUniformityAdvice(source: string, diagnostics: Diagnostic[]): Diagnostic[] {
  const mayHelp = diagnostics.every(({ severity, code }) => severity !== 'error' || isUniformityCode(code));
  if (!mayHelp || !canRepair(source)) return diagnostics;
  return diagnostics.map((found) =>
    found.severity === 'error' ? { ...found, notes: [...found.notes, { message: ADVICE }] } : found,
  );
}

function canRepair(source: string): boolean {
  const { module } = readWgsl(source, { uniformity: 'defer' });
  try {
    return module !== undefined && repairUniformity(module);
  } catch (error) {
    // The verdict on the shader stands without advice. With the option set, `compile` reports the failure.
    if (error instanceof PassError) return false;
    throw error;
  }
}
