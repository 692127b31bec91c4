// Bundles the package into dist/, or into the folder given. Its entries share chunks, so a process has one copy of each module.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { exported, fileOf, forwarder, home, manifestIn } from './exports.js';
import { NOTICE_SEPARATOR, noticesOf } from './licenses.js';

const dist = resolve(process.argv[2] ?? join(home, 'dist'));
const manifest = manifestIn(home);
const withCode = [...exported].filter(([, specifier]) => fileOf(specifier, 'default'));

// If a package's own index were an entry, whatever imports one name from it would load all of it.
const forwarders = {
  name: 'forwarders',
  setup(bundler) {
    bundler.onResolve({ filter: /^forward:/ }, ({ path }) => ({
      path: path.replace('forward:', ''),
      namespace: 'forward',
    }));
    bundler.onLoad({ filter: /./, namespace: 'forward' }, ({ path }) => ({
      contents: forwarder(path),
      resolveDir: home,
    }));
  },
};

for (const old of globSync(['*', 'exports/**'], { cwd: dist, absolute: true })) rmSync(old);

const common = {
  absWorkingDir: home,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  conditions: ['@lanewise/source'],
  mainFields: ['module', 'main'],
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  define: { VERSION: JSON.stringify(manifest.version), EXPORTS: JSON.stringify(JSON.stringify(withCode)) },
  minify: true,
  lineLimit: 200,
  metafile: true,
};

// V8 can cache the code of a script, but not that of a module. `src/code-cache.ts` runs this one.
const script = await build({
  ...common,
  entryPoints: ['src/short-commands.ts'],
  entryNames: '[name]-[hash]',
  outdir: dist,
  format: 'cjs',
  banner: { js: '(function (module, require, scriptUrl) {' },
  footer: { js: '})' },
  external: common.external.filter((name) => name !== 'commander'),
  define: { ...common.define, 'import.meta.url': 'scriptUrl' },
  supported: { 'dynamic-import': false },
});
const [scriptPath] = Object.keys(script.metafile.outputs);

const modules = await build({
  ...common,
  entryPoints: {
    'all-commands': 'src/all-commands.ts',
    index: 'src/index.ts',
    worker: 'src/many/worker.ts',
    'lsp-worker': 'src/lsp/worker.ts',
    hooks: 'src/plugins/hooks.ts',
    ...Object.fromEntries(withCode.map(([path, specifier]) => [`exports/${path}`, `forward:${specifier}`])),
  },
  plugins: [forwarders],
  outdir: dist,
  splitting: true,
  format: 'esm',
});

// The executable only chooses between the script and the modules, and shares no chunk with them.
await build({
  ...common,
  entryPoints: ['src/lanewise.ts'],
  outdir: dist,
  format: 'esm',
  external: ['./all-commands.js'],
  define: { SCRIPT: JSON.stringify(basename(scriptPath)) },
});

writeFileSync(join(dist, 'licenses.txt'), noticesOf(home, [modules, script]).join(NOTICE_SEPARATOR));
