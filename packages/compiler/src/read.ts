import { SUFFIXES } from '@lanewise/autodiff';
import { CompileError, IrError, type IrModule, NONE, parseModule, verifyModule } from '@lanewise/ir';
import { separateLoopHeaders } from '@lanewise/passes';
import { readSpirv } from '@lanewise/spirv';
import { isWgslSource } from '@lanewise/wgsl';
import { addToShader } from './derivatives.js';
import { errorAtStart } from './errors.js';
import { checkList, type ReadOptions, type Source } from './options.js';
import { shaderOfBinary, spirvOptions } from './read-spirv.js';
import { readWgslSource } from './read-wgsl.js';
import { checkRoots, markRoots } from './roots.js';
import type { Shader } from './shader.js';

/** Checks a source in any format and turns it into IR. Throws `CompileError` if it is not valid. */
export function readSource(source: Source, options: ReadOptions = {}): Shader {
  const { derivatives = [], roots } = options;
  checkList('derivatives', derivatives);
  if (derivatives.length === 0) return readFormat(source, options);
  const shader = readFormat(source, { ...options, roots: 'all' });
  for (const fn of shader.module.functions) fn.isRoot = false;
  addToShader(shader, derivatives);
  return withRoots(shader, { roots });
}

function readFormat(source: Source, options: ReadOptions): Shader {
  if (ArrayBuffer.isView(source))
    return withRoots(shaderOfBinary(readSpirv(source, spirvOptions(options)), options.target), options);
  if (!isWgslSource(source))
    throw new CompileError([
      errorAtStart('invalid-source', 'the source must be text, a Uint8Array or a Uint32Array'),
    ]);
  if (options.format === 'ir' && typeof source === 'string')
    return withRoots({ module: readIr(source), format: 'ir', diagnostics: [], text: source }, options);
  return readWgslSource(source, options, options.derivatives && Object.values(SUFFIXES));
}

function withRoots(shader: Shader, { roots }: ReadOptions): Shader {
  checkRoots(roots);
  markRoots(shader.module, roots);
  return shader;
}

function readIr(text: string): IrModule {
  const module = parseModule(text);
  try {
    verifyModule(module);
  } catch (error) {
    if (!(error instanceof IrError)) throw error;
    const { fn, inst = NONE } = error;
    const place = fn && inst !== NONE ? module.sources.locate(fn.spanStart(inst), fn.spanEnd(inst)) : {};
    throw new CompileError([{ ...errorAtStart('invalid-ir', error.message), ...place }]);
  }
  for (const fn of module.functions) separateLoopHeaders(fn);
  return module;
}
