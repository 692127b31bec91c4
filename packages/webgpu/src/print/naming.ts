import { builtinByName, type IrFunction, Op, type PipelineExpr, type StructType } from '@lanewise/ir';
import { wordKind } from '@lanewise/wgsl';
import type { Interface } from './interface.js';

/** How the declarations of the output get their names. */
export interface Naming {
  /** The predeclared words that are out of reach, because a declaration must keep that name. */
  readonly hidden: ReadonlySet<string>;
  /** The name of a module-scope declaration. */
  moduleName(declaration: object, hint: string): string;
  /** Gives a declaration `name`, or the nearest that is free, even when minifying. */
  pin(declaration: object, name: string): string;
  memberName(struct: StructType, index: number): string;
  /** A shorter name for a type or a constant, if one is worth declaring. */
  abbreviation(kind: 'alias' | 'const', text: string): string | undefined;
  /** With no function, what follows is at module scope. */
  beginFunction(fn: IrFunction | undefined): void;
  /** A name that nothing in scope has. It is held until its scope closes. */
  declareLocal(hint: string): string;
  /** As `declareLocal`, for a parameter of an entry point. */
  declareInput(name: string): string;
  /** Returns a mark for `closeScope`. */
  openScope(): number;
  closeScope(mark: number): void;
}

const ASCII_IDENTIFIER = /^(?:[A-Za-z]|_[A-Za-z0-9])\w*$/;

// In a function, since compiling a Unicode property at load would slow every start.
const isIdentifier = (text: string): boolean =>
  /^(?:\p{XID_Start}|_(?!_)\p{XID_Continue})\p{XID_Continue}*$/u.test(text);

/** `hint` as a WGSL identifier. Names from SPIR-V and from plugins can be any text. */
export function identifier(hint: string, fallback: string): string {
  if (hint === '') return fallback;
  if (!ASCII_IDENTIFIER.test(hint) && !isIdentifier(hint)) {
    const cleaned = hint.replace(/[^\p{XID_Continue}]+/gu, '_').replace(/^_+|_+$/g, '');
    return identifier(isIdentifier(cleaned) ? cleaned : `${fallback}${cleaned}`, fallback);
  }
  return wordKind(hint) === 'reserved' ? `${hint}_` : hint;
}

/** The names that are in scope, so that no declaration shadows another. */
export abstract class ScopedNaming {
  /** A name is freed by setting it to false: deleting and adding one key over and over makes V8's lookups linear. */
  protected readonly taken = new Map<string, boolean>();
  protected readonly assigned = new Map<object, string>();
  readonly hidden = new Set<string>();
  readonly #locals: string[] = [];
  readonly #members = new Map<StructType, string[]>();
  protected fn: IrFunction | undefined;
  #builtinsUsed: Set<Op> | undefined;

  constructor(readonly kept: Interface) {
    for (const declaration of kept.declarations) this.pin(declaration, declaration.name);
  }

  pin(declaration: object, hint: string): string {
    const name = this.assigned.get(declaration) ?? this.numbered(identifier(hint, 'unnamed'), () => true);
    this.taken.set(name, true);
    this.assigned.set(declaration, name);
    if (wordKind(name)) this.hidden.add(name);
    return name;
  }

  beginFunction(fn: IrFunction | undefined): void {
    this.fn = fn;
    this.#builtinsUsed = undefined;
  }

  abstract declareLocal(hint: string): string;

  declareInput(name: string): string {
    if (!this.kept.inputs.has(name) || identifier(name, 'v') !== name) return this.declareLocal(name);
    if (this.taken.get(name)) return this.#isUnusedBinding(name) ? name : this.declareLocal(name);
    return wordKind(name) && !this.isUnusedBuiltin(name) ? this.declareLocal(name) : this.holdLocal(name);
  }

  /** A stage input may shadow a binding that only other stages use. */
  #isUnusedBinding(name: string): boolean {
    const { entryPoint, params } = this.fn as IrFunction;
    const named = [...this.kept.declarations].find((declaration) => declaration.name === name);
    const isOnly = params.filter((param) => this.fn?.nameOf(param) === name).length === 1;
    return (
      isOnly &&
      named !== undefined &&
      'binding' in named &&
      !entryPoint?.resources.some((used) => used === named)
    );
  }

  /** Authors like `length`, `step` and `distance`, and may keep them where the builtin is not called. */
  protected readonly isUnusedBuiltin = (word: string): boolean => {
    const op = builtinByName(word);
    this.#builtinsUsed ??= operationsOf(this.fn as IrFunction);
    return op !== undefined && !this.#builtinsUsed.has(op);
  };

  memberName(struct: StructType, index: number): string {
    let names = this.#members.get(struct);
    if (!names) {
      names = this.nameMembers(struct);
      this.#members.set(struct, names);
    }
    return names[index];
  }

  protected nameMembers(struct: StructType): string[] {
    const names = new Set<string>();
    for (const member of struct.members) {
      const base = identifier(member.name, 'member');
      let name = base;
      for (let suffix = names.size; names.has(name); suffix++) name = `${base}_${suffix}`;
      names.add(name);
    }
    return [...names];
  }

  openScope(): number {
    return this.#locals.length;
  }

  closeScope(mark: number): void {
    while (this.#locals.length > mark) this.taken.set(this.#locals.pop() as string, false);
  }

  protected holdLocal(name: string): string {
    this.taken.set(name, true);
    this.#locals.push(name);
    return name;
  }

  protected readonly suffixes = new Map<string, number>();

  /** `base`, or `base_1`, `base_2` and so on if that is taken or hides a word that `mayHide` refuses. */
  protected numbered(base: string, mayHide: (word: string) => boolean): string {
    if (!this.taken.get(base) && (!wordKind(base) || mayHide(base))) return base;
    let suffix = this.suffixes.get(base) ?? 1;
    while (this.taken.get(`${base}_${suffix}`)) suffix++;
    this.suffixes.set(base, suffix + 1);
    return `${base}_${suffix}`;
  }
}

/** Keeps the author's names, and numbers those that would clash. */
export class ReadableNaming extends ScopedNaming implements Naming {
  #temporaries = 0;

  /** `others` get their names before any local can take them. */
  constructor(kept: Interface, others: Iterable<{ readonly name: string }>) {
    super(kept);
    for (const declaration of others) this.moduleName(declaration, declaration.name);
  }

  moduleName(declaration: object, hint: string): string {
    let name = this.assigned.get(declaration);
    if (name === undefined) {
      const base = identifier(hint, 'unnamed');
      name = this.numbered(this.kept.inputs.has(base) ? `${base}_1` : base, () => false);
      this.taken.set(name, true);
      this.assigned.set(declaration, name);
    }
    return name;
  }

  abbreviation(): undefined {
    return undefined;
  }

  override beginFunction(fn: IrFunction | undefined): void {
    super.beginFunction(fn);
    this.#temporaries = 0;
    if (this.suffixes.size > 0) this.suffixes.clear();
  }

  declareLocal(hint: string): string {
    if (hint !== '') return this.holdLocal(this.numbered(identifier(hint, 'v'), this.isUnusedBuiltin));
    let name = `v${this.#temporaries++}`;
    while (this.taken.get(name)) name = `v${this.#temporaries++}`;
    return this.holdLocal(name);
  }
}

function operationsOf(fn: IrFunction): Set<Op> {
  const ops = new Set<Op>();
  const expressions = new Set<PipelineExpr | undefined>();
  for (let value = 0; value < fn.valueCount; value++) {
    ops.add(fn.op(value));
    if (fn.op(value) === Op.Pipeline) expressions.add(fn.pipelineOf(value));
  }
  for (const expr of expressions) {
    if (expr?.kind !== 'operation') continue;
    ops.add(expr.op);
    for (const arg of expr.args) expressions.add(arg);
  }
  return ops;
}
