import type { Declaration, Expr, Variable } from './ast.js';
import { nameOf, setDeclaration } from './expression-table.js';

/** Binds names while parsing. A name holds its own innermost declaration, so no scope needs a map. */
export class Scopes {
  /** Pairs of a declaration and the earlier one whose name it repeats in the same scope. */
  readonly redeclarations: [Declaration, Declaration][] = [];
  readonly #locals: Variable[] = [];
  #depth = 0;
  #owner: Declaration | undefined = undefined;
  readonly #mentions: Expr[] = [];
  #mentionCount = 0;

  get depth(): number {
    return this.#depth;
  }

  /** Starts a module-scope declaration, which takes the mentions in the attributes before it. */
  beginGlobal(declaration: Declaration): void {
    const { name } = declaration;
    this.#owner = declaration;
    if (name.text === '') return;
    if (name.global) this.redeclarations.push([declaration, name.global]);
    else name.global = declaration;
  }

  endGlobal(): void {
    this.leaveTo(0);
    if (this.#owner) this.#owner.mentions = this.#mentions.slice(0, this.#mentionCount);
    this.#owner = undefined;
    this.#mentionCount = 0;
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
    this.#depth = depth;
  }

  declare(variable: Variable): void {
    const { name } = variable;
    if (name.local?.depth === this.#depth) this.redeclarations.push([variable, name.local]);
    variable.depth = this.#depth;
    variable.shadowed = name.local;
    name.local = variable;
    this.#locals.push(variable);
  }

  /** Binds an identifier to a local, or notes that it may name a module-scope declaration. */
  bind(identifier: Expr): void {
    const name = nameOf(identifier);
    if (name.local) {
      setDeclaration(identifier, name.local);
    } else if (name.mentionedBy !== this.#owner || !this.#owner) {
      name.mentionedBy = this.#owner;
      this.#mentions[this.#mentionCount++] = identifier;
    }
  }
}
