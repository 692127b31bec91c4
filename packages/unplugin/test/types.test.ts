import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from './project.js';

test('imports of shaders have types', () => {
  const own = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url), 'utf8');
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'preserve',
    lib: ['es2023'],
    types: ['@lanewise/unplugin/client'],
  };
  const path = project({
    'node_modules/@lanewise/unplugin/package.json': own('package.json'),
    'node_modules/@lanewise/unplugin/client.d.ts': own('client.d.ts'),
    'node_modules/@lanewise/compiler/index.d.ts': 'export interface SourceMap { version: 3 }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'main.ts': `import text, { map } from './a.wgsl';
      import binary, { names } from './b.spv';
      export const right: [string, string, string, 3 | undefined] = [text, binary, names.a, map?.version];
      export const wrong: number = binary;`,
  });
  const tsc = join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: path(), encoding: 'utf8' });
  expect(stdout.trim()).toBe(
    "main.ts(4,20): error TS2322: Type 'string' is not assignable to type 'number'.",
  );
});
