import plugins from './index.js';

/** The plugin for Rollup. */
const lanewise: typeof plugins.rollup = plugins.rollup;

export { lanewise as default, lanewise as 'module.exports' };
