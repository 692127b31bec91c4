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
