import plugins from './index.js';

/** The plugin for Vite. */
const lanewise: typeof plugins.vite = plugins.vite;
export default lanewise;
