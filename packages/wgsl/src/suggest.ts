import { alternatives, type Note, quote } from './report.js';
import type { Span } from './syntax/ast.js';

const LONGEST_NAME = 64;
/** Keeps the cost of an error bounded in a module with very many names. */
const MOST_CANDIDATES = 4000;

/** The candidates most like `name`, if they are close enough to be a slip. */
export function closest(name: string, candidates: Iterable<string>): string[] {
  if (name.length > LONGEST_NAME) return [];
  const wanted = name.toLowerCase();
  let best: string[] = [];
  let bestDistance = Math.floor(name.length / 3);
  let compared = 0;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > bestDistance) continue;
    if (++compared > MOST_CANDIDATES) break;
    const distance = editDistance(wanted, candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [[], distance];
    if (distance === bestDistance && !best.includes(candidate)) best.push(candidate);
  }
  return best;
}

/** A note that names the closest candidate. If no other is as close, it is a fix for the name that stands `at`. */
export function didYouMean(name: string, candidates: Iterable<string>, at?: Span): Note {
  const [best, rival] = closest(name, candidates);
  if (best === undefined) return undefined;
  const message = `did you mean ${quote(best)}?`;
  return at && rival === undefined ? { message, replace: at, by: best } : message;
}

/** The closest of a fixed set of words, or else all of them. */
export const suggestOneOf = (name: string, choices: readonly string[], at: Span | undefined): Note =>
  didYouMean(name, choices, at) ?? `expected ${alternatives(choices)}`;

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      let cost = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        cost = Math.min(cost, twoAbove[j - 2] + 1);
      row.push(cost);
    }
    twoAbove = above;
    above = row;
  }
  return above[b.length];
}
