import { type CompileOptions, compile, reflect } from '@lanewise/compiler';

/** A way to compile to WGSL. */
export interface Configuration extends Omit<CompileOptions, 'target'> {
  /** Whether to go to SPIR-V first, and compile that. */
  readonly viaSpirv?: boolean;
}

export function compileAs(source: string, { viaSpirv, ...options }: Configuration): string {
  if (!viaSpirv) return compile(source, options).code;
  const { level, verifyIr } = options;
  return compile(compile(source, { level, verifyIr, target: 'spirv' }).code, options).code;
}

export const levelNames = ['0', '1', '2', '3', 's'] as const;
export const minifyNames = ['off', 'on', 'all'] as const;

const levels = { 0: 0, 1: 1, 2: 2, 3: 3, s: 's' } as const;
const minifyModes = { off: false, on: true, all: 'all' } as const;

/** Each of some levels with each of some kinds of minifying. */
export function configurationsOf(
  level: readonly (typeof levelNames)[number][],
  minify: readonly (typeof minifyNames)[number][] = ['off'],
): Configuration[] {
  return level.flatMap((name) => minify.map((mode) => ({ level: levels[name], minify: minifyModes[mode] })));
}

/** Every level, and `-Os` with both kinds of minifying. */
export const standardConfigurations: readonly Configuration[] = [
  ...configurationsOf(levelNames),
  ...configurationsOf(['s'], ['on', 'all']),
];

/** Each option that changes the output and keeps a shader valid, as it applies to one shader. */
const OPTIONS = {
  'fast-math': () => ({ fastMath: true }),
  portable: () => ({ portable: true }),
  'fix-uniformity': () => ({ fixUniformity: true }),
  'source-map': () => ({ sourceMap: true, minify: true }),
  'keep-names': (source) => ({
    minify: 'all',
    keepNames: declaredNames(source).filter((_, index) => index % 2 === 0),
  }),
  budgets: () => ({ level: 3, budgets: { inlineGrowth: 2000, unrollTrips: 64, branchCost: 64 } }),
  constants: (source) => ({
    constants: Object.fromEntries(
      reflect(source).overrides.flatMap(({ name, default: value }) => (value == null ? [] : [[name, value]])),
    ),
  }),
  expect: (source) => ({
    expect: Object.fromEntries(
      reflect(source).bindings.flatMap(({ name, space }) =>
        space === 'uniform' ? [[name, new Uint32Array(64).fill(2)]] : [],
      ),
    ),
  }),
} satisfies Record<string, (source: string) => Configuration>;

export type OptionName = keyof typeof OPTIONS;
export const optionNames = Object.keys(OPTIONS) as OptionName[];

export const withOption = (base: Configuration, option: OptionName, source: string): Configuration => ({
  ...base,
  ...OPTIONS[option](source),
});

const declaredNames = (source: string): string[] =>
  [...source.matchAll(/\b(?:fn|struct|alias|const|var(?:<[^>]*>)?)\s+(\w+)/g)].map(([, name]) => name);

/** The flags that make `lanewise opt` compile the same way, then in brackets what has no short flag. */
export function flagsOf(configuration: Configuration): string {
  const { level = 2, minify, passes, constants = {}, keepNames } = configuration;
  const flags = [passes ? `--passes ${passes.join(',') || "''"}` : `-O${level}`];
  if (minify) flags.push(minify === 'all' ? '--minify=all' : '--minify');
  if (keepNames) flags.push(`--keep-names ${keepNames.join(',') || "''"}`);
  if (configuration.portable) flags.push('--portable');
  if (configuration.fastMath) flags.push('--fast-math');
  if (configuration.fixUniformity) flags.push('--fix-uniformity');
  if (configuration.sourceMap) flags.push('--source-map');
  if (configuration.coarsen) flags.push(`--coarsen ${configuration.coarsen}`);
  for (const [name, value] of Object.entries(constants)) flags.push(`--constant ${name}=${value}`);
  for (const key of ['expect', 'budgets', 'viaSpirv'] as const)
    if (configuration[key]) flags.push(`(${key})`);
  return flags.join(' ');
}
