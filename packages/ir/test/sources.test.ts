import { expect, test } from 'vitest';
import { formatDiagnostic, SourceSet } from '../src/index.js';

/** A script whose literal has an escape, and includes a second file in place of `@`. */
function nested() {
  const sources = new SourceSet();
  sources.add('// é\r\nrun(`a\\tb @ z`)', 'app.js');
  const literal = sources.derive([
    { text: 'a', start: 11, end: 12 },
    { text: '\t', start: 12, end: 14 },
    { text: 'b @ z', start: 14, end: 19 },
  ]);
  const library = sources.add('one\ntwo', 'lib.wgsl');
  const expanded = sources.derive([
    { text: 'a\tb ', start: literal.start, end: literal.start + 4 },
    { text: library.text, start: library.start, end: library.end },
    { text: ' z', start: literal.start + 5, end: literal.end },
  ]);
  return { sources, library, expanded };
}

test.each([
  ['b', { file: 'app.js', line: 2, column: 9, length: 1 }],
  ['\t', { file: 'app.js', line: 2, column: 7, length: 2 }],
  ['a\tb', { file: 'app.js', line: 2, column: 6, length: 4 }],
  ['two', { file: 'lib.wgsl', line: 2, column: 1, length: 3 }],
  ['two z', { file: 'lib.wgsl', line: 2, column: 1, length: 3 }],
  ['z', { file: 'app.js', line: 2, column: 13, length: 1 }],
])("%j is found in the author's file", (text, place) => {
  const { sources, expanded } = nested();
  const start = expanded.start + expanded.text.indexOf(text);
  expect(sources.slice(start, start + text.length)).toBe(text);
  expect(sources.locate(start, start + text.length)).toEqual(place);
});

test('find undoes origin', () => {
  const { sources, expanded } = nested();
  for (let offset = expanded.start; offset < expanded.end; offset++)
    expect(sources.find(sources.origin(offset, offset + 1).start, expanded)).toBe(offset);
  expect(sources.find(1, expanded)).toBeUndefined();
});

test('each place of a diagnostic is shown in its own file', () => {
  const { sources, library } = nested();
  const note = { message: 'from here', ...sources.locate(11, 12) };
  const place = sources.locate(library.start + 4, library.end);
  const diagnostic = { severity: 'error' as const, code: 'test', message: 'bad', ...place, notes: [note] };
  const text = formatDiagnostic(diagnostic, sources);
  expect(text).toMatch(/lib\.wgsl:2:1.*two.*app\.js:2:6.*run/s);
  const readFile = (name: string) => sources.named(name)?.text;
  expect(formatDiagnostic(diagnostic, readFile('app.js'), { file: 'app.js', readFile })).toBe(text);
});
