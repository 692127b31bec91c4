import { type CompileOptions, isProfile, readSource } from '@lanewise/compiler';
import { expectationOfJob, JobError } from '@lanewise/verify';
import { attempt } from '../attempt.js';
import { UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { readJob, readJobText } from '../running/jobs.js';

/** `options` with what the files of `--expect` say: each job is one case, and a profile stands alone. */
export function withExpectations(
  input: Input,
  paths: readonly string[],
  options: CompileOptions,
): CompileOptions {
  const texts = paths.map(readJobText);
  // Text that is not JSON is reported when it is read as a job.
  const profile = texts.map((text): unknown => attempt(() => JSON.parse(text))).find(isProfile);
  if (profile) {
    if (paths.length > 1) throw new UsageError('--expect takes either one profile or some jobs');
    return { ...options, profile };
  }
  const { module } = readSource(input.source, options);
  const expect = texts.map((text, index) => {
    try {
      return expectationOfJob(module, readJob(paths[index], text));
    } catch (error) {
      throw error instanceof JobError ? new UsageError(`${paths[index]}: ${error.message}`) : error;
    }
  });
  return { ...options, expect };
}
