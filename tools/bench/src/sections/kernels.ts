import { compile } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import { type DeviceKind, type Kernel, withoutSpinning } from '@lanewise/oracles';
import { createPipeline, PreparedJob, withErrors } from '@lanewise/webgpu/runtime';
import { openUncached } from '../devices.js';
import { allKernels, buffersOf, sameResults } from '../kernels.js';
import { madeDistinct } from '../peers.js';
import { ms, printTable, type Section, times } from '../section.js';
import { geometricMean, median, timeOnce } from '../timing.js';

/** A sample repeats the dispatch until it takes about this long. */
const SAMPLE_MILLISECONDS = 60;
const MOST_REPEATS = 4096;

interface Version {
  prepared: PreparedJob;
  creation: number;
  /** Software drivers finish compiling during the first dispatch. */
  firstRun: number;
  words: Uint32Array[];
}

async function measure(
  kind: DeviceKind,
  kernel: Kernel,
  rounds: number,
): Promise<{ speedUp: number; row: string[] }> {
  const device = await openUncached(kind);
  // A software device's work is its threads' CPU time. A GPU's shows only on the wall.
  const clock = kind === 'hardware' ? 'wall' : 'cpu';
  const run = (prepared: PreparedJob, repeats: number): Promise<number> =>
    timeOnce(clock, () => {
      prepared.submit(repeats);
      const done = device.queue.onSubmittedWorkDone();
      return clock === 'cpu' ? withoutSpinning(done) : done;
    });

  const prepare = async (code: string): Promise<Version> => {
    const { entry: entryPoint, dispatch } = kernel.job;
    const job = { code: madeDistinct(code), entryPoint, dispatch, buffers: buffersOf(kernel) };
    const [pipeline, creation] = await withErrors(device, () => {
      const start = performance.now();
      return [createPipeline(device, job), performance.now() - start] as const;
    });
    const prepared = await withErrors(device, () => new PreparedJob(device, job, { pipeline }));
    const firstRun = await run(prepared, 1);
    const { buffers } = await prepared.resources.read();
    return { prepared, creation, firstRun, words: buffers.map((bytes) => new Uint32Array(bytes)) };
  };

  const before = await prepare(kernel.source);
  const after = await prepare(compile(kernel.source, { level: 3 }).code);
  const same = kernel.job.buffers.every((buffer, index) =>
    sameResults(buffer, before.words[index], after.words[index]),
  );
  if (!same) process.exitCode = 1;

  let repeats = 1;
  while (repeats < MOST_REPEATS && (await run(before.prepared, repeats)) < SAMPLE_MILLISECONDS / 1.5)
    repeats *= 2;
  const samples: [number, number][] = [];
  for (let round = 0; round < 2 * rounds + 1; round++) {
    samples.push([
      (await run(before.prepared, repeats)) / repeats,
      (await run(after.prepared, repeats)) / repeats,
    ]);
  }
  const speedUp = median(samples.map(([slow, fast]) => slow / fast));
  const dispatches = [0, 1].map((side) => median(samples.map((sample) => sample[side])));
  const startUps = [before, after].map(
    ({ creation, firstRun }, side) => creation + Math.max(0, firstRun - dispatches[side]),
  );
  for (const { prepared } of [before, after]) prepared.resources.destroy();
  return {
    speedUp,
    row: [
      kernel.name,
      ...dispatches.map(ms),
      times(speedUp),
      ...startUps.map(ms),
      same ? 'same' : 'DIFFERENT',
    ],
  };
}

export const kernels: Section = {
  summary: 'run time and pipeline creation time of compute kernels, before and after -O3',
  async run(settings) {
    const chosen = select(allKernels(settings.corpus), settings);
    for (const kind of settings.device) {
      const results: Awaited<ReturnType<typeof measure>>[] = [];
      for (const kernel of chosen) results.push(await measure(kind, kernel, settings.rounds));
      const means = [...new Set(chosen.map(({ name }) => name.split('/')[0]))].map((origin) => {
        const speedUps = results
          .filter(({ row }) => row[0].startsWith(`${origin}/`))
          .map(({ speedUp }) => speedUp);
        return [`Geometric mean of ${origin}`, '', '', times(geometricMean(speedUps))];
      });
      const header = [
        'Kernel',
        'Dispatch, ms',
        'At -O3, ms',
        'Speed-up',
        'Pipeline, ms',
        'At -O3, ms',
        'Results',
      ];
      const { device } = (await openUncached(kind)).adapterInfo;
      printTable(`Kernels on ${kind} (${device})`, header, [...results.map(({ row }) => row), ...means]);
    }
  },
};
