export * from './cases.js';
export * from './command-line.js';
export * from './configurations.js';
export { withoutComments } from './directives.js';
export { readEntries, reflectByPeer } from './drawing/interface.js';
export { PipelineMaker } from './drawing/pipelines.js';
export * from './failures.js';
export * from './output-checks.js';
export { readByPeer } from './reflection/facts.js';
