import plugins from './index.js';

/** The plugin for webpack. */
const lanewise: typeof plugins.webpack = plugins.webpack;

export { lanewise as default, lanewise as 'module.exports' };
