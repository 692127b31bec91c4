import type { Type, Value } from '@lanewise/ir';

/** A `let` or a `var` of the output. */
export class Local {
  /** Given when its declaration is printed. */
  name = '';
  isVariable = false;
  /** Whether it is a `variable` of the IR, which pointers may reach. */
  isMemory = false;
  /** The local whose declaration it uses: itself, unless it took over one that is no longer needed. */
  owner: Local = this;
  /** When it is first and last mentioned, counting statements in the order of the text. */
  first = -1;
  last = -1;
  /** The block that declares it, and how deep that is. */
  scope: Statement[] | undefined = undefined;
  depth = 0;

  constructor(
    public hint: string,
    readonly type: Type,
  ) {}
}

/** A value as it is used: by its tree or name, or through a local that holds it. */
export interface Operand {
  readonly value: Value;
  readonly local: Local | undefined;
  /** The instruction whose leaves are the locals that this mentions, or `NONE`. */
  readonly root: Value;
}

/** With no value and no local, it is `false`. */
export interface Condition extends Operand {
  isNegated: boolean;
}

/** `target = …`. With no value and no local, it assigns zero. */
export interface Assign extends Operand {
  readonly kind: 'assign';
  target: Local;
  /** Whether `value` is computed here, rather than named. */
  readonly computes: boolean;
  declares: boolean;
  readonly inLoop: boolean;
}

/** An `insert`, once `target` holds its composite. */
export interface AssignPart {
  readonly kind: 'assign-part';
  readonly target: Local;
  readonly root: Value;
}

/** `var target: T;` ahead of the construct that assigns it. */
export interface Declare {
  readonly kind: 'declare';
  readonly target: Local;
}

/** A store, a call, or any instruction whose result is not used. */
export interface Effect {
  readonly kind: 'effect';
  readonly root: Value;
}

/** With `root` `NONE`, a return of zero that control never reaches. */
export interface Return {
  readonly kind: 'return';
  readonly root: Value;
}

export interface If {
  readonly kind: 'if';
  readonly condition: Condition;
  accept: Statement[];
  reject: Statement[];
}

export interface Switch {
  readonly kind: 'switch';
  readonly root: Value;
  /** One for each successor. */
  readonly cases: Statement[][];
}

/** A `loop`, or with a test or an update, a `while` or a `for`. */
export interface Loop {
  readonly kind: 'loop';
  /** Whether it must be written as a `for`, even with no update. */
  isFor: boolean;
  initializer: Assign | undefined;
  test: Condition | undefined;
  update: Assign | Effect | undefined;
  readonly body: Statement[];
  continuing: Statement[];
  breakIf: Condition | undefined;
}

export type Statement =
  | Assign
  | AssignPart
  | Declare
  | Effect
  | Return
  | If
  | Switch
  | Loop
  /** WGSL refuses a loop with no written exit, even one that is never entered. */
  | { readonly kind: 'never-break' }
  /** Assigns zero through a pointer parameter. */
  | { readonly kind: 'clear'; readonly pointer: Value }
  | { readonly kind: 'break' }
  | { readonly kind: 'continue' };
