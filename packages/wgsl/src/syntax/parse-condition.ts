import { type Attribute, NO_ATTRIBUTES } from './ast.js';
import { parseAttribute } from './parse-attribute.js';
import type { Parser } from './parser.js';
import { Token } from './token.js';

// WESL's `@if`, `@elif` and `@else`: https://github.com/wgsl-tooling-wg/wesl-spec/blob/main/ConditionalTranslation.md

/** The state of a chain of conditions over the neighbours in one list, such as a struct's members. */
export class Chain {
  /** Whether the last neighbour had an `@if` or an `@elif`, and whether any so far was true. */
  isOpen = false;
  isTaken = false;
}

/** Whether the `@` here starts a condition. */
function atCondition(p: Parser): boolean {
  if (!p.options.isDefined) return false;
  const { at } = p;
  p.advance();
  const found =
    p.sees(Token.If) || p.sees(Token.Else) || (p.sees(Token.Identifier) && p.name.text === 'elif');
  p.moveTo(at);
  return found;
}

/** The token that follows the condition here, or `End` if there is no condition. */
export function tokenAfterCondition(p: Parser): Token {
  if (p.token !== Token.At || !atCondition(p)) return Token.End;
  let distance = 2;
  for (let open = 0; p.peek(1) !== Token.Else && p.peek(distance) !== Token.End; ) {
    const token = p.peek(distance++);
    if (token === Token.ParenOpen) open++;
    else if (token === Token.ParenClose) open--;
    if (open <= 0 || token === Token.At) break;
  }
  return p.peek(distance);
}

/** The open `@if(…) { … }` groups of module-scope declarations. wesl-rs has these, though the specification does not yet. */
export class Groups {
  /** The chain among the items of the innermost. */
  chain = new Chain();
  readonly #open: { readonly outer: Chain; readonly isActive: boolean }[] = [];

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** Reads the start or the end of a group, if one is here. */
  accept(p: Parser): boolean {
    if (tokenAfterCondition(p) === Token.BraceOpen) {
      const isActive = parseCondition(p, this.chain);
      this.#open.push({ outer: this.chain, isActive });
      this.chain = new Chain();
      if (!isActive) p.scopes.inactive++;
    } else {
      const group = p.token === Token.BraceClose ? this.#open.pop() : undefined;
      if (!group) return false;
      this.chain = group.outer;
      if (!group.isActive) p.scopes.inactive--;
    }
    p.advance();
    return true;
  }
}

/** Parses attributes, and then one node of a list. If a condition among them is false, it returns no node. */
export function parseConditional<Node>(
  p: Parser,
  chain: Chain,
  parseNode: (p: Parser, attributes: readonly Attribute[], at: number) => Node,
): Node | undefined {
  const { at } = p;
  if (p.token !== Token.At) {
    chain.isOpen = false;
    return parseNode(p, NO_ATTRIBUTES, at);
  }
  const { start } = p;
  const firstExpression = p.expressions.count;
  const attributes: Attribute[] = [];
  const { inactive } = p.scopes;
  let isActive: boolean | undefined;
  try {
    while (p.token === Token.At) {
      if (!atCondition(p)) attributes.push(parseAttribute(p));
      else if (isActive === undefined) isActive = parseCondition(p, chain);
      else p.fail('syntax', p.span, 'there can be only one condition here', "join them with '&&'");
      if (isActive === false) p.scopes.inactive = inactive + 1;
    }
    if (isActive === undefined) chain.isOpen = false;
    const node = parseNode(p, attributes, at);
    if (isActive !== false) return node;
  } finally {
    p.scopes.inactive = inactive;
  }
  p.scopes.forgetMentions(firstExpression);
  p.module.inactive.push({ start, end: p.previousEnd });
  return undefined;
}

function parseCondition(p: Parser, chain: Chain): boolean {
  const { start } = p;
  p.advance();
  const { token, span } = p;
  if (token === Token.If) chain.isTaken = false;
  else if (!chain.isOpen)
    p.fail('syntax', span, `'@${p.text}' must follow something that has '@if' or '@elif'`);
  p.advance();
  let isTrue = true;
  if (token !== Token.Else) {
    p.open(Token.ParenOpen, "'(' and a condition");
    isTrue = parseLogic(p);
    p.accept(Token.Comma);
    p.close(Token.ParenClose, "'&&', '||' or ')'");
  }
  p.module.inactive.push({ start, end: p.previousEnd });
  const isActive = isTrue && !chain.isTaken;
  chain.isOpen = token !== Token.Else;
  chain.isTaken ||= isTrue;
  return isActive;
}

/** `&&` binds more tightly than `||`. */
function parseLogic(p: Parser): boolean {
  let any = false;
  do {
    let all = true;
    do all = parseOperand(p) && all;
    while (p.accept(Token.AndAnd));
    any ||= all;
  } while (p.accept(Token.OrOr));
  return any;
}

function parseOperand(p: Parser): boolean {
  let isNegated = false;
  while (p.accept(Token.Bang)) isNegated = !isNegated;
  let value: boolean;
  if (p.token === Token.ParenOpen) {
    p.open(Token.ParenOpen, "'('");
    value = parseLogic(p);
    p.close(Token.ParenClose, "'&&', '||' or ')'");
  } else {
    const { text } = p;
    if (p.token !== Token.Identifier && text !== 'true' && text !== 'false')
      p.unexpected("the name of a condition, 'true' or 'false'");
    value = p.token === Token.Identifier ? p.options.isDefined?.(text) === true : text === 'true';
    p.advance();
  }
  return value !== isNegated;
}
