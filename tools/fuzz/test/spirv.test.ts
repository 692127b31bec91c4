import { recordValidity, Tally } from '@lanewise/conformance';
import { needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { checkProgram } from '../src/spirv/round-trip.js';

test('generated programs survive SPIR-V', async (context) => {
  needProgram(context, 'spirv-opt');
  const tally = new Tally();
  for (const seed of [1, 2, 3]) recordValidity(tally, 'valid', await checkProgram(tally, seed));
  expect([...tally.failures.values()].flat()).toEqual([]);
});
