import { compile } from '@lanewise/compiler';
import { describe, expect, test, vi } from 'vitest';

// PixiJS looks at the browser as it loads, and webgpu-utils at WebGPU's constants and `Float16Array`.
vi.stubGlobal('navigator', { userAgent: '' });
vi.stubGlobal('GPUShaderStage', { VERTEX: 1, FRAGMENT: 2, COMPUTE: 4 });
vi.stubGlobal('Float16Array', Uint16Array);
const { makeShaderDataDefinitions } = await import('webgpu-utils');
const pixi = await import('pixi.js');

const MESH = `
  struct Light { colour: vec3<f32>, power: f32 }
  struct Scene { view: mat4x4<f32>, lights: array<Light, 2> }
  struct Vertex { @location(0) aPosition: vec3<f32>, @location(1) aUV: vec2<f32> }
  struct Varyings { @builtin(position) clip: vec4<f32>, @location(0) uv: vec2<f32> }
  @group(0) @binding(0) var<uniform> scene: Scene;
  @group(1) @binding(0) var uTexture: texture_2d<f32>;
  @group(1) @binding(1) var uSampler: sampler;
  @group(1) @binding(2) var<storage> extra: array<Light>;
  @vertex fn mainVertex(vertex: Vertex) -> Varyings {
    return Varyings(scene.view * vec4(vertex.aPosition, 1), vertex.aUV);
  }
  @fragment fn mainFragment(input: Varyings) -> @location(0) vec4<f32> {
    return textureSample(uTexture, uSampler, input.uv) * vec4(scene.lights[1].colour, extra[0].power);
  }`;

const SHADERS = {
  mesh: MESH,
  ...Object.fromEntries(
    ['alphaWgsl', 'noiseWgsl', 'colorMatrixFilterWgsl', 'displacementWgsl', 'maskWgsl', 'particlesWgsl'].map(
      (name) => [name, pixi[name]],
    ),
  ),
};

/** `vec4<f32>` and `vec4f` are one type. */
const normalised = (facts) => JSON.stringify(facts).replace(/<([fiu])32>(?<=(?:vec\d|mat\dx\d)<.32>)/g, '$1');

function readByPixi(source) {
  const stage = (entryPoint) => ({ source, entryPoint });
  const program = new pixi.GpuProgram({ vertex: stage('mainVertex'), fragment: stage('mainFragment') });
  const { attributeData, layout, gpuLayout, structsAndGroups } = program;
  expect(Object.keys(attributeData)).not.toEqual([]);
  const structs = structsAndGroups.structs.toSorted((a, b) => a.name.localeCompare(b.name));
  return normalised({ attributeData, layout, gpuLayout, groups: structsAndGroups.groups, structs });
}

describe.for(Object.entries(SHADERS))('minified, the shader %s', ([, source]) => {
  const { code } = compile(source, { minify: true });

  test('is the same program to PixiJS', () => {
    expect(readByPixi(code)).toBe(readByPixi(source));
  });

  test('has the same definitions in webgpu-utils', () => {
    const [before, after] = [source, code].map((text) =>
      JSON.parse(normalised(makeShaderDataDefinitions(text))),
    );
    for (const kind of ['structs', 'uniforms', 'storages']) expect(after[kind]).toEqual(before[kind]);
  });
});
