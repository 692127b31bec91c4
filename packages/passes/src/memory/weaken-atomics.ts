import {
  AccessMode,
  type AnalysisCache,
  fragmentFunctions,
  functionsReachedFrom,
  liveVariables,
  memoryTraffic,
  rootOf,
  uniformityRequired,
  uses,
} from '@lanewise/analysis';
import {
  type Global,
  type IrFunction,
  type IrModule,
  Op,
  Trait,
  traits,
  type Value,
  VOID,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { canCall } from '../edit/hidden-builtins.js';
import { isCrowded } from '../workgroup/lanes.js';
import { Observers } from './observers.js';

export const weakenAtomics: ModulePass<undefined> = definePass({
  name: 'weaken-atomics',
  summary: 'Turn an atomic whose write nobody can observe into a load, or remove it.',
  preserves: [fragmentFunctions, uniformityRequired],
  runModule(module, { analyses, settings }) {
    const writers = module.functions.filter(
      (fn) => fn.mayHaveTrait(Trait.Atomic) && analyses.get(memoryTraffic, fn).atomics > 0,
    );
    if (writers.length === 0) return false;
    const observers = new Observers(analyses, settings.scratch);
    const watched = watchedGlobals(module, analyses);
    const crowded = functionsReachedFrom(
      module.isLibrary ? module.functions : module.entryPoints.filter(isCrowded),
    );
    return writers.filter((fn) => {
      const overwritten = crowded.has(fn) ? new Set<Value>() : deadWorkgroupWrites(fn, analyses);
      const counts = analyses.get(uses, fn);
      let changed = false;
      for (const inst of fn.insts()) {
        if (!isAtomicWrite(fn, inst)) continue;
        const global = fn.globalOf(rootOf(fn, fn.arg(inst, 0)));
        const isUnseen =
          overwritten.has(inst) ||
          (global !== undefined && !observers.isSeenOutside(global) && !watched.has(global));
        changed = weaken(analyses, fn, inst, isUnseen, counts.count(inst) > 0) || changed;
      }
      return changed;
    });
  },
});

const ATOMIC_WRITE = Trait.Atomic | Trait.Writes;

const isAtomicWrite = (fn: IrFunction, inst: Value): boolean =>
  (traits(fn.op(inst)) & ATOMIC_WRITE) === ATOMIC_WRITE;

/** The globals whose atomics give some instruction a value, and those that a callee might look at. */
function watchedGlobals(module: IrModule, analyses: AnalysisCache): Set<Global | undefined> {
  const watched = new Set<Global | undefined>();
  for (const fn of module.functions) {
    for (const inst of fn.insts()) {
      const op = fn.op(inst);
      const reads = op === Op.WorkgroupUniformLoad || (traits(op) & Trait.Atomic) !== 0;
      if (op !== Op.Call && !(reads && analyses.get(uses, fn).count(inst) > 0)) continue;
      for (const arg of fn.args(inst)) watched.add(fn.globalOf(rootOf(fn, arg)));
    }
  }
  return watched;
}

/** In a workgroup of one, nobody else can look between a write and the next. */
function deadWorkgroupWrites(fn: IrFunction, analyses: AnalysisCache): Set<Value> {
  const dead = new Set<Value>();
  if (!analyses.get(memoryTraffic, fn).isTractable(analyses)) return dead;
  const live = analyses.get(liveVariables, fn);
  for (let block = 0; block < fn.blockCount; block++) {
    live.scan(block, ({ inst, location, mode }) => {
      if (location.root.space === 'workgroup' && !(mode & AccessMode.Fence) && !live.isLive(location))
        dead.add(inst);
    });
  }
  return dead;
}

/**
 * An update that changes nothing is kept while its result is used: unlike a load, it must see the latest value,
 * and shaders poll with it for that reason.
 */
function weaken(
  analyses: AnalysisCache,
  fn: IrFunction,
  inst: Value,
  isUnseen: boolean,
  isUsed: boolean,
): boolean {
  const op = fn.op(inst);
  if (isUsed) {
    if (!isUnseen || op === Op.AtomicCompareExchangeWeak || !canCall(analyses, 'atomicLoad')) return false;
    fn.rewrite(inst, Op.AtomicLoad, [fn.arg(inst, 0)]);
  } else if (isUnseen || changesNothing(fn, inst)) fn.remove(inst);
  else if (op === Op.AtomicExchange && canCall(analyses, 'atomicStore')) {
    fn.rewrite(inst, Op.AtomicStore, fn.args(inst));
    fn.setType(inst, VOID);
    fn.setName(inst, '');
  } else return false;
  return true;
}

function changesNothing(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  const hasZeroIdentity =
    op === Op.AtomicAdd || op === Op.AtomicSub || op === Op.AtomicOr || op === Op.AtomicXor;
  return hasZeroIdentity && fn.constantOf(fn.arg(inst, 1))?.value === 0;
}
