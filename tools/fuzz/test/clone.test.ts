import { clone, compile, optimize, readSource, write } from '@lanewise/compiler';
import { printModule, verifyModule } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { generateProgram } from '../src/index.js';

const CONFIGURATIONS = [
  { level: 3 },
  { level: 2, target: 'spirv' },
  { level: 's', minify: true },
  { level: 1 },
];
const seeds = Array.from({ length: 16 }, (_, seed) => seed);

test.for(seeds)('a clone of program %i compiles to the same bytes, and leaves its original alone', (seed) => {
  const { source } = generateProgram(seed);
  const options = CONFIGURATIONS[seed % CONFIGURATIONS.length];
  const original = readSource(source);
  const before = printModule(original.module);

  const optimized = optimize(clone(original), options);
  // This one is cloned with the forwarding links and removed blocks that passes leave.
  const late = clone(optimized);
  verifyModule(late.module);
  const expected = compile(source, options).code;
  expect(write(late, options).code).toEqual(expected);

  expect(printModule(original.module)).toBe(before);
  expect(write(optimize(original, options), options).code).toEqual(expected);
});
