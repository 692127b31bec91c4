import {
  type Access,
  type AddressSpace,
  type Constant,
  type EntryPoint,
  type Global,
  type IoAttributes,
  NONE,
  type Op,
  type Override,
  type Span,
  type Type,
  VOID,
} from '@lanewise/ir';
import { EMPTY } from '@lanewise/tables';
import type { Word } from './vocabulary.js';

// The parser builds these nodes and binds their local names. A declaration is also the symbol that its mentions refer
// to, so the checker notes its type there. What it finds out about expressions goes in `Semantics`.

export type { Span };

/** What a message can point at. */
export type Place = Span | Expr;

/** One spelling of an identifier. Each is made once for each file, so names compare with `===`. */
export class Name {
  /** What the name refers to at the parser's position, and after parsing, at module scope. */
  local: Variable | undefined = undefined;
  global: Declaration | undefined = undefined;
  /** The number of the last module-scope declaration to mention it. */
  mentionedBy = -1;
  /** Whether text that did not parse holds it, and so may have been meant to declare it. */
  isDoubtful = false;

  constructor(
    readonly text: string,
    readonly word: Word,
    /** The parts of a WESL path, such as `package::util::noise`. */
    readonly path: readonly string[] | undefined = undefined,
  ) {}
}

/** The id of an expression: see `expressions.ts`. No id is 0. */
export type Expr = number & { readonly __id: 'Expr' };

export const NO_EXPR = 0 as Expr;
export const NO_EXPRS: readonly Expr[] = [];

export type AttributeName =
  | 'align'
  | 'binding'
  | 'blend_src'
  | 'builtin'
  | 'compute'
  | 'diagnostic'
  | 'fragment'
  | 'group'
  | 'id'
  | 'interpolate'
  | 'invariant'
  | 'location'
  | 'must_use'
  | 'size'
  | 'subgroup_size'
  | 'vertex'
  | 'workgroup_size';

/** An attribute, or a `diagnostic` directive. It has either expressions or fixed words as arguments. */
export interface Attribute extends Span {
  readonly name: AttributeName;
  readonly args: readonly Expr[];
  readonly words: readonly string[];
}

export const NO_ATTRIBUTES: readonly Attribute[] = [];

/** How control can leave a statement, as bits. */
export const enum Behavior {
  Next = 1,
  Return = 2,
  Break = 4,
  Continue = 8,
}

export const enum StatementKind {
  Declare,
  Assign,
  /** `target op= value`; with no value, `++` or `--`. */
  Update,
  /** A call, or with `_ =`, any expression. */
  Call,
  Phony,
  ConstAssert,
  Return,
  Break,
  BreakIf,
  Continue,
  Discard,
  Error,
  Block,
  If,
  Switch,
  Loop,
  For,
  While,
}

export interface DeclareStatement extends Span {
  readonly kind: StatementKind.Declare;
  readonly variable: Variable;
}

export interface AssignStatement extends Span {
  readonly kind: StatementKind.Assign;
  readonly target: Expr;
  readonly value: Expr;
}

export interface UpdateStatement extends Span {
  readonly kind: StatementKind.Update;
  readonly target: Expr;
  readonly value: Expr | undefined;
  readonly op: Op;
  readonly operator: Span;
}

export interface ExpressionStatement extends Span {
  readonly kind: StatementKind.Call | StatementKind.Phony | StatementKind.ConstAssert | StatementKind.BreakIf;
  readonly value: Expr;
}

export interface ExitStatement extends Span {
  readonly kind: StatementKind.Return | StatementKind.Break | StatementKind.Continue | StatementKind.Discard;
  readonly value: Expr | undefined;
}

/** Text that is no statement. It keeps what could be parsed of it, for an editor to ask about. */
export interface ErrorStatement extends Span {
  readonly kind: StatementKind.Error;
  /** What it declares, if it got as far as the name. */
  readonly variable: Variable | undefined;
  readonly expressions: readonly Expr[];
  readonly blocks: readonly BlockStatement[];
}

interface Compound extends Span {
  readonly attributes: readonly Attribute[];
  behaviors: number;
}

export interface BlockStatement extends Compound {
  readonly kind: StatementKind.Block;
  readonly statements: readonly Statement[];
  /** How many of the statements can run. */
  reachable: number;
}

export interface IfStatement extends Compound {
  readonly kind: StatementKind.If;
  readonly condition: Expr;
  readonly body: BlockStatement;
  otherwise: BlockStatement | IfStatement | undefined;
}

export interface SwitchClause extends Span {
  readonly selectors: readonly Expr[];
  readonly defaults: readonly Span[];
  readonly body: BlockStatement;
}

export interface SwitchStatement extends Compound {
  readonly kind: StatementKind.Switch;
  readonly selector: Expr;
  readonly bodyAttributes: readonly Attribute[];
  readonly clauses: readonly SwitchClause[];
}

export interface LoopStatement extends Compound {
  readonly kind: StatementKind.Loop | StatementKind.For | StatementKind.While;
  readonly initializer: Statement | undefined;
  readonly condition: Expr | undefined;
  readonly body: BlockStatement;
  /** The `continuing` block, or the update of a `for`. */
  readonly continuing: Statement | undefined;
  /** See `LoopMarks.unroll`. */
  readonly unroll: number;
  /** The loop's range of its function's `writes`. */
  firstWrite: number;
  endWrite: number;
}

export type Statement =
  | DeclareStatement
  | AssignStatement
  | UpdateStatement
  | ExpressionStatement
  | ExitStatement
  | ErrorStatement
  | BlockStatement
  | IfStatement
  | SwitchStatement
  | LoopStatement;

export const enum DeclarationKind {
  Var,
  Let,
  Parameter,
  Const,
  Override,
  Function,
  Struct,
  Alias,
  Assertion,
}

/** What makes a declaration's uses impossible to judge. */
export const enum Flaw {
  None,
  /** It has a twin, or may have lost its attributes to a syntax error. */
  Ambiguous,
  /** A syntax error cut it short, so it is not checked at all. */
  Unfinished,
}

/** Its span is that of its name. */
abstract class DeclarationBase<Kind extends DeclarationKind> implements Span {
  /** A variable's store type, a function's return type, or the type declared. `VOID` until it is known. */
  type: Type = VOID;
  /** Whether it can be used. Uses of one that failed are not reported again. */
  resolved = false;
  flaw: Flaw = Flaw.None;
  /** Its name in the IR. Only linking makes that differ from its own. */
  linkedName: string;
  /** At module scope, the first mention of each name that is not local. */
  mentions: readonly Expr[] = NO_EXPRS;
  /** How `Semantics` refers to it, or 0 until one does. */
  id = 0;
  /** A stamp for walks over the declarations. */
  visit = 0;
  attributes: readonly Attribute[] = NO_ATTRIBUTES;

  constructor(
    readonly kind: Kind,
    readonly name: Name,
    readonly start: number,
    readonly end: number,
  ) {
    this.linkedName = name.text;
  }
}

/** How one function's own body touches a module-scope variable, or what a pointer parameter points to. */
export interface Use {
  readonly variable: Variable;
  readonly user: FunctionDeclaration;
  readonly at: Place;
  read: Place | undefined;
  write: Place | undefined;
}

export type VariableKind =
  | DeclarationKind.Var
  | DeclarationKind.Let
  | DeclarationKind.Parameter
  | DeclarationKind.Const
  | DeclarationKind.Override;

/** A `var`, `let`, `const`, `override` or parameter. */
export class Variable extends DeclarationBase<VariableKind> {
  /** A `var`'s address space and access mode, as written. */
  template: readonly Expr[] = NO_EXPRS;
  declaredType: Expr | undefined = undefined;
  initializer: Expr | undefined = undefined;
  /** How many scopes enclose it; 0 at module scope. */
  depth = 0;
  /** How the tree's expressions refer to it, or 0 until one does. */
  localId = 0;
  shadowed: Variable | undefined = undefined;

  /** Where the memory that it names or points to originates: itself, unless it is a pointer `let`. */
  root: Variable = this;
  space: AddressSpace = 'function';
  access: Access = 'read_write';
  /** Its use by the function being checked. */
  use: Use | undefined = undefined;
  /** A `const`'s value, and the last conversion of it. */
  constant: Constant | undefined = undefined;
  converted: Constant | undefined = undefined;
  override: Override | undefined = undefined;
  global: Global | undefined = undefined;
  io: IoAttributes | undefined = undefined;
  /** What the current walk knows it as: a node of the uniformity graph, or an IR value. */
  slot: number = NONE;
}

/** An operation that only some stages may run. */
export interface StageLimit {
  readonly at: Place;
  readonly name: string;
  /** A set of `StageBit`s. */
  readonly stages: number;
}

export class FunctionDeclaration extends DeclarationBase<DeclarationKind.Function> {
  parameters: readonly Variable[] = EMPTY;
  returnAttributes: readonly Attribute[] = NO_ATTRIBUTES;
  returnType: Expr | undefined = undefined;
  body: BlockStatement = NO_BLOCK;
  /** How many expressions the body has. */
  size = 0;
  /** Whether all of the body parsed. If not, nothing is known of how control leaves it. */
  isWhole = true;

  entryPoint: EntryPoint | undefined = undefined;
  returnIo: IoAttributes | undefined = undefined;
  mustUse = false;
  uses: readonly Use[] = EMPTY;
  /** The first call of each function that it calls. */
  calls: readonly Expr[] = EMPTY;
  callers: readonly FunctionDeclaration[] = EMPTY;
  stageLimits: readonly StageLimit[] = EMPTY;
  /** The local variables and pointer parameters that it may write, in the order of the text. */
  writes: readonly Variable[] = EMPTY;
  /** A bit for each `UniformityRule` in force on an operation in it or in a function that it calls. */
  uniformityRules = 0;
}

export interface Member extends Span {
  readonly name: Name;
  readonly attributes: readonly Attribute[];
  readonly type: Expr;
}

export class StructDeclaration extends DeclarationBase<DeclarationKind.Struct> {
  readonly members: Member[] = [];
}

/** An `alias` and its type, or a module-scope `const_assert` and its condition. */
export class ExpressionDeclaration extends DeclarationBase<
  DeclarationKind.Alias | DeclarationKind.Assertion
> {
  expression: Expr = NO_EXPR;
}

export type Declaration = Variable | FunctionDeclaration | StructDeclaration | ExpressionDeclaration;

export function blockStatement(
  start: number,
  end: number,
  attributes: readonly Attribute[],
  statements: readonly Statement[],
): BlockStatement {
  const behaviors = Behavior.Next;
  return { kind: StatementKind.Block, start, end, attributes, behaviors, statements, reachable: 0 };
}

const NO_BLOCK = blockStatement(0, 0, NO_ATTRIBUTES, EMPTY);

const KIND_NAMES = [
  'var',
  'let',
  'parameter',
  'const',
  'override',
  'function',
  'struct',
  'alias',
  'assertion',
];

/** A plain copy of a span, which keeps no part of the tree alive. */
export const plainSpan = ({ start, end }: Span): Span => ({ start, end });

export const kindName = (declaration: Declaration): string => KIND_NAMES[declaration.kind];
