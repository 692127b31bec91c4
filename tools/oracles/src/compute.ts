import { runOnDevice } from '@lanewise/device';
import { withoutSpinning } from './waiting.js';

export interface ComputeBuffer {
  /** Defaults to 0. */
  group?: number;
  /** Defaults to the buffer's place in the list. */
  binding?: number;
  data: ArrayBufferView;
}

export interface ComputeJob {
  code: string;
  /** Storage or uniform buffers, all of which the entry point must use. */
  buffers: readonly ComputeBuffer[];
  entryPoint?: string;
  dispatch?: readonly number[];
  constants?: Record<string, number>;
}

/** Dispatches once and returns each buffer's words. Rejects with Dawn's message on any error. Calls may overlap. */
export async function runCompute(device: GPUDevice, job: ComputeJob): Promise<Uint32Array[]> {
  const buffers = job.buffers.map(({ group = 0, binding, data }, place) => ({
    group,
    binding: binding ?? place,
    data,
  }));
  const contents = await withoutSpinning(runOnDevice(device, { ...job, buffers }));
  return contents.map((bytes) => new Uint32Array(bytes));
}

/** Runs a module's only entry point once on one buffer, by default 64 words where word `i` is `i`. */
export async function runOnWords(
  device: GPUDevice,
  code: string,
  data: Uint32Array = Uint32Array.from({ length: 64 }, (_, index) => index),
): Promise<number[]> {
  const [words] = await runCompute(device, { code, buffers: [{ data }] });
  return [...words];
}
