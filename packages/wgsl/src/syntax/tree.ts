import type { Constant, SourceFile, SourceSet } from '@lanewise/ir';
import { countBelow } from '@lanewise/tables';
import type { Attribute, Declaration, Expr, Name, Span, Variable } from './ast.js';
import { Expressions } from './expressions.js';
import { Field, type Tokens } from './lexer.js';
import { Token } from './token.js';

/** What a file is made of at its top level. Each token is in exactly one item. */
export interface Item extends Span {
  readonly kind: 'import' | 'directive' | 'declaration' | 'empty' | 'inactive' | 'error';
  /** For an error, it is as much of a declaration as was read. */
  readonly declaration: Declaration | undefined;
}

/** One name that a WESL `import` brings into scope. Its span is that of the last part of its path. */
export interface Import extends Span {
  readonly path: readonly string[];
  readonly name: Name;
}

/** The directives and declarations that make one shader. */
export interface Program {
  /** Where each name in an `enable` directive first stands. */
  readonly enables: Map<string, Span>;
  readonly requires: Set<string>;
  readonly filters: Attribute[];
  readonly declarations: Declaration[];
}

/** One parsed file. */
export interface ModuleSyntax extends Program {
  readonly file: SourceFile;
  readonly tokens: Tokens;
  readonly items: Item[];
  readonly imports: Import[];
  /** The text that a false `@if` leaves out, and the conditions themselves. */
  readonly inactive: Span[];
  /** The module-scope declarations in that text, by name. */
  readonly leftOut: Map<string, Declaration>;
  /** Identifiers that name a local of a conditional block before them, if linking finds nothing else for them. */
  readonly spills: [Expr, Variable][];
}

export interface Leaf extends Span {
  readonly kind: 'token' | 'invalid' | 'comment' | 'blank';
}

export interface TokenText extends Span {
  readonly text: string;
  /** 1 if it opens a bracket or a template list, -1 if it closes one, and else 0. */
  readonly nesting: number;
}

const OPENERS = [Token.ParenOpen, Token.BracketOpen, Token.BraceOpen, Token.TemplateOpen];
const CLOSERS = [Token.ParenClose, Token.BracketClose, Token.BraceClose, Token.TemplateClose];

/**
 * The syntax of one shader: its root file, and each file that it imports. There is a tree for any text, and it covers
 * every character. Text that does not parse is an error node: an `Item`, a statement or an expression.
 */
export class SyntaxTree {
  /** The root is first. */
  readonly modules: ModuleSyntax[] = [];
  /** Each distinct word and literal of each file. A literal that is not well formed has its fault for a value. */
  readonly names: Name[] = [];
  readonly literals: (Constant | string)[] = [];
  readonly expressions = new Expressions(this.names);
  /** Whether text that the tree lacks may declare any name, or enable any extension. */
  mayLackNames = false;
  mayLackDirectives = false;
  /** How many declarations lack a name. Each accounts for one unknown name. */
  namelessCount = 0;
  /** The bounds of the doubtful ranges, in order. */
  readonly #doubts: number[] = [];

  constructor(readonly sources: SourceSet) {}

  /** Notes that a syntax error may have changed what some text means. */
  doubt(start: number, end: number): void {
    const first = countBelow(this.#doubts, start);
    const last = countBelow(this.#doubts, end + 1);
    // A bound with an odd number before it lies inside a range, which then takes this one in.
    const bounds = [...(first % 2 === 0 ? [start] : []), ...(last % 2 === 0 ? [end] : [])];
    this.#doubts.splice(first, last - first, ...bounds);
  }

  /** Whether a fault that the checker finds here may be only the echo of a syntax error. */
  isDoubtful(offset: number): boolean {
    return countBelow(this.#doubts, offset + 1) % 2 === 1;
  }

  /** The tokens of a file that start before an offset, the nearest first. */
  *tokensBefore({ tokens: { words, count } }: ModuleSyntax, offset: number): Generator<TokenText, undefined> {
    let low = 0;
    for (let high = count; low < high; ) {
      const middle = (low + high) >> 1;
      if (words[middle * Field.Stride + Field.Start] < offset) low = middle + 1;
      else high = middle;
    }
    for (let at = (low - 1) * Field.Stride; at >= 0; at -= Field.Stride) {
      const [kind, start, end] = [words[at + Field.Kind], words[at + Field.Start], words[at + Field.End]];
      const nesting = Number(OPENERS.includes(kind)) - Number(CLOSERS.includes(kind));
      yield { start, end, text: this.sources.slice(start, end), nesting };
    }
  }

  /** The tokens of a file, with the comments and blank space between them. Together they are its text. */
  *leaves({ file, tokens }: ModuleSyntax): Iterable<Leaf> {
    const { words, count, comments } = tokens;
    let position = file.start;
    let comment = 0;
    for (let at = 0; at <= count * Field.Stride; ) {
      const isComment = comments[comment] < words[at + Field.Start];
      const start = isComment ? comments[comment++] : words[at + Field.Start];
      const end = isComment ? comments[comment++] : words[at + Field.End];
      if (start > position) yield { kind: 'blank', start: position, end: start };
      const kind = isComment ? 'comment' : words[at + Field.Kind] === Token.Invalid ? 'invalid' : 'token';
      if (end > start) yield { kind, start, end };
      if (!isComment) at += Field.Stride;
      position = end;
    }
  }
}
