import { NON_ASCII } from './source-bytes.js';
import { TO_ASSIGNMENT, Token } from './token.js';

/** The token that each byte starts. */
export const STARTS = new Uint8Array(NON_ASCII + 1).fill(Token.Invalid);
/** For the token of one character, the token that it makes with itself, and with `=`; else `Token.End`. */
export const DOUBLED = new Uint8Array(Token.MinusMinus + 1);
export const WITH_EQUALS = new Uint8Array(Token.MinusMinus + 1);

function define(
  character: string,
  token: Token,
  doubled: Token = Token.End,
  withEquals: Token = Token.End,
): void {
  STARTS[character.charCodeAt(0)] = token;
  DOUBLED[token] = doubled;
  WITH_EQUALS[token] = withEquals;
}

const defineArithmetic = (character: string, token: Token, doubled?: Token): void =>
  define(character, token, doubled, token + TO_ASSIGNMENT);

STARTS.fill(Token.Literal, 0x30, 0x3a).fill(Token.Identifier, 0x41, 0x5b).fill(Token.Identifier, 0x61, 0x7b);
define('_', Token.Identifier);
define('@', Token.At);
define(':', Token.Colon, Token.ColonColon);
define(',', Token.Comma);
define('.', Token.Period);
define(';', Token.Semicolon);
define('(', Token.ParenOpen);
define(')', Token.ParenClose);
define('[', Token.BracketOpen);
define(']', Token.BracketClose);
define('{', Token.BraceOpen);
define('}', Token.BraceClose);
define('~', Token.Tilde);
define('!', Token.Bang, Token.End, Token.NotEqual);
define('=', Token.Assign, Token.Equal, Token.Equal);
define('<', Token.Less, Token.ShiftLeft, Token.LessEqual);
define('>', Token.Greater, Token.ShiftRight, Token.GreaterEqual);
defineArithmetic('*', Token.Star);
defineArithmetic('/', Token.Slash);
defineArithmetic('%', Token.Percent);
defineArithmetic('^', Token.Xor);
defineArithmetic('+', Token.Plus, Token.PlusPlus);
defineArithmetic('-', Token.Minus, Token.MinusMinus);
defineArithmetic('&', Token.And, Token.AndAnd);
defineArithmetic('|', Token.Or, Token.OrOr);
