import { entryPoints, run } from '../run/run.js';
import { blockOf, lineMarks, reasonsOf } from './analysis.js';
import { build, listing, toWgsl } from './build.js';
import { differentiable, withDerivative } from './derivatives.js';
import { graphOf } from './graph.js';
import { findFaults, jobError, jobFor, profileLines, tuneKernel } from './kernels.js';
import { completions, hover } from './language.js';
import { passDiff, pipeline } from './pipeline.js';
import { rangesOf } from './ranges.js';
import { pauseAfter } from './stepping.js';

/** All that the page can ask of a worker. Arguments and results are plain data. */
export const methods = {
  build,
  listing,
  toWgsl,
  pipeline,
  passDiff,
  lineMarks,
  graphOf,
  blockOf,
  reasonsOf,
  rangesOf,
  entryPoints,
  run,
  jobFor,
  jobError,
  findFaults,
  profileLines,
  pauseAfter,
  tuneKernel,
  hover,
  completions,
  differentiable,
  withDerivative,
};

export type Method = keyof typeof methods;
export type Arguments<M extends Method> = Parameters<(typeof methods)[M]>;
export type Result<M extends Method> = Awaited<ReturnType<(typeof methods)[M]>>;

export interface Call {
  readonly method: Method;
  readonly args: readonly unknown[];
}

export type Reply = { readonly value: unknown } | { readonly error: string };

/** What a long call says before its reply. */
export interface Progress {
  readonly progress: string;
}
