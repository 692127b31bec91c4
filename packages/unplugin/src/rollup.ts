import plugins from './index.js';

/** The plugin for Rollup. */
const lanewise: typeof plugins.rollup = plugins.rollup;
export default lanewise;
