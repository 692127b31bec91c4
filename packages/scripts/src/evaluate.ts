// Works out what an expression gives, from literals and constants alone. Nothing is ever run.
import type { BinaryExpression, Node, TemplateLiteral } from '@babel/types';
import { methodOf, type Names, unwrapped } from './scopes.js';
import { cook, type Part, spanOf } from './text.js';

/** A string is its parts, some of which may be holes. `undefined` is a value that is not known at all. */
type Value = readonly Part[] | number | boolean | undefined;

/** Beyond these, a value is not known. Constants that each double the last would otherwise fill the memory. */
const MAX_DEPTH = 200;
const MAX_HOPS = 12;
const MAX_PARTS = 2_000_000;
const MAX_LENGTH = 2 ** 24;
/** A string of this many parts is made however many have been, so that one huge string hides no other. */
const FEW_PARTS = 2000;

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
};

export const isWgslTag = (tag: Node): boolean => tag.type === 'Identifier' && tag.name === 'wgsl';

const keyOf = (key: Node, isComputed: boolean): string | undefined => {
  if (key.type === 'StringLiteral' || key.type === 'NumericLiteral') return String(key.value);
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
};

export class Evaluator {
  readonly #values = new Map<Node, Value>();
  #depth = 0;
  #partsLeft = MAX_PARTS;

  constructor(
    readonly script: string,
    readonly names: Names,
  ) {}

  /** The expression that a constant, or a member of one, stands for. Any other stands for itself. */
  resolve(given: Node, depth = 0): Node {
    const node = unwrapped(given);
    if (depth > MAX_HOPS) return node;
    if (node.type === 'TaggedTemplateExpression' && isWgslTag(node.tag)) return node.quasi;
    const binding = this.names.bindingOf(node);
    const key = node.type === 'MemberExpression' ? keyOf(node.property, node.computed) : undefined;
    const next =
      node.type === 'MemberExpression' && key !== undefined
        ? this.member(node.object, key, depth + 1)
        : binding?.isChanged === false && binding.initializer;
    return next ? this.resolve(next, depth + 1) : node;
  }

  /** What an object or a list that is written out holds at a key. */
  member(holder: Node, key: string, depth = 0): Node | undefined {
    const node = this.resolve(holder, depth);
    if (node.type === 'ArrayExpression') return this.#elementsOf(node)?.[Number(key)];
    if (node.type !== 'ObjectExpression') return undefined;
    // A later spread or computed key may replace it.
    const last = node.properties.findLast(
      (property) =>
        property.type === 'SpreadElement' || (keyOf(property.key, property.computed) ?? key) === key,
    );
    return last?.type === 'ObjectProperty' && !last.computed ? last.value : undefined;
  }

  /** The string that an expression gives. It is the same list each time that a string is asked for. */
  textOf(node: Node): readonly Part[] {
    const value = this.#valueOf(node);
    return typeof value === 'object' ? value : [{ text: value?.toString(), ...spanOf(node) }];
  }

  #valueOf(given: Node): Value {
    const node = this.resolve(given);
    if (this.#values.has(node) || this.#depth >= MAX_DEPTH) return this.#values.get(node);
    this.#values.set(node, undefined); // A constant that needs itself is not known.
    this.#depth++;
    const value = this.#compute(node);
    this.#depth--;
    this.#values.set(node, value);
    return value;
  }

  #compute(node: Node): Value {
    switch (node.type) {
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return node.value;
      case 'StringLiteral':
        return cook(this.script, { start: spanOf(node).start + 1, end: spanOf(node).end - 1 }, node);
      case 'TemplateLiteral':
        return this.#template(node);
      case 'BinaryExpression':
        return this.#binary(node);
      case 'UnaryExpression': {
        const operand = node.operator === '-' && this.#valueOf(node.argument);
        return typeof operand === 'number' ? -operand : undefined;
      }
      case 'ConditionalExpression': {
        const test = this.#valueOf(node.test);
        return typeof test === 'boolean' ? this.#valueOf(test ? node.consequent : node.alternate) : undefined;
      }
      case 'ArrayExpression':
        return this.#joined(node, undefined);
      default: {
        const method = methodOf(node);
        if (method?.name === 'join') return this.#joined(this.resolve(method.receiver), method.args[0]);
        // WGSL makes nothing of blank space at the ends.
        return method?.name === 'trim' ? this.#valueOf(method.receiver) : undefined;
      }
    }
  }

  #concatenated(texts: readonly (readonly Part[])[]): Value {
    const count = texts.reduce((sum, text) => sum + text.length, 0);
    if (count > Math.max(FEW_PARTS, this.#partsLeft / 4)) return undefined;
    this.#partsLeft -= count;
    const parts = texts.flat();
    return parts.reduce((length, { text = '' }) => length + text.length, 0) <= MAX_LENGTH ? parts : undefined;
  }

  #template(node: TemplateLiteral): Value {
    return this.#concatenated(
      node.quasis.flatMap((quasi, index) => {
        const written = cook(this.script, spanOf(quasi), node);
        return index < node.expressions.length ? [written, this.textOf(node.expressions[index])] : [written];
      }),
    );
  }

  /** A long sum leans to the left, and is followed without recursion. */
  #binary(node: BinaryExpression): Value {
    const operands: Node[] = [node.right];
    let left: Node = node.left;
    for (
      ;
      node.operator === '+' && left.type === 'BinaryExpression' && left.operator === '+';
      left = left.left
    )
      operands.push(left.right);
    operands.push(left);
    operands.reverse();
    const values = operands.map((operand) => this.#valueOf(operand));
    if (values.every((value) => typeof value === 'number'))
      return node.operator in ARITHMETIC ? values.reduce(ARITHMETIC[node.operator]) : undefined;
    // What comes before the first string is added as numbers, and not joined.
    const first = values.findIndex((value) => typeof value === 'object');
    if (node.operator !== '+' || first < 0) return undefined;
    const texts = operands.map((operand) => this.textOf(operand));
    if (first > 1) texts.splice(0, first, [{ text: undefined, ...spanOf(left) }]);
    return this.#concatenated(texts);
  }

  #elementsOf(list: Node): Node[] | undefined {
    const isPlain =
      list.type === 'ArrayExpression' && list.elements.every((item) => item && item.type !== 'SpreadElement');
    return isPlain ? (list.elements as Node[]) : undefined;
  }

  #joined(list: Node, separator: Node | undefined): Value {
    const between = separator ? this.textOf(separator) : [{ text: ',', ...spanOf(list) }];
    const texts = this.#elementsOf(list)?.flatMap((item, index) => [
      index > 0 ? between : [],
      this.textOf(item),
    ]);
    return texts && this.#concatenated(texts);
  }
}
