import { compile, pipelineOf, readSource } from '@lanewise/compiler';
import { dawnError } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import { generateProgram } from '../src/index.js';
import { interpret } from '../src/programs/execute.js';

const RELIEFS = ['sink', 'reorder-sums', 'schedule', 'rematerialize'];
const eager = pipelineOf(3).map((pass) =>
  RELIEFS.includes(pass.name) ? { ...pass, options: { always: true } } : pass,
);

// Few random programs are short of registers, so these passes are made to act on all. Their floats are exact in any order.
test('the register passes change no result of a random program', async () => {
  const changed = new Set<string>();
  const haveAllActed = () => RELIEFS.every((name) => changed.has(name));
  for (let seed = 1; seed <= 12 || (seed <= 100 && !haveAllActed()); seed++) {
    const program = generateProgram(seed);
    const onPass = (event) => void (event.changed && changed.add(event.name));
    const { code } = compile(program.source, {
      level: 3,
      passes: eager,
      fastMath: seed % 2 === 0,
      verifyIr: true,
      onPass,
    });
    const run = (text: string) => interpret(readSource(text).module, program, program.constants);
    expect(run(code), `seed ${seed}`).toEqual(run(program.source));
    expect(await dawnError(code), `seed ${seed}`).toBeUndefined();
  }
  expect([...changed]).toEqual(expect.arrayContaining(RELIEFS));
});
