import { type Diagnostic, formatDiagnostic, type SourceSet } from '@lanewise/ir';
import type { Finding } from '@lanewise/verify';

/** The shader did something wrong: the sanitiser found a fault, it did not end, or a value is not the expected one. */
export class ShaderFault extends Error {
  override readonly name = 'ShaderFault';

  constructor(
    message: string,
    readonly findings: readonly Finding[] = [],
  ) {
    super(message);
  }
}

export function diagnosticOf({ kind, message, other, calls, ...place }: Finding): Diagnostic {
  const { file, line, column, length } = place;
  const notes = [
    ...(other ? [{ message: 'the other access is here', ...other }] : []),
    ...calls.map((call) => ({ ...call, message: `called from '${call.function}'` })),
  ];
  return {
    severity: 'error',
    code: kind,
    message: `${kind}: ${message}`,
    ...(file && { file }),
    line,
    column,
    length,
    notes,
  };
}

export const diagnosticsText = (
  diagnostics: readonly Diagnostic[],
  sources: SourceSet,
  file: string,
): string => diagnostics.map((each) => formatDiagnostic(each, sources, { file })).join('\n\n');
