import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bundleSize, WGSL_BUNDLE_LIMIT } from '../src/bundle-size.js';
import { codeBlocks } from '../src/markdown.js';
import { members, publishedMembers, ROOT, readText } from '../src/members.js';
import { run } from '../src/shell.js';

test.each(publishedMembers())('$folder is fit to publish', ({ folder, manifest }) => {
  expect(manifest).toMatchObject({
    license: 'MIT',
    sideEffects: false,
    exports: { '.': { types: expect.any(String) } },
    scripts: { prepack: expect.stringContaining('stage.js') },
    publishConfig: { directory: '.pack', linkDirectory: false },
  });
  expect(codeBlocks(readText(`${folder}/README.md`), 'ts')[0]).toContain('assert');
});

test('compile for WGSL stays within its budget of bytes', () => {
  const { gzipped } = bundleSize('@lanewise/compiler/wgsl', join(ROOT, 'packages/compiler'), [
    '@lanewise/source',
  ]);
  expect(gzipped).toBeLessThanOrEqual(WGSL_BUNDLE_LIMIT);
});

test('a changeset bumps its package, and only the dependants whose range it leaves', () => {
  const copy = mkdtempSync(join(tmpdir(), 'lanewise-changeset-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const manifests = members().map(({ folder }) => `${folder}/package.json`);
  for (const path of ['package.json', 'pnpm-workspace.yaml', '.changeset/config.json', ...manifests])
    cpSync(join(ROOT, path), join(copy, path));
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  writeFileSync(join(copy, '.changeset/a.md'), "---\n'@lanewise/regalloc': major\n---\n\nA change.\n");
  run(copy, process.execPath, 'node_modules/@changesets/cli/bin.js', 'version');

  const bumped = members().filter(
    ({ folder, manifest }) =>
      JSON.parse(readFileSync(join(copy, folder, 'package.json'), 'utf8')).version !== manifest.version,
  );
  const expected = publishedMembers().filter(
    ({ manifest: { name, dependencies } }) =>
      name === '@lanewise/regalloc' || dependencies?.['@lanewise/regalloc'],
  );
  expect(expected.length).toBeGreaterThan(1);
  expect(bumped.map(({ folder }) => folder)).toEqual(expected.map(({ folder }) => folder));
});

test('an install from git, which is of the root, gets what the package lanewise declares', () => {
  const [root, own] = ['package.json', 'apps/cli/package.json'].map((path) => JSON.parse(readText(path)));
  for (const key of ['name', 'dependencies', 'optionalDependencies']) expect(root[key]).toEqual(own[key]);
  expect(Object.keys(root.exports)).toEqual(Object.keys(own.exports));
});
