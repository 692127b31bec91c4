/** The stages of a pipeline, compiled together. */
import { outputsOnDevice } from '@lanewise/device';
import { openDefaultDevice, renderPipelineError, spirvDisassemble, spirvValError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, OptionError, reflect } from '../src/index.js';
import { glsl } from './spirv-support.js';

const COLOUR = 'layout(location = 0) out vec4 o;';
const CORNER = 'gl_Position = vec4((gl_VertexIndex & 1) * 4 - 1, (gl_VertexIndex >> 1) * 4 - 1, 0, 1);';

async function pipelineError(context, stages: { code: string }[]) {
  await needDevice(context, 'null');
  const [vertex, fragment] = stages.map(({ code }) => ({ code, ...reflect(code).entryPoints[0] }));
  return renderPipelineError(await openDefaultDevice(), vertex, fragment);
}

/** Two pixels in a row. */
async function drawn(context, vertex: string, code: string, buffers = []) {
  const draw = {
    vertex: { code: vertex, entryPoint: /fn (vs|main)/.exec(vertex)?.[1] },
    size: [2, 1],
    targets: ['rgba32float'],
  } as const;
  const entryPoint = /fn (fs|main)/.exec(code)?.[1];
  const { targets } = await outputsOnDevice(await needDevice(context), { code, entryPoint, buffers, draw });
  return [...new Float32Array(targets[0])];
}

describe('bindings', () => {
  const stages = (context) => [
    glsl(
      context,
      'vert',
      'layout(binding = 1) uniform U { mat4 m; } u; layout(binding = 2) buffer B { float z; } b; void main() { gl_Position = u.m[3] * b.z; }',
    ),
    glsl(
      context,
      'frag',
      `layout(binding = 0) uniform sampler2D t; layout(binding = 2) buffer B { float z; } b; ${COLOUR} void main() { o = texture(t, vec2(b.z)); }`,
    ),
  ];

  test('stages that are converted apart do not collide', async (context) => {
    expect(
      await pipelineError(
        context,
        stages(context).map((words) => compile(words)),
      ),
    ).toBeUndefined();
  });

  test('the mapping is returned, and can be chosen by key or name', (context) => {
    const { bindings } = compile(stages(context), {
      bindings: { '0.0:sampler': { group: 1, binding: 0 }, u: { group: 2, binding: 5 } },
    });
    expect(bindings).toEqual([
      { key: '0.1', name: 'u', kind: 'uniform', group: 2, binding: 5 },
      { key: '0.2', name: 'b', kind: 'storage', group: 0, binding: 2 },
      { key: '0.0', name: 't', kind: 'texture', group: 0, binding: 0 },
      { key: '0.0:sampler', name: 't_sampler', kind: 'sampler', group: 1, binding: 0 },
    ]);
    expect(compile(stages(context)[1], { samplerOffset: 16 }).code).toMatch(/@binding\(16\) var t_sampler/);
    expect(() => compile(stages(context)[1], { bindings: { t_sampler: { group: 0, binding: 2 } } })).toThrow(
      /second use of set 0, binding 2/,
    );
  });

  test('a default place that the other stage has taken is passed over, with a warning', async (context) => {
    const result = compile(stages(context), { samplerOffset: 1 });
    expect(result.stages[1].diagnostics).toMatchObject([
      { message: expect.stringMatching(/'t_sampler' is at .*998.* since 1 is not free/) },
    ]);
    expect(await pipelineError(context, result.stages)).toBeUndefined();
  });

  test('an image that one stage compares is a depth texture in both', async (context) => {
    const head = 'layout(binding = 0) uniform texture2D map; layout(binding = 1) uniform sampler s;';
    const { stages } = compile([
      glsl(
        context,
        'vert',
        `${head} void main() { gl_Position = textureLod(sampler2D(map, s), vec2(0), 0); }`,
      ),
      glsl(
        context,
        'frag',
        `${head} ${COLOUR} void main() { o = vec4(texture(sampler2DShadow(map, s), vec3(0))); }`,
      ),
    ]);
    expect(stages[0].code).toMatch(/map: texture_depth_2d/);
    expect(await pipelineError(context, stages)).toBeUndefined();
  });
});

test('push constants that pass 64 bytes in one stage are a uniform buffer in both', async (context) => {
  const vertex = glsl(
    context,
    'vert',
    `layout(push_constant) uniform P { float w; } p; void main() { ${CORNER} gl_Position *= p.w; }`,
  );
  const fragment = glsl(
    context,
    'frag',
    `layout(push_constant) uniform P { layout(offset = 64) float c[4]; } p; ${COLOUR} void main() { o = vec4(p.c[int(gl_FragCoord.x) + 2]); }`,
  );
  expect(compile(vertex).code).toMatch(/var<immediate>/);
  expect(compile(fragment, { pushConstants: 'immediate' }).code).toMatch(/var<immediate>/);
  const { stages, bindings } = compile([vertex, fragment]);
  expect(bindings).toEqual([{ key: 'push_constants', name: 'p', kind: 'uniform', group: 0, binding: 999 }]);
  expect(stages[1].diagnostics[0].message).toMatch(
    /uniform buffer of 80 bytes at @group\(0\) @binding\(999\)/,
  );
  expect(await pipelineError(context, stages)).toBeUndefined();
  const data = Float32Array.from({ length: 20 }, (_, i) => i + 1);
  const pixels = await drawn(context, stages[0].code, stages[1].code, [
    { group: 0, binding: 999, usage: 'uniform', data },
  ]);
  expect(pixels).toEqual([19, 19, 19, 19, 20, 20, 20, 20]);
});

test.for([0, 2] as const)(
  "at level %s, the fragment stage's interpolation and width win",
  async (level, context) => {
    const { stages } = compile(
      [
        glsl(
          context,
          'vert',
          `layout(location = 0) out vec4 c; void main() { ${CORNER} c = gl_Position + 2; }`,
        ),
        glsl(
          context,
          'frag',
          `layout(location = 0) flat in vec2 c; layout(location = 5) in float idle; ${COLOUR} void main() { o = c.xyxy; }`,
        ),
      ],
      { level, verifyIr: true },
    );
    expect(await drawn(context, stages[0].code, stages[1].code)).toEqual(new Array(8).fill(1));
  },
);

test('what a default device lacks is warned of', (context) => {
  const { stages } = compile([
    glsl(
      context,
      'vert',
      'layout(set = 4, binding = 0) uniform U { float d; } u; void main() { gl_ClipDistance[0] = u.d; }',
    ),
    glsl(context, 'frag', 'void main() {}'),
  ]);
  expect(stages[0].diagnostics.map(({ message }) => message)).toEqual([
    expect.stringMatching(/'gl_ClipDistance' needs the feature 'clip-distances'/),
    "'u' is in group 4, which needs 5 bind groups, and a default device allows 4",
  ]);
});

describe('varyings', () => {
  const SHARED = `struct V { @builtin(position) p: vec4f, @location(0) used: f32, @location(1) unread: f32,
      @location(2) @interpolate(flat) debug: u32, @location(3) behindDebug: f32, @location(4) tint: vec2f }
    @group(0) @binding(0) var<uniform> phase: f32;`;
  const VERTEX = `@vertex fn vs(@builtin(vertex_index) i: u32) -> V {
    var v: V; v.p = vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1);
    v.used = v.p.x; v.unread = sin(phase); v.behindDebug = cos(v.p.y); v.tint = vec2f(2, 3); return v; }`;
  const FRAGMENT = `fn shade(v: V) -> vec4f { if v.debug != 0 { return vec4f(v.behindDebug); } return vec4f(v.used, v.tint, v.p.x); }
    @fragment fn fs(v: V) -> @location(0) vec4f { return shade(v); }`;
  const buffers = [{ group: 0, binding: 0, usage: 'uniform', data: Float32Array.of(1) }];

  test.for([[[SHARED + VERTEX, SHARED + FRAGMENT]], [[SHARED + VERTEX + FRAGMENT]]])(
    'those of WGSL go if they are unread or constant, case %#',
    async ([sources], context) => {
      const { stages, removedVaryings } = compile(sources, { verifyIr: true });
      expect(removedVaryings.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
        'unread unread',
        'debug constant',
        'behindDebug unread',
        'tint constant',
      ]);
      const [vertex, fragment] = [stages[0].code, stages.at(-1).code];
      expect(vertex + fragment).not.toMatch(/sin\(|cos\(|@location\([1-4]\)/);
      expect(vertex.match(/struct /g)).toHaveLength(1);
      expect(await drawn(context, vertex, fragment, buffers)).toEqual([-0.5, 2, 3, 0.5, 0.5, 2, 3, 1.5]);
    },
  );

  test('none goes at -O0, nor one that makes the shader run for each sample', () => {
    expect(compile([SHARED + VERTEX + FRAGMENT], { level: 0 }).removedVaryings).toEqual([]);
    const perSample = SHARED.replace('unread', '@interpolate(linear, sample) unread');
    expect(compile([perSample + VERTEX + FRAGMENT]).removedVaryings.map(({ location }) => location)).toEqual([
      2, 3, 4,
    ]);
  });

  test('those of SPIR-V go from both stages, and a block that is partly read stays whole', (context) => {
    const block = 'V { vec2 uv; vec3 n; } v;';
    const { stages } = compile(
      [
        glsl(
          context,
          'vert',
          `layout(location = 0) out ${block} layout(location = 2) out float fog; void main() { ${CORNER} v.uv = gl_Position.xy; v.n = sin(gl_Position.xyz); fog = cos(v.uv.x); }`,
        ),
        glsl(
          context,
          'frag',
          `layout(location = 0) in ${block} layout(location = 2) in float fog; ${COLOUR} void main() { float idle = fog; o = v.uv.xyxy; }`,
        ),
      ],
      { target: 'spirv', verifyIr: true },
    );
    for (const { code } of stages) {
      expect(spirvValError(code)).toBeUndefined();
      expect(spirvDisassemble(code)).toMatch(/%V = OpTypeStruct %v2float %v3float/);
      expect(spirvDisassemble(code)).not.toMatch(/Location 2| Sin | Cos /);
    }
  });

  test('WGSL that Chrome would not link is refused, in the fragment source', () => {
    const fragment = (input: string) => `\n@fragment fn fs(${input}) -> @location(0) f32 { return x; }`;
    const refusal = (input: string) => {
      try {
        compile([SHARED + VERTEX, fragment(input)]);
      } catch ({ stage, message }) {
        return `${stage} ${message}`;
      }
    };
    expect(refusal('@location(0) @interpolate(flat) x: f32')).toMatch(
      /^1 2:14: the input 'x' at location 0 is f32 with @interpolate\(flat/,
    );
    expect(refusal('@location(9) x: f32')).toMatch(/^1 2:14: the vertex stage writes nothing to location 9/);
  });

  test('an expectation goes to the stage that has the uniform', () => {
    const sources = [
      '@vertex fn vs() -> @builtin(position) vec4f { return vec4f(); }',
      `@group(0) @binding(0) var<uniform> width: u32;
      @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) u32 { return u32(p.x) / width; }`,
    ];
    const { stages } = compile(sources, { expect: { width: 777 } });
    expect(stages.map(({ code }) => code.includes('777'))).toEqual([false, true]);
    expect(() => compile(sources, { expect: { height: 1 } })).toThrow("no uniform binding 'height'");
  });

  test('entry points and constants are chosen across the sources', () => {
    const sources = [
      `override k = 1.0; ${SHARED}${VERTEX}`,
      `${SHARED}${FRAGMENT} @fragment fn other(v: V) {}`,
    ];
    expect(() => compile(sources)).toThrow(/'fs', 'other'; choose among them with entryPoints/);
    const { stages } = compile(sources, { entryPoints: ['fs'], constants: { k: 2 } });
    expect(stages.map(({ code }) => /override|other/.test(code))).toEqual([false, false]);
    expect(() => compile(sources, { entryPoints: ['fs'], constants: { missing: 2 } })).toThrow(OptionError);
    expect(() => compile([sources[0]])).toThrow(/one fragment stage, but these sources have none/);
  });
});
