import lanewise from '@lanewise/unplugin/esbuild';
import { build } from 'esbuild';
import type { Feature } from './features.js';

/** A whole esbuild build, in this process, of a script that imports one shader through the plugin. */
export function bundleWithPlugin(file: string, options: Feature['plugin']): Promise<unknown> {
  return build({
    stdin: { contents: `export { default } from ${JSON.stringify(file)};`, resolveDir: '.' },
    bundle: true,
    write: false,
    logLevel: 'silent',
    plugins: [lanewise(options)],
  });
}
