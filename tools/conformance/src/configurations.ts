import type { CompileOptions } from '@lanewise/compiler';

/** A way to compile to WGSL. */
export type Configuration = Omit<CompileOptions, 'target'>;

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

/** The flags that make `lanewise opt` compile the same way. */
export function flagsOf({ level = 2, minify, passes, constants = {}, portable }: Configuration): string {
  const flags = [passes ? `--passes ${passes.join(',') || "''"}` : `-O${level}`];
  if (minify) flags.push(minify === 'all' ? '--minify=all' : '--minify');
  if (portable) flags.push('--portable');
  for (const [name, value] of Object.entries(constants)) flags.push(`--constant ${name}=${value}`);
  return flags.join(' ');
}
