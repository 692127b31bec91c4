/** What `@lanewise/webgpu/runtime` leaves to its host: getting a device, and reading textures. */

export interface Gpu {
  readonly device: GPUDevice;
  readonly name: string;
}

/** A device with all that its adapter offers, or why there is none for shaders with these `enable`s. */
export async function openGpu(enables: readonly string[]): Promise<Gpu | string> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return 'WebGPU is not available here';
  const missing = enables.find(
    (name) => !adapter.features.has(name === 'f16' ? 'shader-f16' : name.replaceAll('_', '-')),
  );
  if (missing) return `This GPU does not offer '${missing}'`;
  const requiredLimits: Record<string, number> = {};
  for (const limit in adapter.limits) requiredLimits[limit] = Reflect.get(adapter.limits, limit);
  const requiredFeatures = [...adapter.features] as GPUFeatureName[];
  const { description, vendor, architecture } = adapter.info;
  const device = await adapter.requestDevice({ requiredFeatures, requiredLimits });
  return { device, name: description || `${vendor} ${architecture}`.trim() };
}

/** Rejects with the device's own message if it refuses anything that `work` asks of it. */
export async function checked<T>(device: GPUDevice, work: () => Promise<T>): Promise<T> {
  device.pushErrorScope('validation');
  const [outcome] = await Promise.allSettled([work()]);
  const refusal = await device.popErrorScope();
  if (refusal) throw new Error(refusal.message);
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

export function submit(device: GPUDevice, record: (encoder: GPUCommandEncoder) => void): void {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

async function readBack(
  device: GPUDevice,
  size: number,
  copy: (encoder: GPUCommandEncoder, staging: GPUBuffer) => void,
): Promise<ArrayBuffer> {
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  submit(device, (encoder) => copy(encoder, staging));
  await staging.mapAsync(GPUMapMode.READ);
  return staging.getMappedRange().slice(0);
}

export const readBuffer = (device: GPUDevice, buffer: GPUBuffer): Promise<ArrayBuffer> =>
  readBack(device, buffer.size, (encoder, staging) =>
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, buffer.size),
  );

/** Rows are padded to a multiple of 256 bytes. */
export function readTexture(device: GPUDevice, texture: GPUTexture): Promise<ArrayBuffer> {
  const { width, height, depthOrArrayLayers, format } = texture;
  // The packed formats, such as rgb10a2, match nothing here and take four bytes.
  const [, channels = 'rgba', bits = '8'] = /^([rgba]+)(8|16|32)[a-z]+$/.exec(format) ?? [];
  const bytesPerRow = Math.ceil((width * channels.length * Number(bits)) / 8 / 256) * 256;
  const size = [width, height, depthOrArrayLayers];
  return readBack(device, bytesPerRow * height * depthOrArrayLayers, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow, rowsPerImage: height }, size),
  );
}

/** The median milliseconds from submitting some commands to hearing that they are done. */
export async function wallTime(
  device: GPUDevice,
  record: (encoder: GPUCommandEncoder) => void,
): Promise<number> {
  const samples: number[] = [];
  while (samples.length < 5) {
    const start = performance.now();
    submit(device, record);
    await device.queue.onSubmittedWorkDone();
    samples.push(performance.now() - start);
  }
  return samples.sort((a, b) => a - b)[2];
}
