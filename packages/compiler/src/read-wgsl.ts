import { CompileError } from '@lanewise/ir';
import { readWgsl, textOf, type WgslSource } from '@lanewise/wgsl';
import { withUniformityAdvice } from './check.js';
import { repairUniformity } from './fix-uniformity.js';
import type { ReadOptions } from './options.js';
import { checkRoots, markRoots } from './roots.js';
import type { Shader } from './shader.js';

/** Checks WGSL and turns it into IR. Throws `CompileError` if it is not valid. */
export function readWgslSource(
  source: WgslSource,
  options: ReadOptions,
  companions?: readonly string[],
): Shader {
  const { fixUniformity, allowNonUniform, roots } = options;
  checkRoots(roots);
  const { module, diagnostics, deferred } = readWgsl(source, {
    uniformity: fixUniformity || allowNonUniform ? 'defer' : 'error',
    roots,
    companions,
  });
  if (!module) throw new CompileError(withUniformityAdvice(diagnostics));
  markRoots(module, roots);
  if (allowNonUniform) diagnostics.push(...deferred);
  else if (deferred.length > 0 && !repairUniformity(module))
    throw new CompileError([...deferred, ...diagnostics]);
  const text = textOf(source);
  return { module, format: 'wgsl', text, diagnostics };
}
