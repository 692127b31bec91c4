import { CompileError, compile, InternalError } from '@lanewise/compiler';
import type { Job, Shader } from '@lanewise/verify';
import { parseJob, withConstants, withoutConstants } from '@lanewise/verify';
import { type JobInput, type ShaderInput, secondsOf, shaderOf } from './inputs.js';
import { broadRecipes, coarseningsOf, O3, type Recipe, type Sweep, unrollingsOf } from './recipes.js';
import type { Report, TimingOptions, Variant } from './report.js';
import { gainOver, isBeyondNoise, isRuledOut, MIN_ROUNDS, quantile } from './statistics.js';
import { type Runner, Track, workgroupSizeOf } from './track.js';

export interface TuneOptions extends TimingOptions {
  /** Values to try for overrides, by name or `@id`. Every combination is compiled in. */
  readonly sweep?: Sweep | undefined;
  /**
   * The workgroup counts for one combination of the sweep. The default keeps the number of invocations along each
   * axis, rounding up.
   */
  readonly dispatch?: ((constants: Readonly<Record<string, number>>) => readonly number[]) | undefined;
  /** Lets every variant use float rules that change results. They must still pass the job's comparison. */
  readonly fastMath?: boolean | undefined;
}

export interface TuneResult extends Report {
  /** The fastest variant. It is the original unless another beat that by more than noise. */
  readonly best: Variant;
  readonly code: string;
}

const HEAT_ROUNDS = 7;
const LEAST_HEAT_ROUNDS = 3;
const FINALISTS = 3;

/** Interference only ever adds time, so a short heat is judged by its quickest samples. */
const paceOf = ({ samples }: Runner): number => quantile(samples, 0.2);

/** Each heat varies one thing about the fastest variant so far. A final on fresh samples then decides. */
class Search {
  readonly #track: Track;
  readonly #seconds: number;
  readonly #recipes = new Map<Runner, Recipe>();
  /** The fastest variants so far, in order. */
  #leaders: Runner[] = [];
  /** By the text and the dispatch, since many recipes give the same variant. */
  readonly #tried = new Set<string>();

  constructor(
    device: GPUDevice,
    readonly shader: Shader,
    readonly job: Job,
    readonly options: TuneOptions,
  ) {
    this.#track = new Track(device, options);
    this.#seconds = secondsOf(options);
  }

  async run(): Promise<TuneResult> {
    const track = this.#track;
    const broad = broadRecipes(this.shader, this.job, this.options.sweep ?? {});
    try {
      await track.start(this.shader, this.job, 'original');
      await this.#heat(broad);
      await this.#refine((recipe, { variant }) => coarseningsOf(recipe, variant.workgroupSize));
      await this.#refine(unrollingsOf);
      const { variant: best } = await this.#final();
      return { ...track.report(), best, code: best.code };
    } finally {
      track.destroy();
    }
  }

  async #refine(vary: (recipe: Recipe, leader: Runner) => Recipe[]): Promise<void> {
    const leader = this.#leaders.find(({ variant }) => variant.options?.level === 3);
    if (leader) await this.#heat(vary(this.#recipes.get(leader) as Recipe, leader));
  }

  async #heat(recipes: readonly Recipe[]): Promise<void> {
    const entered: Runner[] = [];
    for (const recipe of recipes) {
      const runner = await this.#enter(recipe);
      if (!runner) continue;
      this.#recipes.set(runner, recipe);
      entered.push(runner);
    }
    if (entered.length === 0) return;
    // A device's speed drifts, so the leaders run again, and only times from one heat are compared.
    const field = [...this.#leaders, ...entered];
    await this.#track.race(field, LEAST_HEAT_ROUNDS, this.#seconds / 2, (rounds) => rounds >= HEAT_ROUNDS);
    this.#leaders = field.sort((a, b) => paceOf(a) - paceOf(b)).slice(0, FINALISTS);
  }

  async #enter({ name, options: chosen }: Recipe): Promise<Runner | undefined> {
    const { shader } = this;
    this.options.onProgress?.({ stage: 'checking', subject: name });
    const options = { ...chosen, fastMath: this.options.fastMath };
    let code: string;
    try {
      ({ code } = compile(shader.source, { ...options, format: shader.format, target: 'wgsl' }));
    } catch (error) {
      // A swept value can be one that the shader cannot take.
      if (!(error instanceof CompileError) || error instanceof InternalError) throw error;
      const rejection = { kind: 'refused', message: error.diagnostics[0].message } as const;
      this.#track.variants.push({ name, options, code: '', dispatch: [], rejection });
      return undefined;
    }
    const job = this.#jobWith((options.constants ?? {}) as Record<string, number>);
    const key = `${job.dispatch} ${code}`;
    if (this.#tried.has(key)) return undefined;
    this.#tried.add(key);
    const variant = {
      name,
      options,
      code,
      dispatch: job.dispatch,
      workgroupSize: workgroupSizeOf(code, job),
    };
    return this.#track.enter(shader, job, variant);
  }

  /** The job for a variant that has `swept` compiled in. */
  #jobWith(swept: Readonly<Record<string, number>>): Job {
    const { job, shader } = this;
    if (Object.keys(swept).length === 0) return job;
    const before = this.#track.variants[0].workgroupSize ?? [];
    const after = workgroupSizeOf(shader.wgsl, withConstants(shader.module, job, swept)) ?? [];
    const scaled = [0, 1, 2].map((axis) =>
      Math.ceil(((job.dispatch[axis] ?? 1) * (before[axis] ?? 1)) / (after[axis] ?? 1)),
    );
    while (scaled.length > job.dispatch.length && scaled.at(-1) === 1) scaled.pop();
    return {
      ...withoutConstants(shader.module, job, Object.keys(swept)),
      dispatch: this.options.dispatch?.(swept) ?? scaled,
    };
  }

  async #final(): Promise<Runner> {
    const [original] = this.#track.runners;
    const usual = this.#track.runners.filter((runner) => this.#recipes.get(runner) === O3);
    const field = [...new Set([original, ...usual, ...this.#leaders])];
    const isSettled = await this.#track.race(field, MIN_ROUNDS, this.#seconds, () => {
      const winner = winnerOf(field);
      return field.every((rival) => isRuledOut(gainOver(winner.samples, rival.samples)));
    });
    if (!isSettled)
      this.#track.notes.push(
        'the timings were too noisy to rule out a small further gain; allow more seconds, or use a quieter machine',
      );
    return winnerOf(field);
  }
}

/** The fastest of those that beat the original, which is first, by more than noise. */
function winnerOf([original, ...others]: readonly Runner[]): Runner {
  const gainOf = ({ samples }: Runner) => gainOver(original.samples, samples);
  return others
    .filter((runner) => isBeyondNoise(gainOf(runner)))
    .reduce(
      (best, runner) =>
        best === original || gainOver(best.samples, runner.samples).median > 1 ? runner : best,
      original,
    );
}

/**
 * Times variants of a compute shader on a job, and gives the fastest. Rejects with a `CompileError`, an
 * `OptionError`, a `JobError`, or a `DeviceError` if the device refuses the original.
 */
export async function tune(
  device: GPUDevice,
  source: ShaderInput,
  job: JobInput,
  options: TuneOptions = {},
): Promise<TuneResult> {
  return new Search(device, shaderOf(source), parseJob(job), options).run();
}
