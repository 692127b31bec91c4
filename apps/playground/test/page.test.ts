import { gzipSync } from 'node:zlib';
import { analyze, check, compile, pipelineOf } from '@lanewise/compiler';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../src/examples/index.js';
import { VERSION_1_LINK } from './links.js';
import {
  button,
  callsOf,
  downloaded,
  editor,
  example,
  fileName,
  kernel,
  panel,
  replaceSource,
  settled,
  show,
  shows,
  sourceOf,
  textOf,
  useSite,
} from './site.js';

const visit = useSite();

/** Presses a button that copies, and gives what it copied. Its label changes too briefly for a busy machine to wait on. */
async function copied(page, control) {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('nothing yet'));
  await control.click();
  await expect.poll(clipboard, { timeout: 20_000 }).not.toBe('nothing yet');
  return clipboard();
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
    expect(await copied(page, button(page, /^Copy$/))).toBe(small);
    expect(await downloaded(page, button(page, 'Download'))).toEqual({
      name: 'material.min.wgsl',
      text: small,
    });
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
    expect(await fileName(page)).toBe(markup);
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
    await shows(editor(page), '@compute');
    expect(await fileName(page)).toBe('kernel.wgsl');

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

  test('the pipeline says what became of a line', async (context) => {
    const source = `fn unused() { out[0] = 1; }\n${kernel('let waste = sqrt(f32(i));\nout[i] = i;')}`;
    const page = await visit(context, { state: { source, view: 'pipeline' } });
    for (const [text, fate] of [
      ['unused', 'No entry point reaches line 1'],
      ['out[i]', 'still there'],
      ['waste', /Line 4 is removed.*dce\.1/],
    ]) {
      await editor(page).getByText(text).click();
      await shows(page.locator('.fate'), fate);
    }
    await button(page, 'dce.1').click();
    await shows(page.locator('.diff .removed'), '%waste = sqrt');
    await page.getByRole('checkbox', { name: 'Run dce.1' }).uncheck();
    await page.getByText('It runs again as dce.2').waitFor();
  });

  test('the next divergent branch may be in a helper, and a switch shows its cases', async (context) => {
    const source = `fn helper(i: u32) { switch i { case 1, 2 { out[0] = 1; } default { out[1] = 2; } } }\n${kernel('helper(i);')}`;
    const page = await visit(context, { state: { source, view: 'graph' } });
    await button(page, 'Next divergent branch (1)').click();
    await shows(page.locator('.node.chosen'), 'switch');
    await shows(page.locator('.scene text'), /^1, 2$/);
    await shows(page.locator('.scene text'), /^default$/);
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

  test('each view keeps its choices while another is shown', async (context) => {
    const page = await visit(context, { state: { source: sourceOf('collatz') } });
    await page.getByText('Add a derivative').click();
    await page.getByLabel('Mode').selectOption({ label: 'Forward' });
    await show(page, 'Pipeline');
    await page.locator('.steps .name', { hasText: /^gvn$/ }).first().click();
    await show(page, 'Graph');
    await button(page, 'Next divergent branch').click();
    await page.locator('.reasons .item').first().waitFor();
    await button(page, 'Zoom in').click();
    const transform = await page.locator('.scene').getAttribute('transform');
    await show(page, 'Registers');
    await page.getByLabel('Filter values').fill('steps');

    for (const [name, read, kept] of [
      ['Output', () => page.getByLabel('Mode').locator(':checked').textContent(), 'Forward'],
      ['Pipeline', () => page.locator('.steps .chosen .name').textContent(), 'gvn'],
      ['Graph', () => page.locator('.scene').getAttribute('transform'), transform],
      ['Registers', () => page.getByLabel('Filter values').inputValue(), 'steps'],
    ]) {
      await show(page, name);
      await settled(page);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      expect(await read()).toBe(kept);
    }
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

describe('editing', () => {
  test('hover, completion and fixes', async (context) => {
    const page = await visit(context, {
      state: { source: kernel('let half = vec2(i) / 2;\nout[i] = half.x;') },
    });
    // A name has no element of its own, so this points just past the keyword before it.
    const { x, y, width, height } = await editor(page).getByText('let', { exact: true }).boundingBox();
    await page.mouse.move(x + 2 * width, y + height / 2);
    await shows(page.locator('.hover'), /let half: vec2u.*local_invocation_index/s);
    await editor(page).getByText('out[i]').click();
    await page.keyboard.press('End');
    await page.keyboard.type(' _ = half.');
    await shows(page.getByRole('option'), /^y/);
    await page.keyboard.type('y');
    await page.keyboard.press('Escape');
    await page.locator('.problems').getByRole('button', { name: "Insert ';'" }).click();
    await shows(page.locator('.verdict'), 'Valid');
    expect(await textOf(editor(page))).toContain('_ = half.y;');
  });

  test('a file is not named after the example that it replaced, starts blank, and can be renamed', async (context) => {
    const page = await visit(context);
    await replaceSource(page, kernel('out[i] = 66;'));
    await shows(panel(page).locator('[data-current="true"]'), '66');
    expect((await downloaded(page, button(page, 'Download'))).name).toBe('shader.opt.wgsl');

    await button(page, /^New$/).click();
    await page.locator('.cm-content:focus .cm-placeholder').waitFor();
    await page.keyboard.insertText(kernel('out[i] = 77;'));
    await page.getByLabel('File name').fill('mine.wgsl');
    await shows(panel(page).locator('[data-current="true"]'), '77');
    expect((await downloaded(page, button(page, 'Download'))).name).toBe('mine.opt.wgsl');
  });

  test('the levels are explained', async (context) => {
    const page = await visit(context);
    const level = page
      .getByTitle('The fastest kernel, even if it is longer')
      .getByRole('radio', { name: 'O3' });
    await level.check();
    await shows(panel(page).locator('.foot'), 'O3: the fastest kernel');
  });

  test('focus leaves the editor after going to a problem', async (context) => {
    const source = kernel('out[i] = missing;');
    const page = await visit(context, { state: { source } });
    await page.locator('.cm-lintRange').waitFor();
    await editor(page).press('F8');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    expect(await textOf(editor(page))).toBe(source);
    expect(await page.locator('.cm-content:focus').count()).toBe(0);
  });

  test('a phone has room to mend a shader', async (context) => {
    const page = await visit(context, { viewport: { width: 390, height: 720 } });
    await settled(page);
    await replaceSource(page, sourceOf('barrier'));
    await page.locator('.problems').waitFor();
    await page.getByLabel('Drafts').waitFor();
    expect((await page.locator('.source .editor').boundingBox()).height).toBeGreaterThan(300);
  });

  test('the notice of a bad file goes when a good one opens', async (context) => {
    const page = await visit(context);
    const pick = (name) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from('const good = 1;') });
    await pick('notes.txt');
    await shows(page.getByRole('alert'), 'notes.txt');
    await pick('good.wgsl');
    await shows(editor(page), 'good');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('links and reloads', () => {
  test('a reload at once loses no text, and a link carries the state', async (context) => {
    const page = await visit(context);
    await replaceSource(page, 'const mine = 1;');
    await page.getByRole('radio', { name: 'O1' }).check();
    const link = await copied(page, button(page, 'Copy link'));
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
  for (const name of ['Pipeline', 'Graph', 'Registers', 'Run', 'Debug', 'Tune', 'Output']) {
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
