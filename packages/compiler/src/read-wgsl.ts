import { CompileError, type Diagnostic, type IrModule } from '@lanewise/ir';
import { readWgsl } from '@lanewise/wgsl';
import { repairUniformity, withUniformityAdvice } from './fix-uniformity.js';

export interface Input {
  readonly module: IrModule;
  readonly diagnostics: Diagnostic[];
  /** What the module's spans refer to. */
  readonly text: string;
  /** How many tokens the source has, if it is WGSL. */
  readonly tokenCount?: number;
}

/** Checks WGSL and turns it into IR. Throws `CompileError` if it is not valid. */
export function readWgslSource(source: string, fixUniformity = false): Input {
  const { module, diagnostics, deferred, tokenCount } = readWgsl(source, {
    uniformity: fixUniformity ? 'defer' : 'error',
  });
  if (!module) throw new CompileError(withUniformityAdvice(source, diagnostics));
  if (deferred.length > 0 && !repairUniformity(module)) throw new CompileError([...deferred, ...diagnostics]);
  return { module, diagnostics, text: source, tokenCount };
}
