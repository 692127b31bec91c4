import { CompileError, type IrModule, printModule } from '@lanewise/ir';
import { runPasses } from '@lanewise/pass-manager';
import { writeSpirv } from '@lanewise/spirv';
import { WriteError, writeWgsl } from '@lanewise/webgpu';
import { isUniformityCode } from '@lanewise/wgsl';
import { check } from './check.js';
import { choosePasses, isForeign } from './choose-passes.js';
import { type Optimized, optimizeWith, readAndOptimize, type Toolchain } from './driver.js';
import { errorAtStart, inStage, OptionError } from './errors.js';
import { profiledCases } from './expect/profile.js';
import {
  type CompileOptions,
  checkOptions,
  type OptimizeOptions,
  type Source,
  type WriteOptions,
} from './options.js';
import { portabilityWarnings, wantsPortable } from './portability.js';
import { readSource } from './read.js';
import { clone, type Shader } from './shader.js';
import {
  compileStages,
  type Stages,
  type StagesOptions,
  type StagesResult,
} from './stages/compile-stages.js';
import { type CompileResult, compileToWgsl, writeAsWgsl } from './to-wgsl.js';

export const EVERYTHING: Toolchain = {
  read: (source, options) => readSource(source, { ...options, target: options.target ?? 'wgsl' }),
  choosePasses(shader, options) {
    const { profile, expect } = options;
    if (profile === undefined) return choosePasses(shader.module, options);
    return choosePasses(shader.module, { ...options, expect: expect ?? profiledCases(profile, shader) });
  },
  run: (module, passes, options) =>
    runPasses(module, passes, options.verify ? options : { ...options, verify: isForeign }),
  review: (module, options) => (wantsPortable(options) ? portabilityWarnings(module) : []),
};

type ToSpirv = { readonly target: 'spirv' };
type ToText = { readonly target?: 'wgsl' | 'ir' | undefined };

/**
 * Checks and optimises a shader. Throws `CompileError` for a fault in it, `OptionError` for one in the
 * options, and `InternalError` for one in the compiler or a plugin.
 */
export function compile(source: Source, options: CompileOptions & ToSpirv): CompileResult<Uint32Array>;
export function compile(source: Source, options?: CompileOptions & ToText): CompileResult;
export function compile(source: Source, options?: CompileOptions): CompileResult<string | Uint32Array>;
/** Compiles the sources of one render pipeline together, so that its stages fit each other and pass only what they must. */
export function compile(stages: Stages, options: StagesOptions & ToSpirv): StagesResult<Uint32Array>;
export function compile(stages: Stages, options?: StagesOptions & ToText): StagesResult;
export function compile(stages: Stages, options?: StagesOptions): StagesResult<string | Uint32Array>;
export function compile(
  source: Source | Stages,
  options: StagesOptions = {},
): CompileResult<string | Uint32Array> | StagesResult<string | Uint32Array> {
  return isStages(source)
    ? compileStages(EVERYTHING, compileOne, source, options)
    : compileOne(EVERYTHING, source, options);
}

const isStages = (source: Source | Stages): source is Stages => Array.isArray(source);

function compileOne(
  toolchain: Toolchain,
  source: Source,
  options: CompileOptions,
): CompileResult<string | Uint32Array> {
  if ((options.target ?? 'wgsl') !== 'wgsl')
    return writeOther(readAndOptimize(toolchain, source, options).shader, options);
  const result = compileToWgsl(toolchain, source, options);
  return options.format === 'ir' && typeof source === 'string' ? validated(result) : result;
}

/** All of `compile` but the writing. A shader that has been read already is left as it was. */
export const compileToIr = (source: Source | Shader, options: CompileOptions): Optimized =>
  source instanceof Object && 'module' in source
    ? optimizeWith(EVERYTHING, clone(source), options)
    : readAndOptimize(EVERYTHING, source, options);

/** Runs the passes that the options choose. It changes `shader` and returns it. */
export function optimize(shader: Shader, options: OptimizeOptions = {}): Shader {
  checkOptions(options);
  return optimizeWith(EVERYTHING, shader, options).shader;
}

/** Writes a shader as it stands, and leaves it as it was. */
export function write(shader: Shader, options: WriteOptions & ToSpirv): CompileResult<Uint32Array>;
export function write(shader: Shader, options?: WriteOptions & ToText): CompileResult;
export function write(shader: Shader, options?: WriteOptions): CompileResult<string | Uint32Array>;
export function write(shader: Shader, options: WriteOptions = {}): CompileResult<string | Uint32Array> {
  checkOptions(options);
  const { target = 'wgsl' } = options;
  // The back ends rewrite a module as they go. They also need what an empty pipeline adds: merge marks, no stacks.
  const prepared = optimizeWith(EVERYTHING, clone(shader), { target, passes: [] });
  if (target !== 'wgsl') return writeOther(prepared.shader, options);
  const result = writeAsWgsl(prepared, options);
  return shader.format === 'wgsl' ? result : validated(result);
}

function writeOther(
  { module, diagnostics, format }: Shader,
  { target }: WriteOptions,
): CompileResult<string | Uint32Array> {
  if (target === 'spirv' && format === 'ir') inStage('the back end', () => checkShaderRules(module.clone()));
  if (target === 'spirv' && format === 'spirv' && !module.origin)
    throw new OptionError("to write SPIR-V back with its interface, read it with target: 'spirv'");
  const code = inStage('the back end', () => (target === 'ir' ? printModule(module) : writeSpirv(module)));
  return { code, diagnostics };
}

/** IR that verifies can still break one of WGSL's many rules, such as those on stages and address spaces. */
function validated(result: CompileResult): CompileResult {
  const error = check(result.code).diagnostics.find(({ severity }) => severity === 'error');
  if (!error) return result;
  throw new CompileError([errorAtStart('invalid-ir', `this IR is not valid as WGSL: ${error.message}`)]);
}

/** Vulkan has WGSL's rules on stages and interfaces too, though not its proofs of uniformity or its limits. */
function checkShaderRules(module: IrModule): void {
  let code: string;
  try {
    code = writeWgsl(module).code;
  } catch (error) {
    if (error instanceof WriteError) return;
    throw error;
  }
  const error = check(code).diagnostics.find(
    (found) => found.severity === 'error' && !isUniformityCode(found.code),
  );
  if (error)
    throw new CompileError([errorAtStart('invalid-ir', `this IR is not a valid shader: ${error.message}`)]);
}
