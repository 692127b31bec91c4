import type { Request } from '@lanewise/autodiff';
import { optimize, write } from './compile.js';
import { addToShader, type Derivative } from './derivatives.js';
import type { OptimizeOptions, ReadOptions, Source, WriteOptions } from './options.js';
import { readSource } from './read.js';
import type { CompileResult } from './to-wgsl.js';

export interface DifferentiateOptions
  extends Request,
    Omit<ReadOptions, 'target' | 'roots'>,
    Pick<OptimizeOptions, 'constants'>,
    Pick<WriteOptions, 'sourceMap' | 'fileName'> {}

export interface DifferentiateResult extends Omit<CompileResult, 'bindings'>, Derivative {}

/**
 * Gives the module with one more function: the derivative of a function, or the backward kernel of a compute entry
 * point. Throws `CompileError`, with the line, for code that cannot be differentiated.
 */
export function differentiate(source: Source, options: DifferentiateOptions): DifferentiateResult {
  const { constants, derivatives = [], sourceMap, fileName } = options ?? {};
  const shader = optimize(readSource(source, { ...options, derivatives, target: 'wgsl', roots: 'all' }), {
    level: 0,
    constants,
  });
  const [derivative] = addToShader(shader, [options]);
  return { ...write(shader, { sourceMap, fileName }), ...derivative };
}
