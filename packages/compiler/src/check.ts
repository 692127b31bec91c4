import type { Diagnostic } from '@lanewise/ir';
import {
  type CheckOptions,
  type CheckResult,
  checkWgsl,
  isUniformityCode,
  isWgslSource,
  type WgslSource,
} from '@lanewise/wgsl';
import { errorAtStart } from './errors.js';

/** Chrome's verdict on WGSL, with its reasons. Bad input never makes it throw. */
export function check(source: WgslSource, options?: CheckOptions): CheckResult {
  if (!isWgslSource(source))
    return { ok: false, diagnostics: [errorAtStart('invalid-source', 'the source must be text')] };
  const result = checkWgsl(source, options);
  return result.ok ? result : { ok: false, diagnostics: withUniformityAdvice(result.diagnostics) };
}

const ADVICE =
  "if all invocations do agree here, 'lanewise opt --fix-uniformity' may find an equivalent that is accepted";

/** The diagnostics of a refused shader, with a note on the first error if all its errors are about uniformity. */
export function withUniformityAdvice(diagnostics: Diagnostic[]): Diagnostic[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (!errors.every(({ code }) => isUniformityCode(code))) return diagnostics;
  return diagnostics.map((found) =>
    found === errors[0] ? { ...found, notes: [...found.notes, { message: ADVICE }] } : found,
  );
}
