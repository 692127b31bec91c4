/** A device with every feature of its adapter, and its highest limits. */
export function requestFullDevice(adapter: GPUAdapter): Promise<GPUDevice> {
  const requiredLimits: Record<string, number> = {};
  for (const name in adapter.limits) {
    const limit = adapter.limits[name as keyof GPUSupportedLimits];
    if (typeof limit === 'number') requiredLimits[name] = limit;
  }
  return adapter.requestDevice({
    requiredFeatures: [...adapter.features] as GPUFeatureName[],
    requiredLimits,
  });
}

/** What to call an adapter in a report. A browser may give only its vendor, or nothing. */
export const adapterName = ({ device, description, vendor, architecture }: GPUAdapterInfo): string =>
  device || description || `${vendor} ${architecture}`.trim();

/** The name of the device feature that an `enable` directive needs. */
export const featureOf = (extension: string): string =>
  extension === 'f16' ? 'shader-f16' : extension.replaceAll('_', '-');

/** What is used of the npm package `webgpu`. The caller imports it, since a page has no use for it. */
export interface Dawn {
  create(flags: string[]): GPU;
}

/** Dawn crashes if an instance is collected before everything that came from it, so none ever is. */
const instances: GPU[] = [];

/** A full device on Dawn's fastest adapter, or `undefined` if it has none. */
export async function openDawn(dawn: Dawn, backend?: 'null' | 'vulkan'): Promise<GPUDevice | undefined> {
  const gpu = dawn.create([
    ...(backend ? [`backend=${backend}`] : []),
    // Unless it is asked, Dawn hides f16 on NVIDIA's Vulkan driver and rounds timestamps to about 0.1 ms.
    'enable-dawn-features=vulkan_enable_f16_on_nvidia',
    'disable-dawn-features=timestamp_quantization',
  ]);
  instances.push(gpu);
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  return adapter ? requestFullDevice(adapter) : undefined;
}
