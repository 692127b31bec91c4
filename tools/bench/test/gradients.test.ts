import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { plainCases } from '../src/gradients/cases.js';
import { runGradients } from '../src/gradients/run.js';

test.for(plainCases(8))(
  "the gradients of $name are TensorFlow.js's, generated and by hand",
  async (kernel, context) => {
    const [generated, byHand] = await runGradients(await needDevice(context, 'lavapipe'), kernel);
    expect(generated.error).toBeLessThan(1e-4);
    expect(byHand.error).toBeLessThan(1e-4);
  },
);
