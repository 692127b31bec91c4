import { spawnSync } from 'node:child_process';
import { generateBindings } from '@lanewise/bindings';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();
const shader = `struct Params { scale: f32, shift: vec2f }
@group(0) @binding(0) var<uniform> params: Params;
@fragment fn main() -> @location(0) vec2f { return params.shift * params.scale; }`;

test("the output's name chooses TypeScript, JavaScript with declarations, or declarations alone", () => {
  const { run, read, path } = inFolder({ 'a.wgsl': shader });
  for (const call of ['-o a.ts', '-o b.mjs', '--dts']) run(`types a.wgsl --minify=all ${call}`);
  const { typescript, javascript, declarations } = generateBindings(shader, { minify: 'all' });
  expect(['a.ts', 'b.mjs', 'b.d.mts', 'a.wgsl.d.ts'].map(read)).toEqual([
    typescript,
    javascript,
    declarations,
    declarations,
  ]);
  const script = `import { structs } from './b.mjs';
    console.log(...new Float32Array(structs.Params.pack({ scale: 1, shift: [2, 3] })));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: path('.') });
  expect(stdout.toString()).toBe('1 0 2 3\n');
});

test("an earlier output is replaced, and the author's own script is not", () => {
  const { run, read } = inFolder({
    'a.wgsl': shader,
    'mine.ts': 'mine',
    'a.ts': generateBindings('').typescript,
  });
  expect(run('types a.wgsl -o a.ts').status).toBe(0);
  expect(read('a.ts')).toContain('Params');
  expect(run('types a.wgsl -o mine.ts').status).toBe(2);
  expect(read('mine.ts')).toBe('mine');
  expect(run('types -', 'fn f( {').status).toBe(1);
});
