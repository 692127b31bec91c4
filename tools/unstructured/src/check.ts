import { type GraphKind, randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { compile } from '@lanewise/compiler';
import { runCompute } from '@lanewise/interpreter';
import { type IrModule, printModule } from '@lanewise/ir';
import { runOnWords } from '@lanewise/oracles';
import { jumpProgram } from '@lanewise/structure/testing';

const LANES = 8;
const KINDS: readonly GraphKind[] = ['irreducible', 'reducible', 'irreducible', 'acyclic'];

/** A shader of plain jumps. Even seeds give irreducible graphs. */
export function programOf(seed: number): IrModule {
  const random = seededRandom(seed);
  const blockCount = 4 + random(random(20) === 0 ? 60 : 14);
  return jumpProgram(randomGraph(random, blockCount, KINDS[seed % KINDS.length]), random, { lanes: LANES });
}

/** The WGSL for a seed's shader: unoptimised for one run of four seeds, and at `-O2` for the next. */
export function wgslOf(seed: number): string {
  return compile(printModule(programOf(seed)), {
    format: 'ir',
    level: Math.floor(seed / KINDS.length) % 2 === 0 ? 0 : 2,
  }).code;
}

/** How the WGSL on a device differs from the plain jumps in the interpreter, or `undefined` if it does not. */
export async function differenceOn(device: GPUDevice, seed: number): Promise<string | undefined> {
  const expected = new Uint32Array(LANES);
  if (!runCompute(programOf(seed), { buffers: [{ group: 0, binding: 0, data: expected }] }).finished)
    return 'the interpreter did not finish';
  const actual = await runOnWords(device, wgslOf(seed), new Uint32Array(LANES));
  return actual.every((word, lane) => word === expected[lane])
    ? undefined
    : `the device gave ${actual}, not ${expected}`;
}
