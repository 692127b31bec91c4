import {
  derivesPointer,
  effects,
  fragmentFunctions,
  Locations,
  uniformityRequired,
} from '@lanewise/analysis';
import {
  Builder,
  Constant,
  type Global,
  type IrFunction,
  isZeroDatum,
  NONE,
  Op,
  type PointerType,
  pointerType,
  type StructType,
  type Value,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { extractPath } from './parts.js';
import { type Plan, Planner, type Slot } from './private-plan.js';
import { type PrivateUse, PrivateUses, WHOLE } from './private-uses.js';

export interface PromotePrivatesOptions {
  /** How many tokens the new parameters and arguments for one variable may add. */
  readonly slack: number;
}

export const promotePrivates: ModulePass<PromotePrivatesOptions> = definePass({
  name: 'promote-privates',
  summary: 'Turn private variables that functions share into constants, parameters or locals.',
  options: { slack: 0 },
  preserves: [fragmentFunctions, uniformityRequired],
  runModule(module, { analyses, options, settings }) {
    const globals = module.globals.filter(
      ({ name, space }) => space === 'private' && !settings.keepNames.includes(name),
    );
    if (globals.length === 0 || module.isLibrary) return false;
    const privates = new PrivateUses(module, globals);
    const all = analyses.getModule(effects);
    const isWritten = (global: Global): boolean =>
      privates.of(global).some(({ fn }) => all.of(fn).writes.has(all.globalIndex(global)));
    const planner = new Planner(privates, analyses, options.slack);
    const constants = globals.filter((global) => !isWritten(global));
    const plans = globals.filter(isWritten).flatMap((global) => planner.plan(global) ?? []);

    const changed = new Set<IrFunction>();
    for (const global of constants) foldLoads(global, privates.of(global), changed);
    for (const plan of plans) new Promotion(plan, privates, changed).apply();
    const gone = new Set(plans.map(({ global }) => global));
    module.globals = module.globals.filter((global) => !gone.has(global));
    return [...changed];
  },
});

/** A table that is indexed at run time stays in memory, or each load would copy it. */
function foldLoads(global: Global, uses: readonly PrivateUse[], changed: Set<IrFunction>): void {
  const { initializer, name } = global;
  const isZero = !initializer || (initializer.kind === 'constant' && isZeroDatum(initializer.value));
  for (const { fn, inst } of uses) {
    if (fn.op(inst) !== Op.Load) continue;
    const builder = new Builder(fn).before(inst);
    if (isZero) fn.replace(inst, builder.zero(fn.type(inst)));
    else {
      const location = new Locations(fn).of(fn.arg(inst, 0));
      if (location.dynamicDepth > 0) continue;
      const named =
        initializer.kind === 'constant'
          ? new Constant(initializer.type, initializer.value, name)
          : initializer;
      const path = location.pathFrom(location.root).map(({ offset }) => offset);
      fn.replace(inst, extractPath(builder, fn.pipeline(named), path));
    }
    changed.add(fn);
  }
}

/** Carries out one plan. Entry points keep the whole variable as a local, and other functions their slots. */
class Promotion {
  readonly #inEntryPoints = new Map<IrFunction, Value>();

  constructor(
    readonly plan: Plan,
    readonly privates: PrivateUses,
    readonly changed: Set<IrFunction>,
  ) {}

  apply(): void {
    for (const { fn, inst } of this.privates.of(this.plan.global)) {
      if (derivesPointer(fn.op(inst)))
        fn.setType(inst, pointerType('function', (fn.type(inst) as PointerType).element));
      if (fn.entryPoint) this.#localOfEntryPoint(fn);
    }
    for (const slot of this.plan.slots) this.#promoteSlot(slot);
  }

  #builderAtTop(fn: IrFunction): Builder {
    this.changed.add(fn);
    return new Builder(fn).before(fn.first(fn.entry));
  }

  #localOfEntryPoint(fn: IrFunction): Value {
    let local = this.#inEntryPoints.get(fn);
    if (local === undefined) {
      const { global } = this.plan;
      const initial = global.initializer ? fn.pipeline(global.initializer) : NONE;
      local = this.#builderAtTop(fn).variable(global.name, global.type, initial);
      fn.replace(fn.global(global), local);
      this.#inEntryPoints.set(fn, local);
    }
    return local;
  }

  #promoteSlot(slot: Slot): void {
    const { global } = this.plan;
    const { member, type, uses, receivers } = slot;
    const name = member === WHOLE ? global.name : (global.type as StructType).members[member].name;
    const params = new Map([...receivers].map((fn) => [fn, fn.addParam(name, type)]));
    for (const callee of receivers) {
      this.changed.add(callee);
      for (const { caller, call } of this.privates.callsTo(callee))
        caller.setArgs(call, [
          ...caller.args(call),
          params.get(caller) ?? this.#loadBefore(caller, call, member),
        ]);
    }

    const locals = new Map<IrFunction, Value>();
    for (const { fn, inst } of uses) {
      if (!locals.has(fn)) {
        const builder = this.#builderAtTop(fn);
        const { initializer } = global;
        const path = member === WHOLE ? [] : [member];
        const initial =
          slot.isInitial && initializer ? extractPath(builder, fn.pipeline(initializer), path) : NONE;
        locals.set(fn, builder.variable(name, type, params.get(fn) ?? initial));
      }
      if (fn.globalOf(fn.arg(inst, 0)) === global)
        fn.replace(member === WHOLE ? fn.arg(inst, 0) : inst, locals.get(fn) as Value);
    }
  }

  #loadBefore(entryPoint: IrFunction, call: Value, member: number): Value {
    const local = this.#localOfEntryPoint(entryPoint);
    const builder = new Builder(entryPoint).before(call);
    return builder.load(member === WHOLE ? local : builder.field(local, member));
  }
}
