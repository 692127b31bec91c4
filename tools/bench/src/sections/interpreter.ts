import { join } from 'node:path';
import { type PeerBuffer, peerInterpreter, select } from '@lanewise/conformance';
import { runCompute } from '@lanewise/interpreter';
import { type Kernel, readKernels } from '@lanewise/oracles';
import { fillBuffer, isClose, parseJob, profile, Shader, sanitize } from '@lanewise/verify';
import { appsOf, ms, printTable, type Section, type Settings, times } from '../section.js';
import { geometricMean, median, race, timeOnce } from '../timing.js';
import { inWorkspace } from '../workspace.js';

/** Each dispatch is cut to about this many steps, or to one workgroup, since the peer takes a second for them. */
const STEPS = 2_000_000;
const MAX_STEPS = 12_000_000;
/** Our turn is this many dispatches, since one is so short that collecting the peer's garbage would be much of it. */
const REPEATS = 20;

const loopOf = (size: number): Kernel => ({
  name: `a simple loop, in workgroups of ${size}`,
  source: `@group(0) @binding(0) var<storage, read_write> data: array<f32>;
    @compute @workgroup_size(${size}) fn main(@builtin(global_invocation_id) id: vec3u) {
      var sum = 0.0;
      for (var i = 0u; i < 200u; i++) { sum = sum + data[id.x] * f32(i); }
      data[id.x] = sum;
    }`,
  job: {
    entry: 'main',
    dispatch: [1024 / size, 1, 1],
    buffers: [
      { group: 0, binding: 0, usage: 'storage', type: 'f32', length: 1024, fill: 'random', compare: 'close' },
    ],
  },
});

const quietly = <Result>(work: () => Result): Result => {
  const { error } = console;
  console.error = () => undefined;
  try {
    return work();
  } finally {
    console.error = error;
  }
};

function agree(type: string, ours: ArrayBuffer, theirs: ArrayBuffer): boolean {
  const [a, b] = [ours, theirs].map((data) =>
    type === 'f32' ? new Float32Array(data) : new Int32Array(data),
  );
  const slack = type === 'f32' ? 1e-3 : 0;
  return a.every((value, i) => isClose(value, b[i], slack, slack));
}

/** A row of the table, and the ratio if the two can be compared. */
async function contest(
  settings: Settings,
  { name, source, job: file }: Kernel,
): Promise<[row: string[], ratio?: number]> {
  const job = parseJob(JSON.stringify(file));
  const { module } = new Shader(source);
  const filled = job.buffers.map((buffer) => ({ ...buffer, data: fillBuffer(buffer) }));
  const writable = module.globals.filter(({ access }) => access === 'read_write');
  const fresh = (): PeerBuffer[] =>
    filled.map((buffer) =>
      writable.some(({ binding }) => binding === buffer.binding)
        ? { ...buffer, data: buffer.data.slice(0) }
        : buffer,
    );
  const ours = (dispatch: readonly number[], buffers: readonly PeerBuffer[]): number =>
    runCompute(module, {
      entryPoint: job.entry,
      dispatch,
      stepLimit: 2 * MAX_STEPS,
      buffers: buffers.map((buffer) => ({ ...buffer, data: new Uint8Array(buffer.data) })),
    }).steps;
  const stepsOfOne = ours([1], fresh());
  if (stepsOfOne > MAX_STEPS) return [[name, '', '', '', '', 'one workgroup is too long for the peer']];
  const dispatch = [Math.min(Math.ceil(STEPS / stepsOfOne), job.dispatch[0]), 1, 1];

  let peer: ReturnType<typeof peerInterpreter>;
  const [expected, found] = [fresh(), fresh()];
  const steps = ours(dispatch, expected).toLocaleString('en-US');
  try {
    peer = peerInterpreter(source, job.entry ?? 'main');
    quietly(() => peer(dispatch, found));
  } catch {
    return [[name, steps, '', '', '', 'the peer throws']];
  }
  if (!filled.every(({ type }, i) => agree(type, expected[i].data, found[i].data)))
    return [[name, steps, '', '', '', 'the peer gives other results']];
  const oursRepeatedly = (): void => {
    for (let repeat = 0; repeat < REPEATS; repeat++) ours(dispatch, expected);
  };
  oursRepeatedly();
  const time = await race(settings, { ours: oursRepeatedly, peer: () => peer(dispatch, found) }, 0);
  const ratio = time.peer / (time.ours / REPEATS);
  return [[name, steps, ms(time.ours / REPEATS), ms(time.peer), times(ratio), ''], ratio];
}

export const interpreting: Section = {
  summary: "the interpreter against wgsl_reflect's WgslExec",
  async run(settings) {
    const kernels = [join(settings.corpus, 'kernels'), inWorkspace('tools/bench/kernels')].flatMap(
      readKernels,
    );
    const rows: string[][] = [];
    const ratios: number[] = [];
    for (const kernel of select([loopOf(64), loopOf(1), ...kernels], settings)) {
      const [row, ratio] = await contest(settings, kernel);
      rows.push(row);
      if (ratio !== undefined) ratios.push(ratio);
    }
    rows.push(['Geometric mean', '', '', '', times(geometricMean(ratios)), '']);
    printTable(
      'Interpreting kernels, with race detection on',
      ['Kernel', 'Steps', 'Lanewise, ms', 'WgslExec, ms', 'Speed-up', 'Left out because'],
      rows,
    );
  },
};

export const sanitizing: Section = {
  summary: 'sanitize and profile on real shaders, with no job',
  async run(settings) {
    const apps = appsOf(settings);
    const kernels = apps.filter(({ source }) => source.includes('@compute'));
    const rows: string[][] = [];
    for (const [name, shaders, work] of [
      ['sanitize, compute shaders', kernels, sanitize],
      ['sanitize, other shaders', apps.filter((app) => !kernels.includes(app)), sanitize],
      ['profile', kernels, profile],
    ] as const) {
      const all: number[] = [];
      for (const { source } of shaders) all.push(await timeOnce(settings.clock, () => work(source)));
      if (all.length > 0)
        rows.push([name, String(all.length), ms(all[0]), ms(median(all)), ms(Math.max(...all))]);
    }
    printTable(
      'Sanitizing and profiling',
      ['Call', 'Shaders', 'First, ms', 'Median, ms', 'Slowest, ms'],
      rows,
    );
  },
};
