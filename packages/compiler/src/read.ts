import {
  CompileError,
  type Diagnostic,
  IrError,
  type IrModule,
  LineMap,
  NONE,
  parseModule,
  verifyModule,
} from '@lanewise/ir';
import { readSpirv } from '@lanewise/spirv';
import { readWgsl } from '@lanewise/wgsl';
import { errorAtStart } from './errors.js';
import type { CompileOptions, Source } from './options.js';

export interface Input {
  readonly module: IrModule;
  readonly diagnostics: Diagnostic[];
  /** What the module's spans refer to. */
  readonly text: string;
}

/** Checks a source in any format and turns it into IR. Throws `CompileError` if it is not valid. */
export function readSource(
  source: Source,
  { format, target }: Pick<CompileOptions, 'format' | 'target'> = {},
): Input {
  if (ArrayBuffer.isView(source))
    return { ...readSpirv(source, { forVulkan: target === 'spirv' }), text: '' };
  if (typeof source !== 'string')
    throw new CompileError([errorAtStart('the source must be text, a Uint8Array or a Uint32Array')]);
  if (format === 'ir') return { module: readIr(source), diagnostics: [], text: source };
  const { module, diagnostics } = readWgsl(source);
  if (!module) throw new CompileError(diagnostics);
  return { module, diagnostics, text: source };
}

function readIr(text: string): IrModule {
  const module = parseModule(text);
  try {
    verifyModule(module);
  } catch (error) {
    if (!(error instanceof IrError)) throw error;
    const { fn, inst = NONE } = error;
    const place = fn && inst !== NONE ? new LineMap(text).locate(fn.spanStart(inst), fn.spanEnd(inst)) : {};
    throw new CompileError([{ ...errorAtStart(error.message), ...place }]);
  }
  return module;
}
