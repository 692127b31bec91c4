import { AnalysisCache, type Excess, findExcess } from '@lanewise/analysis';
import { type IrFunction, type IrModule, isResource, structsWithin } from '@lanewise/ir';
import { HiddenWordError } from './error.js';
import type { Style } from './plan/facts.js';
import { type FunctionPlan, planFunction, prepareFunction } from './plan/function.js';
import { expandHiddenBuiltins } from './prepare/hidden-builtins.js';
import { type Interface, interfaceOf } from './print/interface.js';
import type { Printed } from './print/marks.js';
import { ModulePrinter, type PlanOf } from './print/module.js';
import { ReadableNaming } from './print/naming.js';
import { ShortNaming } from './print/short-naming.js';
import { squeeze } from './print/squeeze.js';
import { buildSourceMap, type SourceMap } from './source-map.js';

export interface WriteOptions {
  /** The default is 'readable'. */
  readonly style?: Style;
  /** Keeps the instructions in their order wherever nesting one in its user could change the register pressure. */
  readonly keepOrder?: boolean;
  /** `true` keeps every name of the interface. 'all' keeps only those of entry points and overrides. */
  readonly minify?: boolean | 'all';
  /** Further module-scope declarations that keep their names. */
  readonly keepNames?: readonly string[] | undefined;
  /** Asks for a source map. `fileName` is what it calls a text that has no name of its own. */
  readonly sourceMap?: { readonly fileName: string } | undefined;
  readonly analyses?: AnalysisCache;
  /** With this, a binding whose name hides a word that the output needs is renamed, and this is told the word. */
  readonly onRename?: ((word: string) => void) | undefined;
  /** Is told if the text passes a limit that WGSL guarantees. Chrome and Firefox allow more than those. */
  readonly onExcess?: ((excess: Excess) => void) | undefined;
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
  const { style = 'readable', minify = false, keepNames = [], sourceMap, onRename, onExcess } = options;
  const { analyses = new AnalysisCache(module) } = options;
  const reuse = !minify ? 'none' : style === 'compact' ? 'all' : 'non-integers';
  const planned = minify ? 'compact' : style;
  expandHiddenBuiltins(module);
  const guards = module.functions.map((fn) => prepareFunction(fn, analyses, planned, reuse));
  const variableBytes = new Map<IrFunction, number>();
  const planOf = (fn: IrFunction, index: number): FunctionPlan => {
    const plan = planFunction(fn, guards[index], analyses, planned, reuse, options.keepOrder ?? false);
    variableBytes.set(fn, plan.variableBytes);
    return plan;
  };
  const isBare = minify === 'all' && !module.isLibrary;
  const kept = interfaceOf(module, keepNames, isBare);
  const wantsMarks = sourceMap !== undefined;
  for (;;) {
    try {
      const { text, marks, names } = minify
        ? printMinified(module, module.functions.map(planOf), kept, isBare, wantsMarks)
        : printReadable(module, planOf, kept, style, wantsMarks);
      const excess = onExcess && findExcess(module, (fn) => variableBytes.get(fn) as number);
      if (excess) onExcess(excess);
      const map = sourceMap && buildSourceMap(text, marks, module.sources, sourceMap.fileName);
      return { code: text, ...(map && { map }), ...(names && { names }) };
    } catch (error) {
      const hider =
        error instanceof HiddenWordError && module.globals.find(({ name }) => name === error.word);
      if (!onRename || !hider || !kept.declarations.delete(hider)) throw error;
      onRename(hider.name);
    }
  }
}

type PrintResult = Printed & { readonly names?: Record<string, string> };

function printReadable(
  module: IrModule,
  planOf: PlanOf,
  kept: Interface,
  style: Style,
  wantsMarks: boolean,
): PrintResult {
  const { globals, functions, declared } = module;
  const naming = new ReadableNaming(kept, [...declared.structs, ...globals, ...functions]);
  return new ModulePrinter(module, planOf, { naming, kept, minify: false, style, globals }).print(wantsMarks);
}

function printMinified(
  module: IrModule,
  plans: readonly FunctionPlan[],
  kept: Interface,
  isBare: boolean,
  wantsMarks: boolean,
): PrintResult {
  const used = new Set(module.entryPoints.flatMap((fn) => fn.entryPoint?.resources ?? []));
  const globals = module.globals.filter(
    (global) => !isBare || !isResource(global) || used.has(global) || kept.declarations.has(global),
  );
  const naming = new ShortNaming(kept, module);
  const minify = isBare ? 'all' : true;
  const printer = new ModulePrinter(module, (_, index) => plans[index], {
    naming,
    kept,
    minify,
    style: 'compact',
    globals,
  });
  printer.print(false);
  naming.settle();
  const preamble = naming.abbreviations.map(({ kind, name, text }) => `${kind} ${name} = ${text};`);
  const printed = squeeze(printer.print(wantsMarks, preamble));
  if (!isBare) return printed;

  const resources = globals.filter(isResource);
  const members = structsWithin(resources.map(({ type }) => type)).flatMap((struct) =>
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
