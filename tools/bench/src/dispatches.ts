import { type DeviceKind, type Kernel, withoutSpinning } from '@lanewise/oracles';
import { createPipeline, PreparedJob, withErrors } from '@lanewise/webgpu/runtime';
import { openUncached } from './devices.js';
import { buffersOf, sameResults } from './kernels.js';
import { madeDistinct } from './peers.js';
import { median, now, timeOnce } from './timing.js';

/** A sample repeats the dispatch until it takes about this long. */
const SAMPLE_MILLISECONDS = 60;
const MOST_REPEATS = 4096;

/** How one text of a kernel did. Times are in milliseconds. */
export interface Timed {
  readonly dispatch: number;
  /** The median of its ratios to the original, each from one turn. */
  readonly speedUp: number;
  /** Creating the pipeline. Software drivers finish that during the first dispatch, which is counted. */
  readonly pipeline: number;
  readonly isSame: boolean;
}

/** Runs a kernel and other `versions` of it in turns. The first result is the original's. */
export async function timeVersions(
  kind: DeviceKind,
  kernel: Kernel,
  versions: readonly string[],
  rounds: number,
): Promise<Timed[]> {
  const device = await openUncached(kind);
  // A software device's work is its threads' CPU time. A GPU's shows only on the wall.
  const clock = kind === 'hardware' ? 'wall' : 'cpu';
  const run = (prepared: PreparedJob, repeats: number): Promise<number> =>
    timeOnce(clock, () => {
      prepared.submit(repeats);
      const done = device.queue.onSubmittedWorkDone();
      return clock === 'cpu' ? withoutSpinning(done) : done;
    });

  const contenders = [];
  for (const code of [kernel.source, ...versions]) {
    const { entry: entryPoint, dispatch } = kernel.job;
    const job = { code: madeDistinct(code), entryPoint, dispatch, buffers: buffersOf(kernel) };
    const [pipeline, creation] = await withErrors(device, () => {
      const start = now(clock);
      return [createPipeline(device, job), now(clock) - start] as const;
    });
    const prepared = await withErrors(device, () => new PreparedJob(device, job, { pipeline }));
    const firstRun = await run(prepared, 1);
    const words = (await prepared.resources.read()).buffers.map((bytes) => new Uint32Array(bytes));
    contenders.push({ prepared, creation, firstRun, words, samples: [] as number[] });
  }

  const [original] = contenders;
  let repeats = 1;
  while (repeats < MOST_REPEATS && (await run(original.prepared, repeats)) < SAMPLE_MILLISECONDS / 1.5)
    repeats *= 2;
  for (let round = 0; round < rounds; round++)
    for (const { prepared, samples } of contenders) samples.push((await run(prepared, repeats)) / repeats);

  return contenders.map(({ prepared, creation, firstRun, words, samples }) => {
    prepared.resources.destroy();
    const isSame = kernel.job.buffers.every((buffer, index) =>
      sameResults(buffer, original.words[index], words[index]),
    );
    if (!isSame) process.exitCode = 1;
    return {
      dispatch: median(samples),
      speedUp: median(samples.map((time, round) => original.samples[round] / time)),
      pipeline: creation + Math.max(0, firstRun - median(samples)),
      isSame,
    };
  });
}
