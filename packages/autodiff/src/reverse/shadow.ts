import type { Value } from '@lanewise/ir';
import type { Code } from '../code.js';

/** One step from a pointer to a part: a fixed part's number, or a value of the new code. */
export type Step = { readonly field: number } | { readonly index: Value };

/** Holds the adjoint of a variable or buffer, part for part. `source` and `target` point to local variables. */
export interface Shadow {
  /** Adds to a part. If `mayBeIdle`, the part may be out of range or another invocation's when there is nothing to add. */
  add(steps: readonly Step[], source: Value, mayBeIdle: boolean): void;
  /** Clears a part, after adding it to `target` if there is one. */
  take(steps: readonly Step[], target: Value | undefined): void;
}

/** A shadow of the same type as the original, for memory of which no two invocations add to the same part. */
export class PlainShadow implements Shadow {
  constructor(
    readonly code: Code,
    readonly root: Value,
    readonly isShared: boolean,
  ) {}

  add(steps: readonly Step[], source: Value, mayBeIdle: boolean): void {
    const { code } = this;
    const add = (): void => code.addInto(this.#partAt(steps), source);
    if (mayBeIdle && this.isShared) code.when(code.holdsNonZero(source), add);
    else add();
  }

  take(steps: readonly Step[], target: Value | undefined): void {
    const { code } = this;
    const part = this.#partAt(steps);
    if (target !== undefined) code.addInto(target, part);
    code.eachLeaf([part], ([leaf]) => code.store(leaf, code.zero(code.pointee(leaf))));
  }

  #partAt(steps: readonly Step[]): Value {
    const { code } = this;
    let part = this.root;
    for (const step of steps)
      part = 'field' in step ? code.field(part, step.field) : code.index(part, step.index);
    return part;
  }
}
