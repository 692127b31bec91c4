import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { CompileOptions } from '@lanewise/compiler';
import { type Diagnostic, formatDiagnostic, LineMap } from '@lanewise/ir';
import { createFilter } from '@rollup/pluginutils';
import { createVitePlugin, type UnpluginContext, type UnpluginFactory, type UnpluginMessage } from 'unplugin';
import { MARK } from './literals.js';
import { checkOptions, type Options } from './options.js';
import { rewriteScript, shaderModule } from './transform.js';

/** With a query, as in `?raw` or `?url`, an import is the bundler's own. */
const SHADER = /^[^?]*\.(?:wgsl|spv)$/;
const SCRIPT = /\.[cm]?[jt]sx?(?:\?|$)/;

/** Tells the bundler. Some stop at the first error, so all of a file's errors go in one message. */
function report(
  context: UnpluginContext,
  file: string,
  text: string | undefined,
  diagnostics: readonly Diagnostic[],
  denyWarnings: boolean,
): void {
  const lines = text === undefined ? undefined : new LineMap(text);
  const messageOf = (group: readonly Diagnostic[]): UnpluginMessage => ({
    message: group.map((diagnostic) => formatDiagnostic(diagnostic, lines, { file })).join('\n\n'),
    id: file,
    // Bundlers count columns from 0.
    loc: { file, line: group[0].line, column: group[0].column - 1 },
  });
  const fails = ({ severity }: Diagnostic): boolean =>
    severity === 'error' || (denyWarnings && severity === 'warning');
  for (const diagnostic of diagnostics) if (!fails(diagnostic)) context.warn(messageOf([diagnostic]));
  if (diagnostics.some(fails)) context.error(messageOf(diagnostics.filter(fails)));
}

export const factory: UnpluginFactory<Options | undefined, false> = (options = {}) => {
  checkOptions(options);
  const { include, exclude, denyWarnings = false, ...given } = options;
  const isWanted = createFilter(include, exclude);
  let isProduction = process.env.NODE_ENV === 'production';
  const compileOptions = (): CompileOptions => ({ ...given, minify: given.minify ?? isProduction });
  let esbuildLoaders: Record<string, string> = {};

  return {
    name: 'lanewise',
    // Before TypeScript is compiled away, the marks are still there and the lines are the author's.
    enforce: 'pre',

    load: {
      filter: { id: SHADER },
      async handler(file) {
        if (!isWanted(file)) return undefined;
        this.addWatchFile(file);
        const bytes = await readFile(file);
        const text = file.endsWith('.spv') ? undefined : new TextDecoder().decode(bytes);
        const { code, diagnostics } = shaderModule(text ?? bytes, file, compileOptions());
        report(this, file, text, diagnostics, denyWarnings);
        return code;
      },
    },

    transform: {
      filter: { id: SCRIPT, code: MARK },
      handler(script, id) {
        // A component's script, as in `App.vue?vue&lang.ts`, has its language at the end of the query.
        const file = /\.[cm]?[jt]sx?$/.test(id) ? id : id.replace(/\?.*/, '');
        if (!isWanted(file)) return undefined;
        const { code, map, diagnostics } = rewriteScript(script, file, compileOptions());
        report(this, file, script, diagnostics, denyWarnings);
        return code === script ? undefined : { code, map };
      },
    },

    vite: {
      // A build bundles each worker apart, with none of the page's plugins.
      config: () => ({ worker: { plugins: () => [createVitePlugin(factory)(options)] } }),
      configResolved({ command, mode }) {
        isProduction = command === 'build' && mode !== 'development';
      },
    },
    rollup: {
      options() {
        isProduction ||= !this.meta.watchMode && process.env.NODE_ENV !== 'development';
      },
    },
    webpack({ options: { mode = 'production', module } }) {
      isProduction = mode === 'production';
      // The rule that unplugin has just put first for `load` looks only at the path, so it would take assets too.
      const loadRule = module.rules.find((rule) => rule && rule !== '...' && rule.type === 'javascript/auto');
      Object.assign(loadRule as object, {
        dependency: { not: ['url'] },
        resourceQuery: /^$/,
        exclude: (file: string) => !isWanted(file),
      });
    },
    esbuild: {
      onLoadFilter: /\.(?:wgsl|spv|[cm]?[jt]sx?)$/,
      config({ minify, minifyWhitespace, loader = {} }) {
        isProduction ||= Boolean(minify || minifyWhitespace);
        esbuildLoaders = loader;
      },
      loader: (_, file) =>
        SHADER.test(file) ? 'js' : ((esbuildLoaders[extname(file)] ?? 'default') as 'default'),
    },
  };
};
