import { reflect } from '@lanewise/compiler';
import {
  compareJobOutputs,
  type DeviceJobRun,
  type Job,
  JobError,
  type JobOutput,
  performJobOnDevice,
  type Shader,
} from '@lanewise/verify';
import {
  adapterName,
  clockOf,
  DeviceError,
  DeviceResources,
  PreparedJob,
  withErrors,
} from '@lanewise/webgpu/runtime';
import type { Report, TimingOptions, Variant } from './report.js';
import { gainOver, quantile } from './statistics.js';

/** A variant whose results are the original's, ready to be timed. */
export interface Runner {
  readonly variant: Variant;
  /** One for each step of the job. */
  readonly steps: readonly { readonly prepared: PreparedJob; readonly repeat: number }[];
  /** Milliseconds for the job's dispatches, in each round of its latest race. */
  samples: number[];
}

/** A sample repeats the dispatch until it takes this many milliseconds. Browsers round timestamps to about 0.1. */
const SAMPLE_LENGTH = { timestamp: 10, wall: 25 };
const MAX_REPEATS = 4096;
const MAX_ROUNDS = 400;

export function workgroupSizeOf(code: string, { entry, constants }: Job): Variant['workgroupSize'] {
  const { entryPoints } = reflect(code, { constants });
  return entryPoints.find(({ name, stage }) => stage === 'compute' && name === (entry ?? name))
    ?.workgroupSize;
}

/** Checks versions of a shader against the first on one job, and times them in turns. */
export class Track {
  readonly variants: Variant[] = [];
  readonly runners: Runner[] = [];
  readonly notes: string[] = [];
  /** Variants of one shader use the same bindings, so they take turns on one set of buffers. */
  readonly #resources = new Map<Shader, DeviceResources[]>();
  #expected: readonly JobOutput[] = [];
  #repeats = 1;

  constructor(
    readonly device: GPUDevice,
    readonly options: TimingOptions,
  ) {}

  /** Enters the original, whose results the others must match. Rejects if the job or the device cannot run it. */
  async start(shader: Shader, job: Job, name: string): Promise<Runner> {
    this.options.onProgress?.({ stage: 'checking', subject: name });
    const code = shader.wgsl;
    const first = await this.#run(shader, job, code);
    this.#expected = first.outputs;
    if (first.outputs.every(({ compare }) => compare === 'none'))
      throw new JobError('the job compares no buffer, so no other version could be checked');
    if (first.mismatches.length > 0)
      this.notes.push(`${name} does not give what the job expects: ${first.mismatches[0].message}`);
    const unsteady = compareJobOutputs(this.#expected, (await this.#run(shader, job, code)).outputs);
    if (unsteady)
      this.notes.push(
        `two runs of ${name} differ at ${unsteady.where}, so a right version may be rejected; see the job's "compare"`,
      );
    if (!this.#expected.some(isChanged))
      this.notes.push('the job leaves every compared buffer as it was, so equal results prove little');

    const variant = { name, code, dispatch: job.dispatch, workgroupSize: workgroupSizeOf(code, job) };
    this.variants.push(variant);
    const runner = await this.#prepare(shader, first, variant);
    this.runners.push(runner);
    await this.#sample(runner);
    const dispatches = runner.steps.reduce((sum, { repeat }) => sum + repeat, 0);
    const wanted = SAMPLE_LENGTH[clockOf(this.device)];
    while (this.#repeats < MAX_REPEATS && (await this.#sample(runner)) * this.#repeats < wanted * dispatches)
      this.#repeats *= 2;
    return runner;
  }

  /** Runs a version of `shader`, and if its results are right, makes it ready to be timed. */
  async enter(shader: Shader, job: Job, variant: Variant): Promise<Runner | undefined> {
    this.variants.push(variant);
    try {
      const run = await this.#run(shader, job, variant.code);
      const difference = compareJobOutputs(this.#expected, run.outputs);
      if (difference) {
        variant.rejection = {
          kind: 'different',
          message: `${difference.where} is ${difference.b}, not ${difference.a}`,
        };
        return undefined;
      }
      const runner = await this.#prepare(shader, run, variant);
      // A driver may finish compiling during the first dispatch.
      await withErrors(this.device, () => {
        for (const { prepared } of runner.steps) prepared.submit();
      });
      this.runners.push(runner);
      return runner;
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      variant.rejection = { kind: 'refused', message: error.message.split('\n')[0] };
      return undefined;
    }
  }

  #run({ module }: Shader, job: Job, code: string): Promise<DeviceJobRun> {
    return performJobOnDevice(this.device, module, code, job, { seed: this.options.seed });
  }

  async #prepare(shader: Shader, run: DeviceJobRun, variant: Variant): Promise<Runner> {
    const { device } = this;
    return withErrors(device, () => {
      const shared =
        this.#resources.get(shader) ?? run.steps.map(({ job }) => new DeviceResources(device, job));
      this.#resources.set(shader, shared);
      const steps = run.steps.map(({ job, repeat }, i) => ({
        prepared: new PreparedJob(device, { ...job, buffers: [], textures: [] }, { resources: shared[i] }),
        repeat,
      }));
      return { variant, steps, samples: [] };
    });
  }

  async #sample({ steps }: Runner): Promise<number> {
    const { time = (job, repeats) => job.time(repeats) } = this.options;
    let milliseconds = 0;
    for (const { prepared, repeat } of steps) milliseconds += (await time(prepared, this.#repeats)) * repeat;
    return milliseconds / this.#repeats;
  }

  /**
   * Times the original and `others` afresh, once each in every round. After `least` rounds it stops as soon as
   * `isSettled` says so, or `seconds` have passed. Returns whether it was settled.
   */
  async race(
    others: readonly Runner[],
    least: number,
    seconds: number,
    isSettled: (rounds: number) => boolean,
  ): Promise<boolean> {
    const [original] = this.runners;
    const field = [...new Set([original, ...others])];
    for (const runner of field) runner.samples = [];
    const deadline = performance.now() + 1000 * seconds;
    let settled = false;
    for (let round = 0; round < least || (!settled && round < MAX_ROUNDS && performance.now() < deadline); ) {
      this.options.onProgress?.({ stage: 'timing', subject: `${field.length} versions, round ${round + 1}` });
      // Each goes first in its turn.
      for (let place = 0; place < field.length; place++) {
        const runner = field[(place + round) % field.length];
        runner.samples.push(await this.#sample(runner));
      }
      settled = ++round >= least && isSettled(round);
    }
    for (const { variant, samples } of field) {
      const { median, low, high } = gainOver(original.samples, samples);
      variant.timing = {
        milliseconds: quantile(samples, 0.5),
        quartiles: [quantile(samples, 0.25), quantile(samples, 0.75)],
        speedUp: median,
        speedUpRange: [low, high],
        rounds: samples.length,
      };
    }
    return settled;
  }

  report(): Report {
    const { device, variants, notes } = this;
    return { variants, device: adapterName(device.adapterInfo), clock: clockOf(device), notes };
  }

  destroy(): void {
    for (const resources of [...this.#resources.values()].flat()) resources.destroy();
  }
}

function isChanged({ compare, values, initial }: JobOutput): boolean {
  if (compare === 'none') return false;
  const before = initial();
  return values.some((value, i) => !Object.is(value, before[i]));
}
