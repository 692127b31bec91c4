export const enum Exit {
  Success = 0,
  /** A fault in the shader, or a failed comparison. */
  Fault = 1,
  /** A wrong call, or a file that cannot be read or written. */
  Usage = 2,
}

/** Ends a command with `Exit.Usage` and its message on stderr. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Sets the exit code, unless an earlier file has earned a worse one. */
export function raiseExit(code: Exit): void {
  process.exitCode = Math.max(Number(process.exitCode ?? Exit.Success), code);
}

/** A file system error as a `UsageError`, without the code and system call that Node wraps its reason in. */
export function fileError(action: 'read' | 'write', path: string, error: unknown): UsageError {
  const { message } = error as Error;
  const reason = /^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
  return new UsageError(`cannot ${action} ${path}: ${reason}`, { cause: error });
}
