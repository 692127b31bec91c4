import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { needProgram } from '@lanewise/oracles/testing';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';

const PATIENCE = { timeout: 120_000 };

const FILES = {
  'data/User/settings.json': JSON.stringify({
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'chat.disableAIFeatures': true,
    'extensions.autoCheckUpdates': false,
    'typescript.disableAutomaticTypeAcquisition': true,
    'files.autoSave': 'afterDelay',
  }),
  'project/lanewise.config.ts': 'export default { defines: { SIZE: 64 as number } };',
  'project/light.wesl': '// A point light.\nstruct Light { power: f32, color: vec3f }\n',
  'project/main.wesl': `import package::light::Light;

@group(0) @binding(0) var<storage, read_write> lights: array<Light>;

@compute @workgroup_size(constants::SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  let light = lights[indx];
  if light.power > 1.5 {
    lights[index].color = normalize(light.color);
  }
}
`,
  'project/page.js':
    'const code = /* wgsl */ `fn half(a: f32) -> f32 { return a / true; } // ends`;\nexport default code;\n',
};

// It packages what `npm run setup` has made. Set LANEWISE_SCREENSHOTS to a folder to see each step.
test('the packaged extension works in code-server', { timeout: 600_000 }, async (context) => {
  const [codeServer, executablePath] = [
    needProgram(context, 'code-server'),
    needProgram(context, 'chromium'),
  ];
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-vscode-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const home = join(import.meta.dirname, '..');
  execFileSync('npm', ['run', 'package'], { cwd: home });
  // With no gallery, it asks nothing of the network.
  const env = { PATH: `${dirname(codeServer)}:${process.env.PATH}`, HOME: folder, EXTENSIONS_GALLERY: '{}' };
  const flags = ['--user-data-dir', join(folder, 'data'), '--disable-telemetry', '--disable-update-check'];
  execFileSync(codeServer, [...flags, '--install-extension', join(home, 'lanewise.vsix')], { env });
  const server = spawn(
    codeServer,
    [...flags, '--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-workspace-trust'],
    {
      env,
      detached: true,
    },
  );
  onTestFinished(() => void process.kill(-server.pid, 'SIGKILL'));
  let log = '';
  server.stdout.on('data', (text) => (log += text));
  const address = () => /listening on (http:\S+)/.exec(log)?.[1];
  await expect.poll(address, PATIENCE).toBeDefined();

  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(`${address()}?folder=${join(folder, 'project')}`);
  const { LANEWISE_SCREENSHOTS: shots } = process.env;
  const shown = async (name: string, selector: string, hasText?: RegExp) => {
    try {
      await page.locator(selector, { hasText }).first().waitFor();
    } finally {
      if (shots) await page.screenshot({ path: join(shots, `${name}.png`) });
    }
  };
  const word = (text: RegExp) => page.locator('.view-line span span', { hasText: text }).first();
  const colorOf = (text: RegExp) => word(text).evaluate((node) => getComputedStyle(node).color);
  const keys = async (...list: string[]) => {
    for (const key of list) await page.keyboard.press(key);
  };
  const saved = (name: string) =>
    expect.poll(() => readFileSync(join(folder, 'project', name), 'utf8'), PATIENCE);

  await page.getByRole('treeitem', { name: 'main.wesl' }).dblclick();
  await shown('error', '.squiggly-error');
  expect(new Set(await Promise.all([/^\s*fn$/, /^normalize$/, /^1\.5$/].map(colorOf))).size).toBe(3);

  await word(/^indx$/).click();
  await shown('lightbulb', '.lightBulbWidget, .codicon-gutter-lightbulb-auto-fix');
  await keys('Shift+Alt+Period');
  await shown('hints', '.view-line', /divergent/);
  await shown('hints', '.view-line', /peak:\s\d+\sregisters/);

  await page
    .locator('.view-line', { hasText: /array</ })
    .locator('span span', { hasText: /^Light$/ })
    .click();
  await keys('Control+K', 'Control+I');
  await shown('hover', '.monaco-hover', /12\sbytes\sof\spadding/);

  await keys('Escape', 'F2');
  await page.locator('.rename-box input').fill('Lamp');
  await keys('Enter');
  await saved('light.wesl').toContain('struct Lamp');

  await word(/^normalize$/).click();
  await keys('End', 'Enter');
  await page.keyboard.type('_ = light.');
  await shown('completion', '.suggest-widget .monaco-list-row', /power/);

  await page.getByRole('treeitem', { name: 'page.js' }).dblclick();
  await shown('script', '.view-line', /half/);
  await keys('Control+Shift+M');
  await shown('script', '.markers-panel', /bool/);
  expect(await colorOf(/^f32$/)).not.toBe(await colorOf(/^return$/));
  await shown('script', '.markers-panel');
});
