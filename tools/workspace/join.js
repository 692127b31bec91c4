// The end of a package's build: joins the modules of each export into the file that its `node` condition names.
// Node takes longer to find and link hundreds of modules than to compile a shader. Bundlers get the separate ones.
import { readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';

const outdir = 'dist/node';
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync(outdir, { recursive: true, force: true });
buildSync({
  entryPoints: Object.values(exports).map((paths) => ({
    in: paths.default,
    out: basename(paths.node, '.js'),
  })),
  outdir,
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  sourcemap: true,
  sourcesContent: false,
});
