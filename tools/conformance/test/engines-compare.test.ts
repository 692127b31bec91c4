import { expect, test } from 'vitest';
import { compareRuns } from '../src/engines/compare.js';

const pixels = Array.from({ length: 64 }, (_, index) => index);
const plain = { outputs: { pixels }, created: ['original'], optimised: [], errors: [] };
const wrapped = { ...plain, created: ['short'], optimised: ['short'] };
const moved = (by: number) => ({ ...wrapped, outputs: { pixels: pixels.with(9, 9 + by) } });

test('a pixel may move by one step, and a tensor not at all', () => {
  expect(compareRuns('three.js', plain, moved(1))).toMatchObject({ differing: 1, problems: [] });
  expect(compareRuns('three.js', plain, moved(2)).problems).toEqual(['pixels differs by up to 2']);
  expect(compareRuns('TensorFlow.js', plain, moved(1e-6)).problems).toHaveLength(1);
  expect(compareRuns('TensorFlow.js', plain, moved(Number.NaN)).problems).toHaveLength(1);
});

test('equal results do not count if a shader was passed on, or the output is blank', () => {
  expect(compareRuns('three.js', plain, plain).problems).toEqual([expect.stringContaining('as the engine')]);
  const outputs = { pixels: pixels.map(() => 0) };
  expect(compareRuns('three.js', { ...plain, outputs }, { ...wrapped, outputs }).problems).toEqual([
    expect.stringContaining('blank'),
  ]);
});
