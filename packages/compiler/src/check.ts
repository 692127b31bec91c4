import { type CheckResult, checkWgsl } from '@lanewise/wgsl';
import { errorAtStart } from './errors.js';
import { withUniformityAdvice } from './fix-uniformity.js';

/** Chrome's verdict on WGSL, with its reasons. Bad input never makes it throw. */
export function check(source: string): CheckResult {
  if (typeof source !== 'string')
    return { ok: false, diagnostics: [errorAtStart('invalid-source', 'the source must be text')] };
  const result = checkWgsl(source);
  return result.ok ? result : { ok: false, diagnostics: withUniformityAdvice(source, result.diagnostics) };
}
