import { AnalysisCache } from '@lanewise/analysis';
import { type Diagnostic, type IrModule, isResource, overridesByKey } from '@lanewise/ir';
import type { Pass, RunOptions } from '@lanewise/pass-manager';
import { inStage, OptionError } from './errors.js';
import { findNamed, unknownName } from './names.js';
import { type CompileOptions, checkOptions, type Source } from './options.js';
import type { Shader } from './shader.js';

/** What differs between the whole compiler and the one for WGSL alone, so that a bundle holds only what it names. */
export interface Toolchain {
  read(source: Source, options: CompileOptions): Shader;
  choosePasses(shader: Shader, options: CompileOptions): Pass[];
  run(module: IrModule, passes: readonly Pass[], options: RunOptions): Diagnostic[];
  /** Warnings about the module that the passes left. */
  review?(module: IrModule, options: CompileOptions): Diagnostic[];
}

/** A shader with the analyses that its passes left, which whatever comes next may reuse. */
export interface Optimized {
  readonly shader: Shader;
  readonly analyses: AnalysisCache;
}

/** Reads a source and runs the passes that the options choose. */
export function readAndOptimize(toolchain: Toolchain, source: Source, options: CompileOptions): Optimized {
  checkOptions(options);
  const shader = inStage('the front end', () => toolchain.read(source, options));
  return optimizeWith(toolchain, shader, options);
}

/** Runs the passes that the options choose, and adds what they report to the shader's diagnostics. */
export function optimizeWith(toolchain: Toolchain, shader: Shader, options: CompileOptions): Optimized {
  const { module } = shader;
  const { level = 2, target = 'wgsl', fastMath = false, constants = {}, scratch = [], onPass } = options;
  checkNames(module, constants, scratch);
  const passes = toolchain.choosePasses(shader, options);
  const analyses = new AnalysisCache(module);
  const verify = options.verifyIr ?? false;
  const uniformity = shader.format !== 'spirv' || target === 'wgsl';
  const { keepNames = [] } = options;
  const settings = { level, fastMath, constants, scratch, keepNames, verify, onPass, uniformity, analyses };
  const reported = inStage('the pipeline', () => toolchain.run(module, passes, settings));
  shader.diagnostics = [...shader.diagnostics, ...reported, ...(toolchain.review?.(module, options) ?? [])];
  return { shader, analyses };
}

function checkNames(
  module: IrModule,
  constants: Readonly<Record<string, unknown>>,
  scratch: readonly string[],
): void {
  const overrides = overridesByKey(module);
  for (const [key, value] of Object.entries(constants)) {
    if (!overrides.has(key)) throw unknownName('override', key, module.overrides);
    if (typeof value !== 'boolean' && !Number.isFinite(value)) {
      throw new OptionError(
        `the constant '${key}' must be a finite number or a boolean, not ${String(value)}`,
      );
    }
  }
  for (const name of scratch) findNamed('binding', name, module.globals.filter(isResource));
}
