import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { OptionError, reflect } from '../src/index.js';

const source = `
  struct Light { colour: vec3f, @size(8) power: f32, @align(32) turn: mat3x3f }
  struct Lights { count: u32, all: array<Light> }
  struct Varying { @builtin(position) at: vec4f, @location(1) @interpolate(flat) id: u32 }
  @id(3) override width = 8u;
  override tile = width * 2u;
  override unset: bool;
  @group(0) @binding(0) var<storage> lights: Lights;
  @group(0) @binding(1) var<storage, read_write> total: f32;
  @group(0) @binding(2) var<uniform> unused: vec4f;
  @group(2) @binding(0) var colour: texture_2d<f32>;
  @group(2) @binding(1) var ids: texture_2d_array<f32>;
  @group(2) @binding(2) var depth: texture_depth_2d;
  @group(2) @binding(3) var blended: sampler;
  @group(2) @binding(4) var nearest: sampler;
  @group(2) @binding(5) var image: texture_storage_2d<rgba8unorm, write>;
  var<workgroup> sums: array<vec3f, tile>;
  var<workgroup> flag: u32;
  fn fetch(t: texture_2d<f32>, s: sampler) -> vec4f { return textureSample(t, s, vec2(0.5)); }
  @vertex fn place(@location(0) at: vec3f) -> Varying { return Varying(vec4(at, 1.0), lights.count); }
  @fragment fn shade(input: Varying) -> @location(0) vec4f {
    let near = textureSample(depth, nearest, vec2(0.5)) * lights.all[input.id].power;
    return fetch(colour, blended) * textureLoad(ids, vec2(0), 0, 0) * near;
  }
  @compute @workgroup_size(width, 2) fn add() {
    total = sums[0].x + f32(flag);
    textureStore(image, vec2(0), vec4(total));
  }`;

const reflection = reflect(source);
const [place, shade, add] = ['place', 'shade', 'add'].map((name) =>
  reflection.entryPoints.find((entry) => entry.name === name),
);

test('structs are laid out by the rules of the spec', () => {
  const [light, lights] = reflection.structs;
  expect(light).toMatchObject({ name: 'Light', size: 96, align: 32 });
  expect(light.members.map(({ offset, size }) => [offset, size])).toEqual([
    [0, 12],
    [12, 8],
    [32, 48],
  ]);
  expect(lights.members[1]).toMatchObject({
    offset: 32,
    type: { kind: 'array', count: 0, stride: 96, element: { name: 'Light' } },
  });
});

test('stage inputs and outputs are flattened', () => {
  expect(place.inputs).toEqual([{ name: 'at', type: 'vec3<f32>', location: 0 }]);
  expect(place.outputs).toEqual([
    { name: 'at', type: 'vec4<f32>', builtin: 'position' },
    { name: 'id', type: 'u32', location: 1, interpolation: 'flat' },
  ]);
  expect(shade.inputs).toEqual(place.outputs);
});

test("sizes use the overrides' defaults, or the constants given", () => {
  expect(reflection.overrides).toEqual([
    { name: 'width', id: 3, type: 'u32', default: 8 },
    { name: 'tile', type: 'u32', default: 16 },
    { name: 'unset', type: 'bool' },
  ]);
  expect(add).toMatchObject({ workgroupSize: [8, 2, 1], workgroupMemory: 16 * 16 + 16 });
  const [narrow] = reflect(source, { constants: { width: 1 }, entryPoints: ['add'] }).entryPoints;
  expect(narrow).toMatchObject({ workgroupSize: [1, 2, 1], workgroupMemory: 2 * 16 + 16 });
  const [open] = reflect(
    'override n: u32; var<workgroup> a: array<u32, n>; @compute @workgroup_size(n) fn f() { a[0]++; }',
  ).entryPoints;
  expect(open).toMatchObject({ workgroupSize: [null, 1, 1], workgroupMemory: null });
});

test('each binding says how it is used', () => {
  expect(add.bindings).toContainEqual({
    name: 'total',
    reads: true,
    writes: true,
    readsBeforeWriting: false,
  });
  expect(add.bindings).toContainEqual({
    name: 'image',
    reads: false,
    writes: true,
    readsBeforeWriting: false,
  });
  expect(reflection.bindings.find(({ name }) => name === 'unused')).toMatchObject({
    reads: false,
    writes: false,
  });
});

test('layouts join the stages, follow handles through calls, and fill gaps between groups', () => {
  const [buffers, gap, textures] = reflect(source, { entryPoints: ['place', 'shade'] }).bindGroupLayouts;
  expect(buffers.entries).toEqual([
    { binding: 0, visibility: 3, buffer: { type: 'read-only-storage', minBindingSize: 128 } },
  ]);
  expect(gap.entries).toEqual([]);
  expect(textures.entries.map(({ texture, sampler }) => texture?.sampleType ?? sampler.type)).toEqual([
    'float',
    'unfilterable-float',
    'depth',
    'filtering',
    'non-filtering',
  ]);
});

test.for([
  ['_ = t; _ = s;', 'unfilterable-float'],
  ['_ = textureDimensions(t);', 'unfilterable-float'],
  ['_ = textureSampleLevel(t, s, vec2f(), 0);', 'float'],
  ['return; _ = textureSampleLevel(t, s, vec2f(), 0);', 'float'],
])('the texture in `%s` is %s, as in an automatic layout', ([body, sampleType]) => {
  const { bindGroupLayouts } =
    reflect(`@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
    @compute @workgroup_size(1) fn main() { ${body} }`);
  expect(bindGroupLayouts[0].entries[0].texture.sampleType).toBe(sampleType);
});

test('entry points that disagree on a slot have only their own layouts', () => {
  const clash = reflect(`@group(0) @binding(0) var<uniform> a: f32; @group(0) @binding(0) var<storage> b: f32;
    @compute @workgroup_size(1) fn f() { _ = a; } @compute @workgroup_size(1) fn g() { _ = b; }`);
  expect(clash.bindGroupLayouts).toBeUndefined();
  expect(clash.entryPoints.map((entry) => entry.bindGroupLayouts[0].entries[0].buffer.type)).toEqual([
    'uniform',
    'read-only-storage',
  ]);
  expect(() => reflect(source, { entryPoints: ['main'] })).toThrow(OptionError);
});

test('Dawn creates pipelines from the layouts', async (context) => {
  const device = await needDevice(context, 'null');
  const module = device.createShaderModule({ code: source });
  const layout = device.createPipelineLayout({
    bindGroupLayouts: reflection.bindGroupLayouts.map((descriptor) =>
      device.createBindGroupLayout(descriptor),
    ),
  });
  const buffers = [{ arrayStride: 12, attributes: [{ shaderLocation: 0, offset: 0, format: 'float32x3' }] }];
  const fragment = { module, targets: [{ format: 'rgba8unorm' }] };
  await expect(device.createComputePipelineAsync({ layout, compute: { module } })).resolves.toBeDefined();
  await expect(
    device.createRenderPipelineAsync({ layout, vertex: { module, buffers }, fragment }),
  ).resolves.toBeDefined();
});

test.for([
  ['_ = *bufferView<vec4u>(&b, 32);', 16],
  ['bufferArrayView<Tail>(&b, 16, 112).count = 1; _ = bufferView<u32>(&b, 0);', 32],
  ['if false { clear(&b); }', 64],
])('an unsized buffer must hold the largest type that it is viewed as: %s', ([body, size]) => {
  const { bindGroupLayouts } = reflect(`
    struct Tail { count: u32, items: array<vec3f> }
    @group(0) @binding(0) var<storage, read_write> b: buffer;
    fn clear(p: ptr<storage, buffer, read_write>) { *bufferView<mat4x4f>(p, 0) = mat4x4f(); }
    @compute @workgroup_size(1) fn main() { ${body} }`);
  expect(bindGroupLayouts[0].entries[0].buffer.minBindingSize).toBe(size);
});
