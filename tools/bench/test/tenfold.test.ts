import { compile } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { floatShapes, libraryFile, projectShapes, shapes } from '../src/shapes.js';
import { allCases, otherFeatures, USUAL_CASES } from '../src/tenfold.js';

const cases = allCases([{ name: 'apps', sources: () => [] }]);

test('the usual cases exist, and take in every feature and every shape of kernel', () => {
  const usual = cases.filter(({ name }) => USUAL_CASES.has(name));
  expect(new Set(usual.map(({ name }) => name))).toEqual(USUAL_CASES);
  expect(new Set(usual.map(({ feature }) => feature))).toEqual(new Set(cases.map(({ feature }) => feature)));
  expect(usual.map(({ input }) => input.name)).toEqual(
    expect.arrayContaining(shapes.map(({ name }) => name)),
  );
});

test.for(projectShapes)('the last item of $name reaches the linked shader', ({ name, make }) => {
  const { code } = compile({ text: make(51), fileName: 'main.wesl', readFile: libraryFile }, { level: 0 });
  expect(code).toMatch(name === 'conditions' ? 'x += 50u' : /fn \w*f50\(/);
});

async function resultOf(feature: string, source: string): Promise<unknown> {
  const work = await otherFeatures.find(({ name }) => name === feature)?.load();
  return work?.(source);
}

test('the features that need names find them in the shapes', async () => {
  const kernel = shapes[0].make(50);
  expect(await resultOf('expect', kernel)).toMatchObject({ code: expect.stringContaining('i < 2u') });
  expect(await resultOf('differentiate', floatShapes[0].make(50))).toMatchObject({
    code: expect.stringContaining('fn f_backward('),
  });
  expect(await resultOf('language service', kernel)).toMatchObject({
    diagnostics: [],
    hover: { code: 'var x: u32' },
  });
});
