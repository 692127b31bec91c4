import { type Budgets, TARGET } from '@lanewise/ir';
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
  fuseProducts,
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
  reduceDivisions,
  reduceStrength,
  rematerialize,
  reorderSums,
  scalarizeIndices,
  sccp,
  schedule,
  shareExpressions,
  shareWorkgroup,
  simplify,
  simplifyCfg,
  simplifyIndices,
  sink,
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

/** Each run finds what repeats among the functions and calls that the last one made. */
const FOR_SIZE = [shareExpressions, shareExpressions, shareExpressions];

/** Cancels coordinates, and drops the tests that their ranges settle. */
const USE_RANGES = [scalarizeIndices, simplify, gvn, simplifyIndices, foldRanges, ...CLEAN_UP];
/** What follows unrolling: constant indices let arrays become values, and narrow the ranges. */
const AFTER_UNROLLING = [
  configure(split, { maxElements: MAX_ARRAY_REGISTERS }),
  promote,
  simplify,
  ...USE_RANGES,
];

const forwardWithCare = configure(forward, { mindsPressure: true });

/** The first half of `-O3`: `-O2` with freer inlining. */
export function beforeKernelPasses(
  { inlineGrowth, branchCost, spareRegisters }: Budgets = TARGET.budgets,
): Pass[] {
  const freer = new Map<Pass, Pass>([
    [inline, configure(inline, { growth: inlineGrowth })],
    [flatten, configure(flatten, { maxCost: branchCost, mindsPressure: true })],
    [forward, forwardWithCare],
    [licm, configure(licm, { registers: spareRegisters })],
  ]);
  return O2.map((pass) => freer.get(pass) ?? pass);
}

/** The rest of `-O3`. `onNewIndices` runs wherever unrolling has made indices constant. */
function kernelPasses(budgets: Budgets, onNewIndices: readonly Pass[]): Pass[] {
  const { registers, spareRegisters, functionSize } = budgets;
  const hoistFreely = configure(licm, { mayGrow: true, registers: spareRegisters });
  const unrollFully = configure(unroll, {
    size: budgets.unrollSize,
    trips: budgets.unrollTrips,
    arraySize: budgets.unrollArraySize,
    functionSize,
    registers,
  });
  return [
    hoistFreely,
    configure(unrollFully, { warn: false }),
    ...onNewIndices,
    ...AFTER_UNROLLING,
    unrollFully,
    ...onNewIndices,
    ...AFTER_UNROLLING,
    configure(shareWorkgroup, { bytesPerBarrier: budgets.barrierBytes }),
    freshZeros,
    configure(joinStages, { operationsPerBarrier: budgets.barrierCost }),
    simplify,
    pruneBarriers,
    hoistFreely,
    gvn,
    configure(keepInRegisters, { registers: spareRegisters }),
    promote,
    forwardWithCare,
    deadStores,
    ...CLEAN_UP,
    configure(flatten, { maxCost: budgets.branchCost, mindsPressure: true }),
    hoistFreely,
    configure(reduceStrength, { registers: spareRegisters }),
    configure(unrollPartly, {
      factor: budgets.partialUnrollFactor,
      size: budgets.partialUnrollSize,
      registers: spareRegisters,
    }),
    ...CLEAN_UP,
    reduceDivisions,
    simplify,
    gvn,
    mergeLoads,
    boundLoops,
    boundIndices,
    simplifyCfg,
    dce,
    sink,
    reorderSums,
    schedule,
    rematerialize,
    fuseProducts,
    dce,
    deadDeclarations,
  ];
}

export interface PipelineChoices {
  readonly budgets?: Partial<Budgets> | undefined;
  /** The pass `coarsen`, with its factor. */
  readonly coarsening?: Pass | undefined;
  readonly cases?: ExpectPasses | undefined;
}

/** The passes that a level runs, in order. `PASS_ORDER` has the reasons for that order. */
export function pipelineOf(level: Level, choices: PipelineChoices = {}): readonly Pass[] {
  const { cases } = choices;
  const budgets = { ...TARGET.budgets, ...choices.budgets };
  const scalar = level === 3 ? beforeKernelPasses(budgets) : level === 1 ? O1 : level === 0 ? [] : O2;
  const kernel = level === 3 ? kernelPasses(budgets, cases ? [cases.fold] : []) : [];
  const size = level === 's' ? FOR_SIZE : [];
  if (!cases && !choices.coarsening) return [...scalar, ...kernel, ...size];
  // The scalar passes first show what to copy, and then tidy the copies.
  const ranges = level === 0 || level === 1 ? [] : USE_RANGES;
  return [...scalar, ...onCopies([...scalar, ...ranges, ...kernel], choices), ...size];
}

/** `passes`, between the passes that coarsen and specialise. Every case must have the same workgroup size. */
export function onCopies(passes: readonly Pass[], { coarsening, cases }: PipelineChoices): Pass[] {
  const first = coarsening ? [coarsening, promote] : [];
  return cases ? [...first, cases.split, cases.fold, ...passes, cases.join] : [...first, ...passes];
}
