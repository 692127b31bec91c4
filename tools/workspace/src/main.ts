// Packs the built workspace, and uses it from empty folders outside the checkout.
import assert from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { bundleSize, WGSL_BUNDLE_LIMIT } from './bundle-size.js';
import {
  checkContents,
  checkOlderTypeScript,
  checkOnePackage,
  checkTypes,
  runExamples,
} from './installed.js';
import { type Manifest, publishedMembers, ROOT, readText } from './members.js';
import { projectWith, run } from './shell.js';

const ALGORITHMS = ['cfg', 'dataflow', 'ssa', 'liveness', 'regalloc', 'uniformity'];

const { values } = parseArgs({ options: { 'no-git': { type: 'boolean' } } });
const root: Manifest = JSON.parse(readText('package.json'));
const manifests = publishedMembers().map(({ manifest }) => manifest);
const scratch = mkdtempSync(join(tmpdir(), 'lanewise-packages-'));
const tarballOf = ({ name, version }: Manifest): string =>
  join(scratch, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);

async function step(title: string, work: () => unknown): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`ok  ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
}

/** A package with those of the workspace that it needs. */
function withDependencies(name: string): Manifest[] {
  const names = new Set([name]);
  for (const next of names)
    for (const other of Object.keys(manifests.find((known) => known.name === next)?.dependencies ?? {}))
      names.add(other);
  return manifests.filter((manifest) => names.has(manifest.name));
}

await step(`pack ${manifests.length} packages`, () => {
  const filters = publishedMembers().map(({ folder }) => `--filter=./${folder}`);
  run(ROOT, 'npx', '--yes', root.packageManager as string, ...filters, 'pack', '--pack-destination', scratch);
});

const project = join(scratch, 'everything');
// The example of @lanewise/unplugin needs a bundler.
await step('install them all', () =>
  projectWith(project, [
    ...manifests.map(tarballOf),
    `esbuild@${root.devDependencies?.esbuild}`,
    'typescript@5.9',
    '--omit=optional',
  ]),
);
await step('publint, licences and links', () =>
  Promise.all(manifests.map((manifest) => checkContents(project, manifest))),
);
await step('examples, types with isolatedModules, and exports', () =>
  checkTypes(
    project,
    manifests,
    manifests.flatMap((manifest) => runExamples(project, manifest)),
  ),
);
await step('types under TypeScript 5.9', () => checkOlderTypeScript(project));
const { gzipped } = bundleSize('@lanewise/compiler/wgsl', project);
await step(`compile for WGSL bundles to ${gzipped} bytes, gzipped`, () =>
  assert.ok(gzipped <= WGSL_BUNDLE_LIMIT, `${gzipped} bytes`),
);

for (const manifest of manifests.filter(({ name }) => ALGORITHMS.includes(name.replace('@lanewise/', '')))) {
  const needed = withDependencies(manifest.name);
  await step(`${manifest.name} with only ${needed.length - 1} more of ours`, () => {
    const alone = projectWith(join(scratch, manifest.name), needed.map(tarballOf));
    checkTypes(alone, [manifest], runExamples(alone, manifest));
  });
}

const vite = `vite@${JSON.parse(readText('examples/typed-vite/package.json')).devDependencies.vite}`;
const sources = {
  tarball: tarballOf(manifests.find(({ name }) => name === 'lanewise') as Manifest),
  ...(!values['no-git'] && { git: `git+${pathToFileURL(ROOT)}` }),
};
for (const [kind, source] of Object.entries(sources)) {
  await step(`lanewise alone, from ${kind}: the command line, the API and the plugin`, () =>
    checkOnePackage(projectWith(join(scratch, kind), [source, vite])),
  );
}
// After a failure the folder stays, to be looked into.
rmSync(scratch, { recursive: true });
