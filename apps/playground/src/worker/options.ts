import { type CompileOptions, type Level, type Pass, pipelineOf } from '@lanewise/compiler';
import type { Tuning } from '../state/state.js';

/** A level's passes. An id counts the runs of its own pass only, so it outlasts changes to the others. */
export function stepsOf(level: Level): { id: string; pass: Pass }[] {
  const runs = new Map<string, number>();
  return pipelineOf(level).map((pass) => {
    const run = (runs.get(pass.name) ?? 0) + 1;
    runs.set(pass.name, run);
    return { id: `${pass.name}.${run}`, pass };
  });
}

export function optionsOf({
  level,
  minify,
  off,
}: Tuning): Pick<CompileOptions, 'level' | 'minify' | 'passes'> {
  const steps = stepsOf(level);
  const kept = steps.filter(({ id }) => !off.includes(id));
  return { level, minify, passes: kept.length < steps.length ? kept.map(({ pass }) => pass) : undefined };
}
