import { compile } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import { type DeviceKind, type Kernel, readKernels, withoutSpinning } from '@lanewise/oracles';
import { compareSpeed, type TimingOptions, tune } from '@lanewise/tune';
import { openUncached } from '../devices.js';
import { printTable, type Section, times } from '../section.js';
import { geometricMean, timeOnce } from '../timing.js';

/** A software device's work is its threads' CPU time, which other processes barely disturb. */
const cpuTime: TimingOptions['time'] = async (prepared, repeats) => {
  const finished = (): Promise<unknown> => withoutSpinning(prepared.device.queue.onSubmittedWorkDone());
  prepared.resources.reset();
  await finished();
  return timeOnce('cpu', () => {
    prepared.submit(repeats);
    return finished();
  });
};

/** Tunes a kernel, then times the winner again beside the original and beside -O3. */
async function measure(kind: DeviceKind, { name, source, job }: Kernel, time: TimingOptions['time']) {
  const device = await openUncached(kind);
  const start = performance.now();
  const { best, variants } = await tune(device, source, job, { time });
  const seconds = (performance.now() - start) / 1000;
  const again: number[] = [];
  for (const rival of [source, compile(source, { level: 3 }).code]) {
    const retimed =
      rival === best.code ? undefined : await compareSpeed(device, rival, best.code, job, { time });
    again.push(retimed ? (retimed.variants[1].timing?.speedUp ?? Number.NaN) : 1);
  }
  return { again, row: [name, `${variants.length}`, seconds.toFixed(0), best.name, ...again.map(times)] };
}

export const tuning: Section = {
  summary: "the winners of tune on the corpus's kernels, timed again",
  async run(settings) {
    for (const kind of settings.device) {
      const time = settings.clock === 'cpu' && kind !== 'hardware' ? cpuTime : undefined;
      const results: Awaited<ReturnType<typeof measure>>[] = [];
      for (const kernel of select(readKernels(`${settings.corpus}/kernels`), settings))
        results.push(await measure(kind, kernel, time));
      const means = [0, 1].map((side) => times(geometricMean(results.map(({ again }) => again[side]))));
      printTable(
        `Tuning on ${kind}`,
        ['Kernel', 'Variants', 'Tuning, s', 'Winner', 'Over the original', 'Over -O3'],
        [...results.map(({ row }) => row), ['Geometric mean', '', '', '', ...means]],
      );
    }
  },
};
