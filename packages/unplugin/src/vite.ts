import plugins from './index.js';

/** The plugin for Vite. */
const lanewise: typeof plugins.vite = plugins.vite;

export { lanewise as default, lanewise as 'module.exports' };
