// The parts of a generated module that do not depend on its shader. Each is written out only if it is used.
import type { ModuleText } from './module-text.js';

const FUNCTIONS = {
  $missing: `function $missing(what) {
  throw new TypeError(what + ' is missing');
}`,

  $misfit: `function $misfit(what, value, count) {
  const given = value?.length === undefined ? 'is no list' : 'has ' + value.length;
  throw new RangeError(what + ' takes ' + count + ' elements, and ' + given);
}`,

  // Adding 2 ** 52 rounds to even. A mantissa that rounds up to 2048 carries into the exponent.
  $toHalf: `function $toHalf(number) {
  const size = Math.abs(number);
  const sign = number < 0 || 1 / number < 0 ? 0x8000 : 0;
  if (!(size < 65520)) return size > 0 ? sign | 0x7c00 : 0x7e00;
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  return sign | (((exponent + 14) << 10) + (size * 2 ** (10 - exponent) + 2 ** 52 - 2 ** 52));
}`,

  $fromHalf: `function $fromHalf(bits) {
  const exponent = (bits >> 10) & 31;
  const mantissa = bits & 1023;
  const finite = exponent ? (1024 + mantissa) * 2 ** (exponent - 25) : mantissa * 2 ** -24;
  return (bits & 0x8000 ? -1 : 1) * (exponent < 31 ? finite : mantissa ? NaN : Infinity);
}`,

  // Making a view costs more than writing a small struct, so each target's is kept.
  $packer: `function $packer(name, size, align, offsets, write, read, tail) {
  const sizeFor = (count) => Math.max(size, Math.ceil((tail.offset + count * tail.stride) / 4) * 4);
  const views = new WeakMap();
  const viewOf = (bytes, offset, needed) => {
    if (!(offset >= 0 && offset + needed <= bytes.byteLength))
      throw new RangeError(name + ' needs ' + needed + ' bytes at offset ' + offset + ' of ' + bytes.byteLength);
    let view = views.get(bytes);
    if (view?.byteLength !== bytes.byteLength) {
      view = ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
      views.set(bytes, view);
    }
    return view;
  };
  const pack = (value, into, offset = 0) => {
    const needed = tail ? sizeFor(tail.of(value)?.length ?? 0) : size;
    const view = into ? viewOf(into, offset, needed) : new DataView(new ArrayBuffer(needed));
    write(view, offset, value, name);
    return into ?? view.buffer;
  };
  const unpack = (bytes, offset = 0) => read(viewOf(bytes, offset, tail ? tail.offset : size), offset);
  return { size, align, pack, unpack, ...(offsets && { offsets }), ...(tail && { sizeFor }) };
}`,

  $bindGroup: `function $bindGroup(layout, names) {
  const entries = (resources) =>
    layout.entries.map(({ binding, buffer }, index) => {
      const resource = resources[names[index]];
      if (!resource) throw new TypeError('the binding ' + names[index] + ' is missing');
      return { binding, resource: buffer && !resource.buffer ? { buffer: resource } : resource };
    });
  const create = (device, layout, resources) => device.createBindGroup({ layout, entries: entries(resources) });
  return { layout, entries, create };
}`,

  $pipelineConstants: `function $pipelineConstants(overrides, values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [overrides[name]?.key ?? name, Number(value)]));
}`,
};

const TYPES = {
  // A list that is written out must be the tuple. One whose length the compiler does not know is checked as it is packed.
  $List: 'type $List<Tuple> = Readonly<Tuple> | (ArrayLike<number> & { readonly 0?: never });',

  $Packer: `interface $Packer<Given, Unpacked> {
  /** In bytes, with one element in a runtime-sized array. */
  readonly size: number;
  readonly align: number;
  /** The bytes of a value, as a shader reads them. */
  pack(value: Given): ArrayBuffer;
  /** Writes them into a buffer that exists, and gives it back. */
  pack<Into extends ArrayBufferLike | ArrayBufferView>(value: Given, into: Into, byteOffset?: number): Into;
  /** A runtime-sized array takes all the bytes that are left. */
  unpack(bytes: ArrayBufferLike | ArrayBufferView, byteOffset?: number): Unpacked;
}`,

  $RuntimeSized: `interface $RuntimeSized {
  /** The bytes that it takes with this many elements in its runtime-sized array. */
  sizeFor(count: number): number;
}`,

  $BindGroup: `interface $BindGroup<Resources> {
  /** What \`device.createBindGroupLayout\` takes. */
  readonly layout: GPUBindGroupLayoutDescriptor;
  entries(resources: Resources): GPUBindGroupEntry[];
  create(device: GPUDevice, layout: GPUBindGroupLayout, resources: Resources): GPUBindGroup;
}`,
};

export const runtimeFunction = (module: ModuleText, name: keyof typeof FUNCTIONS): string =>
  module.helper(name, () => FUNCTIONS[name]);

export const runtimeType = (module: ModuleText, name: keyof typeof TYPES): string =>
  module.type(name, () => TYPES[name]);
