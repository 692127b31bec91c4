import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readWgsl } from '@lanewise/wgsl';
import { expect, onTestFinished, test } from 'vitest';
import { Project, type SourceRequest } from '../src/index.js';

function folderWith(files: Record<string, string>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lanewise-project-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function answerIn(project: Project, path: string, request?: SourceRequest): number {
  const text = project.readFile(path) as string;
  const { module, diagnostics } = readWgsl(project.sourceOf(path, text, request));
  expect(diagnostics).toEqual([]);
  return Number(module?.declared.constants.find(({ name }) => name === 'answer')?.value);
}

const bundle = (modules: Record<string, string>) =>
  `throw new Error('this must not run'); export const weslBundle = { name: 'x', modules: ${JSON.stringify(modules)} };`;

test('wesl.toml names the root and the dependencies, and libraries come from npm', async () => {
  const folder = folderWith({
    'app/wesl.toml': `[package]\nedition = "2026_pre"\nroot = "gpu"\n[dependencies]\nmine = { path = "../mine" }\nfun = { package = "@me/fun-stuff" }`,
    'app/gpu/deep/main.wesl': 'const answer = package::a::k + mine::b::k + fun::k + big_lib::math::c::k;',
    'app/gpu/a.wesl': 'const k = 1;',
    'mine/wesl.toml': 'edition = "2026_pre"',
    'mine/shaders/b.wesl': 'const k = 10;',
    'app/package.json': '{ "dependencies": { "@me/fun-stuff": "1", "big-lib": "1" } }',
    'app/node_modules/@me/fun-stuff/package.json': '{ "name": "@me/fun-stuff", "exports": "./b.js" }',
    'app/node_modules/@me/fun-stuff/b.js': bundle({ 'lib.wgsl': 'const k = 100;' }),
    'store/node_modules/big-lib/package.json':
      '{ "name": "big-lib", "exports": { "./*": { "import": "./dist/*/b.js" } } }',
    'store/node_modules/big-lib/dist/math/c/b.js': bundle({
      'math/c.wesl': 'const k = big_lib::d::k + inner::e::k;',
    }),
    'store/node_modules/big-lib/dist/d/b.js': bundle({ 'd.wesl': 'const k = 1000;' }),
    'store/node_modules/inner/package.json': '{ "name": "inner" }',
    'store/node_modules/inner/e.wesl': 'const k = 10000;',
  });
  symlinkSync(
    join(folder, 'store/node_modules/big-lib'),
    join(folder, 'app/node_modules/big-lib'),
    'junction',
  );
  const project = await Project.open({ folder });
  expect(answerIn(project, 'app/gpu/deep/main.wesl')).toBe(11111);
  expect(answerIn(project, join(folder, 'app/gpu/deep/main.wesl'))).toBe(11111);
  expect(project.readFile('store/node_modules/big-lib/d.wesl')).toBe('const k = 1000;');
});

test('settings come from the config, then its files, a variant, and the caller', async () => {
  const folder = folderWith({
    'lanewise.config.ts': `import { defineConfig } from 'lanewise';
      const A: number = 1;
      export default defineConfig({ level: 3, defines: { A, B: 1, C: 1, D: 1 }, includePaths: ['inc'],
        files: { 'a.wgsl': { defines: { B: 2, C: 2, D: 2 }, prelude: ['p.wgsl'], variants: { v: { C: 3, D: 3 } } } } });`,
    'src/a.wgsl': '#import i\nconst answer = A * 1000 + B * 100 + C * 10 + D + i + p;',
    'inc/i.wgsl': 'const i = 10000;',
    'p.wgsl': 'const p = 100000;',
  });
  const project = await Project.open({ folder, given: { defines: { D: 4 } } });
  const reads: string[] = [];
  expect(answerIn(project, 'src/a.wgsl', { variant: 'v', onRead: ({ path }) => reads.push(path) })).toBe(
    111234,
  );
  expect(reads).toEqual(
    expect.arrayContaining(['p.wgsl', 'src/i.wgsl', 'inc/i.wgsl'].map((name) => join(folder, name))),
  );
  expect([project.variantsOf('src/a.wgsl'), project.variantsOf('b.wgsl')]).toEqual([['v'], []]);
  expect(project.sourceOf('b.wgsl', 'const plain = 1;')).toBe('const plain = 1;');
  expect(() => project.sourceOf('src/a.wgsl', '', { variant: 'w' })).toThrow("has no variant 'w'; it has v");

  const config = join(folder, 'lanewise.config.ts');
  writeFileSync(config, readFileSync(config, 'utf8').replace('= 1;', '= 9;'));
  expect(answerIn(await Project.open({ folder }), 'src/a.wgsl')).toBe(119222);
});

test("the caller's files and variants go over the caller's defines", async () => {
  const text = 'const answer = A * 10 + B;';
  const project = await Project.open({
    folder: folderWith({ 'a.wgsl': text, 'b.wgsl': text }),
    given: { defines: { A: 1, B: 1 }, files: { 'a.wgsl': { defines: { A: 2 } } }, variants: { v: { B: 3 } } },
  });
  expect(answerIn(project, 'b.wgsl')).toBe(11);
  expect(answerIn(project, 'a.wgsl')).toBe(21);
  expect(answerIn(project, 'a.wgsl', { variant: 'v' })).toBe(23);
});

test.each([
  ["export default { prelude: 'a.wgsl' };", 'prelude must be a list of files'],
  ['export default { files: { a: { define: {} } } };', "files['a'] has an unknown key 'define'"],
  ['export default {', 'cannot load'],
])('the config %s is refused', async (text, message) => {
  await expect(Project.open({ folder: folderWith({ 'lanewise.config.js': text }) })).rejects.toThrow(message);
});
