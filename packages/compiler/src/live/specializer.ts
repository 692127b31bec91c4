import { withErrors } from '@lanewise/device';
import { OptionError } from '../errors.js';
import type { Expectation } from '../expect/expectations.js';
import type { Profile, ShaderKeys } from '../expect/profile.js';
import { reflect } from '../reflect/reflect.js';
import type { EntryPointInfo } from '../reflect/result.js';
import { notify, reportError } from '../wrap/callbacks.js';
import { copyDictionary } from '../wrap/dictionary.js';
import { compileOptionsOf, createUnwrapped } from '../wrap/modules.js';
import type { ShaderDescriptor, SpecializeOptions, WrapOptions } from '../wrap/options.js';
import { watchPasses } from './passes.js';
import { ProfileRecorder } from './recorder.js';
import { UniformMirrors } from './uniforms.js';
import { type PipelineServices, WatchedPipeline } from './watched-pipeline.js';
import { type RunTask, runHere, runInWorker } from './worker.js';

interface KnownModule {
  readonly written: ShaderDescriptor;
  /** What the device was given. */
  readonly code: string;
  entryPoints?: readonly EntryPointInfo[];
}

/** A pipeline's descriptor, with a layout that its variants can share. */
interface Plan {
  readonly module: KnownModule;
  readonly entryPoint: string;
  readonly descriptor: GPUComputePipelineDescriptor;
}

const DEFAULT_VARIANTS = 8;

function checkCount(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new OptionError(`specialize.${name} must be a whole number, ${least} or more`);
}

/** Watches a device's dispatches, and builds variants of its compute pipelines for the uniforms that repeat. */
export class Specializer {
  readonly #modules = new WeakMap<GPUShaderModule, KnownModule>();
  readonly #pipelines = new WeakMap<GPUComputePipeline, WatchedPipeline>();
  readonly #mirrors = new UniformMirrors();
  readonly #recorder = new ProfileRecorder();
  readonly #choices: SpecializeOptions;
  readonly #after: number;
  readonly #variants: number;
  readonly #run: RunTask;
  readonly #createAsync: GPUDevice['createComputePipelineAsync'];
  /** The slow work, one piece at a time, so that it never crowds out the page's own. */
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(
    readonly device: GPUDevice,
    readonly options: WrapOptions,
  ) {
    this.#choices = typeof options.specialize === 'object' ? options.specialize : {};
    const { worker, after = 8, variants = DEFAULT_VARIANTS } = this.#choices;
    this.#after = checkCount('after', after, 1);
    this.#variants = checkCount('variants', variants, 0);
    if (worker && options.plugins?.length) throw new OptionError('plugins cannot be sent to a worker');
    this.#run = worker ? runInWorker(worker) : runHere;
    this.#createAsync = device.createComputePipelineAsync.bind(device);
  }

  start(): void {
    const { device } = this;
    this.#mirrors.watch(device);
    watchPasses(device, this.#mirrors, (pipeline) =>
      this.#isStopped ? undefined : this.#pipelines.get(pipeline),
    );
    const create = device.createComputePipeline.bind(device);
    device.createComputePipeline = (descriptor) => {
      const plan = this.#plan(descriptor);
      return plan ? this.#watch(create(plan.descriptor), plan) : create(descriptor);
    };
    device.createComputePipelineAsync = async (descriptor) => {
      const plan = this.#plan(descriptor);
      return plan
        ? this.#watch(await this.#createAsync(plan.descriptor), plan)
        : this.#createAsync(descriptor);
    };
    device.lost.then(() => this.stop());
  }

  /** From now on, each pipeline runs as the page made it. */
  stop(): void {
    this.#isStopped = true;
  }

  addModule(module: GPUShaderModule, written: ShaderDescriptor, code: string): void {
    this.#modules.set(module, { written, code });
  }

  profile(): Profile {
    return this.#recorder.profile();
  }

  async idle(): Promise<void> {
    for (let last: unknown; last !== this.#queue; ) {
      last = this.#queue;
      await last;
      // Whoever waited for that work takes it up first.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** `undefined` for a pipeline that is left alone: one of an unknown module, or with no uniform buffer. */
  #plan(given: GPUComputePipelineDescriptor): Plan | undefined {
    const module = this.#isStopped ? undefined : this.#modules.get(given?.compute?.module);
    if (!module) return undefined;
    try {
      const compute = copyDictionary(given.compute, ['module', 'entryPoint', 'constants']);
      module.entryPoints ??= reflect(module.code).entryPoints;
      const [entry, ...others] = module.entryPoints.filter(
        ({ name, stage }) => stage === 'compute' && name === (compute.entryPoint ?? name),
      );
      const entries = entry?.bindGroupLayouts.flatMap((group) => group.entries) ?? [];
      if (others.length > 0 || !entries.some(({ buffer }) => buffer?.type === 'uniform')) return undefined;
      const descriptor = copyDictionary(given, ['label', 'layout']);
      descriptor.compute = { ...compute, constants: { ...compute.constants } };
      if (descriptor.layout === 'auto') descriptor.layout = this.#layoutOf(entry);
      return { module, entryPoint: entry.name, descriptor };
    } catch (error) {
      reportError(this.options, error, module.written);
      return undefined;
    }
  }

  /** A bind group made for an automatic layout suits no other pipeline, so the same layout is spelled out. */
  #layoutOf({ bindGroupLayouts, immediateSize }: EntryPointInfo): GPUPipelineLayout {
    const { device } = this;
    return device.createPipelineLayout({
      bindGroupLayouts: bindGroupLayouts.map((group) =>
        device.createBindGroupLayout(group as GPUBindGroupLayoutDescriptor),
      ),
      ...(immediateSize > 0 && { immediateSize }),
    });
  }

  #watch(pipeline: GPUComputePipeline, plan: Plan): GPUComputePipeline {
    const { written } = plan.module;
    let keys: ShaderKeys;
    let hasFailed = false;
    const enqueue = <Result>(work: () => Promise<Result>): Promise<Result | undefined> => {
      const done = this.#queue
        .then(() => (this.#isStopped || hasFailed ? undefined : work()))
        .catch((error) => {
          hasFailed = true;
          if (!this.#isStopped) reportError(this.options, error, written);
          return undefined;
        });
      this.#queue = done;
      return done;
    };
    const services: PipelineServices = {
      survey: () =>
        enqueue(async () => {
          const survey = await this.#run('survey', written.code, plan.entryPoint);
          keys = survey.keys;
          return survey.words;
        }),
      build: async (expect, count) => {
        this.#recorder.add(keys, written.label ?? '', expect, count);
        return this.#variants === 0 ? undefined : enqueue(() => this.#build(plan, expect));
      },
    };
    const dynamic = this.#mirrors.dynamicBindingsOf(plan.descriptor.layout as GPUPipelineLayout);
    this.#pipelines.set(
      pipeline,
      new WatchedPipeline(pipeline, dynamic, services, this.#after, this.#variants || DEFAULT_VARIANTS),
    );
    return pipeline;
  }

  async #build(
    { module: { written }, entryPoint, descriptor }: Plan,
    expect: Expectation,
  ): Promise<GPUComputePipeline> {
    const { device } = this;
    const code = await this.#run('compile', written.code, {
      ...compileOptionsOf(this.options),
      level: 3,
      expect,
    });
    const module = await withErrors(
      device,
      () => createUnwrapped(device, { code, label: written.label ?? '' }) as GPUShaderModule,
    );
    const variant = await this.#createAsync({ ...descriptor, compute: { ...descriptor.compute, module } });
    notify(() => this.#choices.onSwap?.({ descriptor: written, entryPoint, expect, code }));
    return variant;
  }
}
