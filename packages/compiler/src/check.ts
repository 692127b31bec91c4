import type { Diagnostic } from '@lanewise/ir';
import {
  type Analysis,
  analyzeWgsl,
  type CheckResult,
  isUniformityCode,
  isWgslSource,
  type Semantics,
  type CheckOptions as WgslOptions,
  type WgslSource,
} from '@lanewise/wgsl';
import { errorAtStart } from './errors.js';
import { type DeviceLimits, limitWarnings } from './review/device-limits.js';

export interface CheckOptions extends WgslOptions {
  /** The limits of the device, where they are not the defaults. */
  readonly limits?: DeviceLimits | undefined;
}

/** As `check`, and for a whole shader that is valid, with the warnings of `review` too. */
export function checkAndReview(
  source: WgslSource,
  options: CheckOptions,
  review: (semantics: Semantics) => Diagnostic[],
): CheckResult {
  if (!isWgslSource(source))
    return { ok: false, diagnostics: [errorAtStart('invalid-source', 'the source must be text')] };
  return verdictOn(analyzeWgsl(source, options), options, review);
}

/** What `check` says of a shader that is already analysed. */
export function verdictOn(
  { ok, diagnostics, semantics }: Analysis,
  options: CheckOptions = {},
  review: (semantics: Semantics) => Diagnostic[] = () => [],
): CheckResult {
  if (!ok) return { ok, diagnostics: withUniformityAdvice(diagnostics) };
  if (!semantics || options.fragment) return { ok, diagnostics };
  return {
    ok,
    diagnostics: [...diagnostics, ...limitWarnings(semantics, options.limits), ...review(semantics)],
  };
}

/**
 * Chrome's verdict on WGSL, with its reasons, and a warning of each limit for which a device would refuse a
 * pipeline. Bad input never makes it throw.
 */
export const check = (source: WgslSource, options: CheckOptions = {}): CheckResult =>
  checkAndReview(source, options, () => []);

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
