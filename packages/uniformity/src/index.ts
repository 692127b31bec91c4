export { Behaviour, type Program, ProgramBuilder } from './program.js';
export type { Reason } from './reason.js';
export { describeReason, type Names, printUniformity } from './report.js';
export { type BranchEffects, type DivergentExit, SyncDependence } from './sync-dependence.js';
export { analyzeUniformity, Uniformity, type UniformityOptions } from './uniformity.js';
