export type { GradientBinding, Request as DerivativeRequest } from '@lanewise/autodiff';
export {
  type Budgets,
  CompileError,
  type Diagnostic,
  type DiagnosticNote,
  formatDiagnostic,
  TARGET,
} from '@lanewise/ir';
export type { Level, Pass, PassEvent, Plugin } from '@lanewise/pass-manager';
export { builtinPasses } from '@lanewise/passes';
export { type BindingPlace, type ConvertedBinding, StageError } from '@lanewise/spirv';
export { originalPosition, type SourceMap } from '@lanewise/webgpu';
export type { CheckResult, Defines, ProjectSource } from '@lanewise/wgsl';
export { type AnalyzeOptions, analyze } from './analyze/analyze.js';
export { analysisToDot } from './analyze/dot.js';
export type * from './analyze/result.js';
export { summarizeReasons } from './analyze/source.js';
export { type CheckOptions, check, verdictOn } from './check.js';
export { compile, optimize, write } from './compile.js';
export type { Derivative } from './derivatives.js';
export { type DifferentiateOptions, type DifferentiateResult, differentiate } from './differentiate.js';
export { InternalError, OptionError } from './errors.js';
export type { Expectation, ExpectedValue } from './expect/expectations.js';
export { isProfile, type Profile } from './expect/profile.js';
export { expectationOf, type UniformWord, type WorthOptions, worthExpecting } from './expect/worth.js';
export { type MessagePortLike, serveCompiles } from './live/worker.js';
export type {
  CompileOptions,
  OptimizeOptions,
  ReadOptions,
  Source,
  Target,
  WriteOptions,
} from './options.js';
export { pipelineOf } from './pipelines.js';
export { readSource } from './read.js';
export { type ReflectOptions, reflect } from './reflect/reflect.js';
export type * from './reflect/result.js';
export { DEFAULT_DEVICE_LIMITS, type DeviceLimits } from './review/device-limits.js';
export { lint } from './review/lint.js';
export { clone, type Shader } from './shader.js';
export type { StageSource, StagesOptions, StagesResult } from './stages/compile-stages.js';
export type { RemovedVarying } from './stages/link.js';
export type { CompileResult } from './to-wgsl.js';
export { inEachVariant } from './variants.js';
export type { ShaderDescriptor, ShaderDevice, SpecializeOptions, Swap, WrapOptions } from './wrap/options.js';
export { exportProfile, whenSpecialized, wrapDevice } from './wrap/wrap-device.js';
