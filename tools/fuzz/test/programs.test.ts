import { dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { generateProgram } from '../src/index.js';
import { runCampaign } from '../src/programs/campaign.js';
import { openTarget } from '../src/programs/execute.js';
import { reduceProgram } from '../src/programs/reduce.js';
import { runTrial } from '../src/programs/trial.js';

const seedsFrom = (first, length) => Array.from({ length }, (_, index) => first + index);
const briefly = (failures) =>
  failures.map(({ name, flags, check, message }) => `${name} ${flags}: ${check}: ${message}`);

test('a seed always gives the same program', () => {
  expect(generateProgram(7).source).toBe(generateProgram(7).source);
  expect(generateProgram(7).source).not.toBe(generateProgram(8).source);
});

test('programs use what an optimiser can get wrong', () => {
  const all = seedsFrom(0, 200)
    .map((seed) => generateProgram(seed).source)
    .join('');
  const wanted = [
    'break if',
    'continuing',
    'switch',
    'while',
    'ptr<function',
    'ptr<workgroup',
    'override',
    'mat2x',
    '&&',
  ];
  const traps = ['bufferView', 'bufferArrayView', '64u / none', 'override select'];
  for (const text of [
    ...wanted,
    ...traps,
    'workgroupUniformLoad',
    'storageBarrier',
    'atomicAdd',
    'subgroupAdd',
  ]) {
    expect(all).toContain(text);
  }
});

test('300 programs keep their results in the interpreter, and Dawn and naga accept every output', {
  timeout: 600_000,
}, async () => {
  const { failures, counts } = await runCampaign({
    seeds: seedsFrom(0, 300),
    configurations: 3,
    deviceRuns: 0,
  });
  expect(briefly(failures)).toEqual([]);
  expect(counts.outputs).toBe(900);
});

test('programs keep their results on lavapipe', async (context) => {
  await openTarget().catch(() => needDevice(context, 'lavapipe'));
  const { failures, driverFaults, counts } = await runCampaign({
    seeds: seedsFrom(300, 60),
    configurations: 1,
    deviceRuns: 2,
  });
  expect(briefly(failures)).toEqual([]);
  expect(counts.deviceRuns - driverFaults.length).toBeGreaterThan(90);
});

test('a pass that changes results is caught and named', async () => {
  // Telling the compiler that nobody reads `cells` is a lie that it will act on.
  const variant = {
    options: { passes: ['promote', 'dead-stores', 'dce'], scratch: ['cells'] },
    onDevice: false,
  };
  const { failures } = await runTrial(generateProgram(1), [variant]);
  expect(failures).toMatchObject([
    { check: 'Same in the interpreter', message: expect.stringContaining('goes wrong in dead-stores') },
  ]);
});

test('the reducer shrinks a program around what matters, and keeps it valid', async () => {
  const program = seedsFrom(0, 100)
    .map((seed) => generateProgram(seed))
    .find(({ source }) => source.length > 4000 && source.includes('break if'));
  const { source } = await reduceProgram(
    program,
    async ({ source }) => source.includes('break if') && (await dawnError(source)) === undefined,
  );
  expect(source).toContain('break if');
  expect(source.length).toBeLessThan(1300);
});
