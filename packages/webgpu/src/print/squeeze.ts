import type { Printed } from './marks.js';

/** Pairs of characters that would join into another token. */
const JOINING_PAIRS = new Set(['--', '/*', '&&']);

/** Marks the blank space of a declaration as tabs, each run of which `squeeze` turns into one space. */
export const keepingSpace = (text: string): string => text.replace(/[ \n]/g, '\t');

/** Removes all the blank space that WGSL can do without, and moves the marks to match. */
export function squeeze({ text, marks }: Printed): Printed {
  const moved = marks.slice();
  let next = 0;
  let removed = 0;
  const squeezed = text.replace(/[ \n\t]+/g, (space: string, at: number) => {
    for (; next < moved.length && moved[next] <= at; next += 2) moved[next] -= removed;
    const after = text[at + space.length] ?? '';
    // wgsl_reflect reads `a[i]-1` as two operands.
    const wouldSign = text[at - 1] === '-' && text[at - 3] === ']' && /[\d.]/.test(after);
    const isKept = space.includes('\t') && after !== '';
    const kept = isKept || wouldSign || isNeeded(text[at - 1] ?? '', after) ? ' ' : '';
    removed += space.length - kept.length;
    return kept;
  });
  for (; next < moved.length; next += 2) moved[next] -= removed;
  return { text: squeezed, marks: moved };
}

const isWordCharacter = (character: string): boolean => /[\w\x80-\uffff]/.test(character);

function isNeeded(before: string, after: string): boolean {
  return (isWordCharacter(before) && isWordCharacter(after)) || JOINING_PAIRS.has(before + after);
}
