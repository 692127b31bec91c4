import { AnalysisCache } from '@lanewise/analysis';
import { type IrFunction, type IrModule, isResource, type StructType, structsWithin } from '@lanewise/ir';
import type { Style } from './plan/facts.js';
import { type FunctionPlan, planFunction, prepareFunction } from './plan/function.js';
import type { Printed } from './print/marks.js';
import { ModulePrinter, type PlanOf, type PrintOptions } from './print/module.js';
import { ReadableNaming } from './print/naming.js';
import { ShortNaming } from './print/short-naming.js';
import { squeeze } from './print/squeeze.js';
import { buildSourceMap, type SourceMap } from './source-map.js';

export interface WriteOptions {
  /** The default is 'readable'. */
  readonly style?: Style;
  /** `true` keeps the names that a host may look up. 'all' keeps only those of entry points and overrides. */
  readonly minify?: boolean | 'all';
  /** Asks for a source map. `fileName` is what it calls a text that has no name of its own. */
  readonly sourceMap?: { readonly fileName: string } | undefined;
  readonly analyses?: AnalysisCache;
  /** `false` leaves out the few tokens that are there only so that wgsl_reflect reads the text rightly. */
  readonly suitsReflection?: boolean;
}

export interface Written {
  readonly code: string;
  readonly map?: SourceMap;
  /** With `minify: 'all'`, the new name of each binding and, by `Struct.member`, of each member of a buffer. */
  readonly names?: Record<string, string>;
}

/**
 * Writes a module of structured functions as WGSL. It may add instructions to them, which change no result.
 * Throws `WriteError` for what WGSL cannot say.
 */
export function writeWgsl(module: IrModule, options: WriteOptions = {}): Written {
  const { style = 'readable', minify = false, sourceMap, analyses = new AnalysisCache(module) } = options;
  const reuse = !minify ? 'none' : style === 'compact' ? 'all' : 'non-integers';
  const planned = minify ? 'compact' : style;
  const guards = module.functions.map((fn) => prepareFunction(fn, analyses, planned, reuse));
  const planOf = (fn: IrFunction, index: number): FunctionPlan =>
    planFunction(fn, guards[index], analyses, planned, reuse);
  const wishes = { wantsMarks: sourceMap !== undefined, suitsReflection: options.suitsReflection ?? true };
  const { text, marks, names } = minify
    ? printMinified(module, module.functions.map(planOf), minify === 'all' && !module.isLibrary, wishes)
    : printReadable(module, planOf, style, wishes);
  const map = sourceMap && buildSourceMap(text, marks, module.sources, sourceMap.fileName);
  return { code: text, ...(map && { map }), ...(names && { names }) };
}

type Wishes = Pick<PrintOptions, 'wantsMarks' | 'suitsReflection'>;
type PrintResult = Printed & { readonly names?: Record<string, string> };

function printReadable(
  module: IrModule,
  planOf: PlanOf,
  style: Style,
  { wantsMarks, suitsReflection }: Wishes,
): PrintResult {
  const { globals, functions, declared } = module;
  const naming = new ReadableNaming(module.interfaceDeclarations(), [
    ...declared.structs,
    ...globals,
    ...functions,
  ]);
  return new ModulePrinter(module, planOf, {
    naming,
    isMinified: false,
    style,
    globals,
    preamble: [],
    wantsMarks,
    suitsReflection,
  }).print();
}

function printMinified(
  module: IrModule,
  plans: readonly FunctionPlan[],
  renamesBindings: boolean,
  { wantsMarks, suitsReflection }: Wishes,
): PrintResult {
  const used = new Set(module.entryPoints.flatMap((fn) => fn.entryPoint?.resources ?? []));
  const globals = module.globals.filter(
    (global) => !renamesBindings || !isResource(global) || used.has(global),
  );
  const resources = globals.filter(isResource);
  const bufferStructs = new Set(structsWithin(resources.map(({ type }) => type)));
  const { isLibrary } = module;
  const keepsMembers = (struct: StructType): boolean =>
    isLibrary || (!renamesBindings && bufferStructs.has(struct));
  const naming = new ShortNaming(module.interfaceDeclarations(!renamesBindings), keepsMembers, !isLibrary);
  const options = {
    naming,
    isMinified: true,
    style: 'compact' as const,
    globals,
    preamble: [],
    wantsMarks: false,
    suitsReflection,
  };
  const planOf: PlanOf = (_, index) => plans[index];
  new ModulePrinter(module, planOf, options).print();
  naming.settle();
  const preamble = naming.abbreviations.map(({ kind, name, text }) => `${kind} ${name} = ${text};`);
  const printed = squeeze(new ModulePrinter(module, planOf, { ...options, preamble, wantsMarks }).print());
  if (!renamesBindings) return printed;

  const members = [...bufferStructs].flatMap((struct) =>
    struct.members.map(({ name }, index) => [`${struct.name}.${name}`, naming.memberName(struct, index)]),
  );
  return {
    ...printed,
    names: Object.fromEntries([
      ...resources.map((global) => [global.name, naming.moduleName(global)]),
      ...members,
    ]),
  };
}
