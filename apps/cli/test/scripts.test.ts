import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();
const entry = (body: string) => `@compute @workgroup_size(1) fn main() { ${body} }`;
const broken = `device.createShaderModule({ code: \`${entry('absent();')}\` });`;

test('check takes a project: its shaders, scripts and pages', () => {
  const { run } = inFolder({
    'a.wgsl': entry(''),
    'index.html': `<script>\n${broken}</script>`,
    'src/common.ts': 'export const common = /* wgsl */ `fn helper() {}`;',
    'src/main.ts': `export const main = /* wgsl */ \`${entry('helper();')}\`;`,
    'src/plain.ts': 'export const nothing = 0;',
    'dist/bundle.js': broken,
  });
  const { status, stdout } = run('check . --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    files: [
      { file: 'a.wgsl', ok: true, shaders: 1 },
      { file: 'index.html', ok: false, shaders: 1 },
      { file: 'src/common.ts', ok: true, shaders: 0, fragments: 1 },
      { file: 'src/main.ts', ok: true, shaders: 0, fragments: 1 },
    ],
    diagnostics: [{ file: 'index.html', line: 2, column: broken.indexOf('absent') + 1 }],
  });
  expect(run('check src/plain.ts').stderr).toBe(
    'Checked 1 file, with 0 shaders and 0 fragments: none failed.\n',
  );
});

test('a folder of scripts with no shader is no success', () => {
  expect(inFolder({ 'a.js': '' }).run('check .')).toMatchObject({
    status: 2,
    stderr: 'error: there is no shader in .\n',
  });
});

test('limits come from the config file and from flags, and --lint reaches literals', () => {
  const shader = '@compute @workgroup_size(512) fn main() { let idle = 1; }';
  const { run } = inFolder({
    'a.wgsl': shader,
    'b.js': `device.createShaderModule({ code: '${shader}' });`,
    'big.mjs': 'export default { limits: { maxComputeWorkgroupSizeX: 512, maxBufferSize: 1 } };',
  });
  const codes = (flags: string) =>
    JSON.parse(run(`check . --json ${flags}`).stdout).diagnostics.map(({ code }) => code);
  expect(codes('')).toEqual(Array(4).fill('device-limit'));
  expect(codes('--config big.mjs --limit maxComputeInvocationsPerWorkgroup=512 --lint')).toEqual(
    Array(2).fill('unused-declaration'),
  );
  expect(run('check . --limit maxBindGroup=8').status).toBe(2);
});

test('other commands take the only shader of a script, or the one on a line', () => {
  const kernel = (name: string) =>
    `@group(0) @binding(0) var<storage, read_write> ${name}: u32;\n${entry(`${name} = 1 + 1;`)}`;
  const create = (name: string) => `device.createShaderModule({ code: \`${kernel(name)}\` });\n`;
  const page = `<p>größe</p>\n<script>\n${create('first')}${create('second')}</script>`;
  const { run, read } = inFolder({ 'a.js': create('only'), 'a.html': page });
  expect(run('opt a.js').stdout).toContain('only = 2u;');
  expect(run('reflect a.html --line 6').stdout).toContain('second');
  expect(run('verify a.html --line 3 --runs 1').status).toBe(0);
  expect(run('analyze a.html')).toMatchObject({ status: 2, stderr: expect.stringContaining('lines 3, 5') });
  expect(run('opt a.html --line 3 --in-place').status).toBe(2);
  expect(read('a.html')).toBe(page);
});

test('a directive is expanded in a marked module, and refused in what goes straight to the browser', () => {
  const text = `\`#include "lib.wgsl"\n${entry('helper();')}\``;
  const { run } = inFolder({
    'lib.wgsl': 'fn helper() {}',
    'a.js': `device.createShaderModule({ code: /* wgsl:module */ ${text} });`,
    'b.js': `device.createShaderModule({ code: ${text} });`,
  });
  expect([run('check a.js').status, run('check b.js').status]).toEqual([0, 1]);
});
