import { type DeviceKind, openDevice } from '@lanewise/oracles';

/** A device whose driver keeps no compiled shader from one run to the next. */
export function openUncached(kind: DeviceKind): Promise<GPUDevice> {
  process.env.MESA_SHADER_CACHE_DISABLE = 'true';
  process.env.__GL_SHADER_DISK_CACHE = '0';
  return openDevice(kind);
}
