import { AnalysisCache, functionsReachedFrom } from '@lanewise/analysis';
import { type IrFunction, IrModule } from '@lanewise/ir';
import { configure, type Pass, runPasses } from '@lanewise/pass-manager';
import {
  dce,
  deadStores,
  flatten,
  forward,
  gvn,
  licm,
  lowerStacks,
  promote,
  pruneBarriers,
  simplify,
  simplifyCfg,
  split,
  structure,
} from '@lanewise/passes';

const INTO_SSA = [split, promote, simplify, simplifyCfg, dce];

/** The last three make `if … { break; }` and `a && b` into a loop's plain test. */
const PLAIN_TESTS: readonly Pass[] = [structure, lowerStacks, simplifyCfg, flatten, simplifyCfg];

/** These keep a function in canonical form. Hoisting a load out of a loop also takes its accumulation out. */
export const PREPARE: readonly Pass[] = [
  ...INTO_SSA,
  ...INTO_SSA,
  gvn,
  forward,
  configure(licm, { mayGrow: true }),
  simplify,
  gvn,
  deadStores,
  dce,
];

export const FINISH: readonly Pass[] = [
  lowerStacks,
  ...INTO_SSA,
  ...INTO_SSA,
  gvn,
  forward,
  deadStores,
  ...INTO_SSA,
  forward,
  pruneBarriers,
  configure(flatten, { maxCost: 3 }),
  simplify,
  gvn,
  dce,
];

/** The module with only `fn`, which need not be in it, and what that calls. */
function viewFrom(module: IrModule, fn: IrFunction): IrModule {
  const reached = functionsReachedFrom([fn]);
  return Object.assign(new IrModule(module.types), module, {
    functions: [...module.functions.filter((callee) => callee !== fn && reached.has(callee)), fn],
  });
}

/** Readies `fn` and all that it calls for the copy into canonical form. */
export function makeTestsPlain(module: IrModule, fn: IrFunction): void {
  runPasses(viewFrom(module, fn), PLAIN_TESTS);
}

/** Runs `passes` on `fn` alone, which need not be in the module. Gives a cache for analyses of the result. */
export function tidy(module: IrModule, fn: IrFunction, passes: readonly Pass[]): AnalysisCache {
  const view = viewFrom(module, fn);
  const narrowed = passes.map(
    (pass): Pass =>
      'run' in pass ? { ...pass, run: (each, context) => each === fn && pass.run(each, context) } : pass,
  );
  runPasses(view, narrowed);
  return new AnalysisCache(view);
}
