/** What a job binds: the contents of each buffer and texture, from one dispatch to the next. */
import type { BufferBinding, RunOptions, SamplerBinding } from '@lanewise/interpreter';
import {
  type Global,
  type IrModule,
  isResource,
  runtimeArrayLayout,
  SAMPLER_COMPARISON,
  structsWithin,
  type TextureType,
  type Type,
  U32,
} from '@lanewise/ir';
import type { DeviceJob, DeviceOutputs, DeviceTexture } from '@lanewise/webgpu/runtime';
import { atSlot, slotText } from '../bindings.js';
import { checkNesting } from '../layout.js';
import { fillBuffer, scalarOf } from './buffers.js';
import { type Comparison, choiceAt, JobError, MAX_JOB_BYTES, objectAt } from './fields.js';
import type { BindingValues, Job } from './job.js';
import { asJobErrors, type PackOptions, pack } from './pack.js';
import {
  createTexels,
  fromStored,
  type ImageShape,
  toStored,
  withChannels,
  writeTexels,
} from './textures.js';

/** One buffer or texture. */
export interface Resource {
  /** That of its variable, or else its group and binding. */
  readonly name: string;
  /** Absent for one of the job's `buffers` that no dispatch uses. */
  readonly global: Global | undefined;
  readonly group: number;
  readonly binding: number;
  readonly usage: 'storage' | 'uniform' | 'immediate' | 'texture';
  /** What `data` is compared as, and what its values are named by. They differ only for one of the job's `buffers`. */
  readonly type: Type;
  readonly shownAs: Type;
  readonly image?: ImageShape;
  readonly compare: Comparison;
  readonly tolerance: number | undefined;
  data: ArrayBuffer;
}

const COMPARE_FUNCTIONS = [
  'never',
  'less',
  'equal',
  'less-equal',
  'greater',
  'not-equal',
  'greater-equal',
  'always',
] as const;

function samplerOf({ group = 0, binding = 0, type }: Global, value: unknown, path: string): SamplerBinding {
  const compares = type === SAMPLER_COMPARISON;
  const given = objectAt(path, value, ['filter', 'addressMode', ...(compares ? ['compare'] : [])]);
  const { filter = 'nearest', addressMode = 'clamp-to-edge', compare } = given;
  return {
    group,
    binding,
    filter: choiceAt(`${path}.filter`, filter, ['nearest', 'linear']),
    addressMode: choiceAt(`${path}.addressMode`, addressMode, ['clamp-to-edge', 'repeat', 'mirror-repeat']),
    compare: compares ? choiceAt(`${path}.compare`, compare, COMPARE_FUNCTIONS) : undefined,
  };
}

const usageOf = ({ space }: Global): Resource['usage'] =>
  space === 'handle' ? 'texture' : (space as Resource['usage']);

/** The variables that the host supplies, by name. Throws a `JobError` that lists them. */
export function bindingNamed(module: IrModule, name: string, path: string): Global {
  const bindings = module.globals.filter(isResource);
  const global = bindings.find((each) => each.name === name);
  if (global) return global;
  const names = bindings.map((each) => each.name).join(', ') || 'none';
  throw new JobError(`${path}: the shader has no binding ${JSON.stringify(name)}; it has ${names}`);
}

/** The type of a variable's bytes. An untyped buffer is its words. */
export const storedType = (module: IrModule, { type }: Global): Type =>
  type.kind === 'buffer' ? module.types.array(U32, Math.ceil(type.count / U32.size)) : type;

export class Resources {
  readonly all: Resource[] = [];
  readonly #samplers = new Map<Global, SamplerBinding>();

  /** `used` are the variables that will be bound. Throws a `JobError` unless the job gives each what it needs. */
  constructor(
    readonly module: IrModule,
    readonly job: Job,
    readonly used: readonly Global[],
    readonly seed = 0,
  ) {
    asJobErrors(() => checkNesting(module));
    for (const buffer of job.buffers) {
      const global = atSlot(used, buffer);
      const { group, binding, usage } = buffer;
      const name = global?.name ?? slotText(buffer);
      const type = module.types.array(scalarOf(buffer), 0);
      const shownAs = global && structsWithin([global.type]).length > 0 ? global.type : type;
      const how = this.#comparisonOf(name, buffer.compare);
      this.all.push({
        name,
        global,
        group,
        binding,
        usage,
        type,
        shownAs,
        ...how,
        data: fillBuffer(buffer, seed),
      });
    }
    for (const [name, value] of Object.entries(job.bindings)) {
      const global = bindingNamed(module, name, 'bindings');
      if (atSlot(job.buffers, global)) throw new JobError(`both bindings and buffers give '${name}'`);
      this.#create(global, value, `bindings.${name}`);
    }
    // A binding that only steps give starts as the first of them has it.
    for (const [i, { bindings }] of job.steps.entries()) {
      for (const [name, value] of Object.entries(bindings)) {
        const global = bindingNamed(module, name, `steps[${i}].bindings`);
        if (!this.#has(global)) this.#create(global, value, `steps[${i}].bindings.${name}`);
      }
    }
    for (const global of used) if (!this.#has(global) && !this.#find(global)) this.#createDefault(global);
    for (const global of used) if (global.type.kind !== 'sampler') this.#check(global);
    for (const name of Object.keys(job.compare)) this.named(name, 'compare');
  }

  #comparisonOf(name: string, usual: Comparison): Pick<Resource, 'compare' | 'tolerance'> {
    const { compare, tolerance } = this.job;
    return { compare: Object.hasOwn(compare, name) ? compare[name] : usual, tolerance };
  }

  #has(global: Global): boolean {
    return this.#samplers.has(global) || this.all.some((resource) => resource.global === global);
  }

  /** Entry points may see one buffer through different variables, which then share a group and binding. */
  #find(global: Global): Resource | undefined {
    const own = this.all.find((resource) => resource.global === global);
    return (
      own ??
      (global.space === 'handle' || global.space === 'immediate' ? undefined : atSlot(this.all, global))
    );
  }

  #options(name: string, needs: PackOptions['needs']): PackOptions {
    return { name, needs, seed: this.seed, readFile: this.job.readFile };
  }

  #create(global: Global, value: unknown, path: string): void {
    const { name, group = -1, binding = -1 } = global;
    if (global.type.kind === 'sampler') {
      this.#samplers.set(global, samplerOf(global, value, path));
      return;
    }
    const usage = usageOf(global);
    const options = this.#options(path, 'members');
    const type = storedType(this.module, global);
    const contents =
      usage === 'texture'
        ? createTexels(this.module, global, value, options)
        : { type, data: pack(type, value, options) };
    const how = this.#comparisonOf(name, usage === 'storage' || usage === 'texture' ? 'close' : 'none');
    this.all.push({ name, global, group, binding, usage, shownAs: contents.type, ...contents, ...how });
    const bytes = this.all.reduce((sum, { data }) => sum + data.byteLength, 0);
    if (bytes > MAX_JOB_BYTES)
      throw new JobError(`the buffers take ${bytes} bytes, and the limit is ${MAX_JOB_BYTES}`);
  }

  /** A sampler has WebGPU's defaults, and an output of a fixed size starts at zero. */
  #createDefault(global: Global): void {
    const { name, type, space, access } = global;
    const isFixedOutput =
      space === 'storage' &&
      access !== 'read' &&
      runtimeArrayLayout(storedType(this.module, global)).stride === 0;
    if (type.kind === 'sampler' || isFixedOutput)
      this.#create(global, isFixedOutput ? { fill: 'zero' } : {}, `bindings.${name}`);
    else
      throw new JobError(
        `the job has no ${space === 'handle' ? 'texture' : 'buffer'} for '${name}'${space === 'immediate' ? '' : ` at ${slotText(global)}`}; add it to "bindings"`,
      );
  }

  #check(global: Global): void {
    const { usage, data } = this.#find(global) as Resource;
    const subject = `'${global.name}' at ${slotText(global)}`;
    if (usage !== usageOf(global))
      throw new JobError(
        `${subject} is a ${global.space === 'handle' ? 'texture' : `${global.space} buffer`}, but the job's usage is "${usage}"`,
      );
    if (data.byteLength < global.type.size)
      throw new JobError(
        `${subject} needs at least ${global.type.size} bytes, but the job gives ${data.byteLength}`,
      );
  }

  named(name: string, path: string): Resource {
    const resource = this.#find(bindingNamed(this.module, name, path));
    if (resource) return resource;
    throw new JobError(`${path}: the job has no buffer or texture for '${name}'`);
  }

  /** A copy of a resource's bytes, with as much of a value as is given written over them. */
  overlaid({ image, shownAs: type, data: current }: Resource, value: unknown, path: string): ArrayBuffer {
    const data = current.slice(0);
    if (image) writeTexels({ image, type, data }, value, this.#options(path, 'some'));
    else pack(type, value, this.#options(path, 'some'), data);
    return data;
  }

  update(values: BindingValues, path: string): void {
    for (const [name, value] of Object.entries(values)) {
      const global = bindingNamed(this.module, name, path);
      if (global.type.kind === 'sampler') this.#create(global, value, `${path}.${name}`);
      else {
        const resource = this.named(name, path);
        resource.data = this.overlaid(resource, value, `${path}.${name}`);
      }
    }
  }

  swap(names: readonly [string, string], path: string): void {
    const [a, b] = names.map((name) => this.named(name, path));
    const sizeOf = ({ image, data }: Resource): string =>
      image ? `${image.size.join(' × ')} ${image.format.name} texels` : `${data.byteLength} bytes`;
    if (sizeOf(a) !== sizeOf(b))
      throw new JobError(`${path}: '${a.name}' has ${sizeOf(a)}, but '${b.name}' has ${sizeOf(b)}`);
    [a.data, b.data] = [b.data, a.data];
  }

  #boundTo(globals: readonly Global[], ...usages: Resource['usage'][]): Resource[] {
    return globals
      .flatMap((global) => this.#find(global) ?? [])
      .filter(({ usage }) => usages.includes(usage));
  }

  #samplersOf(globals: readonly Global[]): SamplerBinding[] {
    return globals.flatMap((global) => this.#samplers.get(global) ?? []);
  }

  /** What the interpreter takes for these variables. It changes the buffers in place. */
  forInterpreter(
    globals: readonly Global[],
  ): Pick<RunOptions, 'buffers' | 'images' | 'samplers' | 'immediates'> {
    const bound = ({ group, binding, data }: Resource): BufferBinding => ({
      group,
      binding,
      data: new Uint8Array(data),
    });
    return {
      buffers: this.#boundTo(globals, 'storage', 'uniform').map(bound),
      images: this.#boundTo(globals, 'texture').map((resource) => {
        const { size, format } = resource.image as ImageShape;
        return {
          ...bound({ ...resource, data: withChannels(format.scalar, resource.data, format.channels, 4) }),
          size,
        };
      }),
      samplers: this.#samplersOf(globals),
      immediates: this.#boundTo(globals, 'immediate').map(bound)[0]?.data,
    };
  }

  /** Takes in the textures that a run of the interpreter wrote. */
  takeFromInterpreter(globals: readonly Global[], written: readonly BufferBinding[]): void {
    for (const resource of this.#boundTo(globals, 'texture')) {
      const texels = atSlot(written, resource)?.data.buffer as ArrayBuffer | undefined;
      const { scalar, channels } = (resource.image as ImageShape).format;
      if (texels) resource.data = withChannels(scalar, texels, 4, channels);
    }
  }

  forDevice(globals: readonly Global[]): Pick<DeviceJob, 'buffers' | 'textures' | 'samplers'> {
    const [immediate] = this.#boundTo(globals, 'immediate');
    if (immediate) throw new JobError(`only the interpreter can be given the immediate '${immediate.name}'`);
    const textureOf = ({ global, group, binding, image, data }: Resource): DeviceTexture => {
      const { texture } = (global as Global).type as TextureType;
      const shape = image as ImageShape;
      return {
        group,
        binding,
        usage: texture.class === 'storage' ? 'storage' : 'sampled',
        dimension: texture.dimension.replace('_', '-') as GPUTextureViewDimension,
        format: shape.format.name as GPUTextureFormat,
        size: shape.size,
        data: toStored(shape, data),
      };
    };
    return {
      buffers: this.#boundTo(globals, 'storage', 'uniform').map(({ group, binding, usage, data }) => ({
        group,
        binding,
        usage: usage as 'storage' | 'uniform',
        data: new Uint8Array(data),
      })),
      textures: this.#boundTo(globals, 'texture').map(textureOf),
      samplers: this.#samplersOf(globals).map(({ group, binding, filter, addressMode: mode, compare }) => ({
        group,
        binding,
        descriptor: {
          magFilter: filter,
          minFilter: filter,
          addressModeU: mode,
          addressModeV: mode,
          addressModeW: mode,
          compare,
        },
      })),
    };
  }

  /** Takes in what a device left of `forDevice(globals)`. */
  takeFromDevice(globals: readonly Global[], { buffers, textures }: DeviceOutputs): void {
    for (const [i, resource] of this.#boundTo(globals, 'storage', 'uniform').entries())
      resource.data = buffers[i];
    for (const [i, resource] of this.#boundTo(globals, 'texture').entries()) {
      const stored = textures[i];
      if (stored)
        resource.data = fromStored(resource.image as ImageShape, new Uint8Array(stored), resource.name);
    }
  }
}
