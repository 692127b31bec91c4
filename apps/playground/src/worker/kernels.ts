/** What the page can do to a kernel besides running it. A job is its text, or '' for made-up inputs. */
import { readSource } from '@lanewise/compiler';
import { type TuneResult, tune } from '@lanewise/tune';
import {
  type Job,
  JobProgress,
  type KernelProfile,
  parseJob,
  profile,
  type SanitizeReport,
  sanitize,
  starterJob,
} from '@lanewise/verify';
import { onGpu, openGpu } from '../run/gpu.js';
import type { Source } from '../state/state.js';
import type { Progress } from './methods.js';

export interface KernelRequest {
  readonly entry: string;
  readonly job: string;
  readonly seed: number;
}

export function jobOf({ entry, job }: Omit<KernelRequest, 'seed'>): Job | undefined {
  if (job.trim() === '') return undefined;
  const parsed = parseJob(job);
  return { ...parsed, entry: parsed.entry ?? entry };
}

export const jobFor = (source: Source, entry: string): string => starterJob(readSource(source).module, entry);

/** Why a job is malformed or does not fit the shader, or ''. */
export function jobError(source: Source, entry: string, text: string): string {
  try {
    const job = jobOf({ entry, job: text });
    if (job) new JobProgress(readSource(source).module, job, 0).dispatches().next();
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

export const findFaults = (source: Source, request: KernelRequest): SanitizeReport =>
  sanitize(source, { entryPoint: request.entry, job: jobOf(request), seed: request.seed });

export const profileLines = (source: Source, request: KernelRequest): KernelProfile =>
  profile(source, { entryPoint: request.entry, job: jobOf(request), seed: request.seed }).entryPoints[0];

export async function tuneKernel(source: Source, request: KernelRequest): Promise<TuneResult> {
  const gpu = await openGpu(readSource(source).module.declared.enables);
  if (typeof gpu === 'string') throw new Error(`${gpu}, so nothing can be timed.`);
  const job = jobOf(request) ?? parseJob(jobFor(source, request.entry));
  return onGpu(gpu.device, () =>
    tune(gpu.device, source, job, {
      seed: request.seed,
      onProgress: ({ stage, subject }) =>
        postMessage({
          progress: `${stage === 'checking' ? 'Checking' : 'Timing'} ${subject}…`,
        } satisfies Progress),
    }),
  );
}
