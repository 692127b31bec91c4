import { expect, test } from 'vitest';
import { compile } from '../src/index.js';
import * as lean from '../src/wgsl-only.js';
import { CONFIGURATIONS, kernel } from './shaders.js';

const source = kernel(
  'var t: array<u32, 4>; for (var i = 0u; i < n; i++) { t[i] = io[i] * 1u; } io[0] = t[3];',
  'override n = 2u;',
);

test.for(CONFIGURATIONS)('gives what the main entry gives: %o', (options) => {
  const all = { ...options, constants: { n: 4 }, sourceMap: true };
  expect(lean.compile(source, all)).toEqual(compile(source, all));
});

test('wraps a device', () => {
  const device = lean.wrapDevice({ createShaderModule: ({ code }) => code });
  expect(device.createShaderModule({ code: source })).toBe(compile(source).code);
});

test('says where to find what it leaves out', () => {
  expect(() => lean.compile(source, { target: 'spirv' })).toThrow(
    "for the option 'target', import '@lanewise/compiler'",
  );
  expect(() => lean.compile(new Uint32Array(5))).toThrow("for SPIR-V, import '@lanewise/compiler'");
});
