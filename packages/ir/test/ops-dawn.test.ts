import { dawnCheck } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { CallCases, VALUE_OPS } from './call-cases.js';

const CALLS_PER_OP = Number(process.env.LANEWISE_CALLS_PER_OP ?? 40);

test('Dawn gives random calls the same verdict, type and constant value', async (context) => {
  await needDevice(context, 'null');
  const maker = new CallCases(1);
  let valid = 0;
  for (const op of VALUE_OPS) {
    const cases = Array.from({ length: CALLS_PER_OP }, () => maker.next(op));
    const verdicts = await Promise.all(cases.map(({ source }) => dawnCheck(source)));
    for (const [i, verdict] of verdicts.entries())
      expect(verdict.valid, `${cases[i].source}\n${verdict.error?.message}`).toBe(cases[i].valid);
    valid += verdicts.filter((verdict) => verdict.valid).length;
  }
  const share = valid / (VALUE_OPS.length * CALLS_PER_OP);
  expect(share).toBeGreaterThan(0.5);
  expect(share).toBeLessThan(0.9);
});
