/** WebGPU's flags, since outside a page its globals may not exist. */
export const enum BufferUsage {
  MapRead = 0x1,
  CopySource = 0x4,
  CopyDestination = 0x8,
  Vertex = 0x20,
  Uniform = 0x40,
  Storage = 0x80,
  QueryResolve = 0x200,
}

export const enum TextureUsage {
  CopySource = 0x1,
  CopyDestination = 0x2,
  Sampled = 0x4,
  Storage = 0x8,
  Attachment = 0x10,
}

const MAP_MODE_READ = 1;
const ROW_ALIGNMENT = 256;

export const roundUp = (size: number, multiple: number): number => Math.ceil(size / multiple) * multiple;

/** A copy of `data`, padded to the four bytes that copies need. */
export function paddedBytes(data: ArrayBufferView): Uint8Array<ArrayBuffer> {
  const padded = new Uint8Array(roundUp(data.byteLength, 4));
  padded.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return padded;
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
  const usage = BufferUsage.MapRead | BufferUsage.CopyDestination;
  const staging = device.createBuffer({ size: roundUp(size, 4), usage });
  try {
    submit(device, (encoder) => copy(encoder, staging));
    await staging.mapAsync(MAP_MODE_READ);
    return staging.getMappedRange().slice(0, size);
  } finally {
    staging.destroy();
  }
}

export const readBuffer = (device: GPUDevice, buffer: GPUBuffer, size: number): Promise<ArrayBuffer> =>
  readBack(device, size, (encoder, staging) =>
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, staging.size),
  );

/** The bytes in a row of an uncompressed texture. */
export function rowBytes({ format, width }: GPUTexture): number {
  // The packed formats, such as rgb10a2unorm, match nothing here and take four bytes.
  const [, channels = 'rgba', bits = '8'] = /^(?:([rgba]+)|depth)(8|16|32)[a-z-]+$/.exec(format) ?? [];
  return (width * (format.startsWith('depth') ? 1 : channels.length) * Number(bits)) / 8;
}

export async function readTexture(device: GPUDevice, texture: GPUTexture): Promise<ArrayBuffer> {
  const { width, height, depthOrArrayLayers } = texture;
  const rows = height * depthOrArrayLayers;
  const length = rowBytes(texture);
  const bytesPerRow = roundUp(length, ROW_ALIGNMENT);
  const padded = await readBack(device, bytesPerRow * rows, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow, rowsPerImage: height }, [
      width,
      height,
      depthOrArrayLayers,
    ]),
  );
  const texels = new Uint8Array(length * rows);
  for (let row = 0; row < rows; row++)
    texels.set(new Uint8Array(padded, row * bytesPerRow, length), row * length);
  return texels.buffer;
}
