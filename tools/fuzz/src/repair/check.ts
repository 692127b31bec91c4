import { ModuleDivergence } from '@lanewise/analysis';
import { check, compile } from '@lanewise/compiler';
import { isRefusal, type Tally } from '@lanewise/conformance';
import { runCompute } from '@lanewise/interpreter';
import { type IrModule, opInfo, UniformityRule } from '@lanewise/ir';
import { dawnError, Random } from '@lanewise/oracles';
import { readWgsl } from '@lanewise/wgsl';
import { GROUPS, LANES, mixedProgram } from './programs.js';

const INPUTS = 4;

const lower = (source: string): IrModule => readWgsl(source, { uniformity: 'defer' }).module as IrModule;

function isUniformByAnalysis(module: IrModule): boolean {
  const reached = new ModuleDivergence(module).from(module.entryPoints[0], 'workgroup');
  return [...reached].every(([fn, lanes]) =>
    fn
      .insts()
      .every(
        (inst) =>
          opInfo(fn.op(inst)).rule === UniformityRule.None || !lanes.isDivergentControl(fn.blockOf(inst)),
      ),
  );
}

/** The output for each of a few inputs, or the first fault. */
function outcomes(module: IrModule, seed: number): string[] {
  const random = new Random(seed);
  return Array.from({ length: INPUTS }, () => {
    const small = (): Uint32Array => Uint32Array.from({ length: 4 }, () => random.below(5));
    const buffers = [new Uint32Array(LANES * GROUPS), small(), small()].map((data, binding) => ({
      group: 0,
      binding,
      data,
    }));
    const { faults } = runCompute(module, { buffers, dispatch: [GROUPS] });
    return faults[0]?.kind ?? buffers[0].data.join();
  });
}

function mended(source: string, level: 0 | 2): string | undefined {
  try {
    return compile(source, { fixUniformity: true, level, verifyIr: true }).code;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** Tries to mend one program, if Chrome refuses it. */
export async function checkRepair(tally: Tally, seed: number): Promise<void> {
  const source = mixedProgram(seed);
  if (check(source).ok) return;
  await tally.attempt('what is mended is valid, and gives the same results', `seed ${seed}`, async () => {
    const module = lower(source);
    const expected = outcomes(module, seed);
    const code = mended(source, seed % 2 ? 0 : 2);
    if (expected.includes('divergent-barrier')) {
      tally.record('what diverges when it runs is refused', `seed ${seed}`, code && 'it was mended');
      return undefined;
    }
    tally.count(
      `mended, of those that ${isUniformByAnalysis(module) ? 'are' : 'are not'} uniform by the analysis`,
      code !== undefined,
    );
    if (code === undefined) return undefined;
    tally.count('of those mended, with no barrier added to relay a value', !code.includes('relay'));
    const isSame = outcomes(lower(code), seed).join(' ') === expected.join(' ');
    return isSame ? dawnError(code) : 'the results differ';
  });
}
