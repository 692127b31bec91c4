import { AnalysisCache } from '@lanewise/analysis';
import { type Diagnostic, type IrModule, isResource } from '@lanewise/ir';
import type { Pass, RunOptions } from '@lanewise/pass-manager';
import { inStage, OptionError } from './errors.js';
import { type CompileOptions, checkOptions, type Source } from './options.js';
import type { Input } from './read-wgsl.js';

/** What differs between the whole compiler and the one for WGSL alone, so that a bundle holds only what it names. */
export interface Toolchain {
  read(source: Source, options: CompileOptions): Input;
  choosePasses(module: IrModule, options: CompileOptions): Pass[];
  run(module: IrModule, passes: readonly Pass[], options: RunOptions): Diagnostic[];
  /** Warnings about the module that the passes left. */
  review?(input: Input, options: CompileOptions): Diagnostic[];
}

export interface Optimized {
  readonly input: Input;
  readonly analyses: AnalysisCache;
  readonly diagnostics: Diagnostic[];
}

/** Reads a source and runs the passes that the options choose. */
export function optimizeWith(toolchain: Toolchain, source: Source, options: CompileOptions): Optimized {
  checkOptions(options);
  const input = inStage('the front end', () => toolchain.read(source, options));
  const { module } = input;
  const { level = 2, target = 'wgsl', fastMath = false, constants = {}, scratch = [], onPass } = options;
  checkNames(module, constants, scratch);
  const passes = toolchain.choosePasses(module, options);
  const analyses = new AnalysisCache(module);
  const verify = options.verifyIr ?? false;
  const uniformity = typeof source === 'string' || target === 'wgsl';
  const settings = {
    level,
    fastMath,
    constants,
    scratch,
    verify,
    onPass,
    uniformity,
    analyses,
  };
  const reported = inStage('the pipeline', () => toolchain.run(module, passes, settings));
  const remarks = toolchain.review?.(input, options) ?? [];
  return { input, analyses, diagnostics: [...input.diagnostics, ...reported, ...remarks] };
}

function checkNames(
  module: IrModule,
  constants: Readonly<Record<string, unknown>>,
  scratch: readonly string[],
): void {
  for (const [key, value] of Object.entries(constants)) {
    if (!module.overrides.some(({ name, id }) => name === key || (id !== undefined && String(id) === key))) {
      throw new OptionError(`the shader has no override '${key}'${listing(module.overrides)}`);
    }
    if (typeof value !== 'boolean' && !Number.isFinite(value)) {
      throw new OptionError(
        `the constant '${key}' must be a finite number or a boolean, not ${String(value)}`,
      );
    }
  }
  for (const name of scratch) {
    const bindings = module.globals.filter(isResource);
    if (!bindings.some((binding) => binding.name === name))
      throw new OptionError(`the shader has no binding '${name}'${listing(bindings)}`);
  }
}

const listing = (declarations: readonly { readonly name: string }[]): string =>
  declarations.length === 0 ? '' : `; it has ${declarations.map(({ name }) => name).join(', ')}`;
