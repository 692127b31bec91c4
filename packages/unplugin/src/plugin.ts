import { extname } from 'node:path';
import { MODULE_MARK } from '@lanewise/scripts';
import {
  createEsbuildPlugin,
  createRolldownPlugin,
  createVitePlugin,
  type UnpluginFactory,
  type UnpluginOptions,
} from 'unplugin';
import type { Options } from './options.js';
import { report } from './report.js';
import { Session } from './session.js';
import { compileShader, loadShader, overruleSourceAssets, resolveVariant } from './shader-hooks.js';
import { Surroundings } from './surroundings.js';
import { rewriteScript } from './transform.js';

const SCRIPT = /\.[cm]?[jt]sx?(?:\?|$)/;

const compileLiterals = (session: Session): UnpluginOptions['transform'] => ({
  filter: { id: SCRIPT, code: MODULE_MARK },
  async handler(script, id) {
    // A component's script, as in `App.vue?vue&lang.ts`, has its language at the end of the query.
    const file = /\.[cm]?[jt]sx?$/.test(id) ? id : id.replace(/\?.*/, '');
    if (!session.wants(file)) return undefined;
    const surroundings = await Surroundings.of(session, file);
    const { code, map, diagnostics } = rewriteScript(script, file, session.compileOptions, (literal) =>
      surroundings.sourceOf(literal),
    );
    surroundings.watch(this, diagnostics);
    report(this, file, script, diagnostics, session.denyWarnings, surroundings);
    return code === script ? undefined : { code, map };
  },
});

/** Vite bundles each worker, and in development the installed packages, apart from the page and its plugins. */
function viteConfig({ options }: Session, usesRolldown: boolean): object {
  const forPackages = { minify: false, ...options };
  return {
    worker: { plugins: () => [createVitePlugin(factory)(options)] },
    optimizeDeps: usesRolldown
      ? { rolldownOptions: { plugins: [createRolldownPlugin(factory)(forPackages)] } }
      : { esbuildOptions: { plugins: [createEsbuildPlugin(factory)(forPackages)] } },
  };
}

export const factory: UnpluginFactory<Options | undefined, true> = (options = {}, { framework }) => {
  const session = new Session(options);
  session.isVite = framework === 'vite';
  let esbuildLoaders: Record<string, string> = {};

  const first: UnpluginOptions = {
    name: 'lanewise',
    // Before TypeScript is compiled away, the marks are still there and the lines are the author's.
    enforce: 'pre',
    // webpack's rules, and not its loaders, say what is an asset.
    load: framework === 'webpack' ? undefined : loadShader(session),
    transform: compileLiterals(session),
    buildStart: () => session.forgetProject(),
    watchChange: () => session.forgetProject(),
    vite: {
      config() {
        return viteConfig(session, 'rolldownVersion' in (this?.meta ?? {}));
      },
      configResolved({ command, mode, root }) {
        session.root = root;
        session.isProduction = command === 'build' && mode !== 'development';
      },
    },
    rollup: {
      resolveId: resolveVariant,
      options() {
        session.isProduction ||= !this.meta.watchMode && process.env.NODE_ENV !== 'development';
      },
    },
    webpack(compiler) {
      session.root = compiler.context;
      session.isProduction = (compiler.options.mode ?? 'production') === 'production';
      overruleSourceAssets(session, compiler);
    },
    esbuild: {
      onLoadFilter: /\.(?:wgsl|wesl|spv|[cm]?[jt]sx?)$/i,
      config({ minify, minifyWhitespace, loader = {}, absWorkingDir }) {
        session.root = absWorkingDir ?? session.root;
        session.isProduction ||= Boolean(minify || minifyWhitespace);
        esbuildLoaders = loader;
      },
      loader: (_, file) => (esbuildLoaders[extname(file)] ?? 'default') as 'default',
    },
  };

  const last: UnpluginOptions = {
    name: 'lanewise:shaders',
    enforce: 'post',
    // Rollup has no `enforce`. In Vite, `order` would put this after the step that needs JavaScript.
    transform: {
      ...compileShader(session),
      ...(framework === 'rollup' && { order: 'post' }),
    } as UnpluginOptions['transform'],
    esbuild: { onLoadFilter: /\.(?:wgsl|wesl|spv)$/i, loader: 'js' },
  };
  return [first, last];
};
