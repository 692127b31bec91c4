export { type Comparison, compareSpeed } from './compare.js';
export type { Progress, TimingOptions, Variant } from './report.js';
export { type TuneOptions, type TuneResult, tune } from './tune.js';
