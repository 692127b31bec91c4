import { configure, type Level, type Pass } from '@lanewise/pass-manager';
import {
  boundIndices,
  boundLoops,
  dce,
  deadDeclarations,
  deadParams,
  deadStores,
  type ExpectPasses,
  flatten,
  foldRanges,
  foldSubgroups,
  forward,
  freshZeros,
  gvn,
  inline,
  joinStages,
  keepInRegisters,
  licm,
  localize,
  MAX_ARRAY_REGISTERS,
  mergeLoads,
  promote,
  promotePointers,
  promotePrivates,
  pruneBarriers,
  sccp,
  shareWorkgroup,
  simplify,
  simplifyCfg,
  split,
  unroll,
  unrollPartly,
  weakenAtomics,
} from '@lanewise/passes';

// A pass skips each function that has not changed since it last ran, so repeating one costs little.
const CLEAN_UP = [simplify, simplifyCfg, dce];

const O1: readonly Pass[] = [localize, promote, ...CLEAN_UP, deadDeclarations];

const O2: readonly Pass[] = [
  promotePointers,
  inline,
  localize,
  split,
  promote,
  simplify,
  sccp,
  simplifyCfg,
  dce,
  deadParams,
  inline,
  localize,
  promotePrivates,
  split,
  promote,
  simplify,
  simplifyCfg,
  gvn,
  forward,
  foldSubgroups,
  weakenAtomics,
  deadStores,
  simplify,
  dce,
  simplifyCfg,
  flatten,
  licm,
  simplify,
  gvn,
  dce,
  deadDeclarations,
];

const inlineFreely = configure(inline, { growth: 200, registers: 128 });
const hoistFreely = configure(licm, { mayGrow: true, registers: 64 });
/** What follows unrolling: constant indices let arrays become values, and ranges settle the tests that are left. */
const AFTER_UNROLLING = [
  configure(split, { maxElements: MAX_ARRAY_REGISTERS }),
  promote,
  simplify,
  gvn,
  foldRanges,
  ...CLEAN_UP,
];

// Inlining comes first, so that no driver is left to copy a body that is already unrolled.
export const BEFORE_KERNEL_PASSES = O2.map((pass) => (pass === inline ? inlineFreely : pass));

/** The rest of `-O3`. `onNewIndices` runs wherever unrolling has made indices constant. */
const kernelPasses = (onNewIndices: readonly Pass[]): Pass[] => [
  hoistFreely,
  configure(unroll, { warn: false }),
  ...onNewIndices,
  ...AFTER_UNROLLING,
  unroll,
  ...onNewIndices,
  ...AFTER_UNROLLING,
  shareWorkgroup,
  freshZeros,
  joinStages,
  simplify,
  pruneBarriers,
  hoistFreely,
  gvn,
  keepInRegisters,
  promote,
  forward,
  deadStores,
  ...CLEAN_UP,
  flatten,
  hoistFreely,
  unrollPartly,
  ...CLEAN_UP,
  gvn,
  // These choose spellings, which the passes above would undo.
  mergeLoads,
  boundLoops,
  boundIndices,
  simplifyCfg,
  dce,
  deadDeclarations,
];

const SCALAR_PASSES: Record<Level, readonly Pass[]> = { 0: [], 1: O1, 2: O2, 3: BEFORE_KERNEL_PASSES, s: O2 };

/** What `-O2` steps down through if its output has more tokens than its input. */
export const FRUGAL_PIPELINES: readonly (readonly Pass[])[] = [
  O2,
  O2.filter((pass) => pass !== gvn && pass !== forward && pass !== licm),
  [...CLEAN_UP, deadDeclarations],
];

/** The passes that a level runs, in order. With `cases`, the scalar passes run again on the specialised copies. */
export function pipelineOf(level: Level, cases?: ExpectPasses): readonly Pass[] {
  const scalar = SCALAR_PASSES[level];
  const kernel = level === 3 ? kernelPasses(cases ? [cases.fold] : []) : [];
  if (!cases) return [...scalar, ...kernel];
  return [...scalar, cases.split, cases.fold, ...scalar, ...kernel, cases.join];
}
