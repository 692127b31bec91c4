import type { Node } from '@babel/types';
import type { Piece, Span } from '@lanewise/ir';

/** A piece of a string, and the literal that it was written in. One with no text is a *hole*: it is not known. */
export interface Part extends Span {
  readonly text: string | undefined;
  readonly literal?: Node;
}

export const spanOf = ({ start, end }: Node): Span => ({ start: start as number, end: end as number });

const ESCAPE = /\\(?:u\{\w+\}|u\w{4}|x\w{2}|[0-3][0-7]{0,2}|[4-7][0-7]?|\r\n|.)|\r\n?/gsu;
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function meaningOf(written: string): string {
  if (written[0] === '\r') return '\n';
  const rest = written.slice(1);
  if (/^[\n\r\u2028\u2029]/.test(rest)) return '';
  const code = /^[ux]./.test(rest)
    ? Number.parseInt(rest.replace(/[ux{}]/g, ''), 16)
    : Number.parseInt(rest, 8);
  return code <= 0x10ffff ? String.fromCodePoint(code) : (CONTROLS[rest] ?? rest);
}

/** The string that a stretch of a literal gives, cut at each escape and line end so that every part keeps its place. */
export function cook(script: string, { start, end }: Span, literal: Node): Part[] {
  const parts: Part[] = [];
  let at = start;
  const add = (to: number, text: string = script.slice(at, to)): void => {
    if (text !== '') parts.push({ text, start: at, end: to, literal });
    at = to;
  };
  for (const { 0: written, index } of script.slice(start, end).matchAll(ESCAPE)) {
    add(start + index);
    add(start + index + written.length, meaningOf(written));
  }
  add(end);
  return parts;
}

const WORD_AT_START = /^[\p{XID_Continue}.]+/u;
const WORD_AT_END = /(?<![\p{XID_Continue}])(?:\d+\.)?\p{XID_Continue}*$/u;

/**
 * The pieces of a fragment, with the checker's `$` for each hole. A hole takes in any word that touches it, since
 * in `vec${n}f` neither `vec` nor `f` is a token.
 */
export function withHoles(parts: readonly Part[]): Piece[] {
  const pieces: Piece[] = [];
  let isInHole = false;
  for (const { text, start, end } of parts) {
    if (text !== undefined) {
      const cut: number = isInHole ? (WORD_AT_START.exec(text)?.[0].length ?? 0) : 0;
      isInHole &&= cut === text.length;
      if (cut < text.length) pieces.push({ text: text.slice(cut), start: Math.min(start + cut, end), end });
    } else if (!isInHole) {
      for (let last = pieces.pop(); last; last = pieces.pop()) {
        const kept = last.text.replace(WORD_AT_END, '');
        if (kept === '') continue;
        pieces.push({
          text: kept,
          start: last.start,
          end: Math.max(last.start, last.end - last.text.length + kept.length),
        });
        break;
      }
      pieces.push({ text: '$', start, end });
      isInHole = true;
    }
  }
  return pieces;
}
