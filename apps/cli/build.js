// Bundles the CLI into dist/, or into the folder given: a launcher, two programs, and V8's code cache for each.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { build } from 'esbuild';

const here = import.meta.dirname;
const dist = resolve(process.argv[2] ?? join(here, 'dist'));
const manifest = JSON.parse(readFileSync(join(here, 'package.json'), 'utf8'));

// commander loads child_process, and with it net and streams, for subcommands that are other programs. We have none.
const withoutChildProcess = {
  name: 'without-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

mkdirSync(dist, { recursive: true });
writeFileSync(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
const launcher = join(dist, 'lanewise.js');
copyFileSync(join(here, 'launcher.cjs'), launcher);
chmodSync(launcher, 0o755);

// These two are loaded by themselves: the module hooks for plugins, and what a config file imports.
const { metafile } = await build({
  metafile: true,
  entryPoints: { hooks: join(here, 'src/plugins/hooks.ts'), config: join(here, 'src/config.ts') },
  outdir: dist,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  target: 'node20',
  minify: true,
  lineLimit: 200,
});

const bundled = Object.keys(metafile.inputs);

for (const name of ['shortcut', 'program']) {
  const { outputFiles, metafile } = await build({
    metafile: true,
    entryPoints: [join(here, `src/${name}.ts`)],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    conditions: ['@lanewise/source'],
    external: Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    }),
    define: {
      VERSION: JSON.stringify(manifest.version),
      'import.meta': 'importMeta',
    },
    minify: true,
    lineLimit: 200,
    plugins: [withoutChildProcess],
  });
  bundled.push(...Object.keys(metafile.inputs));

  // A script from the cache has no module loader, so the launcher lends it one. ASCII is the fastest text to read.
  const body = outputFiles[0].text
    .replace(/(?<![\w.'"`])import\(/g, 'importModule(')
    .replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  writeFileSync(
    join(dist, `${name}.js`),
    `(function (module, require, importModule, importMeta) {${body}\n})`,
  );

  // The cache holds only the functions that have run, so run what a typical call does.
  // It also says which of them got machine code, and V8 would make that again at once, even for one call.
  setFlagsFromString('--no-sparkplug');
  const { script, main } = createRequire(import.meta.url)(launcher).load(name);
  await main(['opt', join(here, 'warm-up.wgsl'), '-O2', '-o', devNull]);
  await main(['check', join(here, 'warm-up.wgsl')]);
  setFlagsFromString('--sparkplug');
  writeFileSync(join(dist, `${name}.cache`), script.createCachedData());
}

// The licences of the bundled packages ask to go wherever their code goes.
const homes = new Set(bundled.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...homes].sort().map((home) => {
  const { name, version, license } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const texts = readdirSync(home)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(home, file), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
});
writeFileSync(join(dist, 'licenses.txt'), notices.join('\n\n---\n\n'));
