import type { IrModule } from '@lanewise/ir';
import { configure, type Level, type Pass } from '@lanewise/pass-manager';
import {
  boundIndices,
  boundLoops,
  builtinPasses,
  dce,
  deadDeclarations,
  deadParams,
  deadStores,
  flatten,
  foldRanges,
  foldSubgroups,
  forward,
  freshZeros,
  gvn,
  inline,
  keepInRegisters,
  licm,
  localize,
  lowerStacks,
  MAX_ARRAY_REGISTERS,
  promote,
  promotePointers,
  promotePrivates,
  pruneBarriers,
  sccp,
  shareWorkgroup,
  simplify,
  simplifyCfg,
  specialize,
  split,
  unroll,
  unrollPartly,
  weakenAtomics,
} from '@lanewise/passes';
import { OptionError } from './errors.js';
import type { CompileOptions } from './options.js';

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
const O3: readonly Pass[] = [
  ...O2.map((pass) => (pass === inline ? inlineFreely : pass)),
  configure(unroll, { warn: false }),
  ...AFTER_UNROLLING,
  unroll,
  ...AFTER_UNROLLING,
  shareWorkgroup,
  freshZeros,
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
  boundLoops,
  boundIndices,
  simplifyCfg,
  dce,
  deadDeclarations,
];

const PIPELINES: Record<Level, readonly Pass[]> = { 0: [], 1: O1, 2: O2, 3: O3, s: O2 };

const namesWithout = (...left: readonly Pass[]): string[] =>
  O2.filter((pass) => !left.includes(pass)).map((pass) => pass.name);

/** What `-O2` steps down through if its output has more tokens than its input. */
export const FRUGAL_PIPELINES: readonly (readonly string[])[] = [
  namesWithout(),
  namesWithout(gvn, forward, licm),
  [...CLEAN_UP, deadDeclarations].map((pass) => pass.name),
];

/** The passes that a level runs, in order. */
export const pipelineOf = (level: Level): readonly Pass[] => PIPELINES[level];

/** The chosen passes, after those that the input and the options make necessary. */
export function passesFor(_module: IrModule, options: CompileOptions): Pass[] {
  const chosen = options.passes?.map(passNamed) ?? pipelineOf(options.level ?? 2);
  return [
    ...(Object.keys(options.constants ?? {}).length > 0 ? [specialize] : []),
    ...chosen,
    ...stackPasses(options),
  ];
}

/** Only IR text can hold stacks, and only IR text can be written with them. */
function stackPasses({ format, target, passes, level }: CompileOptions): Pass[] {
  if (format !== 'ir' || target === 'ir') return [];
  return passes || level === 0 ? [lowerStacks] : [lowerStacks, promote, simplify, gvn, dce];
}

function passNamed(name: string): Pass {
  const pass = builtinPasses.find((candidate) => candidate.name === name);
  if (pass) return pass;
  throw new OptionError(
    `no pass is named '${name}'; there are ${builtinPasses.map((known) => known.name).join(', ')}`,
  );
}
