import type { Declaration, Expr, Name, Variable } from './ast.js';
import type { Expressions } from './expressions.js';

/** Binds names while parsing. A name holds its own innermost declaration, so no scope needs a map. */
export class Scopes {
  /** Pairs of a declaration and the earlier one whose name it repeats in the same scope. */
  readonly redeclarations: [Declaration, Declaration][] = [];
  /** How many false conditions enclose the parser. Under one, nothing is declared or mentioned. */
  inactive = 0;
  readonly #spills: [Expr, Variable][];
  readonly #expressions: Expressions;
  readonly #locals: Variable[] = [];
  /** The locals of the conditional blocks in the open scopes, and the depth of the scope that holds each block. */
  #spilled: Map<Name, Variable> | undefined = undefined;
  readonly #spillDepths: [Name, number][] = [];
  #depth = 0;
  /** The number of the module-scope declaration being parsed. */
  #owner = 0;
  #mentions: Expr[] = [];

  constructor(expressions: Expressions, spills: [Expr, Variable][]) {
    this.#spills = spills;
    this.#expressions = expressions;
  }

  get depth(): number {
    return this.#depth;
  }

  /** Ends an item of the module. If that declares something, it takes the mentions since the last. */
  endGlobal(declaration: Declaration | undefined): void {
    this.leaveTo(0);
    const mentions = this.#mentions;
    this.#owner++;
    if (mentions.length > 0) this.#mentions = [];
    if (!declaration) return;
    if (mentions.length > 0) declaration.mentions = mentions;
    const { name } = declaration;
    if (name.global) this.redeclarations.push([declaration, name.global]);
    else name.global = declaration;
  }

  enter(): void {
    this.#depth++;
  }

  leave(): void {
    this.leaveTo(this.#depth - 1);
  }

  leaveTo(depth: number): void {
    const locals = this.#locals;
    while (locals.length > 0 && locals[locals.length - 1].depth > depth) {
      const variable = locals.pop() as Variable;
      variable.name.local = variable.shadowed;
    }
    const blocks = this.#spillDepths;
    while (blocks.length > 0 && blocks[blocks.length - 1][1] > depth)
      this.#spilled?.delete((blocks.pop() as [Name, number])[0]);
    this.#depth = depth;
  }

  /** After `@if(…) { let a = …; }`, wesl-rs has `a` in scope, though the specification does not. */
  spill(variable: Variable): void {
    this.#spilled ??= new Map();
    this.#spilled.set(variable.name, variable);
    this.#spillDepths.push([variable.name, this.#depth]);
  }

  forgetSpills(): void {
    this.#spilled = undefined;
  }

  declare(variable: Variable): void {
    if (this.inactive > 0) return;
    const { name } = variable;
    if (name.local?.depth === this.#depth) this.redeclarations.push([variable, name.local]);
    variable.depth = this.#depth;
    variable.shadowed = name.local;
    name.local = variable;
    this.#locals.push(variable);
  }

  /** Binds an identifier to a local, or notes that it may name a module-scope declaration. */
  bind(identifier: Expr): void {
    const name = this.#expressions.nameOf(identifier);
    if (name.local) {
      this.#expressions.setLocal(identifier, name.local);
      return;
    }
    const spilled = this.#spilled?.get(name);
    if (spilled) this.#spills.push([identifier, spilled]);
    if (name.mentionedBy === this.#owner || this.inactive > 0) return;
    name.mentionedBy = this.#owner;
    this.#mentions.push(identifier);
  }

  /** Takes back the mentions from the expression `first` on, which a condition after them has left out. */
  forgetMentions(first: number): void {
    const mentions = this.#mentions;
    while (mentions.length > 0 && mentions[mentions.length - 1] >= first)
      this.#expressions.nameOf(mentions.pop() as Expr).mentionedBy = -1;
  }
}
