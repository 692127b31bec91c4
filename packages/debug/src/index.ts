export { Debugger, type DebugJobOptions, debugJob, type Stop, type Viewpoint } from './debugger.js';
export type { InvocationId } from './invocations.js';
export { type Point, Program } from './program.js';
export { formatTrace, type TraceEntry, type TraceOptions, Tracer } from './tracer.js';
export { DebugError, type NamedValue } from './values.js';
