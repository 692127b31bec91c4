import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const SHADER = '@fragment fn main() -> @location(0) f32 { var x = 2.0; return x * 3.0; }';
const cli = useCli();

/** A project with a temporary folder of its own. */
function project() {
  const { path, executable } = cli({ 'a.wgsl': SHADER });
  mkdirSync(path('tmp'));
  const folder = path(`tmp/lanewise-code-cache-${process.getuid?.() ?? 'user'}`);
  const compiles = (env: NodeJS.ProcessEnv = {}, flags: string[] = []): void => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, executable, 'opt', 'a.wgsl'], {
      cwd: path('.'),
      env: { TMPDIR: path('tmp'), TEMP: path('tmp'), ...env },
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('return 6');
  };
  return { path, folder, compiles, caches: () => readdirSync(folder).map((name) => join(folder, name)) };
}

test('a run leaves one cache, which holds nothing of its shader', () => {
  const { compiles, caches } = project();
  compiles();
  compiles();
  expect(caches()).toHaveLength(1);
  expect(readFileSync(caches()[0]).includes('x * 3.0')).toBe(false);
});

test('a cache that is cut short, is no cache or is for other flags is replaced', () => {
  const { compiles, caches } = project();
  compiles();
  const [cache] = caches();
  const whole = readFileSync(cache);
  for (const damaged of [whole.subarray(0, whole.length >> 1), Buffer.from('junk'), Buffer.alloc(0)]) {
    writeFileSync(cache, damaged);
    compiles();
    expect(statSync(cache).size).toBeGreaterThan(whole.length * 0.9);
  }
  const { ino } = statSync(cache);
  compiles({}, ['--no-opt']);
  expect(statSync(cache).ino).not.toBe(ino);
});

test.runIf(process.getuid)('a folder that others can write to is not used', () => {
  const { folder, compiles, caches } = project();
  mkdirSync(folder);
  chmodSync(folder, 0o777);
  compiles();
  expect(caches()).toEqual([]);
});

test('a run needs no cache', () => {
  const { path, compiles } = project();
  compiles({ NODE_DISABLE_COMPILE_CACHE: '1' });
  compiles({ TMPDIR: path('a.wgsl'), TEMP: path('a.wgsl') });
  expect(readdirSync(path('tmp'))).toEqual([]);
});
