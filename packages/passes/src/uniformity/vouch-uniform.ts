import {
  AnalysisCache,
  divergence,
  Effects,
  type FunctionDivergence,
  functionsReachedFrom,
  outline,
  rootOf,
  WgslUniformity,
} from '@lanewise/analysis';
import {
  atomicType,
  BOOL,
  Builder,
  Flag,
  type Global,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  opInfo,
  roundUp,
  TARGET,
  type Type,
  U32,
  UniformityRule,
  type Value,
  VOID,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { findSuspects } from './suspects.js';

/** WebGPU counts each workgroup variable in units of this many bytes. */
const WORKGROUP_GRANULE = 16;
/** Each round analyses the module again. */
const MAX_ROUNDS = 64;

/**
 * The last resort, for what the divergence analysis proves uniform in a way that no rewriting shows WGSL's rules.
 * A derivative or subgroup operation gets a `diagnostic` filter. No filter covers a barrier, so there the value
 * that decides is passed through workgroup memory, which the rules trust.
 */
export const vouchUniform: ModulePass<undefined> = definePass({
  name: 'vouch-uniform',
  summary:
    "Assert to WGSL's rules what the divergence analysis proves: by a filter, or by workgroupUniformLoad.",
  runModule(module) {
    let changed = filterProvenOperations(module);
    if (!hasRoom(module)) return changed;
    const relay = new Relay(module);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const values = nextToRelay(module);
      if (values.length === 0) break;
      for (const [fn, value] of values) relay.pass(fn, value);
      changed = true;
    }
    return changed;
  },
});

function filterProvenOperations(module: IrModule): boolean {
  const analyses = new AnalysisCache(module);
  const proven = new WgslUniformity(module, analyses, false)
    .violations()
    .filter(({ fn, inst, rule, severity, operand }) => {
      if (rule === UniformityRule.Barrier || severity !== 'error') return false;
      const lanes = analyses
        .getModule(divergence)
        .of(fn, rule === UniformityRule.Subgroup ? 'subgroup' : 'workgroup');
      const block = fn.blockOf(inst);
      const shared = operand === NONE ? opInfo(fn.op(inst)).uniformOperand : operand;
      return (
        !lanes.isDivergentControl(block) && (shared < 0 || !lanes.isDivergentUse(fn.arg(inst, shared), block))
      );
    });
  for (const { fn, inst } of proven) fn.setFlags(inst, fn.flags(inst) | Flag.FilterOff);
  return proven.length > 0;
}

/**
 * Loads of shared memory, whose values are then trusted wherever they go, or else branches. Those where the rules
 * accept the control flow come first, since mending them may mend the rest.
 */
function nextToRelay(module: IrModule): [IrFunction, Value][] {
  const analyses = new AnalysisCache(module);
  const rules = new WgslUniformity(module, analyses, false);
  const barriers = rules.violations().filter(({ rule }) => rule === UniformityRule.Barrier);
  const lanesOf = (fn: IrFunction): FunctionDivergence => analyses.getModule(divergence).of(fn, 'workgroup');
  if (
    barriers.length === 0 ||
    barriers.some(({ fn, inst }) => lanesOf(fn).isDivergentControl(fn.blockOf(inst)))
  )
    return [];
  const inCompute = functionsReachedFrom(
    module.entryPoints.filter(({ entryPoint }) => entryPoint?.stage === 'compute'),
  );
  const inOthers = functionsReachedFrom(
    module.entryPoints.filter(({ entryPoint }) => entryPoint?.stage !== 'compute'),
  );
  const candidates = [...findSuspects(module, analyses)].flatMap(([fn, suspects]) => {
    if (!inCompute.has(fn) || inOthers.has(fn)) return [];
    const insts = analyses.get(outline, fn).order.flatMap((block) => fn.insts(block));
    return insts.flatMap((inst): [IrFunction, Value][] => {
      const value = isSharedLoad(fn, inst) ? inst : isTest(fn, inst) ? fn.arg(inst, 0) : NONE;
      const block = fn.blockOf(inst);
      if (value === NONE || !suspects.has(inst) || !rules.valueMayVary(fn, value) || isRelayed(fn, value))
        return [];
      return lanesOf(fn).isDivergentControl(block) || lanesOf(fn).isDivergentUse(value, block)
        ? []
        : [[fn, inst]];
    });
  });
  const ready = candidates.filter(([fn, inst]) => !rules.controlMayVary(fn, fn.blockOf(inst)));
  const loads = ready.filter(([fn, inst]) => fn.op(inst) === Op.Load);
  return loads.length > 0 ? loads : ready.length > 0 ? ready : candidates.slice(0, 1);
}

const isTest = (fn: IrFunction, inst: Value): boolean =>
  fn.op(inst) === Op.Branch || fn.op(inst) === Op.Switch;

function isSharedLoad(fn: IrFunction, inst: Value): boolean {
  const { kind, size } = fn.type(inst);
  if (fn.op(inst) !== Op.Load || kind !== 'scalar' || size !== U32.size) return false;
  const global = fn.globalOf(rootOf(fn, fn.arg(inst, 0)));
  return global?.access === 'read_write' && global.space !== 'private';
}

const isRelayed = (fn: IrFunction, value: Value): boolean =>
  fn.op(fn.op(value) === Op.Convert || fn.op(value) === Op.Bitcast ? fn.arg(value, 0) : value) ===
  Op.WorkgroupUniformLoad;

/** A shader that fills a device's workgroup memory exactly would not fit with one more variable. */
function hasRoom(module: IrModule): boolean {
  const all = new Effects(module);
  return module.entryPoints.every((fn) => {
    const { reads, writes } = all.of(fn);
    const used = all.globals.filter(
      ({ space }, i) => space === 'workgroup' && (reads.has(i) || writes.has(i)),
    );
    const bytes = used.reduce((sum, { type }) => sum + roundUp(WORKGROUP_GRANULE, type.size), 0);
    return bytes === 0 || bytes % TARGET.limits.workgroupBytes !== 0;
  });
}

/** The word of workgroup memory that values pass through. It is atomic, since all invocations store to it. */
class Relay {
  #word: Global | undefined;

  constructor(readonly module: IrModule) {}

  /** Relays the operand of a branch, or the result of a load. */
  pass(fn: IrFunction, inst: Value): void {
    const builder = new Builder(fn).before(inst);
    const isLoad = fn.op(inst) === Op.Load;
    const value = isLoad ? builder.load(fn.arg(inst, 0)) : fn.arg(inst, 0);
    const type = fn.type(value);
    const recast = (from: Value, to: Type): Value =>
      fn.type(from) === to ? from : builder.unary(type === BOOL ? Op.Convert : Op.Bitcast, to, from);
    const word = fn.global(this.#declared());
    builder.binary(Op.AtomicStore, VOID, word, recast(value, U32));
    const trusted = recast(builder.unary(Op.WorkgroupUniformLoad, U32, word), type);
    if (isLoad) fn.replace(inst, trusted);
    else fn.setArg(inst, 0, trusted);
  }

  #declared(): Global {
    if (!this.#word) {
      const type = atomicType(U32);
      this.#word = {
        name: 'relay',
        space: 'workgroup',
        access: 'read_write',
        type,
        group: undefined,
        binding: undefined,
        initializer: undefined,
      };
      this.module.globals.push(this.#word);
    }
    return this.#word;
  }
}
