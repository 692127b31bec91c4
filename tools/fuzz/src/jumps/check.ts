import { type GraphKind, randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { compile, readSource } from '@lanewise/compiler';
import { runCompute } from '@lanewise/interpreter';
import { type IrModule, printModule } from '@lanewise/ir';
import { runOnWords, spirvValError } from '@lanewise/oracles';
import { jumpProgram } from '@lanewise/structure/testing';

const LANES = 8;
const KINDS: readonly GraphKind[] = ['irreducible', 'reducible', 'irreducible', 'acyclic'];

/** A shader of plain jumps. Even seeds give irreducible graphs. */
export function programOf(seed: number): IrModule {
  const random = seededRandom(seed);
  const blockCount = 4 + random(random(20) === 0 ? 60 : 14);
  return jumpProgram(randomGraph(random, blockCount, KINDS[seed % KINDS.length]), random, { lanes: LANES });
}

/** A seed's shader is unoptimised for one run of four seeds, and at `-O2` for the next. */
const optionsOf = (seed: number): { format: 'ir'; level: 0 | 2 } => ({
  format: 'ir',
  level: Math.floor(seed / KINDS.length) % 2 === 0 ? 0 : 2,
});

export const wgslOf = (seed: number): string => compile(printModule(programOf(seed)), optionsOf(seed)).code;

function interpret(module: IrModule): string {
  const data = new Uint32Array(LANES);
  if (!runCompute(module, { buffers: [{ group: 0, binding: 0, data }] }).finished)
    throw new Error('the interpreter did not finish');
  return data.join();
}

/** How the WGSL on a device, or the SPIR-V, differs from the plain jumps in the interpreter; or `undefined`. */
export async function differenceOn(device: GPUDevice, seed: number): Promise<string | undefined> {
  const expected = interpret(programOf(seed));
  const actual = (await runOnWords(device, wgslOf(seed), new Uint32Array(LANES))).join();
  if (actual !== expected) return `the device gave ${actual}, not ${expected}`;
  const { code } = compile(printModule(programOf(seed)), { ...optionsOf(seed), target: 'spirv' });
  const readBack = interpret(readSource(code).module);
  return readBack === expected ? spirvValError(code) : `the SPIR-V gave ${readBack}, not ${expected}`;
}
