import { MessageChannel } from 'node:worker_threads';
import { openOwnDevice } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test, vi } from 'vitest';
import { compile, exportProfile, serveCompiles, whenSpecialized, wrapDevice } from '../src/index.js';
import { UniformHistory } from '../src/live/history.js';

const SOURCE = `struct Shape { width: u32, step: u32 }
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> shape: Shape;
@compute @workgroup_size(16) fn main(@builtin(global_invocation_id) id: vec3u) {
  out[id.x] = id.x / shape.width * 100 + id.x % shape.width + shape.step;
}`;

const expected = (width, step = 0) =>
  Array.from({ length: 16 }, (_, i) => Math.floor(i / width) * 100 + (i % width) + step);

/** A page that dispatches SOURCE on a device of its own. `ran` has the pipeline that each dispatch really used. */
async function openPage(context, specialize, { dynamic = false } = {}) {
  await needDevice(context);
  const device = await openOwnDevice('lavapipe');
  const ran = [];
  const createEncoder = device.createCommandEncoder.bind(device);
  device.createCommandEncoder = () => {
    const encoder = createEncoder();
    const begin = encoder.beginComputePass.bind(encoder);
    encoder.beginComputePass = () => {
      const pass = begin();
      const set = pass.setPipeline.bind(pass);
      pass.setPipeline = (pipeline) => {
        ran.push(pipeline);
        set(pipeline);
      };
      return pass;
    };
    return encoder;
  };
  const [onSwap, onError] = [vi.fn(), vi.fn()];
  wrapDevice(device, { onError, specialize: { after: 2, onSwap, ...specialize } });
  device.pushErrorScope('validation');
  context.onTestFinished(async () => expect(await device.popErrorScope()).toBeNull());

  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const entries = [
    { binding: 0, visibility: 4, buffer: { type: 'storage' } },
    { binding: 1, visibility: 4, buffer: { hasDynamicOffset: true } },
  ];
  const pipeline = await device.createComputePipelineAsync({
    layout: dynamic
      ? device.createPipelineLayout({ bindGroupLayouts: [device.createBindGroupLayout({ entries })] })
      : 'auto',
    compute: { module: device.createShaderModule({ code: SOURCE, label: 'split' }) },
  });
  const out = device.createBuffer({ size: 64, usage: STORAGE | COPY_SRC });
  const uniforms = device.createBuffer({ size: 512, usage: UNIFORM | COPY_DST });
  const staging = device.createBuffer({ size: 64, usage: MAP_READ | COPY_DST });
  const group = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: [
      { binding: 0, resource: { buffer: out } },
      { binding: 1, resource: { buffer: uniforms, size: 8 } },
    ],
  });
  const write = (width, step) =>
    device.queue.writeBuffer(uniforms, dynamic ? 256 : 0, Uint32Array.of(9, width, step), 1);

  async function dispatch(width, { step = 0, lateWidth = width } = {}) {
    write(width, step);
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group, dynamic ? [256] : []);
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(out, 0, staging, 0, 64);
    write(lateWidth, step);
    device.queue.submit([encoder.finish()]);
    await staging.mapAsync(GPUMapMode.READ);
    expect([...new Uint32Array(staging.getMappedRange())]).toEqual(expected(lateWidth, step));
    staging.unmap();
    await whenSpecialized(device);
    return ran.at(-1) === pipeline ? 'original' : 'variant';
  }
  const warmUp = async (width) => {
    for (let step = 0; step < 4; step++) await dispatch(width, { step });
  };
  return { device, dispatch, warmUp, onSwap, onError };
}

test.for([false, true])(
  'a hot shape gets a variant, and others keep the original (dynamic offsets: %s)',
  async (dynamic, context) => {
    const { dispatch, warmUp, onSwap, onError } = await openPage(context, {}, { dynamic });
    await warmUp(3);
    expect(onSwap.mock.calls.map(([swap]) => swap.expect)).toEqual([{ shape: { width: 3 } }]);
    expect(await dispatch(3, { step: 7 })).toBe('variant');
    expect(await dispatch(5)).toBe('original');
    // The buffer changes after the variant was chosen, and the results are still right.
    expect(await dispatch(3, { lateWidth: 7 })).toBe('variant');
    expect(onError).not.toHaveBeenCalled();
  },
);

test('variants are compiled in a worker where one is given', async (context) => {
  const { port1, port2 } = new MessageChannel();
  context.onTestFinished(() => port1.close());
  serveCompiles(port2);
  const sent = vi.spyOn(port1, 'postMessage');
  const { dispatch, warmUp } = await openPage(context, { worker: port1 });
  await warmUp(3);
  expect(await dispatch(3)).toBe('variant');
  expect(sent.mock.calls.map(([{ task }]) => task)).toEqual(['survey', 'compile']);
});

test('a worker that dies is reported once, and the original runs on', async (context) => {
  const worker = new EventTarget();
  worker.postMessage = () => setTimeout(() => worker.dispatchEvent(new Event('error')));
  const { dispatch, warmUp, onError } = await openPage(context, { worker });
  await warmUp(3);
  expect(await dispatch(3)).toBe('original');
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringMatching(/worker stopped/),
  ]);
});

test('a variant that the device refuses is never used, and raises no error in the page', async (context) => {
  const { port1, port2 } = new MessageChannel();
  context.onTestFinished(() => port1.close());
  serveCompiles({
    on: (type, listener) => port2.on(type, listener),
    postMessage: (reply) =>
      port2.postMessage(typeof reply.result === 'string' ? { ...reply, result: 'fn (' } : reply),
  });
  const { dispatch, warmUp, onError } = await openPage(context, { worker: port1 });
  await warmUp(3);
  expect(await dispatch(3)).toBe('original');
  expect(onError).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ name: 'DeviceError' }),
    expect.anything(),
  );
});

test('a profile specialises the same shader in a build, whatever a build did to the text that ran', async (context) => {
  const { device, dispatch, warmUp } = await openPage(context, { variants: 0 });
  await warmUp(3);
  for (let i = 0; i < 5; i++) expect(await dispatch(5)).toBe('original');
  const profile = JSON.parse(JSON.stringify(exportProfile(device)));
  const cases = [{ shape: { width: 5 } }, { shape: { width: 3 } }];
  expect(profile.shaders).toMatchObject([{ label: 'split', cases: cases.map((each) => ({ expect: each })) }]);

  for (const text of [SOURCE, compile(SOURCE, { minify: true }).code])
    expect(compile(text, { level: 3, profile }).code).toBe(compile(text, { level: 3, expect: cases }).code);
  const other = SOURCE.replaceAll('width', 'height');
  expect(compile(other, { profile }).code).toBe(compile(other).code);
  expect(() => compile(SOURCE, { profile: {} })).toThrow(/exportProfile/);
});

describe('which values earn a variant', () => {
  function hotCases(dispatches, bitsAt, maxCases = 4) {
    const hot = [];
    const history = new UniformHistory(2, 8, maxCases, ({ words, bits }) => hot.push({ words, bits }));
    for (let i = 0; i < dispatches; i++) history.observe(Uint32Array.from(bitsAt(i)));
    return hot;
  }

  test('none, if every word keeps changing', () => {
    expect(hotCases(10_000, (i) => [i, 2 * i])).toEqual([]);
  });

  test('the steady word alone, if another keeps changing', () => {
    expect(hotCases(10_000, (i) => [i, 7])).toEqual([{ words: [1], bits: [7] }]);
  });

  test('no more than the bound, if many shapes take turns', () => {
    expect(hotCases(10_000, (i) => [i % 20, 7])).toHaveLength(4);
  });

  test('a new shape, in place of one that has stopped coming', () => {
    expect(hotCases(400, (i) => [i < 100 ? 1 : 2, 7], 1).map(({ bits }) => bits[0])).toEqual([1, 2]);
  });

  test('only a few, if shapes drift for ever', () => {
    expect(hotCases(100_000, (i) => [i >> 7, i >> 7]).length).toBeLessThan(12);
  });
});
