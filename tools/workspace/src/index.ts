export { bundleSize, WGSL_BUNDLE_LIMIT } from './bundle-size.js';
