import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { analyze, check, compile, pipelineOf } from '@lanewise/compiler';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../src/examples/index.js';
import { VERSION_1_LINK } from './links.js';
import {
  button,
  callsOf,
  editor,
  example,
  replaceSource,
  settled,
  show,
  shows,
  textOf,
  useSite,
} from './site.js';

const visit = useSite();
const sourceOf = (name) => EXAMPLES.find(({ state }) => state.name === `${name}.wgsl`).state.source;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const kernel = (body, size = 4) => `@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@compute @workgroup_size(${size}) fn main(@builtin(local_invocation_index) i: u32) {
${body}
}`;

async function runBoth(page) {
  await button(page, 'Run both').click();
  await page.locator('[data-current="true"] .outcome').waitFor();
  return page.locator('.report').innerText();
}

test('only the example of an error is invalid', () => {
  expect(EXAMPLES.filter(({ state }) => !check(state.source).ok).map(({ state }) => state.name)).toEqual([
    'barrier.wgsl',
  ]);
});

describe('source and output', () => {
  test('the output follows the controls, with sizes, linked lines, copy and download', async (context) => {
    const page = await visit(context);
    const source = sourceOf('material');
    const output = editor(page, 'Output');
    await settled(page);
    const { code } = compile(source);
    expect(await textOf(output)).toBe(code);
    const [bytes, gzipped] = await page.locator('.sizes .stat > span').allTextContents();
    expect(bytes).toBe(`${source.length} → ${code.length}`);
    expect(Math.abs(Number(gzipped.split('→')[1]) - gzipSync(code).length)).toBeLessThan(10);
    expect(await callsOf(page)).toEqual(['build', 'lineMarks']);
    expect(await page.locator('.source .tok-keyword').first().textContent()).toBe('const');

    await editor(page).getByText('discard').hover();
    await shows(output.locator('.lit'), 'discard;');
    await output.locator('.cm-line', { hasText: 'if albedo.w' }).hover();
    await shows(editor(page).locator('.lit'), 'if albedo.w');

    await page.getByRole('radio', { name: 'Os' }).check();
    await page.getByLabel('Minify').selectOption({ label: 'All names' });
    await settled(page);
    const small = compile(source, { level: 's', minify: 'all' }).code;
    await editor(page).getByText('discard').hover();
    await shows(output.locator('.lit-span'), 'discard');
    await button(page, /^Copy$/).click();
    await button(page, 'Copied').waitFor();
    expect(await clipboard(page)).toBe(small);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(download.suggestedFilename()).toBe('material.min.wgsl');
    expect(readFileSync(await download.path(), 'utf8')).toBe(small);
  });

  test('a late result is never shown as current', async (context) => {
    const page = await visit(context, { state: { source: kernel('out[i] = 111;') } });
    await settled(page);
    await page.evaluate(() => Object.assign(globalThis, { held: [] }) && 0);
    await replaceSource(page, kernel('out[i] = 222;'));
    await page.waitForFunction(() => globalThis.held.length === 1);
    await replaceSource(page, kernel('out[i] = 333;'));
    await page.evaluate(() => globalThis.held.pop()());
    await page.waitForFunction(() => globalThis.held.length === 1);
    expect(await textOf(editor(page, 'Output'))).toContain('111');
    expect(await page.locator('.result').getAttribute('aria-busy')).toBe('true');
    expect(await button(page, 'Download').isDisabled()).toBe(true);
    await page.evaluate(() => globalThis.held.pop()());
    await shows(page.locator('[data-current="true"]'), '333');

    await page.evaluate(() => delete globalThis.held);
    await page.keyboard.type('!');
    await shows(page.locator('.result-state'), 'errors in the source');
    expect(await button(page, 'Download').isDisabled()).toBe(true);
  });

  test('a uniformity error draws its chain, until it is fixed', async (context) => {
    const page = await visit(context);
    await example(page, 'Trace a uniformity error');
    await page.locator('.chain-thread').nth(3).waitFor({ state: 'attached' });
    expect(await page.locator('.cm-line .step').allTextContents()).toEqual(['2', '1', '3', '4', '5']);
    await button(page, /this condition depends on it/).click();
    await page.keyboard.press('Shift+End');
    await page.keyboard.insertText('true {');
    await shows(page.locator('.verdict'), 'Valid');
    expect(await page.locator('.step, .cm-lintRange').count()).toBe(0);
  });

  test('markup in a comment, a message, a name or a job stays text', async (context) => {
    const markup = '<img src=x onerror=document.title=1>';
    const source = `// ${markup}\n${kernel('out[i] = 1;')}`;
    const page = await visit(context, {
      state: { source, name: markup, view: 'run', job: `{"${markup}": 1}` },
    });
    await button(page, 'Run both').click();
    await shows(page.locator('.result-state'), markup);
    await shows(page.locator('h2'), markup);
    await shows(page.locator('.tok-comment'), markup);
    await replaceSource(page, kernel(`if i /*${markup}*/ < 2 { out[i] = i /*${markup}*/ * 3; }`));
    await show(page, 'Registers');
    await shows(page.getByRole('option').locator('code'), '<img');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: markup, mimeType: 'text/plain', buffer: Buffer.from('') });
    await shows(page.getByRole('alert'), `${markup} is not a .wgsl or .spv file`);
    expect(await page.locator('img').count()).toBe(1);
    expect(await page.title()).toBe('Lanewise playground');
  });

  test('files open by picking and by dropping, SPIR-V too', async (context) => {
    const page = await visit(context);
    const words = compile(kernel('if i > 1 { out[i] = 4242; }'), { target: 'spirv' }).code;
    const buffer = Buffer.from(words.buffer, words.byteOffset, words.byteLength);
    const pick = (name, buffer) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
    await pick('cut.spv', buffer.subarray(0, 42));
    await shows(page.locator('.problems'), 'word');
    await pick('kernel.spv', buffer);
    await shows(editor(page, 'Output'), '4242');
    await shows(editor(page), 'lwir 1');
    await shows(page.locator('.divergence-mark'), '◆');
    await page.reload();
    await button(page, 'Edit as WGSL').click();
    await shows(page.locator('h2'), 'kernel.wgsl');
    await shows(editor(page), '@compute');

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['\ufeff// one\r\nconst dropped = 1;'], 'dropped.wgsl'));
      return transfer;
    });
    await editor(page).dispatchEvent('drop', { dataTransfer });
    await shows(editor(page, 'Output'), 'dropped');
    expect(await textOf(editor(page))).toBe('// one\nconst dropped = 1;');
  });
});

describe('analyses', () => {
  test('the pipeline shows each pass with its diff, and passes switch off', async (context) => {
    const source = sourceOf('tonemap');
    const page = await visit(context, { state: { source, view: 'pipeline' } });
    await shows(page.locator('.diff .removed'), '- fn @luminance');
    expect(await page.locator('.steps .name').allTextContents()).toEqual(
      pipelineOf(2).map(({ name }) => name),
    );
    for (const time of await page.locator('.steps .time').allTextContents()) expect(time).toMatch(/\d ms$/);
    await page.locator('.steps .name', { hasText: /^dce$/ }).first().click();
    await shows(page.locator('.diff .removed'), '%unused = sqrt');
    expect(await page.locator('.steps .chosen .growth').textContent()).toBe('−1');
    await page.locator('.steps .name', { hasText: 'inline' }).first().click();
    await button(page, 'Switch off every run').click();
    await page.getByRole('checkbox', { name: 'Run flatten.1' }).uncheck();
    await page.getByText('This pass is switched off.').waitFor();
    await show(page, 'Output');
    await settled(page);
    const passes = pipelineOf(2).filter(({ name }) => name !== 'inline' && name !== 'flatten');
    expect(await textOf(editor(page, 'Output'))).toBe(compile(source, { passes }).code);
    await button(page, /passes off/).click();
    await settled(page);
    expect(await textOf(editor(page, 'Output'))).toBe(compile(source).code);
  });

  test('the graph nests cycles, pans, zooms and says why a value diverges', async (context) => {
    const page = await visit(context, { state: { source: sourceOf('collatz'), view: 'graph' } });
    await settled(page);
    expect((await page.locator('.divergence-mark').allTextContents()).join('')).toBe('↻◆');
    await button(page, 'Fit').click();
    const [outer, inner] = await Promise.all(
      [0, 1].map((at) => page.locator('.cycle rect').nth(at).boundingBox()),
    );
    expect(inner.x > outer.x && inner.x + inner.width < outer.x + outer.width).toBe(true);
    expect(inner.y > outer.y && inner.y + inner.height < outer.y + outer.height).toBe(true);
    expect(await page.locator('.cycle text').allTextContents()).toEqual([
      '↻ uniform loop',
      '↻ divergent loop',
    ]);
    expect(await page.locator('.node.branch .tags').allTextContents()).toEqual([
      'partial · diverges',
      'partial · diverges',
    ]);
    await shows(page.locator('.node.join .tags'), 'join');

    await page.locator('.row', { hasText: '%terms =' }).click();
    await shows(page.locator('.reasons'), 'local_invocation_index');
    expect(await page.locator('.reasons').innerText()).toContain('iteration');
    await shows(editor(page).locator('.lit'), 'let terms');

    const views = new Set();
    const moves = [
      () => page.locator('.canvas').press('ArrowDown'),
      () => page.keyboard.press('+'),
      () => page.mouse.move(900, 300).then(() => page.mouse.wheel(0, 200)),
      async () => {
        await page.mouse.down();
        await page.mouse.move(950, 350);
        await page.mouse.up();
      },
    ];
    for (const move of moves) {
      views.add(await page.locator('.scene').getAttribute('transform'));
      await move();
      await page.waitForFunction(
        (seen) => !seen.includes(document.querySelector('.scene').getAttribute('transform')),
        [...views],
      );
    }
  });

  test('the chart marks the peak and tells three kinds of segment apart', async (context) => {
    const source = sourceOf('skinning');
    const page = await visit(context, { state: { source, view: 'registers' } });
    await settled(page);
    const [{ peakPressure, liveAtPeak }] = analyze(source).entryPoints;
    const peak = peakPressure.uniform + peakPressure.divergent;
    expect(await page.locator('.peak-line').textContent()).toBe(`peak ${peak}`);
    expect(await page.locator('.pressure.peak').textContent()).toBe(String(peak));
    const looks = await page.evaluate(() =>
      ['strong', 'weak', 'phi-copy'].map((kind) => {
        const { fill, strokeDasharray } = getComputedStyle(document.querySelector(`.track .${kind}`));
        return [fill !== 'none', strokeDasharray !== 'none'];
      }),
    );
    expect(looks).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    await page.getByLabel('Live at peak').check();
    expect((await page.locator('.range-name code').allTextContents()).sort()).toEqual(
      liveAtPeak.map(({ name }) => name).sort(),
    );
    await page.getByLabel('Filter values').fill('camera');
    await page.getByRole('listbox').press('ArrowDown');
    await shows(editor(page).locator('.lit'), 'let camera');
  });

  test('a huge function is drawn a part at a time', async (context) => {
    const branches = Array.from({ length: 600 }, (_, n) => `if out[0] > ${n} { out[i] += ${n}; }`);
    const page = await visit(context, { state: { source: kernel(branches.join('\n')), view: 'graph' } });
    await shows(page.locator('.summary'), '1,201 blocks');
    await button(page, 'Previous block').click();
    await shows(page.locator('.node.chosen'), 'return');
    await show(page, 'Registers');
    await page.getByLabel('Live at peak').uncheck();
    await page.getByRole('listbox', { name: 'Live ranges' }).press('End');
    await page.locator('[aria-selected="true"] .track').waitFor();
    expect(await page.locator('.track').count()).toBeLessThan(60);
  });
});

describe('running', () => {
  test('a shared link runs on the device only when asked', async (context) => {
    const page = await visit(context, { fragment: VERSION_1_LINK });
    await settled(page);
    await page.locator('.primary:enabled').waitFor();
    expect(await callsOf(page)).not.toContain('run');
    expect(await runBoth(page)).toMatch(
      /Same results on WebGPU.*Before\s+[\d.]+ ms\s+After\s+[\d.]+ ms.*out\[3\]\s+121\s+121/s,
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
    expect(await runBoth(page)).toContain('5 values, 3 changed by the run, 0 different');

    await replaceSource(page, `enable f16;\n${kernel('out[i] = u32(f16(i) * 2);')}`);
    expect(await runBoth(page)).toMatch(/on the interpreter.*does not offer 'f16'.*out\[3\]\s+6\s+6/s);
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
    expect(await runBoth(page)).toMatch(/Same results.*0 of 65,536 pixels different/s);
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
    expect(await runBoth(page)).toMatch(/Same results on WebGPU.*copy\[1\]\s+77\s+77/s);
  });

  test('without WebGPU the interpreter runs, and a long run stops no editing', async (context) => {
    const endless = kernel('while out[0] != 7 || i != 9 { out[i] = 1; }', 1);
    const page = await visit(context, { state: { source: endless, view: 'run' }, hasGpu: false });
    await page.getByText('This browser has no WebGPU').waitFor();
    await button(page, 'Run both').click();
    await button(page, 'Stop').click();
    await button(page, 'Run both').click();
    await replaceSource(page, kernel('out[i] = i * i + 50;'));
    expect(await runBoth(page)).toMatch(/Same results on the interpreter.*steps.*out\[3\]\s+59\s+59/s);
    await replaceSource(page, kernel('out[0] = i + 50;'));
    expect(await runBoth(page)).toContain('data-race');
  });
});

describe('links and reloads', () => {
  test('a reload at once loses no text, and a link carries the state', async (context) => {
    const page = await visit(context);
    await replaceSource(page, 'const mine = 1;');
    await page.getByRole('radio', { name: 'O1' }).check();
    await button(page, 'Copy link').click();
    await button(page, 'Copied').waitFor();
    const link = await clipboard(page);
    expect(page.url()).toBe(link);
    await editor(page).press('End');
    await page.keyboard.insertText(' // and more');
    await page.reload();
    await shows(editor(page), 'const mine = 1; // and more');

    const reader = await visit(context, { fragment: link.split('#')[1] });
    await shows(editor(reader), /^const mine = 1;$/);
    expect(await reader.getByRole('radio', { name: 'O1' }).isChecked()).toBe(true);
  });

  test('no link costs the reader their own text', async (context) => {
    const first = await visit(context);
    const [home] = first.url().split('#');
    await replaceSource(first, 'const mine = 2;');
    await first.waitForURL(/#v1\./);
    const page = await first.context().newPage();
    await page.goto(`${home}#${VERSION_1_LINK.slice(0, -20)}`);
    await shows(page.getByRole('alert'), 'damaged');
    await page.goto(`${home}#v2.AAAA`);
    await shows(page.getByRole('alert'), 'newer playground');
    expect(await textOf(editor(page))).toBe('const mine = 2;');
    await page.goto(`${home}#${VERSION_1_LINK}`);
    await shows(editor(page), 'größe');
    await button(page, 'Restore my text').click();
    await shows(editor(page), 'const mine = 2;');
  });
});

describe('drafts', () => {
  const [first, second] = ['const first = 1;', 'const second = 2;'];
  const reopen = async (page, text) => {
    const option = page.getByLabel('Drafts').locator('option', { hasText: text });
    await page.getByLabel('Drafts').selectOption(await option.first().getAttribute('value'));
    await shows(editor(page), text);
  };

  test('outlast an example, a reload and more typing', async (context) => {
    const page = await visit(context, { state: { source: first } });
    await example(page, EXAMPLES[1].title);
    await button(page, 'Restore my text').waitFor();
    await replaceSource(page, second);
    await example(page, EXAMPLES[2].title);
    await page.reload();
    await editor(page).press('x');
    await reopen(page, first);
    await reopen(page, second);
  });

  test('are not written over by an older tab', async (context) => {
    const older = await visit(context);
    await replaceSource(older, first);
    await older.getByLabel('Drafts').waitFor();
    const home = older.url().split('#')[0];
    const newer = await older.context().newPage();
    await newer.goto(home);
    await replaceSource(newer, second);
    await newer.goto('about:blank');
    await show(older, 'Graph');
    await older.reload();
    await newer.close();
    const next = await older.context().newPage();
    await next.goto(home);
    await shows(editor(next), second);
    await reopen(next, first);
  });
});

test('every view is reached by keyboard, and fits a phone', async (context) => {
  const page = await visit(context, {
    state: { source: sourceOf('collatz') },
    viewport: { width: 360, height: 740 },
    colorScheme: 'dark',
  });
  await editor(page).focus();
  for (let line = 0; line < 11; line++) await page.keyboard.press('ArrowDown');
  await shows(page.locator('.line-facts'), 'Divergent loop');
  await page.keyboard.press('Escape');
  const isOnTab = () => page.evaluate(() => document.activeElement.role === 'tab');
  for (let stop = 0; stop < 4 && !(await isOnTab()); stop++) await page.keyboard.press('Tab');
  for (const name of ['Pipeline', 'Graph', 'Registers', 'Run', 'Output']) {
    await page.keyboard.press('ArrowRight');
    await page.getByRole('tabpanel', { name }).waitFor();
    await settled(page);
    const outside = await page
      .locator('button, select, input')
      .evaluateAll((all) =>
        all.filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.outerHTML),
      );
    expect(outside).toEqual([]);
  }
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await button(page, 'Switch theme').press('Enter');
  expect(await background()).not.toBe(dark);
});
