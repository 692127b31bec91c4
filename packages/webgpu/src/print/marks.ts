import type { Span } from '@lanewise/ir';

/** The source offset of text that the author did not write, such as a directive that the writer adds. */
export const UNMAPPED = -1;

export interface Printed {
  readonly text: string;
  /** Pairs of offsets, in the text and in the source. Each holds up to the next. */
  readonly marks: number[];
}

/** Text that stands for the source at `span`, or for none. */
export const marked = (text: string, span?: Span): Printed => ({ text, marks: [0, span?.start ?? UNMAPPED] });

/** The parts that are not empty. For a few short ones this is several times as fast as `join`. */
export function joined(parts: readonly string[], separator: string): string {
  let text = '';
  for (const part of parts) if (part !== '') text += text === '' ? part : separator + part;
  return text;
}

/** As `joined`, and moves the marks to match if they are wanted. */
export function joinMarked(parts: readonly Printed[], separator: string, wantsMarks: boolean): Printed {
  let text = '';
  const marks: number[] = [];
  for (const part of parts) {
    if (part.text === '') continue;
    if (text !== '') text += separator;
    for (let i = 0; wantsMarks && i < part.marks.length; i += 2)
      marks.push(part.marks[i] + text.length, part.marks[i + 1]);
    text += part.text;
  }
  return { text, marks };
}
