import type { IrFunction, IrModule } from '@lanewise/ir';
import { AnalysisCache, defineModuleAnalysis, type ModuleAnalysis } from '../cache.js';
import { callOrder } from '../call-graph.js';
import { effects } from '../effects.js';
import { FunctionDivergence } from './function-divergence.js';
import { Models, solveCalls } from './solution.js';
import type { DivergenceScope } from './sources.js';

export * from './explain.js';
export { FunctionDivergence } from './function-divergence.js';
export type { DivergenceReason } from './reasons.js';
export { type DivergenceScope, isComponentWise, keepsUniformOperand } from './sources.js';

type ByFunction = ReadonlyMap<IrFunction, FunctionDivergence>;

/**
 * What really differs between invocations, as opposed to what WGSL's rules assume. It follows calls, the
 * members of composites, and function and private variables. Memory that invocations share counts as a
 * source if the module writes to it. Each scope is worked out for the whole module when first asked for.
 */
export class ModuleDivergence {
  readonly #analyses: AnalysisCache;
  readonly #scopes = new Map<
    DivergenceScope,
    { models: Models; results: Map<IrFunction | undefined, ByFunction> }
  >();

  constructor(module: IrModule, analyses: AnalysisCache = new AnalysisCache(module)) {
    this.#analyses = analyses;
  }

  /** What holds for a function in every call to it. */
  of(fn: IrFunction, scope: DivergenceScope = 'subgroup'): FunctionDivergence {
    const found = this.#solve(undefined, scope).get(fn);
    if (found === undefined)
      throw new Error(`'${fn.name}' was not in the module when its divergence was analysed`);
    return found;
  }

  /** The functions that one entry point reaches, callers first, counting only the calls that it makes. */
  from(entryPoint: IrFunction, scope: DivergenceScope = 'subgroup'): ByFunction {
    return this.#solve(entryPoint, scope);
  }

  #solve(entryPoint: IrFunction | undefined, scope: DivergenceScope): ByFunction {
    let known = this.#scopes.get(scope);
    if (known === undefined) {
      known = {
        models: new Models(this.#analyses.module, this.#analyses.getModule(effects), scope),
        results: new Map(),
      };
      this.#scopes.set(scope, known);
    }
    const cached = known.results.get(entryPoint);
    if (cached !== undefined) return cached;
    const result = new Map<IrFunction, FunctionDivergence>();
    const functions = entryPoint ? callOrder(entryPoint, this.#analyses) : this.#analyses.module.functions;
    for (const [fn, state] of solveCalls(known.models, functions, entryPoint)) {
      result.set(
        fn,
        new FunctionDivergence(known.models, state, (caller) => result.get(caller) as FunctionDivergence),
      );
    }
    known.results.set(entryPoint, result);
    return result;
  }
}

export const divergence: ModuleAnalysis<ModuleDivergence> = defineModuleAnalysis({
  name: 'divergence',
  computeModule: (module, analyses) => new ModuleDivergence(module, analyses),
});
