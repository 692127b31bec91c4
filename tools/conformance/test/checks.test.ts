import { expect, test } from 'vitest';
import { readDirectives } from '../src/directives.js';
import { causeOf, OutputJudge, select } from '../src/index.js';

const entry = '@compute @workgroup_size(1) fn main() {}';

test('directives are read past comments', () => {
  const source =
    '/* enable a; /* // */ */ enable f16, subgroups; // requires b;\nrequires c; fn reenable () {}';
  expect(readDirectives(source)).toMatchObject({ enable: ['f16', 'subgroups'], requires: ['c'] });
});

test.for([
  ['Dawn accepts', 'fn main( {}'],
  ['naga accepts', `fn f(p: ptr<workgroup, u32>) {} ${entry}`],
  ['No new feature', `enable f16; var<private> h: f16; ${entry}`],
  ['No new feature', `fn f() -> u32 { return dot4U8Packed(1u, 2u); } ${entry}`],
  ['No idle enable', `enable f16; ${entry}`],
])('"%s" fails on %s', async ([check, output]) => {
  const judge = new OutputJudge(entry);
  expect((await judge.judge(output))[check]).toEqual(expect.any(String));
  expect(await judge.judge(entry)).toHaveProperty([check], undefined);
});

test('messages that differ in names and numbers have one cause', () => {
  const causes = ["3:1 unresolved value 'a'", "20:14 unresolved value 'bc'", "3:1 unresolved type 'a'"].map(
    (message) => causeOf({ check: 'Dawn accepts', message }),
  );
  expect(causes[0]).toBe(causes[1]);
  expect(causes[0]).not.toBe(causes[2]);
});

test('a sample spreads over the cases that match', () => {
  const cases = ['a0', 'b0', 'a1', 'a2', 'a3'].map((name) => ({ name }));
  expect(select(cases, { filter: '^a', sample: 2 })).toEqual([{ name: 'a0' }, { name: 'a2' }]);
});
