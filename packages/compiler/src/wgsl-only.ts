// The entry `@lanewise/compiler/wgsl`: WGSL to WGSL at every level, for pages that count their bytes.
import { CompileError } from '@lanewise/ir';
import { runPipeline } from '@lanewise/pass-manager';
import { specialize } from '@lanewise/passes';
import { isWgslSource, type WgslSource } from '@lanewise/wgsl';
import type { Toolchain } from './driver.js';
import { errorAtStart, OptionError } from './errors.js';
import { casesFor } from './expect/expectations.js';
import type { CompileOptions } from './options.js';
import { pipelineOf } from './pipelines.js';
import { readWgslSource } from './read-wgsl.js';
import { type CompileResult, compileToWgsl } from './to-wgsl.js';
import { wrapWith } from './wrap/modules.js';
import type { ShaderDevice, WrapOptions } from './wrap/options.js';

export { CompileError, type Diagnostic, formatDiagnostic } from '@lanewise/ir';
export { originalPosition, type SourceMap } from '@lanewise/webgpu';
export { check } from './check.js';
export { InternalError, OptionError } from './errors.js';
export type { CompileResult } from './to-wgsl.js';

const LEFT_OUT = [
  'profile',
  'target',
  'format',
  'coarsen',
  'plugins',
  'passes',
  'verifyIr',
  'portable',
  'specialize',
  'derivatives',
] as const;

export type WgslOptions = Omit<CompileOptions, (typeof LEFT_OUT)[number]>;

const WGSL_ONLY: Toolchain = {
  read(source, options) {
    if (isWgslSource(source)) return readWgslSource(source, options);
    throw new CompileError([
      errorAtStart('invalid-source', "the source must be text; for SPIR-V, import '@lanewise/compiler'"),
    ]);
  },
  choosePasses({ module }, { level = 2, constants = {}, expect, budgets }) {
    const passes = pipelineOf(level, { budgets, cases: casesFor(module, expect) });
    return [...(Object.keys(constants).length > 0 ? [specialize] : []), ...passes];
  },
  run: runPipeline,
};

function refuseLeftOut(options: object): void {
  for (const [name, value] of Object.entries(options)) {
    const isLeftOut = LEFT_OUT.some((other) => other === name) && value !== undefined && value !== 'wgsl';
    if (isLeftOut) throw new OptionError(`for the option '${name}', import '@lanewise/compiler'`);
  }
}

/** As the main `compile`, and with the same output, but only from WGSL to WGSL and with no plugins. */
export function compile(source: WgslSource, options: WgslOptions = {}): CompileResult {
  refuseLeftOut(options);
  return compileToWgsl(WGSL_ONLY, source, options);
}

/** As the main `wrapDevice`, but with no plugins and no specialising. */
export function wrapDevice<Device extends ShaderDevice>(
  device: Device,
  options: Omit<WrapOptions, 'plugins' | 'portable' | 'specialize'> = {},
): Device {
  refuseLeftOut(options);
  return wrapWith(WGSL_ONLY, device, options);
}
