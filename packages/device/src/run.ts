import { withErrors } from './errors.js';
import type { DeviceJob, DeviceOutputs } from './job.js';
import type { DevicePipeline } from './pipeline.js';
import { type Clock, clockOf, PreparedJob } from './prepared.js';

export interface Timing {
  /** The median of `samples`. */
  readonly milliseconds: number;
  readonly samples: readonly number[];
  readonly clock: Clock;
}

/** Runs `job` once, then hands it to `use`. */
async function afterOneRun<T>(
  device: GPUDevice,
  job: DeviceJob,
  use: (prepared: PreparedJob) => Promise<T>,
  pipeline?: DevicePipeline,
): Promise<T> {
  let prepared: PreparedJob | undefined;
  try {
    return await use(
      await withErrors(device, () => {
        prepared = new PreparedJob(device, job, { pipeline });
        prepared.submit();
        return prepared;
      }),
    );
  } finally {
    prepared?.resources.destroy();
  }
}

/** Dispatches or draws once and gives all that the job left. Rejects with a `DeviceError` if it is refused. */
export const outputsOnDevice = (
  device: GPUDevice,
  job: DeviceJob,
  pipeline?: DevicePipeline,
): Promise<DeviceOutputs> => afterOneRun(device, job, ({ resources }) => resources.read(), pipeline);

/** As `outputsOnDevice`, for only the buffers. */
export const runOnDevice = async (device: GPUDevice, job: DeviceJob): Promise<ArrayBuffer[]> =>
  (await outputsOnDevice(device, job)).buffers;

/** Times a job after one run to warm up. Each sample starts from the job's own inputs. */
export function timeOnDevice(device: GPUDevice, job: DeviceJob, count = 5): Promise<Timing> {
  if (!(count >= 1)) throw new RangeError(`cannot take ${count} samples`);
  return afterOneRun(device, job, async (prepared) => {
    const samples: number[] = [];
    while (samples.length < count) samples.push(await prepared.time());
    const milliseconds = samples.toSorted((a, b) => a - b)[samples.length >> 1];
    return { milliseconds, samples, clock: clockOf(device) };
  });
}
