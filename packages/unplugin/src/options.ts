import { type CompileOptions, compile, type DerivativeRequest, OptionError } from '@lanewise/compiler';
import { SOURCE_RULES, type SourceConfig } from '@lanewise/project';
import type { FilterPattern } from '@rollup/pluginutils';

const COMPILE_KEYS = [
  'level',
  'minify',
  'keepNames',
  'sourceMap',
  'constants',
  'expect',
  'profile',
  'budgets',
  'coarsen',
  'scratch',
  'fastMath',
  'fixUniformity',
  'portable',
  'plugins',
  'passes',
  'verifyIr',
  'bindings',
  'samplerOffset',
  'pushConstants',
  'imageFormats',
  'drawOffsets',
  'allowContraction',
] as const;

/** The options of `compile`, and these. `minify` defaults to whether the build is for production. */
export interface Options extends Pick<CompileOptions, (typeof COMPILE_KEYS)[number]>, SourceConfig {
  /** The config file whose keys about sources to use, or `false` for none. The default is the one in the project's root. */
  readonly config?: string | false;
  /** The shaders and scripts to look at, as globs or regular expressions. The default is all. */
  readonly include?: FilterPattern;
  readonly exclude?: FilterPattern;
  /** The derivatives to add to imported shaders, each to those that its own `include` matches. */
  readonly derivatives?: readonly (DerivativeRequest & { readonly include?: FilterPattern })[];
  /** Makes each warning fail the build. */
  readonly denyWarnings?: boolean;
  /** Writes the types of each imported shader beside it, as `a.wgsl.d.ts`. */
  readonly types?: boolean;
}

const KEYS: readonly string[] = [
  ...COMPILE_KEYS,
  ...Object.keys(SOURCE_RULES),
  'config',
  'include',
  'exclude',
  'derivatives',
  'denyWarnings',
  'types',
];

export const compileOptionsOf = (options: Options): CompileOptions =>
  Object.fromEntries(COMPILE_KEYS.filter((key) => key in options).map((key) => [key, options[key]]));

/** Throws `OptionError` now for what would otherwise be ignored, or fail on every shader. */
export function checkOptions(options: Options): void {
  const unknown = Object.keys(options).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) {
    throw new OptionError(`@lanewise/unplugin has no option '${unknown}'; it has ${KEYS.join(', ')}`);
  }
  if (!Array.isArray(options.derivatives ?? [])) throw new OptionError('derivatives must be a list');
  compile('', { level: options.level, minify: options.minify, plugins: options.plugins, passes: [] });
}
