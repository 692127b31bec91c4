import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { differenceOn } from '../src/jumps/check.js';

test('the WGSL for plain jumps gives their results on lavapipe', async (context) => {
  needProgram(context, 'spirv-val');
  const device = await needDevice(context, 'lavapipe');
  for (let seed = 0; seed < 8; seed++)
    expect(await differenceOn(device, seed), `seed ${seed}`).toBeUndefined();
});

test.for([5984, 8080])(
  'no `continue` skips a declaration that `continuing` needs: seed %i',
  async (seed, context) => {
    needProgram(context, 'spirv-val');
    expect(await differenceOn(await needDevice(context, 'lavapipe'), seed)).toBeUndefined();
  },
);
