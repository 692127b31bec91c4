import { verifyUniformity } from '@lanewise/analysis';
import { type Diagnostic, type IrModule, verifyModule } from '@lanewise/ir';
import type { Pass } from './pass.js';
import { PassError, type PipelineOptions, runPipeline } from './pipeline.js';

export interface RunOptions extends Omit<PipelineOptions, 'check'> {
  /** Verify the IR after every pass, or after those that this function picks. */
  readonly verify?: boolean | ((pass: Pass) => boolean);
  /** False if verifying should leave out WGSL's rules on uniformity, which SPIR-V need not meet. */
  readonly uniformity?: boolean;
}

/**
 * Runs `passes` over `module` in order and returns what they reported.
 * Throws `CompileError` if one reports an error, and `PassError` if one fails.
 */
export function runPasses(module: IrModule, passes: readonly Pass[], options: RunOptions = {}): Diagnostic[] {
  if (passes.length === 0) return [];
  const { verify = false, uniformity = true } = options;
  const check = (pass: Pass): void => {
    if (!(typeof verify === 'function' ? verify(pass) : verify)) return;
    try {
      verifyModule(module);
      if (uniformity) verifyUniformity(module);
    } catch (error) {
      throw new PassError(pass.name, 'left invalid IR', error);
    }
  };
  return runPipeline(module, passes, Object.assign({ check }, options));
}
