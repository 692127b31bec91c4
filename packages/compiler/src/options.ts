import type { Request } from '@lanewise/autodiff';
import { type Budgets, TARGET } from '@lanewise/ir';
import type { Level, Pass, PassEvent, Plugin } from '@lanewise/pass-manager';
import type { ConversionOptions } from '@lanewise/spirv';
import type { WgslSource } from '@lanewise/wgsl';
import { OptionError } from './errors.js';
import type { Expectation } from './expect/expectations.js';
import type { Profile } from './expect/profile.js';

export type Target = 'wgsl' | 'spirv' | 'ir';

/** WGSL in any of its forms, IR text, or SPIR-V. */
export type Source = WgslSource | Uint8Array | Uint32Array;

export interface ReadOptions extends ConversionOptions {
  /** Functions to keep, with their signatures, though no entry point calls them. */
  readonly roots?: readonly string[] | 'all' | undefined;
  /** Derivatives to add, in order, as `differentiate` would make them. */
  readonly derivatives?: readonly Request[] | undefined;
  /** The values that overrides will have. Reading needs those that size arrays in SPIR-V. */
  readonly constants?: OptimizeOptions['constants'];
  /** What text is written in. The default is 'wgsl'. */
  readonly format?: 'wgsl' | 'ir' | undefined;
  /** Rewrites a shader that Chrome refuses as non-uniform, though it is uniform, into one that Chrome accepts. */
  readonly fixUniformity?: boolean | undefined;
  /** For a tool that only runs the shader: errors of uniformity are listed in its diagnostics, and not thrown. */
  readonly allowNonUniform?: boolean | undefined;
  /** What it will be written as. SPIR-V is held to WGSL's rules only on its way to WGSL. */
  readonly target?: Target | undefined;
}

/** What both the passes and the writer aim at. */
interface Goal {
  /** The default is 2. */
  readonly level?: Level | undefined;
  /** The default is 'wgsl'. */
  readonly target?: Target | undefined;
  /** Module-scope declarations that stay in the output under their own names, even when it is minified. */
  readonly keepNames?: readonly string[] | undefined;
}

export interface OptimizeOptions extends Goal {
  /** Values for overrides, by name or `@id`. Those overrides become constants and leave the interface. */
  readonly constants?: Readonly<Record<string, number | boolean>> | undefined;
  /**
   * What uniform buffers are likely to hold, or a list of such cases. Each entry point gains a copy that is compiled
   * for those values, behind a test of them, so results are right whatever the buffers hold.
   */
  readonly expect?: Expectation | readonly Expectation[] | undefined;
  /**
   * Shrinks each compute workgroup by this factor, or by one for each axis, and has each invocation do the work of
   * several. The host dispatches as before. A note gives each new size, and a warning says why one is left alone.
   */
  readonly coarsen?: number | readonly number[] | undefined;
  /** Allows float rules that change results. */
  readonly fastMath?: boolean | undefined;
  /** The names of bindings whose final contents the host ignores. */
  readonly scratch?: readonly string[] | undefined;
  /** Rewrites what naga, Firefox's compiler, lacks, and warns of each thing that is beyond rewriting. */
  readonly portable?: boolean | undefined;
  /** Passes to add to the level's. */
  readonly plugins?: readonly Plugin[] | undefined;
  /** The passes to run in place of the level's, or their names. */
  readonly passes?: readonly (string | Pass)[] | undefined;
  /** Verifies the IR after every pass. */
  readonly verifyIr?: boolean | undefined;
  readonly onPass?: ((event: PassEvent) => void) | undefined;
  /** What `exportProfile` saw. If it has this shader, and `expect` is not given, its cases are expected. */
  readonly profile?: Profile | undefined;
  /** Changes to what `-O3` may spend on registers and code size. */
  readonly budgets?: Partial<Budgets> | undefined;
}

export interface WriteOptions extends Goal {
  /** `true` keeps every name of the interface. 'all' keeps only those of entry points and overrides. */
  readonly minify?: boolean | 'all' | undefined;
  /** Writes SPIR-V that has `NoContraction` as WGSL, where a driver may fuse and reorder its float operations. */
  readonly allowContraction?: boolean | undefined;
  readonly sourceMap?: boolean | undefined;
  /** What the source map calls the source. */
  readonly fileName?: string | undefined;
}

export interface CompileOptions extends Omit<ReadOptions, 'target'>, OptimizeOptions, WriteOptions {}

const MAX_COARSENING = 64;

const FLAG = [false, true];

const CHOICES: [keyof CompileOptions, unknown[]][] = [
  ['level', [0, 1, 2, 3, 's']],
  ['minify', [false, true, 'all']],
  ['target', ['wgsl', 'spirv', 'ir']],
  ['format', ['wgsl', 'ir']],
  ['pushConstants', ['auto', 'immediate', 'uniform']],
  ['drawOffsets', ['uniform', 'zero']],
  ['allowContraction', FLAG],
  ['sourceMap', FLAG],
  ['fastMath', FLAG],
  ['fixUniformity', FLAG],
  ['portable', FLAG],
  ['verifyIr', FLAG],
];

export function checkList(name: string, value: unknown): void {
  if (value !== undefined && !Array.isArray(value)) throw new OptionError(`${name} must be a list`);
}

export function checkOptions(options: CompileOptions): void {
  for (const [name, choices] of CHOICES) {
    const value = options[name];
    if (value === undefined || choices.includes(value)) continue;
    const allowed = choices.map((choice) => JSON.stringify(choice)).join(', ');
    throw new OptionError(`${name} must be one of ${allowed}, not ${JSON.stringify(value)}`);
  }
  const { constants = {}, onPass, passes, plugins, scratch } = options;
  checkList('passes', passes);
  checkList('plugins', plugins);
  checkList('scratch', scratch);
  checkList('keepNames', options.keepNames);
  if (Object(constants) !== constants) throw new OptionError('constants must be an object');
  for (const [name, value] of Object.entries(options.budgets ?? {})) {
    if (!Object.hasOwn(TARGET.budgets, name))
      throw new OptionError(
        `no budget is named '${name}'; there are ${Object.keys(TARGET.budgets).join(', ')}`,
      );
    if (typeof value !== 'number' || !(value >= 0))
      throw new OptionError(`the budget '${name}' must be a number, 0 or more`);
  }
  if (options.coarsen !== undefined) checkFactors([options.coarsen].flat());
  if (onPass && typeof onPass !== 'function') throw new OptionError('onPass must be a function');
}

function checkFactors(factors: readonly number[]): void {
  const isFactor = (factor: number): boolean => Number.isInteger(factor) && factor >= 1;
  if (factors.length > 3 || !factors.every(isFactor) || factors.reduce((a, b) => a * b, 1) > MAX_COARSENING)
    throw new OptionError(
      `coarsen must be a whole number, or up to three, whose product is from 1 to ${MAX_COARSENING}`,
    );
}
