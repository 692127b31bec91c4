// What the manual shows besides the TypeScript examples and `lanewise` commands, which tools/workspace runs.
import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { builtinPasses, check, compile, formatDiagnostic, reflect, wrapDevice } from '@lanewise/compiler';
import { dawnError } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { withErrors } from '@lanewise/webgpu/runtime';
import { expect, test, vi } from 'vitest';
import { useCli } from '../../../apps/cli/test/cli.js';
import { codeBlocks, linksOf } from '../../workspace/src/markdown.js';
import { findFiles, readText } from '../../workspace/src/members.js';

const inFolder = useCli();
const blocksOf = (page: string, language: string) => codeBlocks(readText(page), language);
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

/** Runs a block with these names in scope, and gives the value of the expression `result`. */
function evaluate(block: string, scope: object, result: string) {
  const body = `return (async () => { ${block}; return ${result}; })();`;
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}

const pages = findFiles(['*.md', 'docs/*.md', '{apps,examples,packages,tools}/*/README.md']);

test('each link to a heading finds it', () => {
  const anchorsOf = (page: string) =>
    matches(readText(page), /^#+ (.*)/gm).map(
      (title) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')}`,
    );
  const broken = pages.flatMap((page) =>
    linksOf(readText(page))
      .filter(({ path, anchor }) => anchor && !anchorsOf(posix.join(page, '..', path)).includes(anchor))
      .map(({ path, anchor }) => `${page}: ${path}${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('each script and tool that a page names is there', () => {
  const text = pages.map(readText).join('');
  const scriptsOf = (folder: string) => JSON.parse(readText(`${folder}/package.json`)).scripts;
  for (const [, name, folder = '.'] of text.matchAll(/npm run ([\w-]+)(?: --prefix ([\w/-]+))?/g))
    expect(scriptsOf(folder)).toHaveProperty([name]);
  const tools = new Set(matches(text, /node (\S+)\/dist\/main\.js/g));
  expect(findFiles([...tools].map((folder) => `${folder}/src/main.ts`))).toHaveLength(tools.size);
});

test("the README's before and after are the example and its output", () => {
  const [before, after] = blocksOf('README.md', 'wgsl');
  const source = readText('examples/blur.wgsl');
  expect(source).toContain(before);
  expect(compile(source).code).toContain(after);
});

test('the examples of reflect and wrapDevice work on a device', async (context) => {
  const device = await needDevice(context, 'null');
  const [reflecting] = blocksOf('docs/api.md', 'js');
  const wrapping = blocksOf('docs/wrap-device.md', 'js')[0].replace(/^import .*/m, '');
  const source = `@group(0) @binding(0) var<uniform> corner: vec4f;
    @group(1) @binding(0) var<storage> tint: vec4f;
    @vertex fn place() -> @builtin(position) vec4f { var copy = corner; return copy; }
    @fragment fn shade() -> @location(0) vec4f { return tint; }`;
  const layout = await evaluate(reflecting, { reflect, source, device }, 'layout');
  await withErrors(device, () => {
    const module = device.createShaderModule({ code: source });
    const fragment = { module, targets: [{ format: 'rgba8unorm' as const }] };
    device.createRenderPipeline({ layout, vertex: { module }, fragment });
  });

  const [createShaderModule, report] = [vi.fn(), vi.fn()];
  const adapter = { requestDevice: async () => ({ createShaderModule }) };
  const THREE = { WebGPURenderer: Object };
  const wrapped = await evaluate(wrapping, { wrapDevice, adapter, report, THREE }, 'device');
  for (const code of [source, 'fn']) wrapped.createShaderModule({ code });
  expect(createShaderModule.mock.calls).toEqual([[{ code: compile(source).code }], [{ code: 'fn' }]]);
  expect(report).toHaveBeenCalledOnce();
});

test('the uniformity error reads as shown', () => {
  const source = `var<workgroup> n: u32;
@compute @workgroup_size(8) fn main() {
  if n > 0 { workgroupBarrier(); }
}`;
  const [error] = check(source).diagnostics;
  expect([`${formatDiagnostic(error, source, { file: 'a.wgsl' })}\n`]).toEqual(
    blocksOf('docs/check.md', 'text'),
  );
});

test.each(['enable', 'requires'])('each name listed for %s is accepted, as by Dawn', async (directive) => {
  const [row] = matches(readText('docs/check.md'), new RegExp(`^\\| \`${directive}\` (.*)`, 'gm'));
  const source = `${directive} ${matches(row, /`(\w+)`/g).join(', ')};`;
  expect(check(source).diagnostics).toEqual([]);
  expect(await dawnError(source)).toBeUndefined();
});

test("analyze's report reads as shown", () => {
  const [source] = blocksOf('docs/analysis.md', 'wgsl');
  const [report] = blocksOf('docs/analysis.md', 'text');
  expect(inFolder({ 'window.wgsl': source }).run('analyze window.wgsl').stdout).toBe(report);
});

test('a reader who ports the GLSL of the guide gets the WGSL that it shows', (context) => {
  const glslang = needProgram(context, 'glslang');
  const [vertex, fragment] = blocksOf('docs/porting.md', 'glsl');
  const { path, read, run } = inFolder({ 'quad.vert': vertex, 'quad.frag': fragment });
  const follow = (session: string) => {
    for (const [, program, args] of session.matchAll(/^\$ (\w+) (.*)/gm)) {
      const { status } =
        program === 'lanewise' ? run(args) : spawnSync(glslang, args.split(' '), { cwd: path('.') });
      expect(status, args).toBe(0);
    }
  };
  const [converting, rebinding] = blocksOf('docs/porting.md', 'console');
  follow(converting);
  expect([read('wgsl/quad.frag.wgsl')]).toEqual(blocksOf('docs/porting.md', 'wgsl'));
  follow(rebinding);
  expect(read('wgsl/quad.frag.wgsl')).toContain('@binding(1) var albedo_sampler');
  expect(read('wgsl/quad.vert.wgsl')).toContain('@binding(2) var<uniform>');
});

test('the shader that is shown as wrongly refused is refused, and then fixed', async () => {
  const source = `@group(0) @binding(0) var<uniform> rows: u32;\n${blocksOf('docs/uniformity.md', 'wgsl')[0]}`;
  expect(check(source).diagnostics.map(({ code }) => code)).toEqual(['non-uniform-call']);
  expect(await dawnError(compile(source, { fixUniformity: true }).code)).toBeUndefined();
});

test('the sample of IR text compiles to WGSL that Dawn accepts', async () => {
  const [text] = blocksOf('docs/ir.md', 'text');
  expect(await dawnError(compile(text, { format: 'ir', verifyIr: true }).code)).toBeUndefined();
});

test('the page of passes lists each built-in pass, with its options and their defaults', () => {
  const spelled = (value: unknown) => (value === Infinity ? 'no limit' : value.toLocaleString('en-US'));
  const tables = matches(readText('docs/passes.md'), /^\| Pass .*?\n(?!\|)/gms).join('');
  const rows = [...tables.matchAll(/^\| `([a-z][a-z-]+)` +\|(.*)/gm)];
  const listed = rows.map(([, name, rest]) => [name, matches(rest, /`\w+` \([^)]*\)/g).sort()]);
  const actual = builtinPasses.map(({ name, options = {} }) => [
    name,
    Object.entries(options)
      .map(([key, value]) => `\`${key}\` (${spelled(value)})`)
      .sort(),
  ]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(actual));
});

test('the comment that forces unrolling does so', () => {
  const [loop] = blocksOf('docs/passes.md', 'wgsl');
  const isUnrolled = (statement: string) =>
    !compile(
      `@group(0) @binding(0) var<storage, read_write> state: u32;
      fn mix_round(x: u32, n: u32) -> u32 { return x * x + n; }
      @compute @workgroup_size(1) fn main() {\n${statement}}`,
      { level: 3 },
    ).code.includes('for (');
  expect([loop, loop.replace(/\/\/.*/, '')].map(isUnrolled)).toEqual([true, false]);
});

test.each([
  ['opt', []],
  ['check', []],
  ['reflect', []],
  ['types', ['bindings']],
  ['grad', ['derivatives']],
  ['analyze', ['analysis']],
  ['profile', ['profile']],
  ['tune', ['tune']],
  ['sanitize', ['sanitize']],
  ['run', ['jobs', 'debugging']],
  ['verify', ['verify']],
])('each option of lanewise %s is in the manual', (command, names) => {
  const known = ['cli', ...names].flatMap((name) => matches(readText(`docs/${name}.md`), /--[a-z-]+/g));
  const options = matches(inFolder().run(`${command} --help`).stdout, /^ {2}(?:-\w, )?(--[a-z-]+)/gm);
  expect(options).toContain('--format');
  expect(options.filter((option) => !known.includes(option))).toEqual([]);
});

test('the config file and the JSON of the command line are as shown', () => {
  const plugin = (name: string) =>
    `export default ({ severity = 'warning' } = {}) => ({ name: '${name}', passes: [{ name: '${name}', summary: '',
      runModule: (_, { report }) => report({ severity, message: '${name}' }) ?? false }] });`;
  const { run } = inFolder({
    'lanewise.config.js': blocksOf('docs/cli.md', 'js')[0],
    'node_modules/lanewise-plugin-a/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/lanewise-plugin-a/index.js': plugin('a'),
    'lint.ts': plugin('lint'),
    'valid.wgsl': 'const a = 1;',
    'a.wgsl': 'const a = 1;\nconst b: u32 = bad;',
  });
  expect(run('opt valid.wgsl').stderr).toMatch(/warning: a\b.*error: lint/s);

  const shown = JSON.parse(blocksOf('docs/cli.md', 'json')[0]);
  shown.diagnostics[0].message = expect.any(String);
  expect(JSON.parse(run('check a.wgsl --json').stdout)).toEqual(shown);
});
