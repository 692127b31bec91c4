import { parseJob } from '@lanewise/verify';
import { type JobInput, type ShaderInput, secondsOf, shaderOf } from './inputs.js';
import type { Report, TimingOptions } from './report.js';
import { gainOver, isBeyondNoise, isRuledOut, MIN_ROUNDS } from './statistics.js';
import { Track, workgroupSizeOf } from './track.js';

export interface Comparison extends Report {
  /** How the second shader stands to the first. One that is `rejected` was not timed, and its variant says why. */
  readonly verdict: 'faster' | 'slower' | 'within noise' | 'rejected';
}

/** Checks that two shaders give the same results on a job, then times them in turns. */
export async function compareSpeed(
  device: GPUDevice,
  first: ShaderInput,
  second: ShaderInput,
  jobInput: JobInput,
  options: TimingOptions & { readonly names?: readonly [string, string] } = {},
): Promise<Comparison> {
  const [job, seconds, other] = [parseJob(jobInput), secondsOf(options), shaderOf(second)];
  const { names: [firstName, name] = ['first', 'second'] } = options;
  const track = new Track(device, options);
  try {
    const a = await track.start(shaderOf(first), job, firstName);
    options.onProgress?.({ stage: 'checking', subject: name });
    const code = other.wgsl;
    const b = await track.enter(other, job, {
      name,
      code,
      dispatch: job.dispatch,
      workgroupSize: workgroupSizeOf(code, job),
    });
    if (!b) return { ...track.report(), verdict: 'rejected' };
    const gains = () => [gainOver(a.samples, b.samples), gainOver(b.samples, a.samples)];
    // More rounds than a verdict needs, since the size of the gain is wanted too.
    await track.race(
      [b],
      3 * MIN_ROUNDS,
      seconds,
      () => gains().some(isBeyondNoise) || gains().every(isRuledOut),
    );
    const [isFaster, isSlower] = gains().map(isBeyondNoise);
    return { ...track.report(), verdict: isFaster ? 'faster' : isSlower ? 'slower' : 'within noise' };
  } finally {
    track.destroy();
  }
}
