import { CompileError, type Diagnostic } from '@lanewise/ir';

/** An option names something that does not exist, or has a value that it cannot take. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
}

/** A fault in the compiler or in a plugin, and not in the shader. */
export class InternalError extends CompileError {
  constructor(
    /** The pass, or the part of the compiler, that failed. */
    readonly stage: string,
    message: string,
    cause: unknown,
  ) {
    super([errorAtStart(`internal error: ${message}`)], { cause });
  }
}

export const errorAtStart = (message: string): Diagnostic => ({
  severity: 'error',
  message,
  line: 1,
  column: 1,
  length: 0,
  notes: [],
});
