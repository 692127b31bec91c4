import { OptionError } from '@lanewise/compiler';
import { CompileError, type Diagnostic, formatDiagnostic, LineMap } from '@lanewise/ir';
import { ProjectError } from '@lanewise/project';
import { Exit, raiseExit, UsageError } from '../exit.js';
import type { Input } from '../input/file.js';

/** Whether a stream is a terminal that wants colour. */
export function wantsColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

/** Prints diagnostics to stderr with their source lines. */
export function reportDiagnostics({ name, content, texts }: Input, diagnostics: readonly Diagnostic[]): void {
  const lines = typeof content === 'string' ? new LineMap(content) : undefined;
  const options = {
    file: name,
    colors: wantsColor(process.stderr),
    readFile: (other: string) => texts.get(other),
  };
  for (const diagnostic of diagnostics) {
    const text = formatDiagnostic(diagnostic, lines, options);
    process.stderr.write(`${text.trimEnd()}\n\n`);
  }
}

export const isUsageError = (error: unknown): error is Error =>
  error instanceof UsageError || error instanceof OptionError || error instanceof ProjectError;

/** Prints an error that has no place in a shader, and raises the exit code to match. */
export function reportError(error: unknown): void {
  const usage = isUsageError(error);
  const expected = usage || error instanceof CompileError;
  const message = expected ? error.message : `internal fault in Lanewise: ${(error as Error).stack ?? error}`;
  process.stderr.write(`error: ${message}\n`);
  raiseExit(usage ? Exit.Usage : Exit.Fault);
}

/** Runs `work` on a shader. If the shader is refused, prints why, sets the exit code and returns `undefined`. */
export function reportingRefusal<T>(input: Input, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    reportDiagnostics(input, error.diagnostics);
    raiseExit(Exit.Fault);
    return undefined;
  }
}
