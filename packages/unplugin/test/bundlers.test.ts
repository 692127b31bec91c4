import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compile } from '@lanewise/compiler';
import * as esbuild from 'esbuild';
import * as rollup from 'rollup';
import * as vite from 'vite';
import glsl from 'vite-plugin-glsl';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import webpack from 'webpack';
import forEsbuild from '../src/esbuild.js';
import type { Options } from '../src/index.js';
import forRollup from '../src/rollup.js';
import forVite from '../src/vite.js';
import forWebpack from '../src/webpack.js';
import { kernel, manual, project } from './project.js';

interface Job {
  path(name?: string): string;
  options?: Options;
  development?: boolean;
  /** Other plugins, to list before and after ours. */
  before?: unknown[];
  after?: unknown[];
  rules?: webpack.RuleSetRule[];
}

const webpackFor = ({ path, options, development, rules = [] }: Job) =>
  webpack({
    mode: development ? 'development' : 'production',
    entry: path('main.js'),
    target: 'node',
    output: { path: path(), publicPath: '', filename: 'out.cjs', library: { type: 'commonjs2' } },
    optimization: { minimize: false },
    module: { rules: [{ resourceQuery: /raw/, type: 'asset/source' }, ...rules] },
    plugins: [forWebpack(options)],
  });

const esbuildOptions = ({ path, options, development, after = [] }: Job) =>
  ({
    entryPoints: [path('main.js')],
    outfile: path('out.cjs'),
    bundle: true,
    format: 'cjs',
    minify: !development,
    logLevel: 'silent',
    plugins: [forEsbuild(options), ...after],
  }) satisfies esbuild.BuildOptions;

/** Each bundles main.js into out.cjs and gives its warnings, or rejects with its errors. */
const bundlers: Record<string, (job: Job) => Promise<string[]>> = {
  async vite({ path, options, development, before = [], after = [] }) {
    const warnings: string[] = [];
    await vite.build({
      root: path(),
      mode: development ? 'development' : 'production',
      customLogger: { ...vite.createLogger('silent'), warn: (message) => warnings.push(message) },
      logLevel: 'warn',
      plugins: [...before, forVite(options), ...after],
      build: { outDir: 'dist', lib: { entry: 'main.js', formats: ['cjs'], fileName: () => 'out.cjs' } },
    });
    writeFileSync(path('out.cjs'), readFileSync(path('dist/out.cjs')));
    return warnings;
  },
  async rollup({ path, options, development, before = [], after = [] }) {
    vi.stubEnv('NODE_ENV', development ? 'development' : undefined);
    onTestFinished(() => void vi.unstubAllEnvs());
    const warnings: string[] = [];
    const bundle = await rollup.rollup({
      input: path('main.js'),
      plugins: [...before, forRollup(options), ...after],
      onwarn: ({ message }) => warnings.push(message),
    });
    await bundle.write({ file: path('out.cjs'), format: 'cjs' });
    return warnings;
  },
  webpack: (job) =>
    new Promise((resolve, reject) =>
      webpackFor(job).run((error, stats) => {
        const { errors = [], warnings = [] } = stats?.compilation ?? {};
        if (error || errors.length > 0) reject(error ?? errors[0]);
        else resolve(warnings.map(({ message }) => message));
      }),
    ),
  esbuild: async (job) => (await esbuild.build(esbuildOptions(job))).warnings.map(({ text }) => text),
};

const minified = (source: string) => compile(source, { minify: true }).code;

const exportsOf = (path: Job['path']) => ({ ...createRequire(path())(path('out.cjs')) });

describe.for(Object.entries(bundlers))('%s', ([, bundle]) => {
  const binary = compile(kernel(3), { level: 0, target: 'spirv' }).code;

  test.for([false, true])('compiles imports and marked literals (development: %s)', async (development) => {
    const path = project({
      'a.wgsl': `\ufeff${kernel(2)}`,
      'b.spv': binary,
      'main.js': `export { default as text } from './a.wgsl';
        export { default as binary } from './b.spv';
        export const marked = /* wgsl:module */ \`${kernel(4)}\`;
        export const unmarked = /* wgsl */ \`${kernel(5)}\`;`,
    });
    expect(await bundle({ path, development })).toEqual([]);
    const expected = (source) => compile(source, { minify: !development }).code;
    expect(exportsOf(path)).toEqual({
      text: expected(kernel(2)),
      binary: expected(binary),
      marked: expected(kernel(4)),
      unmarked: kernel(5),
    });
  });

  test('converts SPIR-V as the options say', async () => {
    const path = project({ 'b.spv': binary, 'main.js': "export { default as code } from './b.spv';" });
    await bundle({ path, options: { bindings: { '0.0': { group: 2, binding: 7 } } } });
    expect(exportsOf(path).code).toMatch(/@group\(2\)\s*@binding\(7\)/);
  });

  test("links with the config file's settings, and an import chooses a variant", async () => {
    const files = {
      'lanewise.config.js': `export default { includePaths: ['inc'], defines: { N: 2 }, variants: { big: { BIG: true }, bad: { BAD: true } } };`,
      'a.wesl': kernel('package::b::k'),
      'b.wesl':
        '#import scale\n@if(BIG) const k = 50 * scale; @elif(BAD)\nconst k = absent; @else const k = scale;',
      'inc/scale.wgsl': 'const scale = constants::N;',
    };
    const main = `export { default as plain } from './a.wesl'; export { default as big } from './a.wesl?variant=big';
      export const literal = /* wgsl:module */ \`#import scale\\n${kernel('scale + 1')}\`;`;
    const path = project({ ...files, 'main.js': main });
    await bundle({ path, options: { config: path('lanewise.config.js') } });
    expect(exportsOf(path)).toEqual({
      plain: minified(kernel(2)),
      big: minified(kernel(100)),
      literal: minified(kernel(3)),
    });
    writeFileSync(path('main.js'), `export { default } from './a.wesl?variant=bad';`);
    await expect(bundle({ path, options: { config: path('lanewise.config.js') } })).rejects.toThrow(
      /b\.wesl:3:11.*const k = absent/s,
    );
  });

  test('keeps text as text, and exports names and a map', async () => {
    const source = `// \` \${process.exit(1)} </script><!-- \\ ' " $& \n${kernel(2)}`;
    const path = project({ 'a.wgsl': source, 'main.js': `export * from './a.wgsl';` });
    const options = { minify: 'all', sourceMap: true } as const;
    await bundle({ path, options });
    const { names, map } = compile(source, { ...options, fileName: 'a.wgsl' });
    expect(map?.sourcesContent).toEqual([source]);
    expect(exportsOf(path)).toMatchObject({ names, map, bindings: { words: { group: 0, binding: 0 } } });
    expect(readFileSync(path('out.cjs'), 'utf8')).not.toContain('</script');
  });

  test('adds derivatives to the shaders that they name', async () => {
    const path = project({
      'a.wgsl': kernel(2),
      'square.wgsl': 'fn square(x: f32) -> f32 { return x * x; }',
      'main.js': `export { default as a } from './a.wgsl'; export { default as square } from './square.wgsl';`,
    });
    await bundle({ path, options: { derivatives: [{ include: '**/square.wgsl', function: 'square' }] } });
    expect(exportsOf(path)).toEqual({
      a: minified(kernel(2)),
      square: expect.stringContaining('fn square_backward('),
    });
  });

  test('gives the shader to an import that asks for text', async () => {
    const path = project({
      'a.wgsl': kernel(2),
      'main.js': `import a from './a.wgsl' with { type: 'text' };\nexport { a };`,
    });
    await bundle({ path });
    expect(exportsOf(path).a).toBe(minified(kernel(2)));
  });

  test('places an error in the shader or in the script', async () => {
    const imported = project({
      'a.wgsl': kernel('absent'),
      'main.js': `export { default } from './a.wgsl';`,
    });
    await expect(bundle({ path: imported })).rejects.toThrow(/'absent'.*a\.wgsl:3:49/s);
    const inline = project({ 'main.js': `\n\nexport default /* wgsl:module */ \`${kernel('absent')}\`;` });
    await expect(bundle({ path: inline })).rejects.toThrow(/'absent'.*main\.js:5:49/s);
  });

  test('warns of a literal with substitutions and leaves it, or fails on request', async () => {
    const path = project({
      'main.js': `const n = 2;\nexport const a = /* wgsl:module */ \`${kernel(`\${n}`)}\`;`,
    });
    expect(await bundle({ path })).toEqual([expect.stringMatching(/substitutions.*main\.js:2:18/s)]);
    expect(exportsOf(path).a).toBe(kernel(2));
    await expect(bundle({ path, options: { denyWarnings: true } })).rejects.toThrow('substitutions');
    expect(await bundle({ path, options: { exclude: /main/ } })).toEqual([]);
  });
});

test.for(['vite', 'esbuild'])('%s finds literals in TypeScript, at their own lines', async (name) => {
  const script = (factor) =>
    `interface A {\n  b: 1;\n}\nexport const a = <string>/* wgsl:module */ \`${kernel(factor)}\`;`;
  const path = project({ 'main.js': `export * from './a.ts';`, 'a.ts': script(2) });
  await bundlers[name]({ path });
  expect(exportsOf(path).a).toBe(compile(kernel(2), { minify: true }).code);
  writeFileSync(path('a.ts'), script('absent'));
  await expect(bundlers[name]({ path })).rejects.toThrow('a.ts:6:49');
});

test('a profile specialises the shaders that it knows', async () => {
  const known = `@group(0) @binding(0) var<storage, read_write> words: array<u32>;
    @group(0) @binding(1) var<uniform> width: u32;
    @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) { words[i] = i / width; }`;
  // The hashes are part of the format: a saved profile must go on matching this shader.
  const profile = {
    lanewiseProfile: 1,
    shaders: [
      {
        label: '',
        text: '8d7e8f1d5c5dfcef',
        interface: '30493adf526680ed',
        cases: [{ dispatches: 8, expect: { width: 7 } }],
      },
    ],
  };
  const path = project({
    'known.wgsl': known,
    'other.wgsl': kernel(2),
    'main.js': `export { default as a } from './known.wgsl'; export { default as b } from './other.wgsl';`,
  });
  await bundlers.esbuild({ path, options: { level: 3, minify: false, profile } });
  expect(exportsOf(path).a).toBe(compile(known, { level: 3, expect: { width: 7 } }).code);
  expect(exportsOf(path).b).toBe(compile(kernel(2), { level: 3 }).code);
});

test("the manual's config, imports and literal build", async () => {
  const [config, imports, literal] = manual;
  const path = project({
    'blur.wgsl': kernel(2),
    'tonemap.spv': compile(kernel(3), { target: 'spirv' }).code,
    'literal.js': `${literal}export { code as marked };`,
    'main.js': `const device = { createShaderModule: ({ code }) => code };
      ${imports}export { module as imported, converted };
      export * from './literal.js';`,
  });
  const settings = new Function(
    'lanewise',
    config.replace(/^import .*/m, '').replace('export default', 'return'),
  );
  const [{ output }] = await vite.build({
    ...settings(forVite),
    root: path(),
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'main.js', formats: ['cjs'], fileName: 'out' } },
  });
  writeFileSync(path('out.cjs'), output[0].code);
  expect(exportsOf(path)).toEqual({
    imported: compile(kernel(2), { minify: true }).code,
    converted: expect.stringContaining('@workgroup_size(4'),
    marked: compile(literal.split('`')[1], { minify: true }).code,
  });
});

test.for([false, true])("Vite compiles a worker's shaders (listed for workers too: %s)", async (isListed) => {
  const path = project({
    'a.wgsl': kernel(2),
    'worker.js': `import a from './a.wgsl';\npostMessage([a, /* wgsl:module */ \`${kernel(3)}\`]);`,
    'main.js': `new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });`,
  });
  const { output } = await vite.build({
    root: path(),
    logLevel: 'silent',
    plugins: [forVite()],
    worker: isListed ? { plugins: () => [forVite()] } : {},
    build: { write: false, rolldownOptions: { input: path('main.js') } },
  });
  const postMessage = vi.fn();
  new Function('postMessage', output.find(({ fileName }) => fileName.includes('worker')).source)(postMessage);
  expect(postMessage).toHaveBeenCalledWith([2, 3].map((n) => compile(kernel(n), { minify: true }).code));
});

/** Each starts a watch that writes out.cjs, calls `onError` for a failed build, and gives the way to stop. */
const watchers: Record<string, (job: Job, onError: () => void) => Promise<() => unknown>> = {
  async rollup({ path }, onError) {
    const watcher = rollup.watch({
      input: path('main.js'),
      plugins: [forRollup()],
      output: { file: path('out.cjs') },
    });
    watcher.on('event', ({ code }) => void (code === 'ERROR' && onError()));
    return () => watcher.close();
  },
  async webpack(job, onError) {
    const watcher = webpackFor(job).watch({}, (_, stats) => stats?.hasErrors() && onError());
    return () => new Promise((resolve) => watcher?.close(resolve));
  },
  async esbuild(job, onError) {
    const options = esbuildOptions(job);
    const spy: esbuild.Plugin = {
      name: 'spy',
      setup: (build) => build.onEnd(({ errors }) => void (errors[0] && onError())),
    };
    const context = await esbuild.context({ ...options, plugins: [...options.plugins, spy] });
    await context.watch();
    return () => context.dispose();
  },
};

test.for(Object.keys(watchers))(
  '%s rebuilds when a file that a shader includes changes, and recovers from an error',
  async (name) => {
    const path = project({
      'a.wgsl': kernel(1111),
      'root.wgsl': '#import a',
      'main.js': `export { default } from './root.wgsl';`,
    });
    const onError = vi.fn();
    const stop = await watchers[name]({ path, development: true }, onError);
    // A watcher gives no sign that it is listening, so the file is saved until it notices.
    const saveUntil = (factor, isDone: () => unknown) =>
      vi.waitFor(
        () => {
          if (isDone()) return;
          writeFileSync(path('a.wgsl'), kernel(factor));
          throw new Error(`no build has seen ${factor}`);
        },
        { timeout: 60_000, interval: 500 },
      );
    // esbuild removes its output when a build fails.
    const output = () => (existsSync(path('out.cjs')) ? readFileSync(path('out.cjs'), 'utf8') : '');
    try {
      await vi.waitFor(() => expect(output()).toContain('1111'), 60_000);
      await saveUntil('absent', () => onError.mock.calls.length);
      await saveUntil(2222, () => output().includes('2222'));
    } finally {
      await stop();
    }
  },
);

test('a wrong option is refused at once', () => {
  expect(() => forVite({ minfy: true } as Options)).toThrow("no option 'minfy'");
  expect(() => forRollup({ level: 4 } as never)).toThrow('level must be one of');
});

test("the compiler's plugins run, and their reports reach the bundler", async () => {
  const lint = {
    name: 'lint',
    summary: '',
    runModule: (_, { report }) => report({ severity: 'warning', message: 'seen' }) ?? false,
  };
  const path = project({ 'a.wgsl': kernel(2), 'main.js': `export { default } from './a.wgsl';` });
  const warnings = await bundlers.rollup({ path, options: { plugins: [{ name: 'p', passes: [lint] }] } });
  expect(warnings).toEqual([expect.stringContaining('warning: seen')]);
});

test('webpack keeps its own ways of importing a file', async () => {
  const path = project({
    'a.wgsl': kernel(2),
    'main.js': `export { default as raw } from './a.wgsl?raw';\nexport const url = () => new URL('./a.wgsl', import.meta.url);`,
  });
  await bundlers.webpack({ path });
  const emitted = readdirSync(path()).filter((name) => /^\w{2,}\.wgsl$/.test(name));
  expect(emitted.map((name) => readFileSync(path(name), 'utf8'))).toEqual([kernel(2)]);
  expect(exportsOf(path).raw).toBe(kernel(2));
});

describe('beside others that handle shaders', () => {
  const files = {
    'main.js': `export { default as a } from './a.wgsl';`,
    'a.wgsl': `#include factor.wgsl;\n${kernel('FACTOR')}`,
    'factor.wgsl': 'const FACTOR = 7;',
  };
  const expand = (text: string) => JSON.stringify(text.replace(/#include.*/, files['factor.wgsl']));
  const expected = minified(JSON.parse(expand(files['a.wgsl'])));
  const stringPlugin = {
    name: 'string',
    transform: (text, id) =>
      id.endsWith('.wgsl') ? `var a = ${expand(text)};\nexport { a as default };` : null,
  };

  test.for([
    ['vite', 'before', glsl],
    ['vite', 'after', glsl],
    ['vite', 'after', () => stringPlugin],
    ['rollup', 'before', () => stringPlugin],
    ['rollup', 'after', () => stringPlugin],
  ] as const)('%s compiles what a plugin %s ours has expanded (case %#)', async ([name, place, plugin]) => {
    const path = project(files);
    await bundlers[name]({ path, [place]: [plugin()] });
    expect(exportsOf(path).a).toBe(expected);
  });

  test("webpack's rules for text give the optimised shader, and those for a URL the file", async () => {
    const path = project({
      ...files,
      'main.js': ['a', 'b', 'c']
        .map((name) => `export { default as ${name} } from './${name}.wgsl';`)
        .join(''),
      'b.wgsl': kernel(2),
      'c.wgsl': kernel(3),
      'loader.cjs': `module.exports = () => ${JSON.stringify(`module.exports = ${expand(files['a.wgsl'])};`)};`,
    });
    const rules = [
      { test: /a\.wgsl$/, use: path('loader.cjs') },
      { test: /b\.wgsl$/, type: 'asset/source' },
      { test: /c\.wgsl$/, type: 'asset/resource' },
    ];
    await bundlers.webpack({ path, rules });
    const { a, b, c } = exportsOf(path);
    expect([a, b, readFileSync(path(c), 'utf8')]).toEqual([expected, minified(kernel(2)), kernel(3)]);
  });

  test.for(['vite', 'rollup'])('%s compiles virtual WGSL, and leaves virtual JavaScript', async (name) => {
    const path = project({
      'main.js': `export { default as a } from 'virtual:a.wgsl';\nexport { default as b } from 'virtual:b.wgsl';`,
    });
    const modules = { '\0virtual:a.wgsl': kernel(2), 'virtual:b.wgsl': `export default 'a fragment';` };
    const virtual = {
      name: 'virtual',
      resolveId: (id) => Object.keys(modules).find((key) => key.endsWith(id)),
      load: (id) => modules[id],
    };
    await bundlers[name]({ path, after: [virtual] });
    expect(exportsOf(path)).toEqual({ a: minified(kernel(2)), b: 'a fragment' });
  });

  test("esbuild leaves another plugin's virtual module to it", async () => {
    const path = project({ 'main.js': `export { default as a } from 'virtual:a.wgsl';` });
    const setup = (build: esbuild.PluginBuild) => {
      build.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: 'v' }));
      build.onLoad({ filter: /./, namespace: 'v' }, () => ({ contents: 'theirs', loader: 'text' }));
    };
    await bundlers.esbuild({ path, after: [{ name: 'virtual', setup }] });
    expect(exportsOf(path).a).toBe('theirs');
  });
});
