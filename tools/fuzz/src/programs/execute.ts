import { runCompute as runInterpreted } from '@lanewise/interpreter';
import type { IrModule } from '@lanewise/ir';
import { openDevice, runCompute } from '@lanewise/oracles';
import type { Program } from './grammar/program.js';

/** The buffers after a run. */
export type Words = readonly Uint32Array[];

/** Far above what a generated program takes, and soon reached by a loop that lost its exit. */
const STEP_LIMIT = 3_000_000;

/** That of SwiftShader, and of lavapipe as `openTarget` sets it up. */
const SUBGROUP_SIZE = 4;

/** The GPU that stands in for lavapipe in this process, if one was asked for. */
let hardware: GPUDevice | undefined;

/** Makes every later run use the machine's GPU, and the interpreter its subgroup size. */
export async function useHardware(): Promise<string> {
  hardware = await openDevice('hardware');
  return hardware.adapterInfo.device;
}

export const isOnHardware = (): boolean => hardware !== undefined;

/** Runs a module on a program's inputs in the interpreter. Throws unless the run ends with one possible outcome. */
export function interpret(module: IrModule, program: Program, constants: Record<string, number>): Words {
  const words = program.buffers.map((buffer) => buffer.slice());
  const { finished, faults } = runInterpreted(module, {
    buffers: words.map((data, binding) => ({ group: 0, binding, data })),
    dispatch: [program.workgroups],
    constants,
    subgroupSize: hardware?.adapterInfo.subgroupMaxSize ?? SUBGROUP_SIZE,
    stepLimit: STEP_LIMIT,
  });
  if (!finished) throw new Error('it does not end');
  if (faults.length > 0) throw new Error(`${faults[0].kind}\n${faults[0].message}`);
  return words;
}

/** The GPU, or else lavapipe, set to compile as quickly as it can, since each program runs only once. */
export async function openTarget(): Promise<GPUDevice> {
  if (hardware) return hardware;
  process.env.GALLIVM_PERF = 'nopt';
  process.env.LP_NATIVE_VECTOR_WIDTH = String(32 * SUBGROUP_SIZE);
  process.env.MESA_SHADER_CACHE_DISABLE = 'true';
  const device = await openDevice('lavapipe');
  if (device.adapterInfo.subgroupMaxSize !== SUBGROUP_SIZE) {
    throw new Error('lavapipe was opened earlier in this process, with another subgroup size');
  }
  return device;
}

export function runOnDevice(
  device: GPUDevice,
  code: string,
  program: Program,
  constants: Record<string, number>,
): Promise<Words> {
  return runCompute(device, {
    code,
    constants,
    dispatch: [program.workgroups],
    buffers: program.buffers.map((data) => ({ data })),
  });
}

/** The first word that differs, or `undefined` when none does. */
export function difference(expected: Words, actual: Words): string | undefined {
  for (const [binding, words] of expected.entries()) {
    const at = words.findIndex((word, index) => word !== actual[binding][index]);
    if (at >= 0) return `word ${at} of binding ${binding} is ${actual[binding][at]}, not ${words[at]}`;
  }
  return undefined;
}
