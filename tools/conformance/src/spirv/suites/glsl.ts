import { compile } from '@lanewise/compiler';
import { glslToSpirv, openDevice, Random, runCompute, spirvOpt, spirvValError } from '@lanewise/oracles';
import { select } from '../../cases.js';
import { difference } from '../../failures.js';
import type { Tally } from '../../tally.js';
import { type GlslCase, glslCases, WORD_COUNT } from '../glsl-cases.js';
import type { Run } from '../run.js';

export const glslFlags = ({ target = 'vulkan1.1' }: GlslCase): string[] => ['--target-env', target];

/** Runs one shader on `device` by each route from glslang to WGSL. */
export async function checkGlslCase(
  tally: Tally,
  device: GPUDevice,
  glslCase: GlslCase,
  levels: readonly (0 | 2)[] = [0, 2],
): Promise<void> {
  const { name, source, constants, input, run } = glslCase;
  const random = new Random(7);
  const data = Uint32Array.from({ length: WORD_COUNT }, (_, index) => input?.(index) ?? random.word());
  const expected = data.slice();
  run(expected, data);
  const plain = glslToSpirv(source, 'comp', glslFlags(glslCase));
  const runs = async (words: Uint32Array, level: 0 | 2): Promise<string | undefined> => {
    const { code } = compile(words, { level, verifyIr: true });
    const buffers = source.includes('binding = 1') ? [{ data }, { data }] : [{ data }];
    return difference(expected, (await runCompute(device, { code, buffers, constants }))[0]);
  };
  for (const [form, words] of [
    ['glslang', plain],
    ['glslang and spirv-opt -O', spirvOpt(plain)],
  ] as const) {
    for (const level of levels) await tally.attempt(`${form}, -O${level}`, name, () => runs(words, level));
    if (!levels.includes(2)) continue;
    await tally.attempt(`${form}, to SPIR-V at -O2 and then -O0`, name, () => {
      const { code } = compile(words, { target: 'spirv', verifyIr: true });
      // glslang and SPIRV-Tools spell this environment differently.
      const flags = glslFlags(glslCase).map((flag) => flag.replace('spirv1.4', 'vulkan1.1spv1.4'));
      return spirvValError(code, flags) ?? runs(code, 0);
    });
  }
}

export async function glsl(run: Run): Promise<void> {
  const device = await openDevice('lavapipe');
  for (const glslCase of select([...glslCases], run)) await checkGlslCase(run.tally, device, glslCase);
}
