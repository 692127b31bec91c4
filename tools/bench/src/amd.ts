import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type EntryPointInfo, reflect } from '@lanewise/compiler';
import { oraclePrefix } from '@lanewise/oracles';

/** What Mesa's compiler for AMD reports of a pipeline. */
export type AmdStatistics = Record<
  'Instructions' | 'Pre-Sched VGPRs' | 'VGPRs' | 'Subgroups per SIMD' | 'Scratch size' | 'Milliseconds',
  number
>;

/** A shader, and the entry point to make a pipeline of. */
export interface AmdShader {
  readonly code: string;
  readonly entry: EntryPointInfo;
}

export const withFirstEntry = (code: string): AmdShader => ({ code, entry: reflect(code).entryPoints[0] });

/**
 * Sends shaders through Dawn and AMD's compiler, with the `stats.mjs` in `folder`, which like the corpus is not part
 * of this repository. A shader that makes no pipeline gives `undefined`.
 */
export async function amdStatistics(
  folder: string,
  shaders: readonly AmdShader[],
): Promise<(AmdStatistics | undefined)[]> {
  const { amdStats } = await import(pathToFileURL(resolve(folder, 'stats.mjs')).href);
  return amdStats(shaders, { prefix: oraclePrefix() });
}
