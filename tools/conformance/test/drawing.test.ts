import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { draw, imageDifference, isInformative } from '../src/drawing/draw.js';
import { readEntries } from '../src/index.js';

const source = `
struct Scene { view: mat4x4f, tint: vec3f, taps: u32 }
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(2) @interpolate(flat, either) layer: u32 }
@group(0) @binding(0) var<uniform> scene: Scene;
@group(1) @binding(0) var image: texture_2d_array<f32>;
@group(1) @binding(1) var smoothly: sampler;
@vertex fn vertex(@location(0) position: vec3f, @location(1) layer: u32) -> Varyings {
  return Varyings(scene.view * vec4f(position, 1.0), position.yx * 0.5, layer);
}
@fragment fn fragment(input: Varyings) -> @location(0) vec4f {
  return textureSample(image, smoothly, input.uv, input.layer) * vec4f(scene.tint, 1.0);
}`;

test.for([
  ['vertex', 'position.yx', 'position.xy'],
  ['vertex', 'scene.view * vec4f(position, 1.0)', 'vec4f(position, 1.0) * scene.view'],
  ['fragment', 'scene.tint', 'scene.tint.xzy'],
  ['fragment', 'input.layer)', 'input.layer + 1)'],
])('drawing with %s tells %s from %s', async ([stage, right, wrong], context) => {
  const device = await needDevice(context, 'lavapipe');
  const entry = readEntries(source).find((entry) => entry.stage === stage);
  const before = await draw(device, entry, source);
  expect(isInformative(before)).toBe(true);
  expect(
    imageDifference(before, await draw(device, entry, source.replace('* 0.5', '/ 2.0'))),
  ).toBeUndefined();
  expect(imageDifference(before, await draw(device, entry, source.replace(right, wrong)))).toMatch(
    /channels differ/,
  );
});
