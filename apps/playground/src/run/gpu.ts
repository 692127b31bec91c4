import { featureOf, requestFullDevice } from '@lanewise/webgpu/runtime';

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
  const { description, vendor, architecture } = adapter.info;
  const device = await requestFullDevice(adapter);
  return { device, name: description || `${vendor} ${architecture}`.trim() };
}
