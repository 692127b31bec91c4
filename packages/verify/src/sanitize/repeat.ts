/** Writes the inputs of a run as a job file. */
import { type Global, isFloat, isHandle, runtimeArrayLayout, U32 } from '@lanewise/ir';
import { atSlot } from '../bindings.js';
import type { Dependence } from '../inputs/dependence.js';
import type { InputMaker } from '../inputs/maker.js';
import { parseJob } from '../jobs/job.js';
import { runJob } from '../jobs/run.js';
import { onlyScalarOf, readerOf, scalarsOf, unpack } from '../jobs/unpack.js';
import { keyOf } from './describe.js';
import type { Finding, JobFile } from './finding.js';
import type { Sample } from './judge.js';
import { Sanitizer } from './sanitizer.js';

/** A shorter array is always listed. */
const MAX_LISTED_BYTES = 32;

/** The bytes of a buffer that a run needs. An array whose length it never asks for is cut where its indices stop. */
export function neededBytes({ inputs, watched }: Sample, global: Global, dependence: Dependence): number {
  const { byteLength } = atSlot(inputs.buffers, global)?.data ?? { byteLength: 0 };
  const { offset, stride } = runtimeArrayLayout(global.type);
  if (stride === 0 || dependence.readsLengthOf(global)) return byteLength;
  const { high = 0, low = 0 } = watched.extents.get(global) ?? {};
  // An index below zero is clamped to the last element, which must not be one that is in use.
  const count = Math.max(high, 0) + (low < 0 ? 2 : 1);
  return Math.min(
    Math.ceil(Math.max(offset + count * stride, global.type.size) / U32.size) * U32.size,
    byteLength,
  );
}

/** Random values in the range of those in an array, if they can stand for it. */
function recipeFor({ type }: Global, bytes: ArrayBuffer): object | undefined {
  const scalar =
    type.kind === 'array' && bytes.byteLength > MAX_LISTED_BYTES ? onlyScalarOf(type) : undefined;
  if (!scalar) return undefined;
  let [min, max] = [0, 0];
  for (const value of scalarsOf(type, bytes))
    [min, max] = [Math.min(min, Math.floor(value)), Math.max(max, Math.floor(value) + 1)];
  const length = type.count || Math.floor(bytes.byteLength / runtimeArrayLayout(type).stride);
  return isFloat(scalar) || max < 2 ** 31 ? { length, fill: 'random', min, max } : { length, fill: 'random' };
}

/** A job that gives `finding` again: a short one with random arrays if that does, or else one with the run's own values. */
export function jobOf(
  { module, fn, dependence }: InputMaker,
  sample: Sample,
  finding: Finding,
): JobFile | undefined {
  const { entryPoint: entry, dispatch, constants, buffers, subgroupSize } = sample.inputs;
  const { stage, resources = [] } = fn.entryPoint ?? {};
  if (stage !== 'compute' || resources.some(({ type, space }) => isHandle(type) || space === 'immediate'))
    return undefined;
  const jobWith = (shorten: typeof recipeFor | undefined): JobFile => {
    const bindings = resources.map((global) => {
      const bytes = atSlot(buffers, global)?.data.buffer.slice(
        0,
        neededBytes(sample, global, dependence),
      ) as ArrayBuffer;
      return [
        global.name,
        shorten?.(global, bytes) ?? unpack(global.type, bytes.byteLength, readerOf(bytes)),
      ];
    });
    return { entry, dispatch, constants, bindings: Object.fromEntries(bindings) };
  };
  const short = jobWith(recipeFor);
  const runner = new Sanitizer(module);
  runJob(module, parseJob(short), { runner, subgroupSize, stepLimit: sample.watched.launch.stepLimit });
  return runner.findings.some((each) => keyOf(each) === keyOf(finding)) ? short : jobWith(undefined);
}
