import { compile, originalPosition } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();

const KERNEL = '@compute @workgroup_size(1) fn main() { result = value(); }';
const BINDING = '@group(0) @binding(0) var<storage, read_write> result: u32;';

const FILES = {
  'src/main.wesl': `import package::deep::value;\n${KERNEL}`,
  'src/deep.wesl':
    '#import scale\nfn value() -> u32 {\n  @if(BIG) return lib::n::k * SCALE; @else return 1;\n}',
  'inc/scale.wgsl': '#define SCALE constants::N',
  'vendor/n.wesl': 'const k = 6;',
  'pre.wgsl': BINDING,
};
const FLAGS = '-D BIG -DN=7 -I inc --package lib=vendor --prelude pre.wgsl';

test('each command takes the same flags', () => {
  const { run } = inFolder(FILES);
  expect(run(`opt src/main.wesl ${FLAGS}`).stdout).toBe(
    compile(`${BINDING} ${KERNEL.replace('value()', '42')}`).code,
  );
  for (const command of ['check --lint', 'analyze --source', 'reflect', 'types', 'verify'])
    expect(run(`${command} src/main.wesl ${FLAGS}`)).toMatchObject({ status: 0 });
  expect(run('check src/main.wesl -I gone')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone'),
  });
});

test('a source map leads to each file from its own folder', () => {
  const { run, read } = inFolder(FILES);
  run(`opt src/main.wesl ${FLAGS} -O0 --source-map -o out/a.wgsl`);
  const map = JSON.parse(read('out/a.wgsl.map'));
  const placeOf = (text: string) =>
    originalPosition(map, {
      lineNum:
        read('out/a.wgsl')
          .split('\n')
          .findIndex((line) => line.includes(text)) + 1,
      linePos: 1,
    });
  expect(['var<storage', 'return', 'result ='].map(placeOf)).toMatchObject([
    { file: '../pre.wgsl', line: 1 },
    { file: '../src/deep.wesl', line: 3, column: 12 },
    { file: '../src/main.wesl', line: 2 },
  ]);
});

test('no output replaces a file that the shader uses, or loses its imports', () => {
  const { run, read } = inFolder(FILES);
  for (const output of ['-o src/deep.wesl', '-o pre.wgsl', '--in-place'])
    expect(run(`opt src/main.wesl ${FLAGS} ${output}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would replace'),
    });
  for (const [name, text] of Object.entries(FILES)) expect(read(name)).toBe(text);
});

test('check takes a whole project: each variant, included files as parts, and literals', () => {
  const { run } = inFolder({
    'lanewise.config.js': `export default { includePaths: ['shared'], defines: { N: 1 },
      files: { 'a.wgsl': { variants: { plain: {}, wide: { WIDE: true }, wider: { WIDE: true, N: 2 } } } } };`,
    'a.wgsl': '#import first\n#import second\nconst a = second;',
    'app.js': 'export default /* wgsl */ `#import first\n@compute @workgroup_size(first * N) fn main() {}`;',
    'shared/first.wgsl': 'const first = 1;',
    'shared/second.wgsl': 'const second = first;\r\n#ifdef WIDE\r\n/* é */ const wrong: u32 = 1.5;\r\n#endif',
  });
  const { status, stdout } = run('check . --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    files: [
      { file: 'a.wgsl', ok: false, shaders: 1 },
      { file: 'app.js', ok: true, shaders: 1 },
      { file: 'shared/first.wgsl', ok: true, shaders: 0 },
      { file: 'shared/second.wgsl', ok: true, shaders: 0 },
    ],
    diagnostics: [{ file: 'shared/second.wgsl', line: 3, column: 15, variants: ['wide', 'wider'] }],
  });
  expect(run('check a.wgsl').stderr).toMatch(
    /shared\/second.wgsl:3:15.*const wrong.*variants 'wide', 'wider'/s,
  );
  expect(run('check . --variant plain').status).toBe(0);
  expect(run('opt a.wgsl --variant narrow')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('plain, wide, wider'),
  });
});

test('files that only include each other are not taken for parts', () => {
  const { run } = inFolder({ 'a.wgsl': '#include "b.wgsl"', 'b.wgsl': '#include "a.wgsl"' });
  expect(run('check .')).toMatchObject({ status: 1, stderr: expect.stringContaining('includes itself') });
});
