/** Runs what a manual shows against the workspace's source. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { codeBlocks } from '../src/markdown.js';
import { entriesOf, members, ROOT, readText } from '../src/members.js';

const workspace = members();
const bundled = Object.keys(JSON.parse(readText('apps/cli/package.json')).devDependencies);

/** Finds the workspace's packages in source, whether or not they are built. */
export const fromSource: Plugin = {
  name: 'from-source',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:@lanewise\/|lanewise\b)/ }, ({ path: written }) => {
      // The package `lanewise` exports the packages that it bundles, each as `lanewise/name`.
      const [, name] = /^lanewise\/([^/]+)/.exec(written) ?? [];
      const path = bundled.includes(`@lanewise/${name}`) ? `@${written}` : written;
      const owner = workspace.find(({ manifest }) => entriesOf(manifest).includes(path));
      const target = owner?.manifest.exports?.[`.${path.slice(owner.manifest.name.length)}`] as Record<
        string,
        string
      >;
      return owner && { path: join(ROOT, owner.folder, target['@lanewise/source'] ?? target.types) };
    });
  },
};

/** Leaves other packages to Node, since some of them read their own files. */
const othersInPlace: Plugin = {
  name: 'others-in-place',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:esbuild|unplugin)$/ }, ({ path, resolveDir }) => ({
      path: pathToFileURL(createRequire(join(resolveDir, 'index.js')).resolve(path)).href,
      external: true,
    }));
  },
};

export async function bundle(contents: string, options: BuildOptions): Promise<string> {
  const stdin = { contents, loader: 'ts' as const, resolveDir: import.meta.dirname };
  const { outputFiles = [] } = await build({
    stdin,
    bundle: true,
    write: false,
    logLevel: 'silent',
    ...options,
  });
  return outputFiles[0].text;
}

/** Runs a TypeScript program in a new process. */
export async function runExample(code: string) {
  const banner = { js: "const require = (await import('node:module')).createRequire(process.execPath);" };
  const input = await bundle(code, {
    platform: 'node',
    format: 'esm',
    banner,
    plugins: [fromSource, othersInPlace],
  });
  return spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
}

const COMMAND = /^(?:lanewise|npx lanewise|node apps\/cli\/dist\/lanewise\.js) (.*?)(?: +#.*)?$/gm;

/** The arguments of each `lanewise` command in a page's shell blocks. */
export const commandsOf = (page: string): string[][] =>
  codeBlocks(page, 'sh').flatMap((block) =>
    [...block.matchAll(COMMAND)].map(([, args]) =>
      [...args.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word),
    ),
  );
