import { expect, test } from 'vitest';
import { findFiles, readText } from '../src/members.js';

/** An `Op` that is ordered or computed with. A formatted operator has a space on each side, unlike `=>` and `Set<Op>`. */
const USES_POSITION = /\s(?:[<>]=?|[-+])\s+Op\.\w|\bOp\.\w+\s+(?:[<>]=?|[-+])\s/;

test('no code depends on the order of opcodes', () => {
  const paths = findFiles('{apps,examples,packages,tools}/*/src/**/*.{ts,tsx}');
  expect(paths).toContain('packages/ir/src/op.ts');
  expect(paths.filter((path) => USES_POSITION.test(readText(path)))).toEqual([]);
});

test('the search finds ranges and sums, and nothing else', () => {
  for (const text of ['op >= Op.Add', 'Op.Add < op', 'op - Op.Less', 'Op.Trunc + 1'])
    expect(text).toMatch(USES_POSITION);
  for (const text of ['op === Op.Add', '() => Op.Add', 'new Set<Op>([Op.Add])'])
    expect(text).not.toMatch(USES_POSITION);
});
