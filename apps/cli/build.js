// Bundles the package into dist/, or into the folder given. Its entries share chunks, so each module exists once.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';

const here = import.meta.dirname;
const dist = resolve(process.argv[2] ?? join(here, 'dist'));
const manifest = JSON.parse(readFileSync(join(here, 'package.json'), 'utf8'));

for (const old of globSync('*', { cwd: dist, absolute: true })) rmSync(old);

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: [
    'src/lanewise.ts',
    'src/config.ts',
    'src/many/worker.ts',
    'src/plugins/hooks.ts',
    'src/exports/*.ts',
  ],
  entryNames: '[name]',
  outdir: dist,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  conditions: ['@lanewise/source'],
  mainFields: ['module', 'main'],
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  define: { VERSION: JSON.stringify(manifest.version) },
  // The CommonJS packages in the bundle reach Node's modules through this.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  minify: true,
  lineLimit: 200,
  metafile: true,
});

// The licences of the bundled packages ask to go wherever their code goes.
const homes = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const notices = [...homes].sort().map((path) => {
  const home = join(here, path);
  const { name, version, license } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const texts = readdirSync(home)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(home, file), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
});
writeFileSync(join(dist, 'licenses.txt'), notices.join('\n\n---\n\n'));
