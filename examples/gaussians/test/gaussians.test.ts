import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { fit, landscape } from '../src/fit.js';

test('the loss falls tenfold', async (context) => {
  const losses: number[] = [];
  for await (const loss of fit(await needDevice(context, 'lavapipe'), landscape(32), 5))
    if (losses.push(loss) === 50) break;
  expect(losses[49]).toBeLessThan(losses[0] / 10);
});
