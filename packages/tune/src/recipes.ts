import { type Budgets, type CompileOptions, OptionError, TARGET } from '@lanewise/compiler';
import { overridesByKey } from '@lanewise/ir';
import { expectationOfJob, type Job, type Shader } from '@lanewise/verify';

/** How to make a variant. */
export interface Recipe {
  readonly name: string;
  readonly options: CompileOptions;
}

export type Sweep = Readonly<Record<string, readonly number[]>>;

const MAX_SWEEP = 64;

const extend = ({ name, options }: Recipe, words: string, more: CompileOptions): Recipe => ({
  name: `${name} ${words}`,
  options: { ...options, ...more },
});

export const O3: Recipe = { name: '-O3', options: { level: 3 } };

/** Every combination of the swept overrides' values. */
function combinationsOf({ module }: Shader, sweep: Sweep): Record<string, number>[] {
  const overrides = overridesByKey(module);
  let combinations: Record<string, number>[] = [{}];
  for (const [key, values] of Object.entries(sweep)) {
    if (!overrides.has(key)) throw new OptionError(`the shader has no override '${key}' to sweep`);
    if (!Array.isArray(values) || values.length === 0 || !values.every(Number.isFinite))
      throw new OptionError(`the sweep of '${key}' must be a list of numbers`);
    if (combinations.length * values.length > MAX_SWEEP)
      throw new OptionError(`a sweep may have at most ${MAX_SWEEP} combinations`);
    combinations = combinations.flatMap((earlier) => values.map((value) => ({ ...earlier, [key]: value })));
  }
  return Object.keys(sweep).length === 0 ? [] : combinations;
}

/** What is tried first: the levels, specialising for the job's uniforms, and each point of the sweep. */
export function broadRecipes(shader: Shader, job: Job, sweep: Sweep): Recipe[] {
  const expect = expectationOfJob(shader.module, job);
  const swept = combinationsOf(shader, sweep).map((constants) =>
    extend(
      O3,
      Object.entries(constants)
        .map(([key, value]) => `${key}=${value}`)
        .join(' '),
      { constants },
    ),
  );
  const withExpected = (recipe: Recipe): Recipe[] =>
    Object.keys(expect).length === 0 ? [recipe] : [recipe, extend(recipe, 'expect', { expect })];
  return [...withExpected(O3), { name: '-O2', options: { level: 2 } }, ...swept.flatMap(withExpected)];
}

const { budgets } = TARGET;

const UNROLLING: Record<string, Partial<Budgets>> = {
  'no unrolling': { unrollSize: 0, unrollArraySize: 0, partialUnrollFactor: 1 },
  'more unrolling': {
    registers: 2 * budgets.registers,
    unrollSize: 4 * budgets.unrollSize,
    unrollTrips: 4 * budgets.unrollTrips,
    partialUnrollFactor: 2 * budgets.partialUnrollFactor,
    partialUnrollSize: 4 * budgets.partialUnrollSize,
  },
};

export const unrollingsOf = (recipe: Recipe): Recipe[] =>
  Object.entries(UNROLLING).map(([name, budgets]) => extend(recipe, `(${name})`, { budgets }));

/** Factors along the axes that the workgroup has, where they divide its size. */
export function coarseningsOf(recipe: Recipe, size: readonly (number | null)[] = []): Recipe[] {
  const isFlat = size.slice(1).every((extent) => extent === 1);
  const choices = isFlat
    ? [[2], [4], [8]]
    : [
        [2, 2],
        [4, 1],
        [1, 4],
        [4, 4],
      ];
  return choices
    .filter((factors) => factors.every((factor, axis) => (size[axis] ?? 1) % factor === 0))
    .map((coarsen) => extend(recipe, `coarsen=${coarsen.join('x')}`, { coarsen }));
}
