import plugins from './index.js';

/** The plugin for esbuild. */
const lanewise: typeof plugins.esbuild = plugins.esbuild;

export { lanewise as default, lanewise as 'module.exports' };
