import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Builds the CLI from source for one test file, and gives a function that makes a folder to run it in. */
export function useCli() {
  // Inside the package, so that the bundle finds the dependencies that stay outside it.
  const cache = join(import.meta.dirname, '../node_modules/.cache');
  let dist: string;
  beforeAll(() => {
    mkdirSync(cache, { recursive: true });
    dist = mkdtempSync(join(cache, 'cli-'));
    const { status, stderr } = spawnSync(process.execPath, [
      join(import.meta.dirname, '../build/bundle.js'),
      dist,
    ]);
    if (status !== 0) throw new Error(`the CLI does not build: ${stderr}`);
    writeFileSync(join(dist, 'package.json'), '{ "type": "module" }');
  });
  afterAll(() => rmSync(dist, { recursive: true, force: true }));

  return (files: Record<string, string | Uint8Array> = {}) => {
    const folder = mkdtempSync(join(tmpdir(), 'lanewise-cli-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const path = (name: string) => join(folder, name);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
    const executable = join(dist, 'lanewise.js');
    return {
      path,
      executable,
      read: (name: string) => readFileSync(path(name), 'utf8'),
      /** A string is split at its spaces. */
      run(args: string | string[], input?: string | Uint8Array) {
        const list = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
        const { status, stdout, stderr } = spawnSync(process.execPath, [executable, ...list], {
          cwd: folder,
          input,
          maxBuffer: 2 ** 28,
        });
        return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
      },
    };
  };
}
