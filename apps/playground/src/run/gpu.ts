import { adapterName, featureOf, requestFullDevice } from '@lanewise/webgpu/runtime';

export interface Gpu {
  readonly device: GPUDevice;
  readonly name: string;
}

/** A device with all that its adapter offers, or why there is none for shaders with these `enable`s. */
export async function openGpu(enables: readonly string[]): Promise<Gpu | string> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return 'WebGPU is not available here';
  const missing = enables.find((name) => !adapter.features.has(featureOf(name)));
  if (missing) return `This GPU does not offer '${missing}'`;
  return { device: await requestFullDevice(adapter), name: adapterName(adapter.info) };
}

/** Does `work` on the device and then lets the device go. A lost device gives no errors, only zeros or silence. */
export async function onGpu<Result>(device: GPUDevice, work: () => Promise<Result>): Promise<Result> {
  const lost = device.lost.then(({ message }) => {
    throw new Error(
      `The GPU device was lost during the run${message && ` (${message})`}. Try again, or with less work.`,
    );
  });
  // A call that the loss broke may fail a moment before the loss is reported.
  const afterLoss = (error: unknown): Promise<never> =>
    new Promise((_, reject) => setTimeout(reject, 100, error));
  try {
    return await Promise.race([lost, work().catch(afterLoss)]);
  } finally {
    device.destroy();
  }
}
