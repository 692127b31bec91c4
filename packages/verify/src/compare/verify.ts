import type { CompileOptions, Source } from '@lanewise/compiler';
import type { Job } from '../jobs/job.js';
import { readOptionsOf, Shader } from '../shader.js';
import { verifyJob, verifyJobOnDevice } from './job-trial.js';
import { verifyModules } from './modules.js';
import { verifyShadersOnDevice } from './on-device.js';
import type { Report } from './report.js';
import type { CompareOptions } from './trial.js';

/** The options of `compile` apply when there is no second shader. */
export interface VerifyOptions extends CompareOptions, Omit<CompileOptions, keyof CompareOptions> {
  /** Compares on this job's inputs, as it says, instead of on seeded ones. */
  readonly job?: Job;
}

/** Reassociation moves a result by far more than rounding does. */
const FAST_MATH_TOLERANCE = 1e-3;
/** It may also turn an exact zero into what is left when terms near 1 cancel. */
const FAST_MATH_NOISE = 1e-5;

function prepare(
  first: Source | Shader,
  second: Source | Shader | undefined,
  options: VerifyOptions,
): [Shader, Shader, CompareOptions] {
  const reading = second === undefined ? readOptionsOf(options) : options.format;
  const shaderOf = (given: Source | Shader): Shader =>
    given instanceof Shader ? given : new Shader(given, reading);
  const a = shaderOf(first);
  const b = second === undefined ? a.compiled(options) : shaderOf(second);
  return [
    a,
    b,
    {
      ...options,
      // Names in SPIR-V are only debug information.
      ignoreNames:
        options.ignoreNames ?? (options.minify === 'all' || a.text === undefined || b.text === undefined),
      tolerance: options.tolerance ?? (options.fastMath ? FAST_MATH_TOLERANCE : undefined),
      absoluteTolerance: options.absoluteTolerance ?? (options.fastMath ? FAST_MATH_NOISE : undefined),
      // The compiler promises the same results for these too. A person rewriting a shader need not.
      nonFinite: options.nonFinite ?? (second === undefined && !options.fastMath),
      allowUnguarded:
        options.allowUnguarded ?? (second !== undefined && a.text !== undefined && b.text === undefined),
      mixedFormats:
        options.mixedFormats ??
        (options.target === 'spirv' || (a.text === undefined) !== (b.text === undefined)),
    },
  ];
}

/**
 * Checks in the interpreter that `b` has the interface of `a` and gives its results. Without `b`, checks what
 * `compile` makes of `a`. Throws a `CompileError` if either is invalid.
 */
export function verify(a: Source | Shader, b?: Source | Shader, options: VerifyOptions = {}): Report {
  const [first, second, settings] = prepare(a, b, options);
  return options.job
    ? verifyJob(first, second, options.job, settings)
    : verifyModules(first.module, second.module, settings);
}

/** As `verify`, and compares compute entry points on `device` too. With a job, it uses the device alone. */
export async function verifyOnDevice(
  device: GPUDevice,
  a: Source | Shader,
  b?: Source | Shader,
  options: VerifyOptions = {},
): Promise<Report> {
  const [first, second, settings] = prepare(a, b, options);
  return options.job
    ? verifyJobOnDevice(device, first, second, options.job, settings)
    : verifyShadersOnDevice(device, first, second, settings);
}
