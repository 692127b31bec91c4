import { type Global, type IrFunction, isHandle } from '@lanewise/ir';
import { type DeviceBuffer, DeviceError, runOnDevice } from '@lanewise/webgpu/runtime';
import { atSlot, deviceConstants, resourcesOf, translateConstants } from '../bindings.js';
import type { Inputs } from '../inputs/maker.js';
import { CLOSE } from '../jobs/outputs.js';
import { resourceOutputs } from '../observe.js';
import { firstMismatch, type Mismatch, type Outputs } from '../outputs.js';
import type { Shader } from '../shader.js';
import { Comparison } from './modules.js';
import type { Report } from './report.js';
import type { CleanRun, CompareOptions, Trial } from './trial.js';

async function observeOnDevice(
  device: GPUDevice,
  shader: Shader,
  inputs: Inputs,
  watched: readonly Global[],
): Promise<Outputs> {
  const { module } = shader;
  const fn = module.entryPoints.find(({ name }) => name === inputs.entryPoint) as IrFunction;
  const buffers = inputs.buffers.flatMap((buffer): DeviceBuffer[] => {
    const global = atSlot(resourcesOf(module, fn), buffer);
    return global ? [{ ...buffer, usage: global.space === 'uniform' ? 'uniform' : 'storage' }] : [];
  });
  const constants = deviceConstants(module, inputs.constants);
  const contents = await runOnDevice(device, {
    code: shader.wgsl,
    entryPoint: fn.name,
    dispatch: inputs.dispatch,
    constants,
    buffers,
  });
  const afterwards = buffers.map((buffer, i) => ({ ...buffer, data: new Uint8Array(contents[i]) }));
  return new Map(resourceOutputs(module, watched, inputs.buffers, afterwards));
}

async function compareOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  { inputs, expected }: CleanRun,
  { watched, options }: Trial,
): Promise<Mismatch | DeviceError | undefined> {
  const inputsFor = ({ module }: Shader): Inputs => ({
    ...inputs,
    constants: translateConstants(a.module, module, inputs.constants),
  });
  const attempt = (shader: Shader): Promise<Outputs | DeviceError> =>
    observeOnDevice(device, shader, inputsFor(shader), watched).catch((error) => {
      if (error instanceof DeviceError) return error;
      throw error;
    });
  const before = await attempt(a);
  if (before instanceof DeviceError) return before;
  const after = await attempt(b);
  if (after instanceof DeviceError)
    return { where: 'the pipeline on the device', a: 'runs', b: after.message };
  // Where the device and the interpreter disagree about `a`, the result depends on order or on rounding.
  const mismatch = firstMismatch(
    before,
    after,
    { share: options.tolerance ?? CLOSE, absolute: options.absoluteTolerance },
    expected.outputs,
  );
  return mismatch && { ...mismatch, where: `${mismatch.where} on the device` };
}

/**
 * As `verifyModules`, and repeats on `device` each run that the interpreter found to end and to have defined
 * results. That takes a compute entry point that uses only buffers.
 */
export async function verifyShadersOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  options: CompareOptions = {},
): Promise<Report> {
  const comparison = new Comparison(a.module, b.module, options);
  for (const trial of comparison.trials()) {
    const { stage, resources = [] } = trial.a.fn.entryPoint ?? {};
    const fitsDevice =
      stage === 'compute' && resources.every(({ type, space }) => !isHandle(type) && space !== 'immediate');
    let refusal: DeviceError | undefined;
    for (const run of trial.runs()) {
      if (!fitsDevice) continue;
      const outcome = await compareOnDevice(device, a, b, run, trial);
      if (outcome instanceof DeviceError) refusal = outcome;
      else if (outcome) trial.difference = { ...run.recipe, ...outcome };
      else trial.counts.onDevice++;
    }
    if (refusal && trial.counts.onDevice === 0 && !trial.difference) throw refusal;
  }
  return comparison.report();
}
