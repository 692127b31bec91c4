export { differenceOn, programOf, wgslOf } from './check.js';
