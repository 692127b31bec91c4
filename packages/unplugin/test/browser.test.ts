import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { compile } from '@lanewise/compiler';
import { chromiumFlags } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import lanewise from '../src/vite.js';
import { kernel, manual, project } from './project.js';

const html = '<!doctype html><script type="module" src="./main.js"></script>';
const loopback = { host: '127.0.0.1', port: 0 };
const patience = { timeout: 60_000 };

async function openPage(executablePath: string, url: string | undefined) {
  const browser = await chromium.launch({ executablePath, args: [...chromiumFlags] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url as string, patience);
  return page;
}

test("a Vite build's shaders run in Chromium", async (context) => {
  const executable = needProgram(context, 'chromium');
  const path = project({
    'index.html': html,
    'a.wgsl': kernel(2),
    'b.spv': compile(kernel(3), { level: 0, target: 'spirv' }).code,
    'main.js': `import a from './a.wgsl';
      import b from './b.spv';
      window.shaders = [a, b, /* wgsl:module */ \`${kernel(5)}\`];
      window.run = async () => {
        const device = await (await navigator.gpu.requestAdapter()).requestDevice();
        const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
        const buffer = device.createBuffer({ size: 16, usage: STORAGE | COPY_SRC | COPY_DST });
        const result = device.createBuffer({ size: 16, usage: COPY_DST | MAP_READ });
        device.queue.writeBuffer(buffer, 0, new Uint32Array([1, 2, 3, 4]));
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        for (const code of window.shaders) {
          const compute = { module: device.createShaderModule({ code }) };
          const pipeline = device.createComputePipeline({ layout: 'auto', compute });
          const entries = [{ binding: 0, resource: { buffer } }];
          pass.setPipeline(pipeline);
          pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
          pass.dispatchWorkgroups(1);
        }
        pass.end();
        encoder.copyBufferToBuffer(buffer, 0, result, 0, 16);
        device.queue.submit([encoder.finish()]);
        await result.mapAsync(GPUMapMode.READ);
        return [...new Uint32Array(result.getMappedRange())];
      };`,
  });
  await build({ root: path(), logLevel: 'silent', plugins: [lanewise()] });
  const server = await preview({ root: path(), logLevel: 'silent', preview: loopback });
  onTestFinished(() => server.close());
  const page = await openPage(executable, server.resolvedUrls?.local[0]);
  expect(await page.evaluate('shaders[0]')).toBe(compile(kernel(2), { minify: true }).code);
  expect(await page.evaluate('run()')).toEqual([30, 60, 90, 120]);
});

test("Vite's server swaps a shader without a reload, and shows an error until it is mended", async (context) => {
  const executable = needProgram(context, 'chromium');
  const path = project({
    'index.html': html,
    'blur.wgsl': kernel(2),
    'raw.wgsl': 'not a shader',
    'text.wgsl': kernel(4),
    'node_modules/effects/package.json': '{ "name": "effects", "type": "module", "main": "index.js" }',
    'node_modules/effects/index.js': `export { default } from './glow.wgsl';`,
    'node_modules/effects/glow.wgsl': kernel(3),
    'main.js': `import code from './blur.wgsl';
      import raw from './raw.wgsl?raw';
      import glow from 'effects';
      import text from './text.wgsl' with { type: 'text' };
      Object.assign(window, { code, raw, glow, text });
      const rebuildPipeline = (code) => Object.assign(window, { code });
      ${manual[3]}`,
  });
  const server = await createServer({
    root: path(),
    logLevel: 'silent',
    plugins: [lanewise()],
    server: loopback,
  });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await openPage(executable, server.resolvedUrls?.local[0]);
  const expectCode = (factor: number) =>
    expect.poll(() => page.evaluate('window.code'), patience).toBe(compile(kernel(factor)).code);
  await expectCode(2);
  expect(await page.evaluate('raw')).toBe('not a shader');
  expect(await page.evaluate('[glow, text]')).toEqual([3, 4].map((n) => compile(kernel(n)).code));
  await expect.poll(() => server.ws.clients.size, patience).toBe(1);
  await page.evaluate('window.sameLoad = true');

  // Vite's watcher drops a change that comes within 50 ms of the last.
  const save = async (factor) => writeFileSync(path('blur.wgsl'), await setTimeout(200, kernel(factor)));
  await save(7);
  await expectCode(7);
  await save('absent');
  expect(await page.locator('vite-error-overlay .message-body').textContent(patience)).toContain(
    'blur.wgsl:3:49',
  );
  await save(9);
  await expectCode(9);
  expect(await page.evaluate('window.sameLoad')).toBe(true);
});
