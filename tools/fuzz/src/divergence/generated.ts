import { compile, readSource } from '@lanewise/compiler';
import { parseModule } from '@lanewise/ir';
import { generateProgram } from '../programs/grammar/program.js';
import { checkSoundness, type Soundness } from './soundness.js';

/** Checks the analysis on one generated WGSL program: with its variables in memory for an even seed, and optimised for an odd one. */
export function checkGenerated(seed: number): Soundness {
  const { source, buffers, constants, workgroups } = generateProgram(seed);
  const module =
    seed % 2 === 0 ? readSource(source).module : parseModule(compile(source, { target: 'ir' }).code);
  return checkSoundness(module, {
    constants,
    dispatch: [workgroups],
    buffers: buffers.map((data, binding) => ({ group: 0, binding, data })),
  });
}
