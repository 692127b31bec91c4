import { type Diagnostic, formatDiagnostic, LineMap } from '@lanewise/ir';
import type { UnpluginContext, UnpluginMessage } from 'unplugin';
import type { Surroundings } from './surroundings.js';

/** Tells the bundler. Some stop at the first error, so all of a file's errors go in one message. */
export function report(
  context: UnpluginContext,
  file: string,
  text: string | undefined,
  diagnostics: readonly Diagnostic[],
  denyWarnings: boolean,
  surroundings: Surroundings,
): void {
  const lines = text === undefined ? undefined : new LineMap(text);
  const readFile = (name: string): string | undefined => surroundings.find(name)?.text;
  const named = <Place extends { file?: string }>(place: Place): Place =>
    place.file === surroundings.name ? { ...place, file } : place;
  const placed = (diagnostic: Diagnostic): Diagnostic => ({
    ...named(diagnostic),
    notes: diagnostic.notes.map(named),
  });
  const messageOf = (group: readonly Diagnostic[]): UnpluginMessage => ({
    message: group
      .map((diagnostic) => formatDiagnostic(placed(diagnostic), lines, { file, readFile }))
      .join('\n\n'),
    id: file,
    // Bundlers count columns from 0.
    loc: {
      file: surroundings.find(group[0].file)?.path ?? file,
      line: group[0].line,
      column: group[0].column - 1,
    },
  });
  const fails = ({ severity }: Diagnostic): boolean =>
    severity === 'error' || (denyWarnings && severity === 'warning');
  for (const diagnostic of diagnostics) if (!fails(diagnostic)) context.warn(messageOf([diagnostic]));
  if (diagnostics.some(fails)) context.error(messageOf(diagnostics.filter(fails)));
}
