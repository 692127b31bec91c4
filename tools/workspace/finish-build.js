// What each package's build does to tsc's output, so that it loads quickly in Node and costs a page little.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';

const NODE_FOLDER = 'dist/node';
const ENUM = /\bvar (\w+);\n(\(function \(\1\) \{[\s\S]*?\n)\}\)\(\1 \|\| \(\1 = \{\}\)\);/g;

/** tsc fills an enum in a way that no bundler may drop. This form has the same lines, so source maps stay true. */
function makeEnumsDroppable() {
  for (const name of readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.js'))) {
    const text = readFileSync(join('dist', name), 'utf8');
    const pure = text.replace(ENUM, 'var $1 = /* @__PURE__ */\n$2return $1; })({});');
    if (pure !== text) writeFileSync(join('dist', name), pure);
  }
}

/** Node takes longer to link hundreds of modules than to compile a shader, so its condition names one for each export. */
function joinForNode() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  buildSync({
    entryPoints: Object.values(exports).map((paths) => ({
      in: paths.default,
      out: basename(paths.node, '.js'),
    })),
    outdir: NODE_FOLDER,
    bundle: true,
    splitting: true,
    // V8 scans all of this at every import. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    sourcemap: true,
    sourcesContent: false,
  });
}

rmSync(NODE_FOLDER, { recursive: true, force: true });
makeEnumsDroppable();
joinForNode();
