import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runFileTest } from '@lanewise/pass-manager/testing';
import { expect, test } from 'vitest';
import { builtinPasses } from '../src/index.js';

// Each files/<pass>/<case>.lwir is a test. UPDATE_EXPECT=1 rewrites what they expect.
const folder = new URL('./files/', import.meta.url);
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.lwir'))
  .map((name) => name.replaceAll('\\', '/'));

test.each(names)('%s', (name) => {
  const file = new URL(name, folder);
  const { actual, expected, updated } = runFileTest(readFileSync(file, 'utf8'), builtinPasses);
  if (process.env.UPDATE_EXPECT) writeFileSync(file, updated);
  else expect(actual).toBe(expected);
});

test('every pass has a file test', () => {
  const tested = new Set(names.map((name) => name.split('/')[0]));
  expect(builtinPasses.map((pass) => pass.name).filter((name) => !tested.has(name))).toEqual([]);
});
