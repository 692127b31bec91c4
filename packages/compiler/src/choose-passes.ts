import { type IrFunction, type IrModule, Op } from '@lanewise/ir';
import {
  applyPlacements,
  configure,
  type Level,
  type Pass,
  type Placement,
  PluginError,
  placementsOf,
} from '@lanewise/pass-manager';
import {
  builtinPasses,
  coarsen,
  dce,
  expectPasses,
  gvn,
  lowerStacks,
  portablePasses,
  promote,
  simplify,
  specialize,
  structure,
} from '@lanewise/passes';
import { OptionError } from './errors.js';
import { casesFor } from './expect/expectations.js';
import type { CompileOptions } from './options.js';
import { onCopies, pipelineOf } from './pipelines.js';
import { wantsPortable } from './portability.js';

const BUILTIN_NAMES = new Set(
  [...builtinPasses, coarsen, ...Object.values(expectPasses([]))].map((pass) => pass.name),
);

/** Whether a pass comes from outside, so that what it leaves is always verified. */
export const isForeign = (pass: Pass): boolean => !BUILTIN_NAMES.has(pass.name);

/** The passes that the options choose, among those that the input and the target make necessary. */
export function choosePasses(module: IrModule, options: CompileOptions): Pass[] {
  const { level = 2, constants = {}, budgets, target, passes } = options;
  const placements = pluginPlacements(options);
  const coarsening =
    options.coarsen === undefined ? undefined : configure(coarsen, { factor: options.coarsen });
  const choices = { budgets, coarsening, cases: casesFor(module, options.expect) };
  const named = passes?.map((pass) =>
    typeof pass === 'string' ? passNamed(pass, placements) : checkedPass(pass),
  );
  const chosen = named
    ? onCopies(named, choices)
    : applyPlacements(pipelineOf(safeLevel(module, level), choices), placements, level);

  const steps = [
    ...(Object.keys(constants).length > 0 ? [specialize] : []),
    // Ahead of the level's passes, which then tidy what these write.
    ...(wantsPortable(options) ? portablePasses : []),
    ...chosen,
  ];
  const needsMarks = (steps.length > 0 || target !== 'ir') && module.functions.some((fn) => !fn.structured);
  const marked: Pass[] = needsMarks && steps[0] !== structure ? [structure] : [];
  for (const pass of steps) {
    marked.push(pass);
    if (isForeign(pass)) marked.push(structure);
  }
  // Only IR text can be written with stacks, and a plugin may add some.
  if (target === 'ir') return marked;
  const hasStacks = module.functions.some(makesStack);
  if (!hasStacks && !steps.some(isForeign)) return marked;
  return [
    ...marked,
    lowerStacks,
    ...(passes || level === 0 || !hasStacks ? [] : [promote, simplify, gvn, dce]),
  ];
}

const makesStack = (fn: IrFunction): boolean => fn.valuesOf(Op.StackCreate).length > 0;

/** Memory that is volatile, aliased or fenced must keep every access in order, and the passes of -O1 touch only a shader's own variables. */
function safeLevel(module: IrModule, level: Level): Level {
  const isFragile = module.guarantees.some(
    (each) => each === 'volatile' || each === 'aliased' || each === 'ordered',
  );
  return level !== 0 && isFragile ? 1 : level;
}

function pluginPlacements({ plugins }: CompileOptions): Placement[] {
  if (plugins === undefined) return [];
  try {
    return placementsOf(plugins, builtinPasses);
  } catch (error) {
    throw error instanceof PluginError ? new OptionError(error.message) : error;
  }
}

function checkedPass(pass: Pass): Pass {
  if (typeof pass?.name === 'string' && ('run' in pass || 'runModule' in pass)) return pass;
  throw new OptionError('each of passes must be a pass or the name of one');
}

function passNamed(name: string, placements: readonly Placement[]): Pass {
  const known = [...builtinPasses, ...placements.map(({ pass }) => pass)];
  const pass = known.find((candidate) => candidate.name === name);
  if (pass) return pass;
  throw new OptionError(
    `no pass is named '${name}'; there are ${known.map((other) => other.name).join(', ')}`,
  );
}
