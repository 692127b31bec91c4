import { type Diagnostic, formatDiagnostic, LineMap } from '@lanewise/ir';
import type { UnpluginContext, UnpluginMessage } from 'unplugin';

/** Tells the bundler. Some stop at the first error, so all of a file's errors go in one message. */
export function report(
  context: UnpluginContext,
  file: string,
  text: string | undefined,
  diagnostics: readonly Diagnostic[],
  denyWarnings: boolean,
): void {
  const lines = text === undefined ? undefined : new LineMap(text);
  const messageOf = (group: readonly Diagnostic[]): UnpluginMessage => ({
    message: group.map((diagnostic) => formatDiagnostic(diagnostic, lines, { file })).join('\n\n'),
    id: file,
    // Bundlers count columns from 0.
    loc: { file, line: group[0].line, column: group[0].column - 1 },
  });
  const fails = ({ severity }: Diagnostic): boolean =>
    severity === 'error' || (denyWarnings && severity === 'warning');
  for (const diagnostic of diagnostics) if (!fails(diagnostic)) context.warn(messageOf([diagnostic]));
  if (diagnostics.some(fails)) context.error(messageOf(diagnostics.filter(fails)));
}
