import type { IrModule } from '@lanewise/ir';
import { configure, type Level, type Pass } from '@lanewise/pass-manager';
import {
  builtinPasses,
  dce,
  deadDeclarations,
  deadParams,
  deadStores,
  flatten,
  foldSubgroups,
  forward,
  gvn,
  inline,
  licm,
  localize,
  lowerStacks,
  promote,
  promotePrivates,
  sccp,
  simplify,
  simplifyCfg,
  specialize,
  split,
  weakenAtomics,
} from '@lanewise/passes';
import { OptionError } from './errors.js';
import type { CompileOptions } from './options.js';

// A pass skips each function that has not changed since it last ran, so repeating one costs little.
const CLEAN_UP = [simplify, simplifyCfg, dce];

const O1: readonly Pass[] = [localize, promote, ...CLEAN_UP, deadDeclarations];

const O2: readonly Pass[] = [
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

const O3: readonly Pass[] = O2.map((pass) => (pass === inline ? configure(inline, { growth: 200 }) : pass));

const PIPELINES: Record<Level, readonly Pass[]> = { 0: [], 1: O1, 2: O2, 3: O3, s: O2 };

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
