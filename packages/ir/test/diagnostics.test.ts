import { expect, test } from 'vitest';
import { CompileError, type Diagnostic, formatDiagnostic, LineMap } from '../src/index.js';

const at = (line: number, column: number, length: number): Diagnostic => ({
  severity: 'error',
  message: 'wrong',
  line,
  column,
  length,
  notes: [],
});

test("a line map knows all of WGSL's line breaks", () => {
  const source = 'a\r\nb\rc\vd\fe\x85f\u2028g\u2029h\nij';
  const lines = new LineMap(source);
  expect(lines.locate(source.indexOf('j'), source.length)).toEqual({ line: 9, column: 2, length: 1 });
  expect([lines.lineText(1), lines.lineText(9), lines.lineText(10)]).toEqual(['a', 'ij', '']);
});

test('a diagnostic shows its line, a marker and its notes', () => {
  const notes = [{ message: 'from here', line: 1, column: 1, length: 3 }, { message: 'try this' }];
  expect(
    formatDiagnostic({ ...at(2, 7, 3), notes }, 'one\n\t漢 = two;', { file: 'a.wgsl' }).split('\n'),
  ).toEqual([
    'error: wrong',
    ' --> a.wgsl:2:7',
    '  |',
    '2 |     漢 = two;',
    '  |           ^^^',
    'note: from here',
    ' --> a.wgsl:1:1',
    '  |',
    '1 | one',
    '  | ---',
    '  = note: try this',
  ]);
});

test('a long line is cut around the marker, and control characters are defused', () => {
  const [, , , text, marker] = formatDiagnostic(
    at(1, 5002, 3),
    `${'x'.repeat(5000)}\x1bBAD${'x'.repeat(5000)}`,
  ).split('\n');
  expect(text.length).toBeLessThan(140);
  expect(text).not.toContain('\x1b');
  expect(marker.indexOf('^^^')).toBe(text.indexOf('BAD'));
});

test('a compile error names its first error', () => {
  const error = new CompileError([{ ...at(1, 1, 0), severity: 'warning' }, at(3, 4, 1), at(5, 1, 1)]);
  expect(error.message).toBe('3:4: wrong (and 1 more error)');
});
