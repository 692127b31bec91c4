import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { checkSeed } from '../src/derivatives/check.js';

test('reverse mode, forward mode and differences agree on random programs', async (context) => {
  const device = await needDevice(context, 'lavapipe');
  const verdicts = [];
  for (let seed = 1; seed <= 40; seed++)
    verdicts.push(await checkSeed(seed, seed === 4 || seed === 5 ? device : undefined));
  expect(new Set(verdicts)).toEqual(new Set(['agrees']));
});
