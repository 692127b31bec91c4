import { CompileError, type Diagnostic } from '@lanewise/ir';
import type { Level } from '@lanewise/pass-manager';
import { type SourceMap, type Style, WriteError, type Written, writeWgsl } from '@lanewise/webgpu';
import { countTokens } from '@lanewise/wgsl';
import { type Optimized, optimizeWith, type Toolchain } from './driver.js';
import { errorAtStart, inStage } from './errors.js';
import type { CompileOptions, Source } from './options.js';
import { FRUGAL_PIPELINES } from './pipelines.js';
import type { Input } from './read-wgsl.js';

export interface CompileResult<Code = string> {
  readonly code: Code;
  /** Warnings and notes. Errors are thrown. */
  readonly diagnostics: Diagnostic[];
  readonly map?: SourceMap;
  /** With `minify: 'all'`, the new name of each binding and, by `Struct.member`, of each member of a buffer. */
  readonly names?: Record<string, string>;
}

/**
 * Sharing a value costs a `let`, so in a shader with nothing else to lose it can add tokens. At the levels that
 * must not grow the code, such a shader is compiled again with less sharing, and the shortest result is kept.
 */
export function compileToWgsl(toolchain: Toolchain, source: Source, options: CompileOptions): CompileResult {
  const { level = 2, portable } = options;
  const first = optimizeWith(toolchain, source, options);
  let best = write(first, options, styleOf(level), true);
  if (best instanceof WriteError) return compileWithLess(toolchain, first.input, options, best);
  const mayGrow = (level !== 2 && level !== 's') || choosesPasses(options) || portable || options.expect;
  const limit = mayGrow ? Infinity : (first.input.tokenCount ?? Infinity);
  let fewest = best.code.length <= limit ? 0 : countTokens(best.code);
  for (const frugal of FRUGAL_PIPELINES) {
    if (fewest <= limit) break;
    const retry = optimizeWith(toolchain, source, { ...options, passes: frugal, onPass: undefined });
    const written = write(retry, options, 'compact', false);
    if (written instanceof WriteError) continue;
    const count = countTokens(written.code);
    if (count < fewest) [best, fewest] = [written, count];
  }
  return Object.assign(best, { diagnostics: first.diagnostics });
}

const choosesPasses = ({ passes, plugins }: CompileOptions): boolean =>
  passes !== undefined || Boolean(plugins?.length);

/** Passes can take WGSL that is near its limits past them. The next level down changes less, so it is tried. */
function compileWithLess(
  toolchain: Toolchain,
  { module, text, tokenCount }: Input,
  options: CompileOptions,
  { message, offset }: WriteError,
): CompileResult {
  const { level = 2 } = options;
  const refusal = { ...errorAtStart('beyond-limits', message), ...module.sources.locate(offset) };
  if (level === 0 || tokenCount === undefined || choosesPasses(options)) throw new CompileError([refusal]);
  const lower = level === 3 ? 2 : level === 1 ? 0 : 1;
  const result = compileToWgsl(toolchain, text, { ...options, level: lower, onPass: undefined });
  const reason = `compiled at a lower level, since after -O${level} ${message}`;
  result.diagnostics.push({ ...refusal, severity: 'warning', message: reason });
  return result;
}

const styleOf = (level: Level): Style => (level === 0 ? 'faithful' : level === 's' ? 'compact' : 'readable');

function write(
  { input: { module }, analyses }: Optimized,
  options: CompileOptions,
  style: Style,
  suitsReflection: boolean,
): Written | WriteError {
  const { minify = false, sourceMap, fileName = 'shader.wgsl' } = options;
  return inStage('the back end', () => {
    try {
      return writeWgsl(module, {
        style,
        minify,
        sourceMap: sourceMap ? { fileName } : undefined,
        analyses,
        suitsReflection,
      });
    } catch (error) {
      if (error instanceof WriteError) return error;
      throw error;
    }
  });
}
