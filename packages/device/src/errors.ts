/** The device refused a shader or a job. The message is the device's own. */
export class DeviceError extends Error {
  override readonly name = 'DeviceError';
}

const FILTERS = ['validation', 'out-of-memory', 'internal'] as const;

/**
 * Runs `work`, and rejects with a `DeviceError` if the device refuses any of its calls. The error scopes close
 * before anything is awaited, so calls on one device may overlap.
 */
export async function withErrors<T>(device: GPUDevice, work: () => T): Promise<T> {
  for (const filter of FILTERS) device.pushErrorScope(filter);
  let result: T;
  let errors: Promise<(GPUError | null)[]>;
  try {
    result = work();
  } finally {
    errors = Promise.all(FILTERS.map(() => device.popErrorScope()));
  }
  const error = (await errors).find((found) => found !== null);
  if (error) throw new DeviceError(error.message);
  return result;
}
