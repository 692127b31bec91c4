export { fillBuffer, type JobBuffer } from './buffers.js';
export { expectationOfJob } from './expectation.js';
export { type Comparison, JobError, MAX_JOB_BYTES } from './fields.js';
export {
  type BindingValues,
  type FileReader,
  type Job,
  type JobStep,
  parseJob,
  withConstants,
  withoutConstants,
} from './job.js';
export {
  CLOSE,
  compareJobOutputs,
  type JobDifference,
  type JobMismatch,
  type JobOutput,
  mismatchesOf,
  outputFile,
  outputsOf,
} from './outputs.js';
export { type PackOptions, pack } from './pack.js';
export { entriesOf, JobProgress } from './progress.js';
export { type Resource, Resources } from './resources.js';
export * from './run.js';
export { starterJob } from './starter.js';
export {
  type BufferValues,
  datumReader,
  onlyScalarOf,
  type PlainValue,
  readerOf,
  type ScalarReader,
  scalarsOf,
  unpack,
  valueText,
  withLength,
} from './unpack.js';
