import { readFileSync } from 'node:fs';
import { Tally } from '@lanewise/conformance';
import { Random } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import { checkRenames } from '../src/editing/rename.js';
import { checkReplay } from '../src/editing/replay.js';

const shaders = ['draw.wgsl', 'reduce.wgsl'].map((name) => ({
  name,
  source: readFileSync(new URL(`shaders/${name}`, import.meta.url), 'utf8'),
}));

const WESL = `import package::util::{one as uno, deep::{two}};
#define TWICE(a) a
@if(A && !B) const k = constants::K; @else const k = 1;
#ifdef A
#include "other.wgsl"
#endif
struct S { @if(A) a: u32, /* 😀 */ größe: vec2f }
fn f(s: S) { @if(A) { _ = super::x::y(s.a); } loop { continuing { break if uno(s.größe.yx); } } }`;

test.each(shaders)('renaming any symbol of $name changes only names', async (shader) => {
  const tally = new Tally();
  await checkRenames(tally, shader, Number.POSITIVE_INFINITY);
  expect([...tally.failures]).toEqual([]);
  expect(tally.take()).toEqual([expect.stringMatching(/ \d\d+\//)]);
});

test.each([...shaders, { name: 'main.wesl', source: WESL }])(
  '$name can be typed key by key',
  async (shader) => {
    const tally = new Tally();
    await checkReplay(tally, shader, 600, new Random(1));
    expect([...tally.failures]).toEqual([]);
    expect(tally.take()).toEqual([expect.stringMatching(/ \d{3,}\//)]);
  },
);
