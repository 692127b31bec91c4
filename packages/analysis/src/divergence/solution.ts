import { BitSet } from '@lanewise/dataflow';
import type { Global, IrFunction, IrModule } from '@lanewise/ir';
import { analyzeUniformity, type Uniformity } from '@lanewise/uniformity';
import type { Effects } from '../effects.js';
import { unfollowedPrivates } from './followed.js';
import { Leaves } from './leaves.js';
import { type CallSite, FunctionModel, type OutputSummary, type Surroundings } from './model.js';
import type { DivergenceScope } from './sources.js';

/** A summary analyses its function once for each group of inputs, so this bounds its cost. */
const MAX_INPUT_GROUPS = 64;

/** The models of a module's functions in one scope, and what holds for each whoever calls it. */
export class Models implements Surroundings {
  readonly scope: DivergenceScope;
  readonly leaves = new Leaves();
  readonly isLibrary: boolean;
  readonly unfollowed: ReadonlySet<Global>;
  readonly #effects: Effects;
  /** The globals that any function writes. */
  readonly #written: BitSet;
  readonly #models = new Map<IrFunction, FunctionModel>();
  readonly #own = new Map<IrFunction, Uniformity>();
  readonly #summaries = new Map<IrFunction, OutputSummary[]>();

  constructor(module: IrModule, effects: Effects, scope: DivergenceScope) {
    this.scope = scope;
    this.#effects = effects;
    this.isLibrary = module.isLibrary;
    this.unfollowed = unfollowedPrivates(module, effects);
    this.#written = new BitSet(effects.globals.length);
    for (const fn of module.functions) this.#written.unionWith(effects.of(fn).writes);
    for (const fn of module.functions) {
      const model = new FunctionModel(fn, this);
      this.#models.set(fn, model);
      this.#own.set(fn, analyzeUniformity(model.nodes.program));
    }
  }

  modelOf(fn: IrFunction): FunctionModel {
    return this.#models.get(fn) as FunctionModel;
  }

  /** What diverges in a function when its inputs do not. */
  ownUniformity(fn: IrFunction): Uniformity {
    return this.#own.get(fn) as Uniformity;
  }

  mayBeWritten(global: Global): boolean {
    return this.isLibrary || this.#written.has(this.#effects.globalIndex(global));
  }

  summaryOf(fn: IrFunction): readonly OutputSummary[] {
    let summary = this.#summaries.get(fn);
    if (summary === undefined) {
      summary = this.#summarise(this.modelOf(fn), this.ownUniformity(fn));
      this.#summaries.set(fn, summary);
    }
    return summary;
  }

  /** Sources act independently of each other, so each input can be tried alone. */
  #summarise({ inputs, outputs }: FunctionModel, own: Uniformity): OutputSummary[] {
    const summary = outputs.map((output) => ({ diverges: own.isDivergent(output), inputs: [] as number[] }));
    if (summary.every(({ diverges }) => diverges)) return summary;
    const groupSize = Math.ceil(inputs.length / MAX_INPUT_GROUPS);
    for (let start = 0; start < inputs.length; start += groupSize) {
      const sources = inputs.slice(start, start + groupSize);
      const trial = analyzeUniformity(own.program, { sources, reuse: own });
      for (const [index, output] of outputs.entries()) {
        if (summary[index].diverges || !trial.isDivergent(output)) continue;
        for (let member = 0; member < sources.length; member++) summary[index].inputs.push(start + member);
      }
    }
    return summary;
  }
}

/** One call, with the state of the function that makes it. */
export interface Caller {
  readonly state: FunctionState;
  readonly site: CallSite;
}

/** What diverges in a function, over all the calls to it that are being considered. */
export interface FunctionState {
  readonly model: FunctionModel;
  readonly uniformity: Uniformity;
  readonly callers: readonly Caller[];
  /** Whether code that is not in the module may call it, with anything. */
  readonly isOpen: boolean;
}

/** Passes divergence down from one entry point or, without one, from all of `functions`. Callees come first. */
export function solveCalls(
  models: Models,
  functions: readonly IrFunction[],
  entryPoint: IrFunction | undefined,
): Map<IrFunction, FunctionState> {
  const states = new Map<IrFunction, FunctionState>();
  const callersOf = new Map(functions.map((fn): [IrFunction, Caller[]] => [fn, []]));
  for (const fn of functions.toReversed()) {
    const callers = callersOf.get(fn) as Caller[];
    if (entryPoint !== undefined && fn !== entryPoint && callers.length === 0) continue;
    const model = models.modelOf(fn);
    const own = models.ownUniformity(fn);
    const isOpen = models.isLibrary || (fn.entryPoint === undefined && callers.length === 0);
    const varying = model.inputs.filter(
      (_, input) => isOpen || callers.some((caller) => passesDivergent(caller, input)),
    );
    const sources = [...own.programSources, ...varying];
    const uniformity = varying.length === 0 ? own : analyzeUniformity(own.program, { sources, reuse: own });
    const state = { model, uniformity, callers, isOpen };
    states.set(fn, state);
    for (const site of model.calls) callersOf.get(site.callee)?.push({ state, site });
  }
  return states;
}

export function passesDivergent({ state, site }: Caller, input: number): boolean {
  return state.uniformity.isDivergentUse(site.inputs[input], site.block);
}
