/** `run`'s flags `--trace` and `--invocation`, and the print comments of its shader. */
import { DebugError, formatTrace, type NamedValue, Program, Tracer } from '@lanewise/debug';
import type { Shader } from '@lanewise/verify';
import { UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { withWords } from './outputs.js';

export interface TraceFlags {
  trace?: string[];
  invocation?: number[][];
  all?: boolean;
}

const SHOWN_ENTRIES = 200;

export function asUsageErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DebugError ? new UsageError(error.message) : error;
  }
}

/** A tracer, if the flags or a comment ask for one. `isAsWritten` says that the interpreter runs the source itself. */
export function tracerFor(
  { source, format }: Input,
  { module }: Shader,
  flags: TraceFlags,
  isAsWritten: boolean,
): Tracer | undefined {
  const { trace, invocation: invocations, all } = flags;
  const canTrace = isAsWritten && format === 'wgsl' && !ArrayBuffer.isView(source);
  const hasComments = canTrace && module.sources.files.some(({ text }) => /lanewise:\s*print\b/.test(text));
  if (!trace && !hasComments) {
    if (invocations)
      throw new UsageError(
        "--invocation needs --trace, or a '// lanewise: print' comment that the interpreter runs",
      );
    return undefined;
  }
  if (!canTrace)
    throw new UsageError(
      '--trace needs WGSL as it is written, so it does not go with SPIR-V, IR, -O or --device gpu',
    );
  return asUsageErrors(
    () => new Tracer(new Program(source), { trace, invocations, limit: all ? Infinity : SHOWN_ENTRIES }),
  );
}

export function traceText({ entries, omitted, options }: Tracer, file: string): string {
  const lines = entries.map((entry) => formatTrace(entry, file));
  if (omitted > 0)
    lines.push(`… and ${omitted} more, which --all prints; --invocation x,y,z picks one invocation`);
  if (options.trace && lines.length === 0) lines.push('no traced invocation reached any of those statements');
  return lines.map((line) => `${line}\n`).join('');
}

export function traceJson({ entries, omitted }: Tracer): object {
  const json = (values: readonly NamedValue[]): object[] =>
    values.map((each) => ({ ...each, value: each.value === undefined ? undefined : withWords(each.value) }));
  return {
    trace: entries.map((entry) => ({ ...entry, values: json(entry.values), reads: json(entry.reads) })),
    omitted,
  };
}
