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

export const diagnosticsText = (
  diagnostics: readonly Diagnostic[],
  sources: SourceSet,
  file: string,
): string => diagnostics.map((each) => formatDiagnostic(each, sources, { file })).join('\n\n');
