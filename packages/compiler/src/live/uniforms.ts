import type { UniformWord } from '../expect/worth.js';
import { intercept } from './intercept.js';

/** What the page last wrote to a uniform buffer. It only guides the choice of a variant, which tests the real words. */
interface Mirror {
  readonly size: number;
  /** Absent until the page writes to it, and after the GPU has. */
  words: Uint32Array | undefined;
}

interface BoundUniform {
  readonly binding: number;
  readonly mirror: Mirror;
  readonly offset: number;
}

/** A bind group as a pass has it set. */
export interface BoundGroup {
  readonly uniforms: readonly BoundUniform[] | undefined;
  readonly offsets: readonly number[] | undefined;
}

/** For each group of a pipeline, the bindings that take a dynamic offset, in the order of those offsets. */
export type DynamicBindings = readonly (readonly number[] | undefined)[];

/** Many pages make a bind group for each dispatch, and a property costs them less than a `WeakMap` does. */
const UNIFORMS = Symbol('uniforms');
type MarkedGroup = GPUBindGroup & { [UNIFORMS]?: BoundUniform[] };

const UNIFORM_USAGE = 0x40;
/** A larger buffer is not mirrored. */
const MAX_MIRROR_BYTES = 1 << 20;

/** Follows what a page writes to its uniform buffers, and where it binds them. */
export class UniformMirrors {
  readonly #mirrors = new WeakMap<GPUBuffer, Mirror>();
  readonly #dynamicBindings = new WeakMap<GPUBindGroupLayout, number[]>();
  readonly #layouts = new WeakMap<GPUPipelineLayout, DynamicBindings>();

  watch(device: GPUDevice): void {
    // In Node, each read of `queue` makes a new object.
    const { queue } = device;
    Object.defineProperty(device, 'queue', { value: queue, configurable: true });
    intercept(queue, 'writeBuffer', (_, buffer, offset, data, start = 0, count) => {
      const mirror = this.#mirrors.get(buffer);
      if (mirror) write(mirror, offset, bytesOf(data, start, count));
    });
    intercept(device, 'createBuffer', (buffer, { usage, size, mappedAtCreation }) => {
      if (!(usage & UNIFORM_USAGE) || size > MAX_MIRROR_BYTES) return;
      const mirror = { size, words: undefined };
      this.#mirrors.set(buffer, mirror);
      if (mappedAtCreation) watchMapping(buffer, mirror);
    });
    intercept(device, 'createBindGroupLayout', (layout, { entries }) => {
      const dynamic = [...entries]
        .filter(({ buffer }) => buffer?.hasDynamicOffset)
        .map(({ binding }) => binding);
      if (dynamic.length > 0)
        this.#dynamicBindings.set(
          layout,
          dynamic.sort((a, b) => a - b),
        );
    });
    intercept(device, 'createPipelineLayout', (layout, { bindGroupLayouts }) =>
      this.#layouts.set(
        layout,
        Array.from(bindGroupLayouts, (group) => this.#dynamicBindings.get(group as GPUBindGroupLayout)),
      ),
    );
    intercept(device, 'createBindGroup', (group, descriptor) => this.#addGroup(group, descriptor));
  }

  #addGroup(group: GPUBindGroup, { entries }: GPUBindGroupDescriptor): void {
    let uniforms: BoundUniform[] | undefined;
    for (const { binding, resource } of entries) {
      const { buffer = resource as GPUBuffer, offset = 0 } = resource as Partial<GPUBufferBinding>;
      const mirror = this.#mirrors.get(buffer);
      if (!mirror) continue;
      uniforms ??= [];
      uniforms.push({ binding, mirror, offset });
    }
    if (uniforms) (group as MarkedGroup)[UNIFORMS] = uniforms;
  }

  dynamicBindingsOf(layout: GPUPipelineLayout): DynamicBindings {
    return this.#layouts.get(layout) ?? [];
  }

  /** The GPU writes to `buffer`, so its contents are not known. */
  forget(buffer: GPUBuffer): void {
    const mirror = this.#mirrors.get(buffer);
    if (mirror) mirror.words = undefined;
  }

  bind(group: GPUBindGroup | null, offsets: readonly number[] | undefined): BoundGroup {
    return { uniforms: (group as MarkedGroup | null)?.[UNIFORMS], offsets };
  }
}

/** `start` and `count` are in elements of a typed array, else in bytes. */
function bytesOf(data: AllowSharedBufferSource, start: number, count: number | undefined): Uint8Array {
  const isView = ArrayBuffer.isView(data);
  const unit = (data as Partial<Uint8Array>).BYTES_PER_ELEMENT ?? 1;
  const length = count === undefined ? data.byteLength - start * unit : count * unit;
  return new Uint8Array(isView ? data.buffer : data, (isView ? data.byteOffset : 0) + start * unit, length);
}

function write(mirror: Mirror, offset: number, bytes: Uint8Array): void {
  if (offset + bytes.length > mirror.size) return;
  mirror.words ??= new Uint32Array(new ArrayBuffer(Math.ceil(mirror.size / 4) * 4));
  new Uint8Array(mirror.words.buffer).set(bytes, offset);
}

function watchMapping(buffer: GPUBuffer, mirror: Mirror): void {
  const ranges: [number, ArrayBuffer][] = [];
  intercept(buffer, 'getMappedRange', (range, offset = 0) => ranges.push([offset, range]));
  const unmap = buffer.unmap.bind(buffer);
  buffer.unmap = () => {
    for (const [offset, range] of ranges.splice(0))
      if (range.byteLength > 0) write(mirror, offset, new Uint8Array(range));
    return unmap();
  };
}

/** Puts into `bits` what each of `words` holds for a dispatch with `groups` set. Returns false if one is not known. */
export function readWords(
  words: readonly UniformWord[],
  groups: readonly (BoundGroup | undefined)[],
  dynamicBindings: DynamicBindings,
  bits: Uint32Array,
): boolean {
  for (let i = 0; i < words.length; ) {
    const { group, binding } = words[i];
    const bound = groups[group];
    if (!bound) return false;
    const uniform = bound.uniforms?.find((entry) => entry.binding === binding);
    const contents = uniform?.mirror.words;
    const dynamic = dynamicBindings[group];
    if (!uniform || !contents || (bound.offsets?.length ?? 0) !== (dynamic?.length ?? 0)) return false;
    const start = uniform.offset + ((dynamic && bound.offsets?.[dynamic.indexOf(binding)]) ?? 0);
    for (; i < words.length && words[i].group === group && words[i].binding === binding; i++)
      bits[i] = contents[(start + words[i].offset) >>> 2];
  }
  return true;
}
