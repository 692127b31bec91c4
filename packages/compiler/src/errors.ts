import { CompileError, type Diagnostic } from '@lanewise/ir';
import { PassError } from '@lanewise/pass-manager';

/** An option names something that does not exist, or has a value that it cannot take. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
}

/** A fault in the compiler or in a plugin, and not in the shader. */
export class InternalError extends CompileError {
  override readonly name = 'InternalError';

  constructor(
    /** The pass, or the part of the compiler, that failed. */
    readonly stage: string,
    message: string,
    cause: unknown,
  ) {
    super([errorAtStart('internal-error', `internal error: ${message}`)], { cause });
  }
}

export const errorAtStart = (code: string, message: string): Diagnostic => ({
  severity: 'error',
  code,
  message,
  line: 1,
  column: 1,
  length: 0,
  notes: [],
});

/** Reports whatever `run` throws, other than a verdict on the shader, as the compiler's own fault. */
export function inStage<Result>(stage: string, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (error instanceof CompileError || error instanceof OptionError) throw error;
    if (error instanceof PassError) throw new InternalError(error.pass, error.message, error.cause);
    throw new InternalError(
      stage,
      `${stage} failed: ${error instanceof Error ? error.message : String(error)}`,
      error,
    );
  }
}
