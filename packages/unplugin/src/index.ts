import { createUnplugin, type UnpluginInstance } from 'unplugin';
import type { Options } from './options.js';
import { factory } from './plugin.js';

export type { Options };

/** The plugin for each bundler: `lanewise.vite()`, `.rollup()`, `.webpack()` and `.esbuild()`. */
const lanewise: UnpluginInstance<Options | undefined, true> = createUnplugin(factory);
export default lanewise;
