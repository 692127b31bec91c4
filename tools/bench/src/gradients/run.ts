import { differentiate, reflect } from '@lanewise/compiler';
import { withoutSpinning } from '@lanewise/oracles';
import { type DeviceJob, runOnDevice } from '@lanewise/webgpu/runtime';
import { type GradientCase, type Memory, randomFloats, referenceGradients, type Step } from './cases.js';

export interface Outcome {
  /** Each dispatch, with the buffers as it found them. */
  readonly jobs: readonly DeviceJob[];
  /** The largest difference from TensorFlow.js's gradients, as a share of the largest of those. */
  readonly error: number;
}

/** Runs `steps` in order. Each finds in `memory` what the last left. */
async function runSteps(
  device: GPUDevice,
  code: string,
  steps: readonly Step[],
  memory: Memory,
): Promise<DeviceJob[]> {
  const { entryPoints, bindings: all } = reflect(code);
  const jobs: DeviceJob[] = [];
  for (const step of steps) {
    const used = entryPoints.find(({ name }) => name === step.entryPoint)?.bindings ?? [];
    const bindings = all.filter((binding) => used.some(({ name }) => name === binding.name));
    const buffers = bindings.map(({ name, group, binding }) => ({ group, binding, data: memory[name] }));
    const job = { code, entryPoint: step.entryPoint, dispatch: step.dispatch, buffers };
    const contents = await withoutSpinning(runOnDevice(device, job));
    for (const [index, { name }] of bindings.entries()) memory[name] = new Float32Array(contents[index]);
    jobs.push(job);
  }
  return jobs;
}

/** Runs the generated backward kernel of a case, and then those written by hand if it has any. */
export async function runGradients(device: GPUDevice, kernel: GradientCase): Promise<Outcome[]> {
  const { source, output, dispatch, byHand } = kernel;
  const inputs = Object.keys(kernel.shapes);
  const forward = { ...kernel.memory };
  await runSteps(device, source, [kernel], forward);
  const seed = randomFloats(forward[output].byteLength / 4, 99);
  const expected = referenceGradients(kernel, seed);
  const { code, name } = differentiate(source, { function: kernel.entryPoint });
  const versions = [{ code, steps: [{ entryPoint: name, dispatch }] as readonly Step[] }];
  if (byHand) versions.push({ code: source + byHand.source, steps: byHand.steps });

  const outcomes: Outcome[] = [];
  for (const version of versions) {
    const zeros = inputs.map((input) => [`d_${input}`, new Float32Array(forward[input].byteLength / 4)]);
    const memory: Memory = {
      ...forward,
      ...Object.fromEntries(zeros),
      [`d_${output}`]: seed,
      scratch: new Float32Array(seed.length),
    };
    const jobs = await runSteps(device, version.code, version.steps, memory);
    const errors = inputs.map((input, index) =>
      relativeError(memory[`d_${input}`] as Float32Array, expected[index]),
    );
    outcomes.push({ jobs, error: Math.max(...errors) });
  }
  return outcomes;
}

function relativeError(actual: Float32Array, expected: Float32Array): number {
  const largest = (values: Float32Array): number =>
    values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return largest(expected.map((value, index) => value - actual[index])) / largest(expected);
}
