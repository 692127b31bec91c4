// Checks on a project that has installed the packages, as a user would meet them.
import assert from 'node:assert';
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { globSync } from 'tinyglobby';
import { bundleSize } from './bundle-size.js';
import { codeBlocks, linksOf } from './markdown.js';
import { entriesOf, type Manifest, ROOT } from './members.js';
import { run } from './shell.js';

const homeOf = (project: string, name: string): string => join(project, 'node_modules', name);

/** publint, the licence, and the links of each page. */
export async function checkContents(project: string, { name }: Manifest): Promise<void> {
  const pkgDir = homeOf(project, name);
  const { messages, pkg } = await publint({ pkgDir, pack: false, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => `${name}: ${formatMessage(message, pkg)}`),
    [],
  );
  for (const file of ['LICENSE', 'README.md'])
    assert.ok(existsSync(join(pkgDir, file)), `${name} has no ${file}`);
  for (const page of globSync(['README.md', 'docs/*.md'], { cwd: pkgDir, absolute: true })) {
    for (const { path } of linksOf(readFileSync(page, 'utf8')))
      assert.ok(existsSync(join(dirname(page), path)), `${page} links to ${path}, which is not there`);
  }
}

/** Runs the examples of an installed README, and returns the files that they are now in. */
export function runExamples(project: string, { name }: Manifest): string[] {
  const examples = codeBlocks(readFileSync(join(homeOf(project, name), 'README.md'), 'utf8'), 'ts');
  assert.ok(examples.length > 0, `${name} has no example`);
  return examples.map((code, index) => {
    const stem = join(project, `${name.replace(/.*\//, '')}-${index}`);
    writeFileSync(`${stem}.ts`, code);
    writeFileSync(`${stem}.js`, transformSync(code, { loader: 'ts' }).code);
    run(project, process.execPath, `${stem}.js`);
    return `${stem}.ts`;
  });
}

/** Type-checks `files` with `isolatedModules`, and that each value which an entry's types declare exists at run time. */
export function checkTypes(project: string, manifests: readonly Manifest[], files: readonly string[]): void {
  const entries = manifests.flatMap(entriesOf);
  const script = `for (const entry of ${JSON.stringify(entries)}) console.log(JSON.stringify(Object.keys(await import(entry))));`;
  const names = run(project, process.execPath, '--input-type=module', '--eval', script).trim().split('\n');
  const claims = entries.map((entry, i) => {
    const members = JSON.parse(names[i]).map((name: string) => `'${name}': m${i}['${name}']`);
    return `import * as m${i} from '${entry}';\nexport const all${i}: Record<keyof typeof m${i}, unknown> = { ${members.join(', ')} };\n`;
  });
  writeFileSync(join(project, 'exports.ts'), claims.join(''));
  const compilerOptions = {
    module: 'nodenext',
    strict: true,
    isolatedModules: true,
    noEmit: true,
    // unplugin's own types name every bundler, and few projects have them all.
    skipLibCheck: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: ['exports.ts', ...files] }),
  );
  run(project, join(ROOT, 'node_modules/.bin/tsc'));
}

/** TypeScript 5.9's own library has no WebGPU, so the packages must bring the types that they name. */
export function checkOlderTypeScript(project: string): void {
  const uses = `import { verifyOnDevice } from '@lanewise/verify';
export const device: Parameters<typeof verifyOnDevice>[0]['queue']['label'] = '';`;
  writeFileSync(join(project, 'device.mts'), uses);
  run(
    project,
    join(project, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'device.mts',
  );
}

/** The main job, by the installed command and with a config file, then a comparison with the original. */
function checkCommand(project: string): void {
  const lanewise = (...args: string[]): string =>
    run(project, join(project, 'node_modules/.bin/lanewise'), ...args);
  copyFileSync(join(ROOT, 'examples/blur.wgsl'), join(project, 'blur.wgsl'));
  const readable = lanewise('opt', 'blur.wgsl');
  assert.match(readable, /fn main\(/);
  const config = "import { defineConfig } from 'lanewise';\nexport default defineConfig({ minify: true });\n";
  writeFileSync(join(project, 'minify.config.ts'), config);
  lanewise('opt', 'blur.wgsl', '--config', 'minify.config.ts', '-o', 'blur.min.wgsl');
  assert.ok(readFileSync(join(project, 'blur.min.wgsl'), 'utf8').length < readable.length);
  lanewise('verify', 'blur.wgsl', 'blur.min.wgsl', '--runs', '2');
}

/** With only the package `lanewise` and Vite: the API and its types, `require`, and the typed example app. */
export function checkOnePackage(project: string): void {
  checkCommand(project);
  for (const name of ['index.html', 'vite.config.js', 'tsconfig.json', 'src/main.ts', 'src/balls.wgsl'])
    cpSync(join(ROOT, 'examples/typed-vite', name), join(project, name));
  run(project, join(project, 'node_modules/.bin/vite'), 'build');

  const script = `import { CompileError, compile } from 'lanewise';
    import { compile as small } from 'lanewise/compiler/wgsl';
    import * as ir from 'lanewise/ir';
    import { verify } from 'lanewise/verify';
    const source = 'fn one() -> f32 { return 2.0 / 2.0; }';
    if (compile(source).code !== small(source).code || ir.CompileError !== CompileError || !verify) throw new Error('unequal');
    // @ts-expect-error
    export const wrong = () => compile(source, { level: 9 });
    export const op = ir.Op.Add;`;
  for (const name of ['api.js', 'src/api.ts']) writeFileSync(join(project, name), script);
  writeFileSync(
    join(project, 'src/client.ts'),
    "/// <reference types='lanewise/client' />\nexport { map } from './other.wgsl';\n",
  );
  run(project, process.execPath, 'api.js');
  run(
    project,
    process.execPath,
    '--input-type=commonjs',
    '--eval',
    "require('lanewise/webpack')().apply.call",
  );
  run(project, join(ROOT, 'node_modules/.bin/tsc'), '--isolatedModules');
  // This fails if the API reaches for anything of Node's.
  bundleSize('lanewise', project);
}
