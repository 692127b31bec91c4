import { Tally } from '@lanewise/conformance';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { checkRepair } from '../src/repair/check.js';

test('generated kernels are mended if they are uniform, and refused if they diverge', async (context) => {
  await needDevice(context, 'null');
  const tally = new Tally();
  for (let seed = 1; seed <= 40; seed++) await checkRepair(tally, seed);
  expect(tally.describeFailures()).toBe('Failures: 0');
  expect(tally.take().join('\n')).toMatch(/ (\d\d+)\/\1 +mended, of those that are uniform/);
});
