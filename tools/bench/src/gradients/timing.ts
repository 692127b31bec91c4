import { differentiate } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import { type DeviceKind, withoutSpinning } from '@lanewise/oracles';
import { type DeviceJob, PreparedJob, withErrors } from '@lanewise/webgpu/runtime';
import { openUncached } from '../devices.js';
import { ms, printTable, type Settings, times } from '../section.js';
import { geometricMean, median, sum, timeOnce } from '../timing.js';
import { plainCases, randomFloats, readGradientShader, workloadCases } from './cases.js';
import { runGradients } from './run.js';

const FUNCTIONS = ['distance_field', 'shading', 'network', 'pendulum', 'march'];
const POINTS = 2 ** 16;
const KERNEL_SIZE = 128;
const MAX_ERROR = 1e-3;

/** The median milliseconds of each list of jobs. They take turns, and each run starts from the job's own inputs. */
async function timeVersions(
  kind: DeviceKind,
  versions: readonly (readonly DeviceJob[])[],
  rounds: number,
): Promise<number[]> {
  const device = await openUncached(kind);
  const prepared = await withErrors(device, () =>
    versions.map((jobs) => jobs.map((job) => new PreparedJob(device, job))),
  );
  const finished = (): Promise<unknown> => withoutSpinning(device.queue.onSubmittedWorkDone());
  const samples: number[][] = versions.map(() => []);
  for (let round = -1; round < 2 * rounds + 1; round++) {
    for (const [index, jobs] of prepared.entries()) {
      for (const job of jobs) job.resources.reset();
      await finished();
      const time = await timeOnce(kind === 'hardware' ? 'wall' : 'cpu', () => {
        for (const job of jobs) job.submit();
        return finished();
      });
      if (round >= 0) samples[index].push(time);
    }
  }
  for (const job of prepared.flat()) job.resources.destroy();
  return samples.map(median);
}

export async function timeFunctions(kind: DeviceKind, settings: Settings): Promise<void> {
  const rows: string[][] = [];
  const ratios: number[] = [];
  for (const { name } of select(
    FUNCTIONS.map((each) => ({ name: each })),
    settings,
  )) {
    const { code } = differentiate(readGradientShader('functions'), { function: name });
    const jobs = [`vec3f(${name}(p, n))`, `${name}_backward(p, n, 1).p`].map((call): DeviceJob[] => [
      {
        code: `${code}
          @group(0) @binding(0) var<storage, read_write> points: array<vec3f>;
          @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
            let n = i32(arrayLength(&points) / ${POINTS / 8});
            var p = points[id.x];
            // Several calls, so that the dispatch's own cost does not hide theirs.
            for (var call = 0; call < n; call++) { p += 0.001 * ${call}; }
            points[id.x] = p;
          }`,
        dispatch: [POINTS / 64],
        buffers: [{ group: 0, binding: 0, data: randomFloats(4 * POINTS, 1) }],
      },
    ]);
    const [forward, backward] = await timeVersions(kind, jobs, settings.rounds);
    ratios.push(backward / forward);
    rows.push([name, ms(forward), ms(backward), times(backward / forward)]);
  }
  const mean = ['Geometric mean', '', '', times(geometricMean(ratios))];
  printTable(
    `Backward functions on ${kind}`,
    ['Function', 'Original, ms', 'Backward, ms', 'Cost'],
    [...rows, mean],
  );
}

export async function timeKernels(kind: DeviceKind, settings: Settings): Promise<void> {
  const rows: string[][] = [];
  const ratios: number[] = [];
  for (const kernel of select([...plainCases(KERNEL_SIZE), ...workloadCases(settings.corpus)], settings)) {
    const outcomes = await runGradients(await openUncached(kind), kernel);
    if (!(sum(outcomes.map(({ error }) => error)) < MAX_ERROR)) process.exitCode = 1;
    const [generated, byHand] = await timeVersions(
      kind,
      outcomes.map(({ jobs }) => jobs),
      settings.rounds,
    );
    if (kernel.byHand) ratios.push(generated / byHand);
    const comparison = kernel.byHand ? [ms(byHand), times(generated / byHand)] : ['', ''];
    rows.push([kernel.name, outcomes[0].error.toExponential(0), ms(generated), ...comparison]);
  }
  const header = ['Kernel', 'Error against TensorFlow.js', 'Generated, ms', 'By hand, ms', 'Cost'];
  printTable(`Backward kernels on ${kind}`, header, [
    ...rows,
    ['Geometric mean', '', '', '', times(geometricMean(ratios))],
  ]);
}
