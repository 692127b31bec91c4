import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files into a folder that lasts for one test, and gives the function that makes paths in it. */
export function project(files: Record<string, string | Uint32Array>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lanewise-unplugin-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name = '') => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return path;
}

/** The JavaScript that the manual shows: the config, the imports, the literal and hot reloading. */
export const manual = [
  ...readFileSync(new URL('../../../docs/bundlers.md', import.meta.url), 'utf8').matchAll(
    /^```js\r?\n(.*?)^```/gms,
  ),
].map(([, block]) => block);

/** Multiplies each of four words by `factor`. */
export const kernel = (factor: number | string) => `
@group(0) @binding(0) var<storage, read_write> words: array<u32, 4>;
fn scaled(value: u32) -> u32 { var factor = u32(${factor}); return value * factor; }
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
  words[index] = scaled(words[index]);
}`;
