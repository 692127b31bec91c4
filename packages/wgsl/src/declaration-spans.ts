import { Report } from './report.js';
import { resetExpressions } from './syntax/expression-table.js';
import { parseModule } from './syntax/parse-module.js';

/** Where each module-scope name of a valid shader is declared. The IR keeps spans only for instructions. */
export function declarationSpans(
  source: string,
): Map<string, { readonly start: number; readonly end: number }> {
  const { declarations } = parseModule(new Report(source));
  resetExpressions();
  return new Map(declarations.map(({ start, end }) => [source.slice(start, end), { start, end }]));
}
