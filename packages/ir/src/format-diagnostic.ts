import type { Diagnostic, Severity } from './diagnostics.js';
import { LineMap, type SourceLocation } from './line-map.js';
import { SourceSet } from './sources.js';

export interface FormatOptions {
  /** The name of `source`, to show for each place that names no file of its own. */
  file?: string;
  /** Whether to colour the text for a terminal. */
  colors?: boolean;
  /** Gives the text of any other file that a place is in. */
  readFile?: ((file: string) => string | undefined) | undefined;
}

/** How much of a long line is shown, in code units: in all, and before the marker. */
const EXCERPT_LENGTH = 120;
const EXCERPT_LEAD = 40;

const STYLES = { error: '1;31', warning: '1;33', info: '1;36', note: '1;32', gutter: '1;34', bold: '1' };
type Paint = (style: keyof typeof STYLES, text: string) => string;

/**
 * Renders a diagnostic with its source line, a marker and its notes, without a final newline.
 * Pass one `LineMap` or `SourceSet` in place of the text to render many diagnostics; pass `undefined` when there is no text.
 */
export function formatDiagnostic(
  diagnostic: Diagnostic,
  source: string | LineMap | SourceSet | undefined,
  { file, colors = false, readFile }: FormatOptions = {},
): string {
  const own = typeof source === 'string' ? new LineMap(source) : source;
  const linesOf = (name: string | undefined): LineMap | undefined => {
    if (own instanceof SourceSet) return own.named(name)?.lines;
    if (name === undefined || name === (file ?? diagnostic.file)) return own;
    const text = readFile?.(name);
    return text === undefined ? undefined : new LineMap(text);
  };
  const paint: Paint = (style, text) => (colors ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
  const lastLine = diagnostic.notes.reduce((most, note) => Math.max(most, note.line ?? 0), diagnostic.line);
  const margin = ' '.repeat(String(lastLine).length);
  const out: string[] = [];

  const showPlace = (place: SourceLocation, style: Severity | 'note'): void => {
    const name = place.file ?? file;
    const lines = linesOf(place.file);
    const prefix = name === undefined ? '' : `${printable(name)}:`;
    out.push(`${margin}${paint('gutter', '-->')} ${prefix}${place.line}:${place.column}`);
    if (!lines || place.line < 1 || place.line > lines.lineCount) return;
    const { text, indent, marked } = excerpt(lines.lineText(place.line), place);
    const bar = paint('gutter', `${margin} |`);
    out.push(
      bar,
      `${paint('gutter', `${String(place.line).padStart(margin.length)} |`)} ${text}`.trimEnd(),
      `${bar} ${' '.repeat(indent)}${paint(style, (style === 'note' ? '-' : '^').repeat(marked))}`,
    );
  };

  const { severity, message } = diagnostic;
  out.push(paint(severity, severity) + paint('bold', `: ${printableLines(message, '  ')}`));
  showPlace(diagnostic, severity);
  for (const { message, line, column = 1, length = 0, ...rest } of diagnostic.notes) {
    if (line === undefined) {
      const text = printableLines(message, `${margin}         `);
      out.push(`${margin} ${paint('gutter', '=')} ${paint('bold', 'note')}: ${text}`);
    } else {
      out.push(`${paint('note', 'note')}: ${printableLines(message, '      ')}`);
      showPlace({ ...rest, line, column, length }, 'note');
    }
  }
  return out.join('\n');
}

/** The part of a line around a place, and where the marker goes, in terminal cells. */
function excerpt(line: string, place: SourceLocation): { text: string; indent: number; marked: number } {
  const start = characterStart(line, Math.min(Math.max(place.column - 1, 0), line.length));
  const from = line.length > EXCERPT_LENGTH ? characterStart(line, Math.max(0, start - EXCERPT_LEAD)) : 0;
  const to = characterStart(line, Math.min(line.length, from + EXCERPT_LENGTH));
  const end = characterStart(line, Math.min(start + place.length, to));
  const before = (from > 0 ? '...' : '') + printable(line.slice(from, start));
  const marked = printable(line.slice(start, end));
  const after = printable(line.slice(end, to)) + (to < line.length ? '...' : '');
  return { text: before + marked + after, indent: cells(before), marked: Math.max(1, cells(marked)) };
}

/** Steps back from the second half of a surrogate pair. */
function characterStart(text: string, index: number): number {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** Replaces whatever could drive a terminal or reorder the line. */
function printable(text: string): string {
  return text.replaceAll('\t', '    ').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

function printableLines(text: string, indent: string): string {
  return text.split('\n').map(printable).join(`\n${indent}`);
}

// In a function, since compiling a Unicode property at load would slow every start.
const isWide = (character: string): boolean =>
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u.test(
    character,
  );

function cells(text: string): number {
  let count = 0;
  for (const character of text) {
    if (!/[\p{Mn}\p{Me}]/u.test(character)) count += isWide(character) ? 2 : 1;
  }
  return count;
}

/** `1 file`, `2 files`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
