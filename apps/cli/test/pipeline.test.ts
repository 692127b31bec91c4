import { existsSync } from 'node:fs';
import { glslToSpirv } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const project = useCli();

function stages(context, fragmentInput = 'layout(location = 0) flat in vec2 uv;') {
  needProgram(context, 'glslang');
  const bytes = (stage, text) => new Uint8Array(glslToSpirv(`#version 450\n${text}`, stage).buffer);
  return {
    'a.vert.spv': bytes(
      'vert',
      'layout(location = 0) out vec2 uv; layout(location = 1) out float fog; void main() { uv = vec2(gl_VertexIndex); fog = sin(uv.x); }',
    ),
    'a.frag.spv': bytes(
      'frag',
      `${fragmentInput} layout(binding = 0) uniform sampler2D t; layout(binding = 1) writeonly uniform image2D seen;
      void main() { imageStore(seen, ivec2(0), texture(t, uv)); }`,
    ),
  };
}

const CALL = 'opt --pipeline a.vert.spv a.frag.spv --out-dir out --image-format rgba8unorm';

test('--pipeline writes stages that fit each other, and prints the mapping', (context) => {
  const { run, read } = project(stages(context));
  const { status, stdout } = run(`${CALL} --bind t_sampler=1.2 --json`);
  expect(status).toBe(0);
  const { bindings, removedVaryings } = JSON.parse(stdout);
  expect(bindings).toContainEqual({
    key: '0.0:sampler',
    name: 't_sampler',
    kind: 'sampler',
    group: 1,
    binding: 2,
  });
  expect(removedVaryings).toEqual([{ location: 1, name: 'fog', reason: 'unread' }]);
  expect(read('out/a.vert.wgsl')).toMatch(/@interpolate\(flat\) uv/);
  expect(read('out/a.frag.wgsl')).toMatch(/texture_storage_2d<rgba8unorm, write>/);
});

test('a fault names its stage, and no stage is written', (context) => {
  const { run, path } = project(stages(context, 'layout(location = 3) in vec2 uv;'));
  const { status, stderr } = run(CALL);
  expect([status, existsSync(path('out'))]).toEqual([1, false]);
  expect(stderr).toMatch(/a\.frag\.spv/);
  expect(stderr).toMatch(/writes nothing to location 3/);
  expect(run('opt --pipeline a.vert.spv').status).toBe(2);
  expect(run('opt a.frag.spv --bind t_sampler=7').stderr).toMatch(/GROUP\.BINDING/);
});
