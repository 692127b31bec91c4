import { compile, readSource, type Source } from '@lanewise/compiler';
import { difference, type Tally } from '@lanewise/conformance';
import { runCompute } from '@lanewise/interpreter';
import { overridesByKey } from '@lanewise/ir';
import { type SpirvShader, spirvOpt } from '@lanewise/oracles';
import { generateProgram, type Program } from '../programs/grammar/program.js';

/** What is read from SPIR-V is unguarded, so a guard that the writer left out shows as a fault. */
function interpret(source: Source, { buffers, workgroups, constants }: Program): number[] {
  const words = buffers.map((buffer) => buffer.slice());
  const { module } = readSource(source);
  // spirv-opt drops the specialisation constants that nothing uses.
  const kept = Object.entries(constants).filter(([key]) => overridesByKey(module).has(key));
  const { finished, faults } = runCompute(module, {
    buffers: words.map((data, binding) => ({ group: 0, binding, data })),
    dispatch: [workgroups],
    constants: Object.fromEntries(kept),
    subgroupSize: 4,
  });
  if (!finished || faults.length > 0) throw new Error(faults[0]?.message ?? 'it does not end');
  return words.flatMap((data) => [...data]);
}

/** Takes one generated program to SPIR-V and back, and returns the binaries. */
export async function checkProgram(tally: Tally, seed: number): Promise<SpirvShader[]> {
  const program = generateProgram(seed);
  const expected = interpret(program.source, program);
  const written: SpirvShader[] = [];
  for (const level of [0, 2] as const) {
    const name = `seed ${seed} -O${level}`;
    await tally.attempt(`-O${level}: same results once read back`, name, () => {
      const { code: words } = compile(program.source, { level, target: 'spirv' });
      written.push({ name, words });
      return difference(expected, interpret(words, program));
    });
  }
  // The optimiser folds by SPIR-V's own rules, and leaves control flow that the writer never makes.
  await tally.attempt('same results after spirv-opt -O', `seed ${seed}`, () =>
    difference(expected, interpret(spirvOpt(written[0].words), program)),
  );
  return written;
}
