import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { differenceOn } from '../src/index.js';

test('the WGSL for plain jumps gives their results on lavapipe', async (context) => {
  const device = await needDevice(context, 'lavapipe');
  for (let seed = 0; seed < 8; seed++)
    expect(await differenceOn(device, seed), `seed ${seed}`).toBeUndefined();
});
