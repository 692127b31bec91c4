export { deviceConstants } from './bindings.js';
export { isClose, smallMagnitude } from './compare.js';
export { type BlockCount, Coverage, type LineRange, linesText } from './coverage.js';
export { InputMaker, type Inputs } from './inputs/maker.js';
export { type InputValues, valuesText } from './inputs/names.js';
export { compareInterfaces, type InterfaceOptions } from './interface.js';
export * from './jobs/index.js';
export { pathText, visitScalars } from './layout.js';
export { verifyModules } from './modules.js';
export { type ProfileOptions, profile } from './profile/profile.js';
export { Profiler } from './profile/profiler.js';
export type * from './profile/result.js';
export { Random } from './random.js';
export {
  type Difference,
  type EntryReport,
  formatReport,
  type Report,
  type RunCounts,
  type Verdict,
} from './report.js';
export { findingDiagnostic } from './sanitize/diagnostic.js';
export * from './sanitize/finding.js';
export {
  type SanitizedEntry,
  type SanitizeOptions,
  type SanitizeReport,
  sanitize,
} from './sanitize/sanitize.js';
export { type Sanitized, Sanitizer } from './sanitize/sanitizer.js';
export { Shader } from './shader.js';
export type { CompareOptions } from './trial.js';
export { type VerifyOptions, verify, verifyOnDevice } from './verify.js';
