import {
  AnalysisCache,
  callOrder,
  effects,
  functionsReachedFrom,
  Outline,
  outline,
  uniformityViolations,
  variableBytes,
  workgroupExtents,
} from '@lanewise/analysis';
import {
  Builder,
  Constant,
  type EntryPoint,
  type Global,
  hasTrait,
  IrFunction,
  type IrModule,
  TARGET,
  Trait,
  U32,
  VOID,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { callsIn, removeUncalled } from '../calls/call-sites.js';
import { addGlobalsUsed } from '../calls/dead-declarations.js';
import { removeUnreachable } from '../edit/blocks.js';
import { Cloner } from '../edit/clone.js';
import { MAX_DEPTH } from '../loops/region.js';
import { Agreement } from './agreement.js';
import { OriginalInputs, type Triple } from './inputs.js';
import { Jam } from './jam.js';
import { demoteToVariables, draftOf } from './prepare.js';
import { Refusal, TOO_LARGE } from './refusal.js';

export interface CoarsenOptions {
  /** How many invocations become one, or how many along each axis. */
  readonly factor: number | readonly number[];
}

/** Writing a selection recurses, and a row of early exits nests. */
const MAX_BLOCKS = 2000;

export const coarsen: ModulePass<CoarsenOptions> = definePass<CoarsenOptions>({
  name: 'coarsen',
  summary: 'Shrink each workgroup, and have each invocation do the work of several.',
  options: { factor: 1 },
  runModule(module, { options, report }) {
    if ([options.factor].flat().every((factor) => factor === 1)) return false;
    let changed = false;
    for (const entry of module.entryPoints) {
      if (entry.entryPoint?.stage !== 'compute') continue;
      const { functions, globals } = module;
      const at = { fn: entry, inst: entry.first(entry.entry) };
      const before = workgroupExtents(entry.entryPoint);
      try {
        const after = coarsenEntry(module, entry, options.factor);
        const message = `'${entry.name}' now has @workgroup_size(${after.join(', ')}) in place of (${before.join(', ')}); dispatch it as before`;
        report({ severity: 'info', code: 'coarsened', message, at });
        changed = true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        Object.assign(module, { functions, globals });
        report({
          severity: 'warning',
          code: 'not-coarsened',
          message: `cannot coarsen '${entry.name}': ${error.message}`,
          at,
        });
      }
    }
    if (changed) removeUncalled(module);
    return changed;
  },
});

/** Gives `module` new lists of functions and globals, and changes nothing in the old ones. Returns the new size. */
function coarsenEntry(module: IrModule, entry: IrFunction, factor: CoarsenOptions['factor']): Triple {
  const entryPoint = entry.entryPoint as EntryPoint;
  const extents = workgroupExtents(entryPoint);
  const factors = factorsFor(extents, factor);
  const size: Triple = [extents[0] / factors[0], extents[1] / factors[1], extents[2] / factors[2]];
  const usesSubgroups = (fn: IrFunction): boolean =>
    fn.insts().some((inst) => hasTrait(fn.op(inst), Trait.Subgroup));
  if (entryPoint.subgroupSize || [...functionsReachedFrom([entry])].some(usesSubgroups))
    throw new Refusal('it depends on which invocations share a subgroup');

  const original = new AnalysisCache(module);
  const draft = draftOf(entry, original.getModule(effects), original);
  if (draft.blockCount > MAX_BLOCKS) throw new Refusal(TOO_LARGE);
  module.functions = module.functions.map((fn) => (fn === entry ? draft : fn));
  const analyses = new AnalysisCache(module);
  const shape = analyses.get(outline, draft);
  const agreement = new Agreement(draft, analyses);
  if (demoteToVariables(draft, shape) && agreement.hasRaggedSwitch)
    throw new Refusal('it keeps a pointer past an exit that only some invocations take');

  const result = new IrFunction(entry.name, VOID);
  result.span = entry.span;
  result.entryPoint = { ...entryPoint, workgroupSize: size.map((extent) => new Constant(U32, extent)) };
  for (const [index, param] of draft.params.entries())
    result.addParam(draft.nameOf(param), draft.type(param), draft.paramIo[index]);
  const inputs = new OriginalInputs(new Builder(result), size, factors);
  const copies = withOwnPrivates(module, draft, factors[0] * factors[1] * factors[2], analyses).map(
    (source, copy) => {
      const cloner = new Cloner(source, result);
      for (const [index, param] of draft.params.entries())
        cloner.map(param, inputs.of(result.params[index], draft.paramIo[index], copy));
      return cloner;
    },
  );
  new Jam(draft, shape, agreement, result, copies).run();
  removeUnreachable(result);
  module.functions = module.functions.map((fn) => (fn === draft ? result : fn));

  if (new Outline(result).maxDepth > MAX_DEPTH) throw new Refusal('it would be nested too deeply');
  if (variableBytes(result) > TARGET.limits.functionBytes)
    throw new Refusal('its variables would take more bytes than WGSL guarantees');
  const reached = functionsReachedFrom([result]);
  if (uniformityViolations(module).some(({ fn, severity }) => severity === 'error' && reached.has(fn)))
    throw new Refusal("its barriers would no longer pass WGSL's uniformity rules");
  return size;
}

/** A single factor goes to the last axis that it divides, which keeps rows of invocations whole. */
function factorsFor(extents: Triple, factor: CoarsenOptions['factor']): Triple {
  if (extents.includes(Infinity))
    throw new Refusal('an override sets its workgroup size; fix that as a constant');
  const axis =
    typeof factor === 'number'
      ? Math.max(
          0,
          extents.findLastIndex((extent) => extent % factor === 0),
        )
      : 0;
  const [x = 1, y = 1, z = 1] = typeof factor === 'number' ? [1, 1, 1].with(axis, factor) : factor;
  const factors: Triple = [x, y, z];
  if (extents.some((extent, index) => extent % factors[index] !== 0))
    throw new Refusal(
      `its workgroup size (${extents.join(', ')}) cannot be divided by ${typeof factor === 'number' ? factor : `(${factors.join(', ')})`}`,
    );
  return factors;
}

/** `draft`, and copies of it to make `count`. Each copy has its own private variables, and callees that use those. */
function withOwnPrivates(
  module: IrModule,
  draft: IrFunction,
  count: number,
  analyses: AnalysisCache,
): IrFunction[] {
  const privates = new Set<Global>();
  const users = new Set<IrFunction>();
  for (const fn of callOrder(draft, analyses)) {
    const used = new Set<Global>();
    addGlobalsUsed(fn, used);
    const own = [...used].filter(({ space }) => space === 'private');
    for (const global of own) privates.add(global);
    if (fn === draft || own.length > 0 || callsIn(fn).some((call) => users.has(fn.callee(call))))
      users.add(fn);
  }
  if (count * [...privates].reduce((bytes, { type }) => bytes + type.size, 0) > TARGET.limits.privateBytes)
    throw new Refusal('its private variables would take more bytes than WGSL guarantees');

  const drafts = [draft];
  for (let copy = 1; copy < count; copy++) {
    const globals = new Map(
      [...privates].map((global) => [global, { ...global, name: `${global.name}_${copy}` }]),
    );
    const renamed = new Map<unknown, object>(globals);
    const functions = [...users].map((fn) => {
      const own = new IrFunction(`${fn.name}_${copy}`, fn.returnType);
      own.copyFrom(fn, renamed);
      renamed.set(fn, own);
      return own;
    });
    drafts.push(functions.pop() as IrFunction);
    module.globals = [...module.globals, ...globals.values()];
    module.functions = module.functions.toSpliced(module.functions.indexOf(draft), 0, ...functions);
  }
  return drafts;
}
