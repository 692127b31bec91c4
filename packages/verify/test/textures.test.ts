import { needDevice } from '@lanewise/oracles/testing';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import {
  compareJobOutputs,
  outputFile,
  parseJob,
  performJobOnDevice,
  runJob,
  Shader,
  sanitize,
} from '../src/index.js';

/** Runs a job both ways. The device is the oracle. */
async function onBoth(context, source: string, fields: object) {
  const { module } = new Shader(source);
  const job = parseJob(fields);
  const { outputs } = await performJobOnDevice(await needDevice(context, 'lavapipe'), module, source, job);
  const run = runJob(module, job);
  expect(run.faults).toEqual([]);
  expect(compareJobOutputs(outputs, run.outputs)).toBeUndefined();
  expect(new Set(outputs.at(-1)?.values).size).toBeGreaterThan(1);
}

const SAMPLED = [
  [
    '2d<f32>',
    [5, 3],
    'textureSampleLevel(t, s, p.xy, 0) + textureSampleGrad(t, s, p.yz, p.xx, p.yy, vec2(1, -2))',
  ],
  ['2d<f32>', [5, 3], 'textureGather(2, t, s, p.xy) + textureSampleBaseClampToEdge(t, s, p.zx)'],
  [
    '2d_array<f32>',
    [4, 4, 3],
    'textureSampleLevel(t, s, p.xy, i % 5, 0) + textureLoad(t, vec2(1, 2), i % 3, 0)',
  ],
  [
    '3d<f32>',
    [4, 3, 5],
    'textureSampleLevel(t, s, p, 0) + vec4f(vec4(textureDimensions(t), textureNumLevels(t))) / 9',
  ],
  ['cube_array<f32>', [4, 4, 12], 'textureSampleLevel(t, s, p, i % 2, 0) + f32(textureNumLayers(t))'],
  ['depth_2d', [4, 4], 'textureGatherCompare(t, s, p.xy, 0.5) + textureSampleCompareLevel(t, s, p.yz, 0.4)'],
] as const;
const SAMPLERS = [
  {},
  { filter: 'linear', addressMode: 'repeat' },
  { filter: 'linear', addressMode: 'mirror-repeat' },
];

test.for(SAMPLED)('a texture_%s is sampled as on a device', async ([type, size, sample], context) => {
  const isDepth = type.startsWith('depth');
  const source = `@group(0) @binding(0) var t: texture_${type};
    @group(0) @binding(1) var s: sampler${isDepth ? '_comparison' : ''};
    @group(0) @binding(2) var<storage> places: array<vec3f>;
    @group(0) @binding(3) var<storage, read_write> results: array<vec4f>;
    @compute @workgroup_size(256) fn main(@builtin(local_invocation_index) i: u32) {
      let p = places[i];
      results[i] = ${sample};
    }`;
  for (const sampler of SAMPLERS) {
    const bindings = {
      t: { size, fill: 'random' },
      s: { ...sampler, ...(isDepth && { compare: 'less' }) },
      places: { length: 256, fill: 'random', min: -1.5, max: 1.5 },
      results: { length: 256 },
    };
    await onBoth(context, source, { bindings, tolerance: 0.01 });
  }
});

test.for([
  ['rgba8unorm-srgb', 'rgba8unorm', 'f32'],
  ['bgra8unorm', 'rgba16float', 'f32'],
  ['rg16float', 'rgba8snorm', 'f32'],
  ['rgba8snorm', 'r32float', 'f32'],
  ['r16sint', 'rgba16sint', 'i32'],
  ['rgba8uint', 'rg32uint', 'u32'],
])('texels go from %s to %s as on a device', async ([from, to, scalar], context) => {
  const source = `@group(0) @binding(0) var input: texture_2d<${scalar}>;
    @group(0) @binding(1) var output: texture_storage_2d<${to}, write>;
    @compute @workgroup_size(5, 3) fn main(@builtin(global_invocation_id) id: vec3u) {
      textureStore(output, id.xy, textureLoad(input, id.xy, 0).yxzw / 2 + textureLoad(input, vec2(4 - id.x, id.y), 0) / 3);
    }`;
  const range = scalar === 'f32' ? { min: -1, max: 1 } : { min: -200, max: 200 };
  const bindings = {
    input: { size: [5, 3], format: from, fill: 'random', ...range },
    output: { size: [5, 3] },
  };
  await onBoth(context, source, { bindings, tolerance: 0.004 });
});

const INVERT = `@group(0) @binding(0) var input: texture_2d<f32>;
  @group(0) @binding(1) var output: texture_storage_2d<rgba8unorm, write>;
  @compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {
    textureStore(output, id.xy, vec4(1 - textureLoad(input, id.xy, 0).rgb, 1));
  }`;
const invert = (png: object, fields = {}) =>
  parseJob(
    { bindings: { input: { file: 'a.png' }, output: { size: [2, 1] } }, ...fields },
    { readFile: () => encode({ width: 2, height: 1, ...png } as never) },
  );

test.each([
  { channels: 3, data: Uint8Array.of(0, 0, 0, 85, 85, 85) },
  { channels: 1, data: Uint16Array.of(0, 85 * 257), depth: 16 },
  { channels: 1, data: Uint8Array.of(0b0001_0000), depth: 2 },
  {
    channels: 1,
    data: Uint8Array.of(1, 0),
    palette: [
      [85, 85, 85],
      [0, 0, 0],
    ],
  },
])('a PNG goes in and comes out: %j', (png) => {
  const { outputs } = runJob(new Shader(INVERT).module, invert(png));
  expect([...decode(outputFile(outputs[1], 'b.png')).data]).toEqual([255, 255, 255, 255, 170, 170, 170, 255]);
});

test('a wrong texel is named by its place, and a load outside an image is a finding', () => {
  const grey = { channels: 1, data: Uint8Array.of(0, 255) };
  const { mismatches } = runJob(
    new Shader(INVERT).module,
    invert(grey, { expect: { output: [null, [0, 1]] } }),
  );
  expect(mismatches[0].message).toBe('output(1, 0).g is 0.0, but 1.0 is expected');
  const { findings } = sanitize(INVERT.replace('input, id.xy', 'input, id.xy + vec2(1, 0)'), {
    job: invert(grey),
  });
  expect(findings.map(({ message }) => message)).toEqual(["texel (2, 0) is outside 'input'"]);
});
