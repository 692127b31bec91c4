export { constantsByName, deviceConstants } from './bindings.js';
export { compareInterfaces, type InterfaceOptions } from './compare/interface.js';
export { verifyModules } from './compare/modules.js';
export {
  type Difference,
  type EntryReport,
  formatReport,
  type Report,
  type RunCounts,
  type Verdict,
} from './compare/report.js';
export type { CompareOptions } from './compare/trial.js';
export { type VerifyOptions, verify, verifyOnDevice } from './compare/verify.js';
export { type BlockCount, Coverage, type LineRange, linesText } from './coverage.js';
export { InputMaker, type Inputs } from './inputs/maker.js';
export { type InputValues, valuesText } from './inputs/names.js';
export * from './jobs/index.js';
export { pathText, visitScalars } from './layout.js';
export { isClose, smallMagnitude } from './outputs.js';
export { type ProfileOptions, profile } from './profile/profile.js';
export { Profiler } from './profile/profiler.js';
export type * from './profile/result.js';
export { Random } from './random.js';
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
