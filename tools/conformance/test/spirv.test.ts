import { glslToSpirv, Random } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { damage, survive } from '../src/spirv/damage.js';
import { glslCases } from '../src/spirv/glsl-cases.js';
import { validateAll } from '../src/spirv/run.js';
import { checkGlslCase } from '../src/spirv/suites/glsl.js';
import { Tally } from '../src/tally.js';

const failuresOf = (tally: Tally) => [...tally.failures.values()].flat();

test.for(glslCases)('GLSL: $name', { timeout: 60_000 }, async (glslCase, context) => {
  needProgram(context, 'glslang');
  needProgram(context, 'spirv-opt');
  const tally = new Tally();
  await checkGlslCase(
    tally,
    await needDevice(context),
    glslCase,
    /barriers|row-major/.test(glslCase.name) ? [0, 2] : [0],
  );
  expect(failuresOf(tally)).toEqual([]);
});

test('damaged binaries are compiled or refused, and the batch validator tells them apart', {
  timeout: 60_000,
}, (context) => {
  needProgram(context, 'glslang');
  needProgram(context, 'spirv-val');
  const words = glslToSpirv(glslCases[0].source, 'comp');
  const random = new Random(1);
  const outcomes = Array.from({ length: 1500 }, () => survive(damage(words, random)));
  expect(outcomes.filter(({ fault }) => fault)).toEqual([]);
  expect(outcomes.filter(({ code }) => code === undefined).length).toBeGreaterThan(500);
  const modules = [words, words.subarray(0, -1)].map((each) => ({ name: '', words: each }));
  expect(validateAll(modules)).toEqual([undefined, expect.stringMatching(/OpFunctionEnd/)]);
});
