/**
 * What went wrong in the current evaluation. Evaluators always return the run-time result and leave a note
 * here, so one evaluator serves const-expressions (any note is an error), folding (an open result is left
 * alone) and interpretation (notes are ignored).
 */
export const outcome = {
  /** Whether a const- or override-expression is being evaluated. */
  constant: false,
  /** The first reason why a const-expression may not do this, or ''. */
  reason: '',
  /** Whether the result is not finite, or WGSL leaves it to the device. */
  open: false,
};

/** Notes an error in a const-expression that has a defined result at run time. */
export function forbid(reason: string): void {
  outcome.reason ||= reason;
}

/** Notes an error in a const-expression that has no one finite result at run time. */
export function leaveOpen(reason: string): void {
  outcome.reason ||= reason;
  outcome.open = true;
}
