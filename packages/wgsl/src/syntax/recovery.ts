import { closest } from '../suggest.js';
import { Field } from './lexer.js';
import type { Parser } from './parser.js';
import { KEYWORDS, Token } from './token.js';

// One slip should give one error, and should hide no other. Three rules see to that:
//
// - After an error the parser is *lost*, and reports no more until it has parsed a whole statement or declaration, or
//   has reached a line where one clearly starts.
// - The text that it skips is *doubtful*. The checker reports nothing inside it, and no name in it as unknown.
// - If the braces between an error and the next function do not balance, all of that text is doubtful, since any
//   statement there may be in the wrong scope.

const STATEMENT_KEYWORDS: readonly Token[] = [
  Token.Let,
  Token.Var,
  Token.Const,
  Token.Return,
  Token.If,
  Token.For,
  Token.While,
  Token.Loop,
  Token.Switch,
  Token.Break,
  Token.Continue,
  Token.Discard,
  Token.ConstAssert,
];
const DECLARATION_KEYWORDS: readonly Token[] = [
  Token.Fn,
  Token.Struct,
  Token.Var,
  Token.Const,
  Token.Override,
  Token.Alias,
  Token.ConstAssert,
  Token.Enable,
  Token.Requires,
];

export const startsStatement = (token: Token): boolean => STATEMENT_KEYWORDS.includes(token);
const startsDeclaration = (token: Token): boolean => DECLARATION_KEYWORDS.includes(token);

/** Whether a function or a struct starts here. No statement or declaration can hold one. */
export const atLandmark = (p: Parser): boolean =>
  (p.token === Token.Fn && p.peek() === Token.Identifier && p.peek(2) === Token.ParenOpen) ||
  (p.token === Token.Struct && p.peek() === Token.Identifier && p.peek(2) === Token.BraceOpen);

/** Marks the tokens from `from` up to the current one as doubtful. */
export function doubt(p: Parser, from: number): void {
  const to = p.at;
  if (to <= from) return;
  const end = p.previousEnd;
  p.moveTo(from);
  p.tree.doubt(p.start, end);
  for (; p.at < to; p.advance()) if (p.token === Token.Identifier) p.name.isDoubtful = true;
}

/** After a fault, counts the braces from the start of the current item to the next function or struct. */
export function checkBalance(p: Parser): void {
  const fault = p.at;
  if (fault <= p.scannedTo && p.scannedTo > 0) return;
  let open = 0;
  let lowest = 0;
  for (p.moveTo(p.itemAt); !p.atEnd && (p.at < fault || p.at === p.itemAt || !atLandmark(p)); p.advance()) {
    if (p.token === Token.BraceOpen) open++;
    else if (p.token === Token.BraceClose) lowest = Math.min(lowest, --open);
  }
  p.scannedTo = p.at;
  if (open !== 0 || lowest < 0) {
    p.quietTo = Math.max(p.quietTo, p.at + 1);
    // With a `}` to spare, the function before this item was probably closed too early.
    doubt(p, lowest < 0 ? Math.min(p.functionAt, p.itemAt) : p.itemAt);
  }
  p.moveTo(fault);
}

/** How many tokens away a hole in the same statement is looked for. */
const NEAR = 200;

/** Whether a fault in a fragment could go once the text is whole: it is outside a body, or a hole is near it. */
export function mayBeWhole(p: Parser): boolean {
  if (p.scopes.depth === 0 || p.atEnd || p.atHole) return true;
  const fault = p.at;
  const isNear = (): boolean => Math.abs(p.at - fault) < NEAR * Field.Stride;
  while (p.at > p.itemAt && p.peek(-1) !== Token.Semicolon && isNear()) p.moveTo(p.at - Field.Stride);
  while (!p.atEnd && !p.atHole && (p.at < fault || (p.token !== Token.Semicolon && isNear()))) p.advance();
  const found = p.atHole;
  p.moveTo(fault);
  return found;
}

/** At a name that stands where a keyword should, reports it and reads it as the keyword, if only one is close. */
export function mendKeyword(p: Parser, keywords: readonly string[]): boolean {
  const [keyword, rival] = closest(p.name.text, keywords);
  if (keyword === undefined || rival !== undefined) return false;
  const fix = { message: `did you mean '${keyword}'?`, replace: p.span, by: keyword };
  p.complain('syntax', p.span, `expected a keyword, found ${p.report.quote(p.span)}`, fix);
  p.token = Token.Alias + KEYWORDS.split(' ').indexOf(keyword);
  return true;
}

/** Skips a character that stands by itself where a statement or declaration should start. */
function skipStrayToken(p: Parser, from: number): boolean {
  if (p.at !== from || p.token !== Token.Invalid) return false;
  p.advance();
  if (p.startsLine || startsStatement(p.token) || startsDeclaration(p.token)) return true;
  p.moveTo(from);
  return false;
}

/** Goes from a fault to the end of the statement that starts at `from`. `parseBlock` is called at each block. */
export function skipStatement(p: Parser, from: number, parseBlock: () => void): void {
  const fault = p.at;
  if (skipStrayToken(p, from)) return;
  let open = 0;
  let isHeader = false;
  for (p.moveTo(from); p.at < fault; p.advance()) {
    if (p.token === Token.BraceOpen) open++;
    else if (p.token === Token.BraceClose) open--;
    else if (open === 0 && p.token === Token.For) isHeader = true;
  }
  while (!p.atEnd && !atLandmark(p) && (open > 0 || p.token !== Token.BraceClose)) {
    const { token } = p;
    if (open === 0 && p.at > from && p.startsLine) {
      if (startsStatement(token) && !isHeader) break;
      // All that may be wrong is a missing `;`.
      if (p.at === fault && token === Token.Identifier && !isHeader) return;
    }
    const isBlock = token === Token.BraceOpen && p.peek() !== Token.Case && p.peek() !== Token.Default;
    if (open === 0 && isBlock) parseBlock();
    else {
      if (token === Token.BraceOpen) open++;
      else if (token === Token.BraceClose) open--;
      p.advance();
    }
    if (open > 0) continue;
    const isBrace = token === Token.BraceOpen || token === Token.BraceClose;
    if (isBrace ? !p.sees(Token.Else) : token === Token.Semicolon && !isHeader) break;
  }
  p.isLost = !p.startsLine && !startsStatement(p.token);
}

/** Goes from a fault to the end of the module's current item. Returns whether it may hold the next one's attributes. */
export function skipItem(p: Parser): boolean {
  const fault = p.at;
  if (skipStrayToken(p, p.itemAt)) return p.options.fragment;
  p.moveTo(p.itemAt);
  const startedWell = startsDeclaration(p.token);
  let braces = 0;
  let brackets = 0;
  for (; !p.atEnd; p.advance()) {
    const { token } = p;
    if (p.at >= fault && p.at > p.itemAt) {
      const previous = p.peek(-1);
      const follows = previous === Token.Semicolon || previous === Token.BraceClose;
      const starts = startsDeclaration(token) || (token === Token.At && (follows || brackets <= 0));
      if (atLandmark(p) || (braces <= 0 && starts && (follows || p.startsLine))) {
        p.isLost = !follows;
        return !follows && !startedWell;
      }
    }
    if (token === Token.BraceOpen) braces++;
    else if (token === Token.BraceClose) braces = Math.max(braces - 1, 0);
    else if (token === Token.ParenOpen) brackets++;
    else if (token === Token.ParenClose) brackets--;
  }
  return false;
}
