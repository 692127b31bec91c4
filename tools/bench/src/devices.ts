import { type DeviceKind, openDevice } from '@lanewise/oracles';

/** A device whose driver keeps no compiled shader from one run to the next. */
export function openUncached(kind: DeviceKind): Promise<GPUDevice> {
  process.env.MESA_SHADER_CACHE_DISABLE = 'true';
  process.env.__GL_SHADER_DISK_CACHE = '0';
  return openDevice(kind);
}

const NAP_MILLISECONDS = 2;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** Waits for submitted work. Dawn polls on this thread, which would count as CPU time, so it naps between polls. */
export async function finishQuietly(device: GPUDevice): Promise<void> {
  let finished = false;
  const done = device.queue.onSubmittedWorkDone().finally(() => {
    finished = true;
  });
  while (!finished) {
    Atomics.wait(neverSignalled, 0, 0, NAP_MILLISECONDS);
    await new Promise(setImmediate);
  }
  await done;
}
