import { describe, expect, test } from 'vitest';
import { create } from 'webgpu';
import { check, DEFAULT_DEVICE_LIMITS, lint } from '../src/index.js';

// Dawn crashes if its instance is collected while a device lives.
const gpu = create(['backend=null']);

const times = (count: number, make: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join(' ');
const compute = (declarations: string, body = '', size = '1') =>
  `${declarations} @compute @workgroup_size(${size}) fn main() { ${body} }`;
const bindings =
  (declaration: string, address = '') =>
  (count: number) =>
    compute(
      times(count, (i) => `@group(0) @binding(${i}) ${declaration.replace('NAME', `r${i}`)};`),
      times(count, (i) => `_ = ${address}r${i};`),
    );
const POSITION = '@builtin(position) p: vec4f';

/** For each limit, shaders that need `n` of it, and the least by which they can need more. */
const CASES: [keyof typeof DEFAULT_DEVICE_LIMITS, (n: number) => string, number?][] = [
  ['maxBindGroups', (n) => compute(`@group(${n - 1}) @binding(0) var s: sampler;`, '_ = s;')],
  ['maxBindingsPerBindGroup', (n) => compute(`@group(0) @binding(${n - 1}) var s: sampler;`, '_ = s;')],
  ['maxSampledTexturesPerShaderStage', bindings('var NAME: texture_2d<f32>')],
  ['maxSampledTexturesPerShaderStage', (n) => bindings('var NAME: texture_external')(n / 4), 4],
  ['maxSamplersPerShaderStage', bindings('var NAME: sampler')],
  ['maxStorageBuffersPerShaderStage', bindings('var<storage> NAME: f32')],
  ['maxStorageTexturesPerShaderStage', bindings('var NAME: texture_storage_2d<r32float, write>')],
  ['maxUniformBuffersPerShaderStage', bindings('var<uniform> NAME: f32')],
  ['maxUniformBufferBindingSize', (n) => bindings(`var<uniform> NAME: array<vec4f, ${n / 16}>`, '&')(1), 16],
  ['maxStorageBufferBindingSize', (n) => bindings(`var<storage> NAME: array<f32, ${n / 4}>`, '&')(1), 4],
  [
    'maxImmediateSize',
    (n) => compute(`struct I { ${times(n / 4, (i) => `m${i}: f32,`)} } var<immediate> i: I;`, '_ = i.m0;'),
    4,
  ],
  [
    'maxComputeWorkgroupStorageSize',
    (n) =>
      compute(
        `var<workgroup> a: f32; var<workgroup> b: array<f32, ${n / 4 - 4}>; fn f() { b[0] = a; }`,
        'f();',
      ),
    16,
  ],
  ['maxComputeInvocationsPerWorkgroup', (n) => compute(`override y = ${n / 16};`, '', '16, y'), 16],
  ['maxComputeWorkgroupSizeZ', (n) => compute('', '', `1, 1, ${n}`)],
  [
    'maxVertexAttributes',
    (n) => `@vertex fn main(@location(${n - 1}) a: vec4f) -> @builtin(position) vec4f { return a; }`,
  ],
  [
    'maxInterStageShaderVariables',
    (n) => `struct O { ${POSITION}, @location(${n - 1}) a: f32 } @vertex fn main() -> O { return O(); }`,
  ],
  [
    'maxInterStageShaderVariables',
    (
      n,
    ) => `struct O { ${times(n - 1, (i) => `@location(${i}) m${i}: f32,`)} ${POSITION} } @vertex fn v() -> O { return O(); }
      @fragment fn f(o: O, @builtin(front_facing) front: bool) {}`,
  ],
  [
    'maxColorAttachments',
    (n) =>
      `@vertex fn v() -> @builtin(position) vec4f { return vec4f(); } @fragment fn f() -> @location(${n - 1}) f32 { return 1; }`,
  ],
];

/** Whether a device with the default limits makes a pipeline of the shader, and could bind its buffers. */
async function makesPipeline(device: GPUDevice, code: string): Promise<boolean> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  const attribute = /main\(@location\((\d+)/.exec(code)?.[1];
  const buffers = attribute
    ? [{ arrayStride: 16, attributes: [{ format: 'float32x4', offset: 0, shaderLocation: +attribute }] }]
    : [];
  if (code.includes('@compute')) device.createComputePipeline({ layout: 'auto', compute: { module } });
  else {
    device.createRenderPipeline({
      layout: 'auto',
      vertex: { module, buffers },
      fragment: code.includes('@fragment') ? { module, targets: [] } : undefined,
      depthStencil: { format: 'depth16unorm', depthWriteEnabled: false },
    });
  }
  return (await device.popErrorScope()) === null;
}

test('a warning comes exactly where a default device refuses the pipeline', async () => {
  const device = await (await gpu.requestAdapter()).requestDevice();
  for (const [name, value] of Object.entries(DEFAULT_DEVICE_LIMITS))
    expect(device.limits[name], name).toBe(value);
  for (const [limit, make, step = 1] of CASES) {
    const most = DEFAULT_DEVICE_LIMITS[limit];
    const [within, beyond] = [make(most), make(most + step)];
    expect(check(within), within).toEqual({ ok: true, diagnostics: [] });
    expect(check(beyond), beyond).toMatchObject({
      ok: true,
      diagnostics: [{ severity: 'warning', code: 'device-limit' }],
    });
    expect(check(beyond, { limits: { [limit]: most + step } }).diagnostics, beyond).toEqual([]);
    // The size of a buffer is held to its limit only when it is bound.
    const isRefused = !limit.endsWith('BindingSize');
    expect([await makesPipeline(device, within), await makesPipeline(device, beyond)], beyond).toEqual([
      true,
      !isRefused,
    ]);
  }
  device.destroy();
});

test.for([
  ['enable wgpu_ray_query;', /only wgpu/],
  ['enable chromium_experimental_subgroup_matrix;', /Chrome.*experimental/],
  ['requires chromium_print;', /Chrome.*experimental/],
  ['enable subgroup;', /unknown extension/],
] as const)('%s is refused as what it is', ([source, message]) => {
  expect(check(source)).toMatchObject({
    ok: false,
    diagnostics: [{ message: expect.stringMatching(message) }],
  });
});

/** Each warning's code, and the text that it points at. */
const linted = (source: string) =>
  lint(source).diagnostics.map(
    ({ code, column, length }) => `${code} ${source.slice(column - 1, column - 1 + length)}`,
  );

test('lint finds what no entry point uses, and check does not', () => {
  const source = `struct P { a: f32 } struct Q { a: f32 } const N = 1; const_assert N > 0; \
@group(0) @binding(0) var<uniform> p: P; @group(0) @binding(1) var idle: sampler; \
fn leaf() { _ = idle; } fn dead(q: Q) { leaf(); } fn _meant() {} \
@fragment fn fs() -> @location(0) f32 { let never = 1; var n = 2.0; if p.a > 0 { var inner = p.a; } return n; }`;
  expect(linted(source)).toEqual([
    'unused-declaration Q',
    'unused-binding idle',
    ...['leaf', 'dead', 'never', 'inner'].map((name) => `unused-declaration ${name}`),
  ]);
  expect(check(source).diagnostics).toEqual([]);
  expect(linted('fn library() {}')).toEqual([]);
});

test.for([
  ['var x = 0.0; x = a; x = 2; return x;', ['dead-store x = a']],
  ['var x = a * 2; x = 2; return x;', ['dead-store var x = a * 2']],
  ['var x = a; if a > 0 { x = 2; } return x;', []],
  ['var x = a; let y = x; x = 2; return y;', ['dead-store x = 2']],
  ['var x: f32; return x;', ['reads-initial-zero x']],
  ['var v: vec2f; v.x = a; return v.x + v.y;', ['reads-initial-zero v.y']],
  ['var v: vec3f; v.xy = vec2(a); return length(v);', []],
  ['var x: f32; while x < a { x += 1; } return x;', []],
  ['var x: f32; x = a; touch(&x); return x;', []],
  ['var list: array<f32, 4>; list[u32(a)] = 1; return list[2];', []],
  [
    'var list: array<f32, 4>; let i = u32(a); list[i] = 1; list[i] = 2; return list[i];',
    ['dead-store list[i] = 1'],
  ],
  ['kept = a; kept = 1; return peek();', ['dead-store kept = a']],
  ['return kept;', ['reads-initial-zero kept']],
] as const)('%s', ([body, expected]) => {
  const helpers =
    'var<private> kept: f32; fn peek() -> f32 { return kept; } fn touch(p: ptr<function, f32>) { *p += 1; }';
  const found = linted(`${helpers} @fragment fn main(@location(0) a: f32) -> @location(0) f32 { ${body} }`);
  expect(found.filter((finding) => !finding.startsWith('unused'))).toEqual(expected);
});

describe('lint on a large function', () => {
  const codesFor = (statement: string) =>
    lint(
      `fn f(a: u32) -> u32 { var x = a * 2; x = a; ${statement.repeat(20_000)} return x; }`,
    ).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

  test('searches one long block', () => {
    expect(codesFor('x = x * 3 + a;')).toEqual(['warning dead-store']);
  });

  test('says so if it has too many blocks', () => {
    expect(codesFor('if x > a { x -= a; }')).toEqual(['info not-linted']);
  });
});
