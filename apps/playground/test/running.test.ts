import { describe, expect, test } from 'vitest';
import { VERSION_1_LINK } from './links.js';
import {
  button,
  callsOf,
  downloaded,
  editor,
  example,
  fileName,
  kernel,
  launch,
  panel,
  replaceSource,
  settled,
  show,
  shows,
  textOf,
  useSite,
} from './site.js';

const visit = useSite();

describe('running', () => {
  test('a shared link runs on the device only when asked', async (context) => {
    const page = await visit(context, { fragment: VERSION_1_LINK });
    await settled(page);
    await page.locator('.primary:enabled').waitFor();
    expect(await callsOf(page)).not.toContain('run');
    expect(await launch(page)).toMatch(
      /Same results on WebGPU.*Before\s+[\d.]+ ms\s+After\s+[\d.]+ ms.*out\[3\]\s+\d+\s+121\s+121/s,
    );
    await page.getByLabel('Seed').fill('4');
    await shows(page.locator('.result-state'), 'earlier run');
    await page.getByLabel('Seed').fill('3');
    await shows(page.locator('.result-state'), 'earlier run');
    expect(await page.evaluate(() => globalThis.calls.filter((method) => method === 'run').length)).toBe(1);

    await page.getByText('Inputs:').click();
    await page
      .getByLabel('Job')
      .fill('{"buffers": [{"binding": 0, "type": "u32", "fill": [100, 0, 0, 0, 9]}]}');
    expect(await launch(page)).toContain('5 values, 3 changed by the run, 0 different');

    await replaceSource(page, `enable f16;\n${kernel('out[i] = u32(f16(i) * 2);')}`);
    expect(await launch(page)).toMatch(/on the interpreter.*does not offer 'f16'.*out\[3\]\s+\d+\s+6\s+6/s);
  });

  test('a fragment shader draws both ways, and textures are supplied', async (context) => {
    const source = `@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@group(1) @binding(0) var copy: texture_storage_2d<r32uint, write>;
@fragment fn shade(@location(2) uv: vec2f, @location(0) @interpolate(flat) n: u32) -> @location(0) vec4f {
  return vec4f(uv, textureSample(image, linear, uv).a, f32(n));
}
@compute @workgroup_size(1) fn fill() { textureStore(copy, vec2(1, 0), vec4u(77)); }`;
    const page = await visit(context, { state: { source, view: 'run' } });
    expect(await launch(page)).toMatch(/Same results.*0 of 65,536 pixels different/s);
    const corners = await page
      .locator('canvas')
      .evaluateAll((all) =>
        all.map((canvas) => [...canvas.getContext('2d').getImageData(255, 0, 1, 1).data]),
      );
    expect(corners).toEqual([
      [255, 0, 255, 255],
      [255, 0, 255, 255],
    ]);
    await page.getByLabel('Entry point').selectOption({ label: 'fill' });
    expect(await launch(page)).toMatch(/Same results on WebGPU.*copy\[1\]\s+0\s+77\s+77/s);
  });

  test('without WebGPU the interpreter runs, and a long run stops no editing', async (context) => {
    const endless = kernel('while out[0] != 7 || i != 9 { out[i] = 1; }', 1);
    const page = await visit(context, { state: { source: endless, view: 'run' }, hasGpu: false });
    await page.getByText('This browser has no WebGPU').waitFor();
    await button(page, 'Run both').click();
    await button(page, 'Stop').click();
    await button(page, 'Run both').click();
    await replaceSource(page, kernel('out[i] = i * i + 50;'));
    expect(await launch(page)).toMatch(/Same results on the interpreter.*steps.*out\[3\]\s+\d+\s+59\s+59/s);
    await replaceSource(page, kernel('out[0] = i + 50;'));
    expect(await launch(page)).toContain('data-race');
  });
});

describe('results', () => {
  const relu = `@group(0) @binding(0) var<storage> a: array<f32>;
struct Result { doubled: f32, id: u32 }
@group(0) @binding(1) var<storage, read_write> out: array<Result>;
@compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u) {
  out[id.x] = Result(max(a[id.x], 0.0) * 2, 12345678);
}`;
  const job = JSON.stringify({ bindings: { a: [1, -2, 3, -4, 0, 6172839, 0.1, -8], out: { length: 100 } } });

  test('every value is shown by name, a page at a time, and downloads', async (context) => {
    const page = await visit(context, { state: { source: relu, view: 'run', job } });
    await button(page, 'Run both').dblclick();
    const out = page.getByRole('region', { name: 'out', exact: true });
    await shows(out, '1–64 of 200');
    const rows = (await out.locator('tbody tr').allInnerTexts()).map((row) => row.split('\t').join(' '));
    expect(rows.slice(0, 3)).toEqual([
      'out[0].doubled 0 2 2',
      'out[0].id 0 12345678 12345678',
      'out[1].doubled 0 0 0',
    ]);
    expect([rows[10], rows[12]]).toEqual(['out[5].doubled 0 12345678 12345678', 'out[6].doubled 0 0.2 0.2']);
    await button(out, 'Next page').click();
    await shows(out, 'out[32].doubled');
    const { name, text } = await downloaded(page, button(out, 'Download CSV'));
    expect([name, text.split('\n').length, text.split('\n')[200]]).toEqual([
      'out.csv',
      202,
      'out[99].id,0,0,0',
    ]);

    await show(page, 'Graph');
    await page.getByRole('radio', { name: 'Optimised' }).check();
    await show(page, 'Run');
    await shows(panel(page).locator('[data-current="true"]'), '65–128 of 200');
  });

  test('results of zero, and a picture that is only blue, are compared', async (context) => {
    const zeros = JSON.stringify({ bindings: { a: [-1], out: { length: 8 } } });
    const page = await visit(context, {
      state: { source: relu.replace('12345678', '0'), view: 'run', job: zeros },
    });
    expect(await launch(page)).toContain('Same results');
    await replaceSource(page, '@fragment fn main() -> @location(0) vec3f { return vec3(0, 0, 1); }');
    expect(await launch(page)).toContain('Same results');
    const pixel = await page
      .locator('canvas')
      .last()
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]);
    expect(pixel).toEqual([0, 0, 255, 255]);
  });

  test('a run from a seed shows its inputs, and offers a job that fits', async (context) => {
    const page = await visit(context, { state: { source: relu, view: 'run' } });
    expect(await launch(page)).toMatch(/Inputs\s*a dispatch of \d+ × 1 × 1 workgroups.*a\[0\]/s);
    await page.getByText('Inputs:').click();
    await page.getByLabel('Job').fill('{"bindings": {"b": []}}');
    await shows(page.getByRole('alert'), '✕ bindings: the shader has no binding "b"');
    await button(page, 'Write a job that fits').click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await expect
      .poll(async () => Object.keys(JSON.parse(await page.getByLabel('Job').inputValue()).bindings), {
        timeout: 20_000,
      })
      .toEqual(['a', 'out']);
    expect(await launch(page)).toContain('Same results');
  });

  test('steps in a job are refused, and expected values are said to be unchecked', async (context) => {
    const page = await visit(context, {
      state: { source: kernel('out[i] += 1;'), view: 'run', job: '{"steps": [{}, {}]}' },
    });
    await button(page, 'Run both').click();
    await shows(page.locator('.result-state.error'), 'Use `lanewise run` for steps and textures');
    await page.getByText('Inputs:').click();
    await page.getByLabel('Job').fill('{"expect": {"out": [9, 9, 9, 9]}}');
    expect(await launch(page)).toContain('expected values were not checked');
  });

  test('a device that is lost during a run is an error, and the next run works', async (context) => {
    const page = await visit(context, { state: { source: kernel('out[i] = i + 50;'), view: 'run' } });
    await launch(page);
    for (const worker of page.workers())
      await worker.evaluate(() => {
        const { createCommandEncoder } = GPUDevice.prototype;
        GPUDevice.prototype.createCommandEncoder = function () {
          Object.assign(GPUDevice.prototype, { createCommandEncoder });
          this.destroy();
          return this.createCommandEncoder();
        };
      });
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Run both').click();
    await shows(page.locator('.result-state.error'), 'device was lost');
    expect(await launch(page)).toContain('Same results on WebGPU');
  });
});

describe('finding bugs and speed', () => {
  test('faults and the profile are shown in the gutter', async (context) => {
    const page = await visit(context);
    await example(page, 'Find a race and a slow access');
    expect(await launch(page, 'Start')).toContain('data-race');
    expect(await page.locator('.line-note.error').count()).toBe(2);
    await page.getByRole('radio', { name: 'Profile' }).check();
    expect(await launch(page, 'Start')).toMatch(/bank/);
    await shows(page.locator('.line-note.warning'), /^\d+%$/);
    await editor(page).press('Space');
    expect(await page.locator('.line-note').count()).toBe(0);
  });

  test('a phone shows the table of a profile, under an open job', async (context) => {
    const page = await visit(context, { viewport: { width: 390, height: 720 } });
    await example(page, 'Find a race and a slow access');
    await page.getByRole('radio', { name: 'Profile' }).check();
    await page.getByText('Inputs:').click();
    await launch(page, 'Start');
    // The click fails if the row cannot be scrolled into sight.
    await panel(page).locator('tbody tr').last().click({ trial: true });
    expect((await panel(page).locator('.values').boundingBox()).height).toBeGreaterThan(100);
    expect((await panel(page).locator('.report').boundingBox()).height).toBeGreaterThan(200);
  });

  test('one invocation is stepped through', async (context) => {
    const source = kernel('var sum = 10u;\nfor (var k = 0u; k < i; k++) { sum += k; }\nout[i] = sum;');
    const page = await visit(context, { state: { source, view: 'debug' } });
    await page.getByRole('radio', { name: 'Steps' }).check();
    await page.getByLabel('Invocation').fill('3');
    expect(await launch(page, 'Start')).toMatch(/Line 3 of main.*i\s+u32\s+3/s);
    await editor(page).getByText('out[i]').click();
    await button(page, 'Run to line 5').click();
    await shows(page.locator('.variables tr'), 'sumu3213');
    await button(page, 'Back').click();
    await shows(page.locator('.outcome'), 'Line 4');
    await shows(page.locator('.line-note'), '▶');
  });

  test('variants of a kernel are timed', async (context) => {
    const page = await visit(context, { state: { source: kernel('out[i] = i * 3 + 0;'), view: 'tune' } });
    page.setDefaultTimeout(100_000);
    expect(await launch(page, 'Find the fastest')).toMatch(/original\s+[\d.]+/);
  });

  test('a derivative is added to the source', async (context) => {
    const page = await visit(context);
    await example(page, 'Differentiate a distance field');
    await button(page, 'Differentiate').click();
    await expect.poll(() => fileName(page), { timeout: 20_000 }).toBe('normals.grad.wgsl');
    await shows(page.locator('.verdict'), 'Valid');
    const source = await textOf(editor(page));
    expect(source).toContain('field_backward(');
    expect(source).not.toContain('return Gradient();');

    // At the middle of the sphere the normal points at the viewer, which the placeholder would draw as grey.
    await show(page, 'Run');
    expect(await launch(page)).toContain('Same results');
    const [, , blue] = await page
      .locator('canvas')
      .last()
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(128, 128, 1, 1).data]);
    expect(blue).toBeGreaterThan(250);
  });
});
