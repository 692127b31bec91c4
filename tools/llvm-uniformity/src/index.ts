export { divergentLoops, timeBoth } from './bench.js';
