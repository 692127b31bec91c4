/** What DXC, Slang and glslang write for real shaders, each cut down to the point. */
import { runCompute, runStage } from '@lanewise/interpreter';
import { spirvAssemble } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { readSpirv, writeSpirv } from '@lanewise/spirv';
import { expect, test } from 'vitest';
import { assembled, glsl, handles, run, translate } from './support.js';

const OUTPUT = 'layout(location = 0) out vec4 colour;';

test('a sampler with the binding of its image moves as the half of a combined one does', async (context) => {
  const words = glsl(
    context,
    'frag',
    `layout(binding = 1) uniform texture2D a; layout(binding = 1) uniform sampler forA;
    layout(binding = 0) uniform sampler2D b; layout(binding = 4) uniform sampler alone; ${OUTPUT}
    void main() { colour = texture(sampler2D(a, forA), vec2(0)) + texture(b, vec2(0)) + texture(sampler2D(a, alone), vec2(0)); }`,
  );
  const expected = [
    '0.0 b texture_2d<f32>',
    '0.1 a texture_2d<f32>',
    '0.4 alone sampler',
    '0.500 b_sampler sampler',
    '0.501 forA sampler',
  ];
  expect(handles((await translate(context, words)).module)).toEqual(expected);
  const again = writeSpirv(readSpirv(words, { forVulkan: true }).module);
  expect(handles(readSpirv(again).module)).toEqual(expected);
});

test('a sampler keeps its binding when no entry point uses the image there', (context) => {
  const words = glsl(
    context,
    'frag',
    `layout(binding = 1) uniform texture2D idle; layout(binding = 1) uniform sampler s;
    layout(binding = 0) uniform texture2D t; ${OUTPUT} void main() { colour = texture(sampler2D(t, s), vec2(0)); }`,
  );
  expect(handles(readSpirv(words).module)).toContain('0.1 s sampler');
});

test('push constants may hold arrays', async (context) => {
  const words = glsl(
    context,
    'comp',
    `struct Pair { uint a; uvec2 b[2]; }; layout(push_constant) uniform P { uint n; Pair pairs[2]; } p;
    layout(binding = 0) buffer B { uint w[]; };
    uint last() { return p.pairs[1].b[w[1]].y; }
    void main() { w[0] = p.pairs[w[0]].a + 100 * p.n; w[1] = last(); }`,
  );
  const { module } = await translate(context, words);
  const immediates = Uint32Array.from({ length: 14 }, (_, i) => i + 1);
  const data = Uint32Array.of(1, 1);
  runCompute(module, { immediates, buffers: [{ group: 0, binding: 0, data }] });
  expect([...data]).toEqual([109, 14]);
  expect(readSpirv(words, { forVulkan: true }).module.globals.map(({ space }) => space)).not.toContain(
    'private',
  );
});

test('the first vertex and instance of a draw come from a uniform buffer, or on request are 0', async (context) => {
  const words = glsl(
    context,
    'vert',
    `#extension GL_ARB_shader_draw_parameters : require
    int instance() { return gl_InstanceIndex - gl_BaseInstanceARB; }
    void main() { gl_Position = vec4(gl_VertexIndex - gl_BaseVertexARB, instance(), 0, 1); }`,
  );
  const { module, diagnostics } = await translate(context, words);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('@group(0) @binding(998)') }]);
  const draw = { invocations: 1, input: () => 7 };
  const buffers = [{ group: 0, binding: 998, data: Int32Array.of(-2, 4) }];
  expect(runStage(module, { ...draw, buffers }).outputs).toEqual([[9, 3, 0, 1]]);

  const place = { group: 1, binding: 2 };
  expect(readSpirv(words, { bindings: { draw_offsets: place } }).bindings).toEqual([
    { key: 'draw_offsets', name: 'draw_offsets', kind: 'uniform', ...place },
  ]);
  const zeroed = readSpirv(words, { drawOffsets: 'zero' });
  expect([zeroed.diagnostics, zeroed.bindings]).toEqual([[], []]);
  expect(runStage(zeroed.module, draw).outputs).toEqual([[7, 7, 0, 1]]);
});

test('a depth or a sample mask that is declared but never written is no output', (context) => {
  needProgram(context, 'spirv-as');
  const words = spirvAssemble(`OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" %depth
    OpExecutionMode %main OriginUpperLeft
    OpDecorate %depth BuiltIn FragDepth
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %float = OpTypeFloat 32
    %toFloat = OpTypePointer Output %float
    %depth = OpVariable %toFloat Output
    %main = OpFunction %void None %action
    %entry = OpLabel
    OpReturn
    OpFunctionEnd`);
  expect(readSpirv(words).module.entryPoints[0].returnType.kind).toBe('void');
});

test.for([8, 64, 128])('operations on ballots, in a subgroup of %i', async (size, context) => {
  const results = [
    'subgroupBallotBitCount(kept)',
    'subgroupBallotBitCount(uvec4(-1))',
    'subgroupBallotInclusiveBitCount(kept)',
    'subgroupBallotExclusiveBitCount(kept)',
    'subgroupBallotFindLSB(kept & gl_SubgroupGeMask)',
    'subgroupBallotFindMSB(gl_SubgroupLeMask & ~kept)',
    'subgroupBallotFindMSB(uvec4(-1))',
    'uint(subgroupInverseBallot(kept))',
    'bits(gl_SubgroupGtMask) + 1000 * bits(gl_SubgroupLtMask)',
    'subgroupBallotFindLSB(gl_SubgroupEqMask) + 1000 * bits(gl_SubgroupEqMask)',
  ];
  const words = glsl(
    context,
    'comp',
    `#extension GL_KHR_shader_subgroup_ballot : require
    layout(local_size_x = ${size}) in; layout(binding = 0) buffer B { uint w[][${results.length}]; };
    uint bits(uvec4 v) { ivec4 n = bitCount(v); return n.x + n.y + n.z + n.w; }
    void main() {
      uvec4 kept = subgroupBallot(gl_SubgroupInvocationID % 4 == 3);
      w[gl_LocalInvocationIndex] = uint[](${results});
    }`,
  );
  const data = new Uint32Array(size * results.length);
  runCompute((await translate(context, words)).module, {
    subgroupSize: size,
    buffers: [{ group: 0, binding: 0, data }],
  });
  const expected = Array.from({ length: size }, (_, i) => {
    const isKept = Number(i % 4 === 3);
    return [
      size / 4,
      size,
      (i + 1) >> 2,
      i >> 2,
      i | 3,
      i - isKept,
      size - 1,
      isKept,
      size - 1 + 999 * i,
      i + 1000,
    ];
  });
  expect([...data]).toEqual(expected.flat());
});

test('a quad may broadcast from a lane that is no constant', async (context) => {
  const words = assembled(
    context,
    '%v = OpLoad %uint %p1\n%i = OpLoad %uint %p0\n%r = OpGroupNonUniformQuadBroadcast %uint %subgroup %v %i\nOpStore %p0 %r',
    '%subgroup = OpConstant %uint 3',
  );
  await translate(context, words);
  expect(run(words, [0, 9])).toEqual([9, 9]);
});

test.for([
  ['SDot %uint %a %b PackedVectorFormat4x8Bit', -2 * -1 + 3 * 5],
  ['UDot %uint %a %b PackedVectorFormat4x8Bit', 254 * 255 + 3 * 5],
  ['SUDot %uint %a %b PackedVectorFormat4x8Bit', (-2 * 255 + 3 * 5) >>> 0],
  ['SDot %uint %pair %pair', 0x3fe * 0x3fe + 0x5ff * 0x5ff],
  ['ExpectKHR %uint %a %one', 0x3fe],
] as const)('Op%s', async ([instruction, expected], context) => {
  const words = assembled(
    context,
    `%a = OpLoad %uint %p0\n%b = OpLoad %uint %p1\n%pair = OpCompositeConstruct %two %a %b\n%r = Op${instruction}\nOpStore %p0 %r`,
    '%two = OpTypeVector %uint 2',
  );
  await translate(context, words);
  expect(run(words, [0x3fe, 0x5ff])[0]).toBe(expected);
});

test.for([
  ['std430, row_major', [4 * 1 + 2, 12 + 4 * 2 + 3, 36 + 4 * 0 + 1]],
  ['scalar, column_major', [3 * 2 + 1, 12 + 3 * 3 + 2, 36 + 3 * 1 + 0]],
] as const)(
  'arrays of matrices that are smaller in memory than as values: %s',
  async ([layout, expected], context) => {
    const words = glsl(
      context,
      'comp',
      `#extension GL_EXT_scalar_block_layout : require
    layout(binding = 0, ${layout}) buffer B { mat4x3 bones[2][2]; float picked[3]; };
    void main() { mat4x3 row[2] = bones[1]; picked = float[](bones[0][0][2][1], bones[0][1][3].z, row[1][1].x); }`,
    );
    await translate(context, words);
    const input = new Uint32Array(Float32Array.from({ length: 52 }, (_, i) => i).buffer);
    expect([...new Float32Array(Uint32Array.from(run(words, [...input])).buffer, 48 * 4, 3)]).toEqual(
      expected,
    );
  },
);
