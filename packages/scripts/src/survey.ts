// One walk over a file's scripts, which notes all that bears on where its shaders are.
import type { File, Node } from '@babel/types';
import type { Span } from '@lanewise/ir';
import { isWgslTag } from './evaluate.js';
import { methodOf, Names } from './scopes.js';
import { spanOf } from './text.js';

/** A comment that says what follows it is WGSL. */
export interface Mark extends Span {
  readonly word: string;
  /** The literal that follows it. */
  readonly literal: Node | undefined;
  readonly isTagged: boolean;
}

const MARK = /^\*?\s*(wgsl(?::module)?)\s*$/i;

export class Survey {
  readonly names = new Names();
  readonly marks: Mark[] = [];
  /** The literals that have the tag `wgsl`. */
  readonly tagged: Node[] = [];
  /** The arguments of `createShaderModule`. */
  readonly descriptors: Node[] = [];
  /** The expressions that may join strings, and what they join. */
  readonly joins: Node[] = [];
  readonly operands: Node[] = [];
  /** What has text replaced in it, or is handed to a tag that might. */
  readonly patched: Node[] = [];
  readonly #literals = new Map<number, Node>();
  readonly #withTags = new Set<Node>();

  constructor(readonly script: string) {}

  add({ program, comments }: File, isModule: boolean): void {
    this.names.add(program, isModule, (node) => this.#visit(node));
    const blank = /\s*/y;
    for (const { type, value, start = 0, end = 0 } of comments ?? []) {
      const word = type === 'CommentBlock' && MARK.exec(value)?.[1].toLowerCase();
      if (!word) continue;
      blank.lastIndex = end;
      blank.test(this.script);
      const literal = this.#literals.get(blank.lastIndex);
      this.marks.push({
        start,
        end,
        word,
        literal,
        isTagged: literal !== undefined && this.#withTags.has(literal),
      });
    }
  }

  #join(node: Node, operands: readonly (Node | null)[]): void {
    this.joins.push(node);
    for (const operand of operands) if (operand) this.operands.push(operand);
  }

  #visit(node: Node): void {
    if (node.type === 'TemplateLiteral' || node.type === 'StringLiteral')
      this.#literals.set(spanOf(node).start, node);
    if (node.type === 'TemplateLiteral' && node.expressions.length > 0) this.#join(node, node.expressions);
    else if (node.type === 'BinaryExpression' && node.operator === '+')
      this.#join(node, [node.left, node.right]);
    else if (node.type === 'AssignmentExpression' && node.operator === '+=')
      this.operands.push(node.left, node.right);
    else if (node.type === 'TaggedTemplateExpression') {
      this.#withTags.add(node.quasi);
      (isWgslTag(node.tag) ? this.tagged : this.patched).push(node.quasi);
    }
    const { name = '', receiver = node, args = [] } = methodOf(node) ?? {};
    if (name === 'createShaderModule' && args.length > 0) this.descriptors.push(args[0]);
    else if (name === 'join') this.#join(node, receiver.type === 'ArrayExpression' ? receiver.elements : []);
    else if (name === 'concat' || name === 'push') this.operands.push(receiver, ...args);
    else if (name === 'replace' || name === 'replaceAll') {
      this.patched.push(receiver);
      this.operands.push(...args);
    }
  }
}
