import { Op } from '@lanewise/ir';
import { Random } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { allCalls, type Call, checkCall, subgroupSizeOf } from '../src/interpreter/builtins.js';
import { applyChange, possibleChanges } from '../src/interpreter/planted.js';

test('the interpreter agrees with lavapipe on one signature of each operation', async (context) => {
  const device = await needDevice(context);
  const size = await subgroupSizeOf(device);
  const random = new Random(1);
  const calls = new Map(random.shuffled(allCalls()).map((call) => [call.op, call]));
  expect(calls.size).toBeGreaterThan(120);
  for (const call of calls.values()) expect(await checkCall(device, size, call, 1)).toBeUndefined();
  expect(await checkCall(device, size * 2, calls.get(Op.SubgroupAdd) as Call, 1)).toContain(
    'the interpreter gives',
  );
});

test('a planted change replaces one token, outside comments', () => {
  const source = 'x2 = min(a.x, 1.5f) /* + */ == 0x10; // 3';
  expect(possibleChanges(source, new Random(1)).map((change) => applyChange(source, change))).toEqual([
    source.replace('min', 'max'),
    expect.stringMatching(/a\.[yzw], 1\.5f/),
    source.replace('1.5f', '2.5f'),
    source.replace('==', '!='),
  ]);
});
