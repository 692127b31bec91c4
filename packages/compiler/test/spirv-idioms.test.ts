/** What GLSL and HLSL have and WGSL lacks, converted and run on lavapipe. */
import { type DeviceJob, type DeviceTexture, outputsOnDevice } from '@lanewise/device';
import { glslToSpirv, runCompute, spirvAssemble, spirvDisassemble, spirvInterface } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { type CompileOptions, compile, OptionError } from '../src/index.js';
import { glsl, rewritten } from './spirv-support.js';

const WORDS = 'layout(binding = 0) buffer Words { uint w[]; };';
const COLOUR = 'layout(location = 0) out vec4 o;';
const TRIANGLE = `@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1); }`;

const texture = (binding: number, reds: number[]): DeviceTexture => ({
  ...{
    group: 0,
    binding,
    usage: 'sampled',
    dimension: '2d',
    format: 'rgba8unorm',
    size: [reds.length, 1, 1],
  },
  data: Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255])),
});
const sampler = (binding: number, descriptor = {}) => ({ group: 0, binding, descriptor });

async function computed(
  context,
  words: Uint32Array,
  buffers: Record<number, number[]>,
  options: CompileOptions = {},
) {
  const { code } = compile(words, { ...options, target: 'wgsl', verifyIr: true });
  const list = Object.entries(buffers).map(([binding, data]) => ({
    binding: Number(binding),
    data: Uint32Array.from(data),
  }));
  return (await runCompute(await needDevice(context), { code, buffers: list })).map((data) => [...data]);
}

/** The red of each of four pixels in a row, from 0 to 255. */
async function drawn(context, words: Uint32Array, resources: Partial<DeviceJob>) {
  const { code } = compile(words, { verifyIr: true });
  const draw = { vertex: { code: TRIANGLE }, size: [4, 1], targets: ['rgba8unorm'] } as const;
  const { targets } = await outputsOnDevice(await needDevice(context), {
    code,
    buffers: [],
    ...resources,
    draw,
  });
  return [...new Uint8Array(targets[0])].filter((_, i) => i % 4 === 0);
}

function expectWrittenBack(words: Uint32Array) {
  for (const level of [0, 2] as const)
    expect(spirvInterface(rewritten(words, level))).toEqual(spirvInterface(spirvDisassemble(words)));
}

describe('arrays of resources', () => {
  test('buffers are read, written, measured and counted in at any index', async (context) => {
    const words = glsl(
      context,
      'comp',
      `layout(local_size_x = 3) in; ${WORDS} layout(binding = 1) buffer Parts { uint hits; uint data[]; } parts[3];
      layout(binding = 2) uniform Scale { uint by; } scales[2];
      void main() {
        uint i = gl_LocalInvocationIndex;
        for (uint n = 0; n < parts[i].data.length(); n++) { parts[i].data[n] *= scales[n & 1].by; atomicAdd(parts[2].hits, 1); }
        w[i] = parts[i].data[0] + scales[1].by;
      }`,
    );
    const buffers = {
      0: [0, 0, 0],
      1: [0, 1],
      2: [10, 0, 0, 0],
      31: [0, 2, 3],
      32: [100, 0, 0, 0],
      61: [0, 4],
    };
    const [w, first, , second, , third] = await computed(context, words, buffers);
    expect([w, first, second, third]).toEqual([
      [110, 120, 140],
      [0, 10],
      [0, 20, 300],
      [4, 40],
    ]);
    expectWrittenBack(words);
  });

  test.for(['i', 'nonuniformEXT(i)'])(
    'combined samplers are sampled at the index %s',
    async (index, context) => {
      const words = glsl(
        context,
        'frag',
        `#extension GL_EXT_nonuniform_qualifier : require
      layout(binding = 1) uniform sampler2D maps[3]; ${COLOUR}
      vec4 fetch(sampler2D map) { return texelFetch(map, ivec2(0), 0); }
      vec4 last(sampler2D all[3]) { return fetch(all[2]); }
      void main() { int i = int(gl_FragCoord.x) % 3; o = texture(maps[${index}], vec2(0.5)) + fetch(maps[2 - i]) * 2 + last(maps); }`,
      );
      const textures = [texture(1, [1]), texture(31, [10]), texture(61, [50])];
      const samplers = [501, 531, 561].map((binding) => sampler(binding));
      expect(await drawn(context, words, { textures, samplers })).toEqual([151, 80, 102, 151]);
      // Only an index that may differ within a quad needs every element sampled.
      expect(compile(words).diagnostics).toHaveLength(index === 'i' ? 1 : 0);
      expectWrittenBack(words);
    },
  );

  test('a texture and a sampler may each be chosen', async (context) => {
    const words = glsl(
      context,
      'frag',
      `layout(binding = 0) uniform texture2D maps[2]; layout(binding = 1) uniform sampler modes[2]; ${COLOUR}
      void main() { int x = int(gl_FragCoord.x); o = textureLod(sampler2D(maps[x >> 1], modes[x & 1]), vec2(1.25, 0.5), 0); }`,
    );
    const textures = [texture(0, [1, 2]), texture(30, [3, 4])];
    const samplers = [sampler(1), sampler(31, { addressModeU: 'repeat' })];
    expect(await drawn(context, words, { textures, samplers })).toEqual([2, 1, 4, 3]);
    expectWrittenBack(words);
  });
});

test('a subpass input is read at the fragment', async (context) => {
  const text = (type: string, load: string) =>
    `layout(input_attachment_index = 0, binding = 0) uniform ${type} earlier; ${COLOUR} void main() { o = ${load} * 2 + gl_FragCoord.z; }`;
  const words = glsl(context, 'frag', text('subpassInput', 'subpassLoad(earlier)'));
  expect(await drawn(context, words, { textures: [texture(0, [1, 2, 3, 4])] })).toEqual([2, 4, 6, 8]);
  expectWrittenBack(words);
  const multisampled = glsl(context, 'frag', text('subpassInputMS', 'subpassLoad(earlier, 1)'));
  expect(compile(multisampled).code).toMatch(/texture_multisampled_2d<f32>/);
  expectWrittenBack(multisampled);
});

test('a sparse read whose status is unused is a plain one', async (context) => {
  const text = (use: string) => `#extension GL_ARB_sparse_texture2 : require
    layout(binding = 0) uniform sampler2D map; ${COLOUR}
    void main() { vec4 a; sparseTexelFetchARB(map, ivec2(gl_FragCoord.xy), 0, a); int status = sparseTextureARB(map, vec2(0), o); o += a; ${use} }`;
  const resources = { textures: [texture(0, [1, 2, 3, 4])], samplers: [sampler(500)] };
  expect(await drawn(context, glsl(context, 'frag', text('')), resources)).toEqual([2, 3, 4, 5]);
  expect(() => compile(glsl(context, 'frag', text('o *= float(sparseTexelsResidentARB(status));')))).toThrow(
    /OpImageSparseTexelsResident in function 'main'; leave the residency status unused/,
  );
});

test('a sample is taken at no less than its MinLod', async (context) => {
  const words = glsl(
    context,
    'frag',
    `#extension GL_ARB_sparse_texture_clamp : require
    layout(binding = 0) uniform sampler2D map; ${COLOUR}
    void main() { o = textureClampARB(map, gl_FragCoord.xy / 4, gl_FragCoord.x - 2); }`,
  );
  // The texture has one level. A pixel steps half a texel, so it is magnified until the clamp passes 0.
  const resources = {
    textures: [texture(0, [0, 200])],
    samplers: [sampler(500, { magFilter: 'linear', minFilter: 'nearest' })],
  };
  expect(await drawn(context, words, resources)).toEqual([0, 50, 200, 200]);
});

describe('comparisons', () => {
  const DEPTH: DeviceTexture = { ...texture(0, [0]), format: 'depth16unorm', data: Uint16Array.of(0x3333) };

  test('a shadow map that HLSL both compares and samples is one texture', async (context) => {
    needProgram(context, 'glslang');
    const hlsl = `Texture2D<float> map : register(t0); SamplerState plain : register(s1); SamplerComparisonState less : register(s2);
      float4 main(float4 p : SV_Position) : SV_Target { return map.SampleCmpLevelZero(less, 0.5, p.x / 10) * 0.4 + map.SampleLevel(plain, 0.5, 0); }`;
    const words = glslToSpirv(hlsl, 'frag', ['-D', '-e', 'main']);
    const samplers = [sampler(1), sampler(2, { compare: 'less' })];
    expect(await drawn(context, words, { textures: [DEPTH], samplers })).toEqual([153, 153, 51, 51]);
    expectWrittenBack(words);
  });

  test('a sampler that is used both ways becomes two', async (context) => {
    const words = glsl(
      context,
      'frag',
      `layout(binding = 0) uniform texture2D depth; layout(binding = 1) uniform texture2D albedo; layout(binding = 2) uniform sampler s; ${COLOUR}
      void main() { o = vec4(texture(sampler2DShadow(depth, s), vec3(0.5, 0.5, gl_FragCoord.x / 10))) * texture(sampler2D(albedo, s), vec2(0)); }`,
    );
    expect(compile(words).bindings?.slice(2)).toEqual([
      { key: '0.2:comparison', name: 's_comparison', kind: 'sampler', group: 0, binding: 752 },
      { key: '0.2', name: 's', kind: 'sampler', group: 0, binding: 2 },
    ]);
    const resources = {
      textures: [DEPTH, texture(1, [9])],
      samplers: [sampler(2), sampler(752, { compare: 'less' })],
    };
    expect(await drawn(context, words, resources)).toEqual([9, 9, 0, 0]);
    expectWrittenBack(words);
  });
});

test('an array is sized by a specialisation constant that is fixed', async (context) => {
  const words = glsl(
    context,
    'comp',
    `layout(constant_id = 7) const uint TAPS = 4; layout(binding = 0) buffer Words { uint sum; uint w[TAPS + 1]; };
    void main() { uint copy[TAPS]; for (uint i = 0; i < TAPS; i++) copy[i] = w[i + 1]; for (uint i = 0; i < TAPS; i++) sum += copy[i]; }`,
  );
  for (const constants of [{ TAPS: 2 }, { 7: 2 }])
    expect(await computed(context, words, { 0: [0, 1, 2, 3] }, { constants })).toEqual([[5, 1, 2, 3]]);
  expect(() => compile(words)).toThrow(/fix the size with --constant TAPS=4/);
});

test('a storage image of unknown format takes the one that it is given', async (context) => {
  const words = glsl(
    context,
    'comp',
    'layout(binding = 0) writeonly uniform image2D target; void main() { imageStore(target, ivec2(0), vec4(0.2)); }',
  );
  expect(() => compile(words)).toThrow(/in variable 'target'; .* --image-format target=FORMAT/);
  expect(() => compile(words, { imageFormats: { target: 'r32uint' } })).toThrow(
    /texels of f32 in the format r32uint/,
  );
  expect(() => compile(words, { imageFormats: { target: 'rgba8' } })).toThrow(OptionError);
  const { code } = compile(words, { imageFormats: { '*': 'rgba8unorm' } });
  const job = { code, buffers: [], textures: [{ ...texture(0, [0]), usage: 'storage' } as const] };
  const { textures } = await outputsOnDevice(await needDevice(context), job);
  expect([...new Uint8Array(textures[0])]).toEqual([51, 51, 51, 51]);
  expectWrittenBack(words);
});

test('an empty struct takes no bytes, and can be copied and passed', async (context) => {
  needProgram(context, 'spirv-as');
  const words = spirvAssemble(`OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %Block Block
    OpMemberDecorate %Block 0 Offset 0
    OpMemberDecorate %Block 1 Offset 4
    OpMemberDecorate %Block 2 Offset 4
    OpDecorate %data DescriptorSet 0
    OpDecorate %data Binding 0
    %void = OpTypeVoid
    %uint = OpTypeInt 32 0
    %one = OpConstant %uint 1
    %Empty = OpTypeStruct
    %Block = OpTypeStruct %uint %Empty %uint
    %toBlock = OpTypePointer StorageBuffer %Block
    %toEmpty = OpTypePointer StorageBuffer %Empty
    %toLocal = OpTypePointer Function %Empty
    %action = OpTypeFunction %void
    %method = OpTypeFunction %Empty %toLocal
    %data = OpVariable %toBlock StorageBuffer
    %same = OpFunction %Empty None %method
    %this = OpFunctionParameter %toLocal
    %start = OpLabel
    %self = OpLoad %Empty %this
    OpReturnValue %self
    OpFunctionEnd
    %main = OpFunction %void None %action
    %entry = OpLabel
    %local = OpVariable %toLocal Function
    %member = OpAccessChain %toEmpty %data %one
    OpCopyMemory %local %member
    %nothing = OpFunctionCall %Empty %same %local
    %whole = OpLoad %Block %data
    %first = OpCompositeExtract %uint %whole 0
    %last = OpCompositeExtract %uint %whole 2
    %swapped = OpCompositeConstruct %Block %last %nothing %first
    OpStore %data %swapped
    OpReturn
    OpFunctionEnd`);
  for (const level of [0, 2] as const)
    expect(await computed(context, words, { 0: [1, 2] }, { level })).toEqual([[2, 1]]);
  expectWrittenBack(words);
});

test('a barrier in a loop that a shared variable bounds', async (context) => {
  const words = glsl(
    context,
    'comp',
    `layout(local_size_x = 4) in; ${WORDS} shared uint rounds, sums[4];
    void main() {
      uint i = gl_LocalInvocationID.x;
      if (i == 0) { rounds = w[3]; memoryBarrierShared(); }
      sums[i] = w[i]; barrier();
      for (uint r = 0; r < rounds; r++) { sums[(i + r) & 3] += 1; barrier(); }
      w[i] = sums[i];
    }`,
  );
  expect(await computed(context, words, { 0: [0, 1, 2, 3] })).toEqual([[3, 4, 5, 6]]);
});

describe('a refusal says where, and what to change', () => {
  test.for([
    [
      'frag',
      `#extension GL_EXT_nonuniform_qualifier : require
      layout(binding = 0) uniform U { vec4 c; } u[]; ${COLOUR} void main() { o = u[nonuniformEXT(gl_SampleID)].c; }`,
      /^1:\d+: WGSL cannot express an array of any number of buffers in variable 'u' at stdin:3; give it a fixed size/,
    ],
    [
      'vert',
      'void size() {\n gl_PointSize = 2.0;\n}\nvoid main() { size(); }',
      /PointSize .* in function 'size' at stdin:3; draw an instanced quad/,
    ],
    [
      'frag',
      `${COLOUR}\nvoid main() {\n o = gl_PointCoord.xyxy; }`,
      /PointCoord .* in variable 'gl_PointCoord' at stdin:4; draw/,
    ],
    [
      'comp',
      `${WORDS}\nvoid main() { if (gl_LocalInvocationIndex > w[0]) return;\n barrier(); }\nlayout(local_size_x = 2) in;`,
      /in function 'main' at stdin:4 .* let every invocation reach it/,
    ],
  ] as const)('case %#', ([stage, text, message], context) => {
    for (const lines of ['-g', '-gVS'])
      expect(() => compile(glsl(context, stage, text, [lines]))).toThrow(message);
  });

  test('a type of an extension is named, with its variable', (context) => {
    const words = glsl(context, 'comp', `${WORDS} void main() { w[0] = 1; }`);
    const at = words.findIndex((word) => word === ((3 << 16) | 29));
    expect(() => compile(words.with(at, (3 << 16) | 4163))).toThrow(
      /OpTypeTensorARM in variable 'Words'; multiply/,
    );
  });
});
