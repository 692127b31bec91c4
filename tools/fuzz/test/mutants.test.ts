import { fileURLToPath } from 'node:url';
import { dawnError, Random, readShaders } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { flows, mutantsOf, runCampaign } from '../src/mutants/campaign.js';

const shaders = readShaders(fileURLToPath(new URL('shaders', import.meta.url)));

test('a seed always gives the same mutant', () => {
  const make = mutantsOf(shaders);
  expect(make(new Random(7))).toEqual(make(new Random(7)));
  expect(make(new Random(7)).source).not.toBe(make(new Random(8)).source);
});

test('mutants get the same verdict as from Dawn', async (context) => {
  await needDevice(context, 'null');
  for (const { source } of shaders) expect(await dawnError(source)).toBeUndefined();
  const { failures, accepted, refused, notUniform } = await runCampaign([mutantsOf(shaders)], 1200, 1);
  expect(failures.groups()).toEqual([]);
  expect(Math.min(accepted, refused)).toBeGreaterThan(100);
  expect(notUniform).toBeGreaterThan(5);
});

test('generated control flow gets the same verdict as from Dawn', async (context) => {
  await needDevice(context, 'null');
  const { failures, accepted, notUniform } = await runCampaign([flows], 600, 1);
  expect(failures.groups()).toEqual([]);
  expect(Math.min(accepted, notUniform)).toBeGreaterThan(40);
});
