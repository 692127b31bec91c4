import plugins from './index.js';

/** The plugin for esbuild. */
const lanewise: typeof plugins.esbuild = plugins.esbuild;
export default lanewise;
