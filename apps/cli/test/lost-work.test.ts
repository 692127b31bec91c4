import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { compile } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();

const shader = (n: number | string) =>
  `// The author's words.\n@fragment fn main() -> @location(0) f32 { return ${n}; }`;
const files = { 'a.wgsl': shader(1), 'b.wgsl': shader(2), 's/x.wgsl': shader(3), 's/s/x.wgsl': shader(4) };

test.for([
  ['opt a.wgsl -o a.wgsl', '--in-place'],
  ['opt . --out-dir .', '--in-place'],
  ['opt a.wgsl -o soft', '--in-place'],
  ['opt a.wgsl -o hard', '--in-place'],
  ['opt s/x.wgsl --out-dir .folder', '--in-place'],
  ['opt s --out-dir . --in-place', 'over the input s/x.wgsl'],
  ['opt a.wgsl --in-place --target spirv', 'what its name says'],
  ['opt a.wgsl -o ./a.wgsl --in-place --target spirv', 'what its name says'],
  ['opt a.wgsl --names b.wgsl', 'would replace b.wgsl'],
  ['opt a.wgsl -o new/c.txt --names .later', 'both be written'],
  ['reflect b.wgsl -o soft', 'would replace soft'],
  ['analyze b.wgsl -o a.wgsl', 'would replace a.wgsl'],
])('lanewise %s is refused, and changes no shader', ([call, message]) => {
  const { run, read, path } = inFolder(files);
  symlinkSync('a.wgsl', path('soft'));
  symlinkSync('s', path('.folder'));
  symlinkSync('new/c.txt', path('.later'));
  linkSync(path('a.wgsl'), path('hard'));
  expect(run(call)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(text);
});

test.for([
  ['grad k.wgsl -f square -o lib.wgsl', 'which k.wgsl uses'],
  ['grad k.wgsl -f square -o k.spv', 'writes WGSL'],
  ['tune k.wgsl --job job.json -o lib.wgsl', 'which k.wgsl uses'],
  ['tune k.wgsl --job job.json --in-place', 'lose its imports'],
  ['opt lib.wgsl --prelude common.wgsl --in-place', 'repeat its prelude'],
  ['opt --pipeline draw.wgsl -o lib.wgsl', 'which draw.wgsl uses'],
  ['opt --pipeline draw.wgsl --in-place', 'lose its imports'],
])('lanewise %s is refused, and changes no file of the project', ([call, message]) => {
  const project = {
    'lib.wgsl': 'fn square(x: f32) -> f32 { return x * x; }',
    'k.wgsl': `#include "lib.wgsl"
      @group(0) @binding(0) var<storage, read_write> x: f32;
      @compute @workgroup_size(1) fn main() { x = square(x); }`,
    'draw.wgsl': `#include "lib.wgsl"
      @vertex fn place() -> @builtin(position) vec4f { return vec4f(square(2)); }
      @fragment fn paint() -> @location(0) f32 { return square(3); }`,
    'common.wgsl': 'fn one() -> f32 { return 1; }',
    'job.json': '{}',
  };
  const { run, read } = inFolder(project);
  expect(run(call)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  for (const [name, text] of Object.entries(project)) expect(read(name)).toBe(text);
});

test('opt --in-place keeps a placeholder that is valid WGSL as it stands, and rewrites a file that has none', () => {
  const marked = shader('1 /*GAIN*/');
  const { run, read } = inFolder({
    ...files,
    'marked.wgsl': marked,
    'lanewise.config.mjs': "export default { replace: { '/*GAIN*/': '* 2' } };",
  });
  expect(run('opt marked.wgsl --in-place')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("lose its placeholder '/*GAIN*/'"),
  });
  expect(read('marked.wgsl')).toBe(marked);
  expect(run('opt a.wgsl --in-place').status).toBe(0);
  expect(read('a.wgsl')).toBe(compile(shader(1)).code);
});

test.for(['-o s/x.wgsl s/x.wgsl', 's --out-dir s', 's'])('opt --in-place %s replaces the input', (call) => {
  const { run, read } = inFolder(files);
  expect(run(`opt --in-place ${call}`).status).toBe(0);
  expect(read('s/x.wgsl')).toBe(compile(shader(3)).code);
});

test.for(['opt a.wgsl > a.wgsl', 'opt - < a.wgsl > a.wgsl', 'opt - -o a.wgsl < a.wgsl'])(
  '%s fails',
  (call) => {
    const { path, executable } = inFolder(files);
    const args = ['-c', `"$0" "$1" ${call}`, process.execPath, executable];
    expect(spawnSync('sh', args, { cwd: path('.') }).status).toBe(2);
  },
);

test('a read-only output stays', () => {
  const { run, read, path } = inFolder(files);
  chmodSync(path('b.wgsl'), 0o444);
  expect(run('opt a.wgsl -o b.wgsl')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  expect(read('b.wgsl')).toBe(shader(2));
});

test('no stage of a pipeline is replaced unless both can be', () => {
  const { run, read, path } = inFolder({
    'v.wgsl': '@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }',
    'f.wgsl': shader(1),
    'out/v.wgsl': 'old',
    'out/f.wgsl': 'old',
  });
  chmodSync(path('out/f.wgsl'), 0o444);
  expect(run('opt --pipeline v.wgsl f.wgsl --out-dir out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  expect(read('out/v.wgsl')).toBe('old');
});

test('SPIR-V under a name that does not say so is not replaced by text', () => {
  const { run, read } = inFolder({
    'a.bin': new Uint8Array(compile(shader(1), { target: 'spirv' }).code.buffer),
  });
  const before = read('a.bin');
  expect(run('opt a.bin --in-place')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--target spirv'),
  });
  expect(read('a.bin')).toBe(before);
  expect(run('opt a.bin --in-place --target spirv').status).toBe(0);
});

test("an earlier output's map goes, and another file of such a name stays", () => {
  const { run, read, path } = inFolder({ ...files, 'out/b.wgsl.map': 'notes' });
  run('opt a.wgsl --out-dir out --source-map');
  expect(existsSync(path('out/a.wgsl.map'))).toBe(true);
  run('opt a.wgsl b.wgsl --out-dir out');
  expect(existsSync(path('out/a.wgsl.map'))).toBe(false);
  expect(read('out/b.wgsl.map')).toBe('notes');
});

test('a search takes any case, follows links, ends in a cycle and reports a link to nothing', () => {
  const { run, path } = inFolder({
    'src/U.WGSL': shader(1),
    'lib/l.wgsl': shader(2),
    'src/node_modules/n.wgsl': '',
  });
  mkdirSync(path('src/folder.wgsl'));
  symlinkSync('absent.wgsl', path('src/dangling.wgsl'));
  symlinkSync('../lib', path('src/lib'));
  symlinkSync('../src', path('lib/back'));
  const { status, stdout } = run('check src --json');
  expect(status).toBe(2);
  expect(JSON.parse(stdout).files.map(({ file, ok }) => `${file} ${ok}`)).toEqual([
    'src/U.WGSL true',
    'src/dangling.wgsl false',
    'src/lib/l.wgsl true',
  ]);
});
