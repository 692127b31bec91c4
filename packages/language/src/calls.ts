import type { TokenText } from '@lanewise/wgsl';
import type { Cursor } from './unit.js';

/** A bracket that is open at a cursor. */
export interface OpenBracket {
  readonly bracket: TokenText;
  /** The commas between it and the cursor, outside any inner bracket. */
  readonly commas: readonly TokenText[];
  /** The token before it, or before the template list that stands before it. */
  readonly head: TokenText | undefined;
}

/** The brackets that are open at a cursor within its statement, the innermost first. */
export function* openBrackets(cursor: Cursor): Generator<OpenBracket, undefined> {
  let depth = 0;
  let commas: TokenText[] = [];
  for (const token of cursor.tokensBefore()) {
    if (token.text === ';' || token.text === '{' || token.text === '}') return;
    depth -= token.nesting;
    if (depth === 0 && token.text === ',') commas.unshift(token);
    if (depth >= 0) continue;
    yield { bracket: token, commas, head: headOf(cursor, token) };
    depth = 0;
    commas = [];
  }
}

function headOf({ unit, module }: Cursor, bracket: TokenText): TokenText | undefined {
  let depth = 0;
  for (const token of unit.tree.tokensBefore(module, bracket.start)) {
    if (depth === 0 && !(token.text === '>' && token.nesting < 0)) return token;
    depth -= token.nesting;
  }
  return undefined;
}
