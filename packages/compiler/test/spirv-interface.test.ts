/** SPIR-V that is written from SPIR-V fits the same pipeline layout, neighbouring stages and device features. */
import { spirvDisassemble, spirvInterface } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import { compile, readSource, write } from '../src/index.js';
import { glsl, LEVELS, rewritten } from './spirv-support.js';

const COLOUR = 'layout(location = 0) out vec4 o;';

const CASES: Record<string, ['vert' | 'frag' | 'comp', string]> = {
  'push constants that start at an offset': [
    'frag',
    `layout(push_constant) uniform P { layout(offset = 16) vec4 tint; float scale[2]; }; ${COLOUR} void main() { o = tint * scale[1]; }`,
  ],
  'push constants that are no longer used': [
    'frag',
    `layout(push_constant) uniform P { layout(offset = 4) float unused; }; ${COLOUR} void main() { float x = unused; o = vec4(1); }`,
  ],
  'halves that are only stored': [
    'frag',
    `#extension GL_EXT_shader_16bit_storage : require
    layout(binding = 0) buffer H { f16vec2 pair; float16_t h[]; }; ${COLOUR}
    void main() { o = vec4(vec2(pair).y); pair = f16vec2(o.xy + 1); o.x = vec2(pair).x; h[1] = float16_t(0.1); h[2] = h[3]; }`,
  ],
  'an output block': [
    'vert',
    'struct S { float a; ivec2 b; }; layout(location = 0) out V { vec2 uv; flat S s; mat2 m; } v[2]; void main() { v[1].uv = vec2(1); v[0].s.b = ivec2(3); gl_Position = vec4(0); }',
  ],
  'an input block': [
    'frag',
    `layout(location = 0) in V { centroid vec2 uv; vec3 n; } v; ${COLOUR} void main() { o = vec4(v.n, v.uv.x); }`,
  ],
  components: [
    'vert',
    'layout(location = 0) out vec2 a; layout(location = 0, component = 2) invariant out float b; void main() { a = vec2(1); b = 2; }',
  ],
  'built-in outputs': [
    'vert',
    `#extension GL_ARB_shader_viewport_layer_array : require
    void main() { gl_Position = vec4(1); gl_PointSize = gl_VertexIndex; gl_CullDistance[1] = 2; gl_ClipDistance[0] = 3; gl_Layer = 1; }`,
  ],
  'draw parameters': [
    'vert',
    `#extension GL_ARB_shader_draw_parameters : require
    #extension GL_EXT_multiview : require
    void main() { gl_Position = vec4(gl_VertexIndex - gl_BaseVertexARB, gl_BaseInstanceARB, gl_DrawIDARB, gl_ViewIndex); }`,
  ],
  'fragment modes and built-in values': [
    'frag',
    `layout(early_fragment_tests) in; layout(binding = 0) restrict writeonly buffer B { vec2 seen; };
    void main() { seen = gl_PointCoord + gl_SamplePosition; gl_SampleMask[0] = gl_SampleMaskIn[0] & gl_SampleID; }`,
  ],
  'a depth that only grows': [
    'frag',
    'layout(depth_greater) out float gl_FragDepth; void main() { gl_FragDepth = gl_FragCoord.z + 1; }',
  ],
  'a discard in a function': [
    'frag',
    `layout(location = 0) in float x; ${COLOUR} float test() { if (x < 0) discard; return x; } void main() { for (float i = 0; i < 2; i += test()) o = vec4(i); }`,
  ],
  'combined samplers and tables': [
    'frag',
    `layout(binding = 0) uniform sampler2D t; layout(binding = 1) uniform sampler2DShadow shadow; layout(binding = 2) uniform sampler2D idle;
    layout(location = 0) flat in int i; ${COLOUR} const float table[] = { 1, 2, 3 };
    void main() { o = texture(t, vec2(table[i])) * texture(shadow, vec3(0)) + texelFetch(t, textureSize(t, 0) / 2, 0); }`,
  ],
  'a buffer that a vertex shader writes': [
    'vert',
    'layout(binding = 0) buffer B { uint n; }; void main() { atomicAdd(n, 1); }',
  ],
};

test.for(Object.entries(CASES))('keeps %s', ([, [stage, text]], context) => {
  for (const environment of ['vulkan1.0', 'vulkan1.2']) {
    const words = glsl(context, stage, text, ['--target-env', environment]);
    const expected = spirvInterface(spirvDisassemble(words));
    for (const level of [0, 3] as const)
      expect(spirvInterface(rewritten(words, level, environment))).toEqual(expected);
  }
});

test.for(LEVELS)('PointSize and the rest of gl_PerVertex get their values at level %s', (level, context) => {
  const text = rewritten(
    glsl(context, 'vert', 'void main() { gl_PointSize = 3.0; gl_Position = vec4(0); }'),
    level,
  );
  const pointer = /(%\w+) = OpAccessChain %_ptr_Output_float %\w+ %uint_1\n/.exec(text)?.[1];
  expect(text).toMatch(new RegExp(`OpStore ${pointer} ${level === 0 ? '%' : '%float_3'}`));
});

test('a push constant is read from its own offset', (context) => {
  const words = glsl(context, 'frag', CASES['push constants that start at an offset'][1]);
  expect(compile(compile(words, { target: 'spirv' }).code).code).toBe(compile(words).code);
});

test('what would need a new capability is refused by name', (context) => {
  const text = `#extension GL_KHR_shader_subgroup_vote : require
    layout(binding = 0) buffer B { uint w[]; }; void main() { w[0] = uint(subgroupAllEqual(w[gl_LocalInvocationIndex])); }`;
  expect(() => compile(glsl(context, 'comp', text), { target: 'spirv', level: 0 })).toThrow(
    /capability GroupNonUniformBallot in function 'main'/,
  );
});

test('a refusal does not speak of WGSL', (context) => {
  const words = glsl(
    context,
    'comp',
    'layout(binding = 0) buffer B { double d; } b; void main() { b.d *= 2; }',
  );
  expect(() => compile(words, { target: 'spirv' })).toThrow(/^(?!.*WGSL).*64-bit floats in variable 'b'/);
});

test('SPIR-V that was read for WGSL is not written back', (context) => {
  const shader = readSource(glsl(context, 'comp', 'void main() {}'));
  expect(() => write(shader, { target: 'spirv' })).toThrow(/read it with target: 'spirv'/);
});

test.each([
  ['fn @main() compute workgroup_size(1u) {\nentry:\n  discard\n  return\n}', /discard/],
  ['fn @main() fragment {\nentry:\n  workgroupBarrier\n  return\n}', /workgroupBarrier/],
  [
    'fn @main(%p: vec4<f32> [builtin(position)]) compute workgroup_size(1u) {\nentry:\n  return\n}',
    /position/,
  ],
  ['fn @main() vertex {\nentry:\n  return\n}', /position/],
])('IR text that breaks a rule of its stage is not written, case %#', (text, message) => {
  expect(() => compile(`lwir 1\n${text}`, { format: 'ir', target: 'spirv', level: 0 })).toThrow(message);
});
