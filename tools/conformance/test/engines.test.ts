import { needProgram } from '@lanewise/oracles/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openEngines } from '../src/engines/browser.js';
import { compareRuns } from '../src/engines/compare.js';

test.for([
  ['three.js', [/clearcoat/i, /textureSampleCompare/]],
  ['TensorFlow.js', [/mm_Asub/, /exp\(/, /pads/]],
] as const)('%s gives the same results through wrapDevice', async ([engine, features], context) => {
  const browser = await openEngines(needProgram(context, 'chromium'));
  onTestFinished(() => browser.close());
  const plain = await browser.run(engine);
  for (const feature of features)
    expect(
      plain.created.some((code) => feature.test(code)),
      `${feature}`,
    ).toBe(true);
  expect(compareRuns(engine, plain, await browser.run(engine, {})).problems).toEqual([]);
});
