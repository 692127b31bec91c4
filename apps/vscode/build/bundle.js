// Builds the extension into dist/: its client, its grammars, and a copy of the command line that needs nothing installed.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { NOTICE_SEPARATOR, noticesOf } from '../../cli/build/licenses.js';
import { grammars } from './grammars.js';

const home = join(import.meta.dirname, '..');
const dist = join(home, 'dist');
const cli = '../cli/dist';
const shared = {
  absWorkingDir: home,
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  metafile: true,
};

rmSync(join(dist, 'server'), { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: ['src/extension.ts'],
    outfile: 'dist/extension.cjs',
    external: ['vscode'],
  }),
  build({
    ...shared,
    // The server finds its thread, and the modules that it lends to a config file, by these names.
    entryPoints: ['lanewise', 'lsp-worker', 'hooks', 'index', 'exports/**/*'].map(
      (name) => `${cli}/${name}.js`,
    ),
    entryNames: '[dir]/[name]',
    outbase: cli,
    outdir: 'dist/server',
    splitting: true,
    format: 'esm',
    banner: {
      js: "import { createRequire as __require } from 'node:module'; const require = __require(import.meta.url);",
    },
    // Only other commands and the bundler plugins load these.
    external: ['webgpu', 'workerpool', 'unplugin', 'jiti', '@rollup/pluginutils'],
    // Each chunk must run in its turn, though the package says that none has side effects.
    ignoreAnnotations: true,
  }),
]);
writeFileSync(join(dist, 'server/package.json'), '{ "type": "module" }\n');
for (const [name, grammar] of Object.entries(grammars))
  writeFileSync(join(dist, `${name}.json`), JSON.stringify(grammar));

const own = ['../../LICENSE', `${cli}/licenses.txt`].map((path) => readFileSync(join(home, path), 'utf8'));
writeFileSync(join(dist, 'licenses.txt'), [...own, ...noticesOf(home, builds)].join(NOTICE_SEPARATOR));
