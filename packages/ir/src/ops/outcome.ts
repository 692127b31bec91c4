/**
 * What went wrong in one evaluation. Evaluators always return the run-time result and leave a note
 * here, so one evaluator serves const-expressions (any note is an error), folding (an open result is left
 * alone) and interpretation (notes are ignored).
 */
export class Outcome {
  /** The first reason why a const-expression may not do this, or ''. */
  reason = '';
  /** Whether the result is not finite, or WGSL leaves it to the device. */
  open = false;

  /** `constant` says whether a const- or override-expression is being evaluated. */
  constructor(readonly constant: boolean) {}

  /** Notes an error in a const-expression that has a defined result at run time. */
  forbid(reason: string): void {
    this.reason ||= reason;
  }

  /** Notes an error in a const-expression that has no one finite result at run time. */
  leaveOpen(reason: string): void {
    this.reason ||= reason;
    this.open = true;
  }
}
