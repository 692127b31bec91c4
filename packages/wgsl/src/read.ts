import type { Diagnostic, IrModule } from '@lanewise/ir';
import { type CheckedModule, checkModule } from './check/module.js';
import { LIMITS } from './limits.js';
import { lowerModule } from './lower/module.js';
import { Report, STOP } from './report.js';
import { resetExpressions } from './syntax/expression-table.js';
import { describeForeignText } from './syntax/foreign-text.js';
import { parseModule } from './syntax/parse-module.js';
import { checkUniformity } from './uniformity/analysis.js';

export interface CheckResult {
  /** Whether Chrome accepts the shader. If not, at least one diagnostic is an error. */
  ok: boolean;
  diagnostics: Diagnostic[];
}

export interface ReadOptions {
  /** With `'defer'`, a module whose only errors are about uniformity is still lowered. */
  uniformity?: 'error' | 'defer';
}

export interface ReadResult {
  /** Absent exactly when a diagnostic is an error. */
  module: IrModule | undefined;
  diagnostics: Diagnostic[];
  /** The uniformity errors that `uniformity: 'defer'` kept out of `diagnostics`. */
  deferred: Diagnostic[];
  tokenCount: number;
}

/** Checks WGSL as Chrome would. Bad input never makes it throw. */
export function checkWgsl(source: string): CheckResult {
  const { report } = analyze(source);
  resetExpressions();
  return { ok: report.errorCount === 0, diagnostics: report.diagnostics };
}

/** Checks WGSL as `checkWgsl` does, then lowers it to IR. */
export function readWgsl(source: string, options: ReadOptions = {}): ReadResult {
  const { report, checked, tokenCount } = analyze(source);
  const { diagnostics, errorCount } = report;
  const module =
    checked && (errorCount === 0 || options.uniformity === 'defer') ? lowerModule(checked) : undefined;
  resetExpressions();
  module?.sources.add(source);
  if (!module || errorCount === 0) return { module, diagnostics, deferred: [], tokenCount };
  return {
    module,
    diagnostics: diagnostics.filter(({ severity }) => severity !== 'error'),
    deferred: diagnostics.filter(({ severity }) => severity === 'error'),
    tokenCount,
  };
}

/** `checked` is there if the module breaks no rule but those on uniformity. */
function analyze(source: string): { report: Report; checked: CheckedModule | undefined; tokenCount: number } {
  if (source.length > LIMITS.sourceLength) {
    const report = new Report('');
    report.error(
      { start: 0, end: 0 },
      `the shader is too large: it has ${source.length} characters, and the limit is 16 MiB`,
    );
    return { report, checked: undefined, tokenCount: 0 };
  }
  const report = new Report(source);
  let parsed = false;
  let tokenCount = 0;
  let checked: CheckedModule | undefined;
  try {
    const syntax = parseModule(report);
    tokenCount = syntax.tokenCount;
    parsed = report.errorCount === 0;
    const module = parsed ? checkModule(report, syntax) : undefined;
    if (module && report.errorCount === 0) {
      checked = module;
      checkUniformity(report, module.functions);
    }
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
  }
  if (!parsed) nameForeignText(report);
  return { report, checked, tokenCount };
}

/** Replaces the syntax errors in text that is not WGSL at all with one that says what it is. */
function nameForeignText({ source, diagnostics }: Report): void {
  const foreign = describeForeignText(source);
  if (!foreign) return;
  diagnostics[0] = { ...diagnostics[0], message: foreign.message, notes: [{ message: foreign.remedy }] };
  diagnostics.length = 1;
}
