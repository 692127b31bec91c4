import { CompileError } from '@lanewise/ir';
import { separateLoopHeaders } from '@lanewise/passes';
import type { ReadResult, ReadOptions as SpirvOptions } from '@lanewise/spirv';
import { checkConversionOptions } from './conversion-options.js';
import { repairUniformity } from './fix-uniformity.js';
import type { ReadOptions, Target } from './options.js';
import type { Shader } from './shader.js';

export function spirvOptions(options: ReadOptions): SpirvOptions {
  checkConversionOptions(options);
  const { bindings, samplerOffset, pushConstants, drawOffsets, imageFormats, constants, target } = options;
  const forVulkan = target === 'spirv';
  return { bindings, samplerOffset, pushConstants, drawOffsets, imageFormats, constants, forVulkan };
}

/** SPIR-V has no rules like WGSL's on uniformity, so on its way to WGSL it is always repaired to meet them. */
export function shaderOfBinary(
  { module, diagnostics, deferred, bindings }: ReadResult,
  target: Target | undefined,
): Shader {
  for (const fn of module.functions) separateLoopHeaders(fn);
  if (target === 'wgsl' && deferred.length > 0 && !repairUniformity(module)) throw new CompileError(deferred);
  return { module, format: 'spirv', text: '', diagnostics, ...(target !== 'spirv' && { bindings }) };
}
