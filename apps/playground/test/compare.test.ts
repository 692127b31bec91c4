import { F32, TypeTable, U32 } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { compareBuffer } from '../src/run/compare.js';

const compare = (Values, how, before, after) =>
  compareBuffer(
    {
      name: 'out',
      type: new TypeTable().array(Values === Float32Array ? F32 : U32, 0),
      data: new Values(before.length),
      compare: how,
    },
    Values.from(before).buffer,
    Values.from(after).buffer,
  );

test('a difference comes first, with its place', () => {
  expect(compare(Uint32Array, 'close', [5, 0, 100_000], [5, 0, 100_001])).toEqual({
    name: 'out',
    count: 3,
    written: 2,
    differing: 1,
    rows: [
      { where: 'out[2]', before: '100000', after: '100001', differs: true },
      { where: 'out[0]', before: '5', after: '5', differs: false },
    ],
  });
});

test('each way to compare forgives only what it says', () => {
  const [before, after] = [
    [1, 2, Number.NaN],
    [1.00001, 2.1, Number.NaN],
  ];
  expect(compare(Float32Array, 'close', before, after).differing).toBe(1);
  expect(compare(Float32Array, 'exact', before, after).differing).toBe(2);
  expect(compare(Float32Array, 'none', before, after).differing).toBeUndefined();
  expect(compare(Uint32Array, 'sorted', [1, 2, 3], [3, 1, 2]).differing).toBe(0);
  expect(compare(Uint32Array, 'sorted', [1, 2, 3], [4, 1, 2]).differing).toBe(1);
});
