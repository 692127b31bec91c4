import { needDevice } from '@lanewise/oracles/testing';
import { expect, test, vi } from 'vitest';
import { compile, wrapDevice } from '../src/index.js';
import { kernel } from './shaders.js';

const source = (n) => kernel(`var x = ${n}u; io[0] = x + 1u;`);

class Device {
  #received = [];
  createShaderModule(descriptor) {
    this.#received.push(descriptor);
    return descriptor;
  }
}

test('the device gets optimised code and the rest of the descriptor, which is left as it was', () => {
  const device = new Device();
  expect(wrapDevice(device)).toBe(device);
  const descriptor = { code: source(1), label: 'sum', compilationHints: [] };
  expect(device.createShaderModule(descriptor)).toEqual({ ...descriptor, code: compile(source(1)).code });
  expect(descriptor.code).toBe(source(1));
});

test('a shader that fails is passed on and reported', () => {
  const onError = vi.fn();
  const descriptor = { code: 'fn broken( {' };
  expect(wrapDevice(new Device(), { onError }).createShaderModule(descriptor)).toBe(descriptor);
  expect(onError).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ name: 'CompileError' }),
    descriptor,
  );
});

test('a callback that throws does not reach the page', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const onCompile = () => {
    throw new Error('oops');
  };
  expect(wrapDevice(new Device(), { onCompile }).createShaderModule({ code: source(1) }).code).toContain(
    'io[0] = 2u',
  );
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});

test('the cache forgets the least recently used shader when it is full', () => {
  const hits = [];
  const cacheSize = 2 * (source(1).length + compile(source(1)).code.length);
  const device = wrapDevice(new Device(), {
    cacheSize,
    onCompile: (_code, _descriptor, isCached) => hits.push(isCached),
  });
  for (const n of [1, 2, 1, 3, 1, 2]) device.createShaderModule({ code: source(n) });
  expect(hits).toEqual([false, false, true, false, true, false]);
});

test('wrapping again replaces the options', () => {
  const onCompile = vi.fn();
  const device = wrapDevice(wrapDevice(new Device(), { onCompile }), { level: 0 });
  expect(device.createShaderModule({ code: source(1) }).code).toContain('var x');
  expect(onCompile).not.toHaveBeenCalled();
});

test('inherited members of a descriptor are passed on', () => {
  class Descriptor {
    #label = 'sum';
    code = source(1);
    get label() {
      return this.#label;
    }
  }
  const device = wrapDevice(new Device());
  expect(device.createShaderModule(new Descriptor()).label).toBe('sum');
  const inherited = Object.create({ code: source(1), label: 'sum', compilationHints: [] });
  expect(device.createShaderModule(inherited)).toEqual({
    code: compile(source(1)).code,
    label: 'sum',
    compilationHints: [],
  });
});

test.for([
  ['f16', 'shader-f16'],
  ['subgroups', 'subgroups'],
  ['clip_distances', 'clip-distances'],
  ['dual_source_blending', 'dual-source-blending'],
  ['primitive_index', 'primitive-index'],
])('an idle `enable %s` reaches a device that lacks it', ([extension, feature]) => {
  const descriptor = { code: `enable ${extension}; ${source(1)}` };
  const onError = vi.fn();
  const deviceWith = (...features) =>
    wrapDevice(Object.assign(new Device(), { features: new Set(features) }), { onError });
  expect(deviceWith(feature).createShaderModule(descriptor).code).not.toContain('enable');
  expect(deviceWith().createShaderModule(descriptor)).toBe(descriptor);
  expect(onError.mock.calls.map(([error]) => error.diagnostics[0].code)).toEqual(['missing-feature']);
});

test('an idle `requires` reaches a browser that lacks it', () => {
  vi.stubGlobal('navigator', { gpu: { wgslLanguageFeatures: new Set(['pointer_composite_access']) } });
  const device = wrapDevice(new Device(), { onError() {} });
  const keeps = (name) =>
    device.createShaderModule({ code: `requires ${name}; ${source(1)}` }).code.includes(name);
  expect([keeps('pointer_composite_access'), keeps('unrestricted_pointer_parameters')]).toEqual([
    false,
    true,
  ]);
  vi.unstubAllGlobals();
});

/** Dawn's device is shared between tests, so it is wrapped through an object of its own. */
const viewOf = (device) => ({
  features: device.features,
  createShaderModule: (descriptor) => device.createShaderModule(descriptor),
  pushErrorScope: (filter) => device.pushErrorScope(filter),
  popErrorScope: () => device.popErrorScope(),
});

const messagesOf = async (device, code) =>
  (await device.createShaderModule({ code }).getCompilationInfo()).messages.map(
    ({ type, message, lineNum, linePos, offset, length }) => ({
      type,
      message,
      lineNum,
      linePos,
      offset,
      length,
    }),
  );

test("getCompilationInfo speaks of the author's text", async (context) => {
  const device = await needDevice(context, 'null');
  const code = `diagnostic(warning, derivative_uniformity);
    // A comment moves the lines.

    @fragment fn main(@location(0) x: f32) -> @location(0) f32 {
      if x > 0 { return dpdx(x); }
      return 0;
    }`;
  const messages = await messagesOf(wrapDevice(viewOf(device), { minify: true }), code);
  expect(messages[0]).toMatchObject({ type: 'warning', lineNum: 5 });
  expect(messages).toEqual(await messagesOf(device, code));
});

test('getCompilationInfo has no error for a shader that was mended', async (context) => {
  const device = await needDevice(context, 'null');
  const code = `@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) id: vec3u) {
    if vec2(lane, id.x).y == 0 { workgroupBarrier(); }
  }`;
  device.pushErrorScope('validation');
  const messages = await messagesOf(wrapDevice(viewOf(device), { fixUniformity: true }), code);
  expect(await device.popErrorScope()).toBeNull();
  expect(messages).toEqual([]);
});
