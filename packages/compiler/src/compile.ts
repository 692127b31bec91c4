import { CompileError, printModule } from '@lanewise/ir';
import { runPasses } from '@lanewise/pass-manager';
import { writeSpirv } from '@lanewise/spirv';
import { check } from './check.js';
import { choosePasses, isForeign } from './choose-passes.js';
import { type Optimized, optimizeWith, type Toolchain } from './driver.js';
import { errorAtStart, inStage } from './errors.js';
import type { CompileOptions, Source } from './options.js';
import { portabilityWarnings, wantsPortable } from './portability.js';
import { readSource } from './read.js';
import { type CompileResult, compileToWgsl } from './to-wgsl.js';
import { type ShaderDevice, type WrapOptions, wrapWith } from './wrap-device.js';

const EVERYTHING: Toolchain = {
  read: (source, { format, target = 'wgsl', fixUniformity }) =>
    readSource(source, { format, target, fixUniformity }),
  choosePasses,
  run: (module, passes, options) =>
    runPasses(module, passes, options.verify ? options : { ...options, verify: isForeign }),
  review: (input, options) => (wantsPortable(options) ? portabilityWarnings(input) : []),
};

/**
 * Checks and optimises a shader. Throws `CompileError` for a fault in it, `OptionError` for one in the
 * options, and `InternalError` for one in the compiler or a plugin.
 */
export function compile(
  source: Source,
  options: CompileOptions & { readonly target: 'spirv' },
): CompileResult<Uint32Array>;
export function compile(
  source: Source,
  options?: CompileOptions & { readonly target?: 'wgsl' | 'ir' | undefined },
): CompileResult;
export function compile(source: Source, options?: CompileOptions): CompileResult<string | Uint32Array>;
export function compile(source: Source, options: CompileOptions = {}): CompileResult<string | Uint32Array> {
  const { target = 'wgsl' } = options;
  if (target === 'wgsl') {
    const result = compileToWgsl(EVERYTHING, source, options);
    if (options.format === 'ir' && typeof source === 'string') refuseInvalid(result.code);
    return result;
  }
  const { input, diagnostics } = optimize(source, options);
  const code = inStage('the back end', () =>
    target === 'ir' ? printModule(input.module) : writeSpirv(input.module),
  );
  return { code, diagnostics };
}

/** IR that verifies can still break one of WGSL's many rules, such as those on stages and address spaces. */
function refuseInvalid(wgsl: string): void {
  const error = check(wgsl).diagnostics.find(({ severity }) => severity === 'error');
  if (error)
    throw new CompileError([errorAtStart('invalid-ir', `this IR is not valid as WGSL: ${error.message}`)]);
}

/** All of `compile` but the writing. */
export const optimize = (source: Source, options: CompileOptions): Optimized =>
  optimizeWith(EVERYTHING, source, options);

/**
 * Makes `device.createShaderModule` optimise what it is given. It changes the device itself and returns it,
 * because browsers refuse a proxy wherever they take a `GPUDevice`.
 */
export function wrapDevice<Device extends ShaderDevice>(device: Device, options: WrapOptions = {}): Device {
  return wrapWith((source, chosen) => compile(source, chosen), device, options);
}
