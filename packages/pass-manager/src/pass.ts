import type { AnalysisCache, AnyAnalysis } from '@lanewise/analysis';
import type { IrFunction, IrModule, Value } from '@lanewise/ir';

export type Level = 0 | 1 | 2 | 3 | 's';

/** What the user asked of the whole compilation. */
export interface Settings {
  readonly level: Level;
  /** Whether float rules that change results may be used. */
  readonly fastMath: boolean;
  /** Values for overrides, by name or by `@id`. */
  readonly constants: Readonly<Record<string, number | boolean>>;
  /** The names of bindings whose final contents the host ignores. */
  readonly scratch: readonly string[];
  /** The names of functions and variables that must stay declared. */
  readonly keepNames: readonly string[];
}

/** A diagnostic from a pass. It is placed at the span of an instruction, if one is given. */
export interface PassReport {
  readonly severity: 'error' | 'warning' | 'info';
  /** A stable name for the rule. The default is the name of the pass. */
  readonly code?: string;
  readonly message: string;
  readonly at?: { readonly fn: IrFunction; readonly inst: Value };
}

export interface PassContext<Options = unknown> {
  readonly module: IrModule;
  readonly analyses: AnalysisCache;
  readonly settings: Settings;
  readonly options: Options;
  /** An error stops the pipeline once the pass has finished. */
  report(report: PassReport): void;
}

interface PassBase<Options> {
  /** Lower case with hyphens. */
  readonly name: string;
  /** One line. */
  readonly summary: string;
  /** The defaults. `configure` makes a pass with others. */
  readonly options?: Options;
  /** Analyses that stay true when the pass changes code. Those of the graph look after themselves. */
  readonly preserves?: readonly AnyAnalysis[];
}

/** Runs on each function, callees first, and changes no other function. */
export interface FunctionPass<Options = unknown> extends PassBase<Options> {
  /** Returns whether it changed anything. It is run again on a function only if that, or one that it calls, has changed since. */
  run(fn: IrFunction, context: PassContext<Options>): boolean;
}

export interface ModulePass<Options = unknown> extends PassBase<Options> {
  /** Returns whether it changed anything, or the functions whose code it changed. */
  runModule(module: IrModule, context: PassContext<Options>): boolean | readonly IrFunction[];
}

export type Pass<Options = unknown> = FunctionPass<Options> | ModulePass<Options>;

export function definePass<Options = undefined>(pass: FunctionPass<Options>): FunctionPass<Options>;
export function definePass<Options = undefined>(pass: ModulePass<Options>): ModulePass<Options>;
export function definePass<Options>(pass: Pass<Options>): Pass<Options> {
  return pass;
}

/** The same pass with some of its options changed. */
export function configure<Options>(pass: Pass<Options>, options: Partial<Options>): Pass<Options> {
  return { ...pass, options: { ...pass.options, ...options } as Options };
}
