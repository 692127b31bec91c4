import { runCompute, runStage } from '@lanewise/interpreter';
import { printModule } from '@lanewise/ir';
import { spirvAssemble, spirvDisassemble, spirvValError } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { readSpirv, writeSpirv } from '@lanewise/spirv';
import { expect, test } from 'vitest';
import { assembled, glsl, handles, run, translate } from './support.js';

test('either byte order, and bytes at any alignment, give the same module', (context) => {
  const words = assembled(context, 'OpStore %p0 %one');
  const unaligned = Buffer.concat([Buffer.of(0), Buffer.from(words.buffer)]).subarray(1);
  const swapped = Buffer.from(unaligned).swap32();
  const [expected, ...others] = [words, unaligned, swapped].map((source) =>
    printModule(readSpirv(source).module),
  );
  expect(others).toEqual([expected, expected]);
  expect(swapped[0]).toBe(0x07);
});

test('combined samplers are split, and each sampler is 500 above its texture', async (context) => {
  const words = glsl(
    context,
    'frag',
    `layout(binding = 3) uniform sampler2DArrayShadow shadows;
    layout(binding = 0) uniform sampler2D albedo;
    layout(binding = 5) uniform U { vec4 tint; };
    layout(set = 1, binding = 1) uniform samplerCube sky;
    layout(location = 0) in vec4 at;
    layout(location = 0) out vec4 colour;
    vec4 fetch(sampler2D image) { return textureProj(image, at) + texelFetchOffset(image, ivec2(at), 1, ivec2(1)) + textureGather(image, at.xy, 2); }
    void main() { colour = fetch(albedo) * tint * texture(shadows, at) * textureLod(sky, at.xyz, 2.0) * float(textureSize(shadows, 0).z); }`,
  );
  expect(handles((await translate(context, words)).module)).toEqual([
    '0.0 albedo texture_2d<f32>',
    '0.3 shadows texture_depth_2d_array',
    '0.500 albedo_sampler sampler',
    '0.503 shadows_sampler sampler_comparison',
    '1.1 sky texture_cube<f32>',
    '1.501 sky_sampler sampler',
  ]);
  expect(handles(readSpirv(words, { forVulkan: true }).module)).toContain('0.0 albedo_sampler sampler');
});

test('only the sample under a divergent branch is filtered, with a warning', async (context) => {
  const words = glsl(
    context,
    'frag',
    `layout(binding = 0) uniform sampler2D image;
    layout(location = 0) in vec2 at;
    layout(location = 0) out vec4 colour;
    void main() { colour = texture(image, at); if (at.x > 0.5) colour += texture(image, at.yx); }`,
  );
  const { ir, code, diagnostics } = await translate(context, words);
  expect(ir.match(/textureSample .*/g)?.map((line) => line.includes('filter_off'))).toEqual([false, true]);
  expect(code).not.toMatch(/^diagnostic/m);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/'textureSample' in function 'main'/) },
  ]);
});

test('a kill in a callee leaves the shader, even from a loop that would never end', async (context) => {
  const words = glsl(
    context,
    'frag',
    `layout(location = 0) in float x;
    layout(location = 0) out vec4 colour;
    float test() { if (x < 0.5) discard; return x; }
    void main() { for (float sum = 0.0; sum < 2.0; sum += test()) colour.x = sum; }`,
  );
  const { module } = await translate(context, words);
  const { finished, outputs } = runStage(module, {
    invocations: 4,
    input: (invocation) => invocation,
    stepLimit: 10000,
  });
  expect(finished).toBe(true);
  expect(outputs.map((output) => output === undefined)).toEqual([true, false, false, false]);
  expect(spirvDisassemble(writeSpirv(module))).toContain('OpKill');
});

test('blocks, matrices and arrays are flattened into locations, and gl_PerVertex keeps what is used', async (context) => {
  const words = glsl(
    context,
    'vert',
    `layout(location = 1) in mat2 turn;
    layout(location = 2) out Block { noperspective centroid vec2 uv[2]; flat int id; } block;
    invariant gl_Position;
    int instance() { return gl_InstanceIndex; }
    void main() { gl_Position = vec4(turn[gl_VertexIndex & 1], 0, 1); gl_PointSize = 1.0; block.uv[1] = turn[0]; block.id = instance(); }`,
  );
  const [main] = (await translate(context, words)).module.entryPoints;
  const centroid = { interpolation: 'linear', sampling: 'centroid' };
  expect(main.paramIo).toEqual([
    { builtin: 'instance_index' },
    { location: 1 },
    { location: 2 },
    { builtin: 'vertex_index' },
  ]);
  expect(main.returnType.kind === 'struct' && main.returnType.members.map(({ io }) => io)).toEqual([
    { builtin: 'position', invariant: true },
    { location: 2, ...centroid },
    { location: 3, ...centroid },
    { location: 4, interpolation: 'flat' },
  ]);
});

test('pointers that alias each other and a global keep their meaning', async (context) => {
  const words = assembled(
    context,
    `OpStore %shared %one
    %r1 = OpFunctionCall %void %double %shared %shared
    %v = OpLoad %uint %shared
    OpStore %p0 %v
    %w = OpFunctionCall %uint %locally
    OpStore %p1 %w`,
    `%toPrivate = OpTypePointer Private %uint
    %toLocal = OpTypePointer Function %uint
    %shared = OpVariable %toPrivate Private
    %takesPrivates = OpTypeFunction %void %toPrivate %toPrivate
    %takesLocals = OpTypeFunction %void %toLocal %toLocal
    %gives = OpTypeFunction %uint`,
    `${[
      ['double', 'Private', '%shared'],
      ['doubleLocal', 'Local', '%doubleLocal_b'],
    ]
      .map(
        ([name, kind, other]) => `%${name} = OpFunction %void None %takes${kind}s
        %${name}_a = OpFunctionParameter %to${kind}
        %${name}_b = OpFunctionParameter %to${kind}
        %${name}_entry = OpLabel
        %${name}_1 = OpLoad %uint %${name}_a
        %${name}_2 = OpIAdd %uint %${name}_1 %one
        OpStore %${name}_b %${name}_2
        %${name}_3 = OpLoad %uint %${name}_a
        %${name}_4 = OpIAdd %uint %${name}_3 %${name}_3
        OpStore ${other} %${name}_4
        OpReturn
        OpFunctionEnd`,
      )
      .join('\n')}
    %locally = OpFunction %uint None %gives
    %start = OpLabel
    %x = OpVariable %toLocal Function %one
    %r2 = OpFunctionCall %void %doubleLocal %x %x
    %y = OpLoad %uint %x
    OpReturnValue %y
    OpFunctionEnd`,
  );
  await translate(context, words);
  expect(run(words, [0, 0])).toEqual([4, 4]);
});

test('constants that share a SpecId become one override, and names that WGSL reserves are changed', async (context) => {
  const words = glsl(
    context,
    'comp',
    `layout(constant_id = 4) const int loop = 32;
    layout(local_size_x_id = 4) in;
    layout(binding = 0) buffer B { int let; int fn; };
    void main() { let = loop << 30; }`,
  );
  const { module, diagnostics } = await translate(context, words);
  expect(module.overrides).toMatchObject([{ id: 4, initializer: undefined }]);
  expect(diagnostics).toMatchObject([
    { message: expect.stringMatching(/SpecId 4 differ in their defaults/) },
  ]);
  const data = new Uint32Array(2);
  runCompute(module, { buffers: [{ group: 0, binding: 0, data }], constants: { 4: 3 } });
  expect(data[0]).toBe(0xc0000000);
  expect(spirvValError(writeSpirv(readSpirv(words, { forVulkan: true }).module))).toBeUndefined();
});

test('a signed minimum of an unsigned atomic', async (context) => {
  const words = assembled(
    context,
    '%v = OpLoad %uint %p1\n%old = OpAtomicSMin %uint %p0 %one %zero %v\nOpStore %p1 %old',
  );
  await translate(context, words);
  expect(run(words, [5, 0xffffffff])).toEqual([0xffffffff, 5]);
});

test.for([
  ['FOrdNotEqual', 0],
  ['FUnordNotEqual', 1],
  ['FUnordEqual', 1],
  ['FUnordLessThan', 1],
  ['FOrdLessThan', 0],
] as const)('%s of a NaN is %i', ([name, expected], context) => {
  const body = `%v = OpLoad %uint %p0\n%f = OpBitcast %float %v\n%c = Op${name} %bool %f %f\n%r = OpSelect %uint %c %one %zero\nOpStore %p0 %r`;
  expect(run(assembled(context, body), [0x7fc00000, 0])[0]).toBe(expected);
});

test('SPIR-V gains no guards on its way back out', (context) => {
  needProgram(context, 'spirv-val');
  const words = glsl(
    context,
    'comp',
    'layout(binding = 0) buffer B { int w[]; }; shared int s[4]; void main() { s[w[0]] = w[1] / w[2] << w[3]; w[4] = s[1] + int(float(w[5]) * 0.5); }',
  );
  const written = writeSpirv(readSpirv(words).module);
  expect(spirvValError(written)).toBeUndefined();
  expect(spirvDisassemble(written)).not.toMatch(
    /OpSelect|OpExtInst |OpBitwiseAnd|OpControlBarrier|OpArrayLength/,
  );
});

test.for([
  [
    'comp',
    'layout(binding = 0) buffer B { double d; }; void main() { d *= 2.0; }',
    /64-bit floats in variable 'B'/,
  ],
  [
    'comp',
    'layout(binding = 0, r32ui) uniform uimage2D i; void main() { imageAtomicAdd(i, ivec2(0), 1u); }',
    /OpImageTexelPointer/,
  ],
  ['vert', 'void main() { gl_PointSize = 2.0; }', /PointSize/],
  ['frag', 'layout(location = 0) out vec2 o; void main() { o = gl_PointCoord; }', /BuiltIn PointCoord/],
  [
    'frag',
    'layout(location = 0) in float i; layout(location = 0) out float o; void main() { o = interpolateAtCentroid(i); }',
    /InterpolateAtCentroid/,
  ],
  [
    'frag',
    'layout(binding = 0) uniform sampler2D s; layout(location = 0) out vec2 o; void main() { o = textureQueryLod(s, o); }',
    /OpImageQueryLod/,
  ],
] as const)('names what WGSL lacks, case %#', ([stage, text, message], context) => {
  const words = glsl(context, stage, text);
  expect(() => readSpirv(words)).toThrow(message);
});

test('a damaged binary gets a reason', (context) => {
  const words = assembled(context, 'OpStore %p0 %one');
  const changed = (index: number, word: number) => words.map((old, at) => (at === index ? word : old));
  expect(() => readSpirv(new Uint8Array(7))).toThrow(/whole number of words/);
  expect(() => readSpirv(changed(0, 1))).toThrow(/magic number/);
  expect(() => readSpirv(changed(1, 0x10700))).toThrow(/SPIR-V 1.7 is not supported/);
  expect(() => readSpirv(changed(3, 0xffffffff))).toThrow(/id bound/);
  expect(() => readSpirv(changed(5, 0))).toThrow(/length of zero \(at word 5\)/);
  for (let length = 0; length < words.length; length++)
    expect(() => readSpirv(words.subarray(0, length))).toThrow(/invalid SPIR-V/);
});

test('cycles and huge constants are refused', (context) => {
  const huge = '%n = OpConstant %uint 900000000\n%big = OpTypeArray %uint %n\n%null = OpConstantNull %big';
  expect(() => readSpirv(assembled(context, '%v = OpCompositeExtract %uint %null 0', huge))).toThrow(
    /too large/,
  );
  expect(() =>
    readSpirv(assembled(context, 'OpStore %p0 %self', '%self = OpSpecConstantOp %uint IAdd %self %one')),
  ).toThrow(/nest more than/);
  expect(() => readSpirv(assembled(context, '%r = OpFunctionCall %void %main'))).toThrow(/recursive/);
});

const CHOICE = (arm: string, after: string) => `%v = OpLoad %uint %p0
  %c = OpIEqual %bool %v %one
  OpSelectionMerge %merge None
  OpBranchConditional %c %arm %merge
  %arm = OpLabel
  ${arm}
  OpBranch %merge
  %merge = OpLabel
  ${after}`;

test.for([
  [CHOICE('%x = OpLoad %uint %p1', 'OpStore %p0 %x'), /does not dominate/],
  [CHOICE('%q = OpAccessChain %toWord %words %zero %v', 'OpStore %q %one'), /does not dominate/],
  [CHOICE('%x = OpLoad %uint %p1', '%y = OpPhi %uint %one %arm %x %entry'), /does not dominate/],
  [CHOICE('', '%x = OpLoad %uint %p1\n%y = OpPhi %uint %one %arm %v %entry'), /OpPhi is not at the start/],
  ['OpBranch %entry\n%dead = OpLabel', /first block/],
  ['%all = OpLoad %block %words', /OpLoad of a whole/],
  ['%x = OpFAdd %uint %one %half', /add does not take \(u32, f32\)/],
  ['OpStore %p0 %half', /f32 is stored to a pointer to u32/],
] as const)('code that breaks a rule gets a reason, case %#', ([body, message], context) => {
  expect(() => readSpirv(assembled(context, body, '%half = OpConstant %float 0.5'))).toThrow(message);
});

test('the capability for variable pointers alone is no reason to refuse', (context) => {
  const words = assembled(context, 'OpStore %p0 %one');
  const declaring = Uint32Array.from([...words.subarray(0, 7), words[5], 4442, ...words.subarray(7)]);
  expect(run(declaring, [0, 0])).toEqual([1, 0]);
  const choosing = assembled(context, '%p = OpSelect %toWord %yes %p0 %p1', '%yes = OpConstantTrue %bool');
  expect(() => readSpirv(choosing)).toThrow(/a pointer, an image or a sampler that is chosen/);
});

test('an entry point that returns a value is refused', (context) => {
  const text = spirvDisassemble(assembled(context, '')).replace('OpFunction %void', 'OpFunction %uint');
  expect(() => readSpirv(spirvAssemble(text.replace('OpReturn', 'OpUnreachable')))).toThrow(
    /returns a value/,
  );
});
