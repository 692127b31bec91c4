import type { Expectation } from '@lanewise/compiler';
import type { Global, IrModule } from '@lanewise/ir';
import { atSlot, slotText } from '../bindings.js';
import { fillBuffer } from './buffers.js';
import { JobError } from './fields.js';
import type { BindingValues, Job } from './job.js';
import { pack } from './pack.js';
import { bindingNamed, storedType } from './resources.js';
import { type PlainValue, readerOf, unpack } from './unpack.js';

type Steady = Expectation[string];

/** The same value with `null` for each NaN, and for each part that has nothing else. */
function withNulls(value: PlainValue): Steady {
  if (typeof value !== 'object') return Number.isNaN(value) ? null : Number(value);
  const entries = Object.entries(value).map(([key, part]) => [key, withNulls(part)] as const);
  if (entries.every(([, part]) => part === null)) return null;
  return (Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries)) as Steady;
}

/** What a job gives a uniform in all of its steps, with `null` for what it leaves out, draws at random or changes. */
function steadyValue(module: IrModule, global: Global, job: Job): Steady {
  const { name } = global;
  const type = storedType(module, global);
  const isKnown = new Uint8Array(type.size);
  const data = new ArrayBuffer(type.size);
  const write = (values: BindingValues, path: string, into: ArrayBuffer, known: Uint8Array): void => {
    if (!Object.hasOwn(values, name)) return;
    const onKnown = (start: number, end: number): unknown => known.fill(1, start, end);
    pack(
      type,
      values[name],
      { name: `${path}.${name}`, needs: 'some', readFile: job.readFile, onKnown },
      into,
    );
  };
  const buffer = atSlot(job.buffers, global);
  if (buffer && buffer.fill !== 'random') {
    const bytes = new Uint8Array(fillBuffer(buffer)).subarray(0, type.size);
    new Uint8Array(data).set(bytes);
    isKnown.fill(1, 0, bytes.length);
  }
  write(job.bindings, 'bindings', data, isKnown);
  write(job.steps[0].bindings, 'steps[0].bindings', data, isKnown);
  const [first, later] = [new Uint8Array(data), new Uint8Array(data.slice(0))];
  for (const [i, { bindings }] of job.steps.entries()) {
    if (i === 0) continue;
    write(bindings, `steps[${i}].bindings`, later.buffer, new Uint8Array(0));
    for (let at = 0; at < later.length; at++) if (later[at] !== first[at]) isKnown[at] = 0;
  }
  if (isKnown.every(Boolean)) return first;
  const read = readerOf(data);
  const value = unpack(type, type.size, (offset, scalar) =>
    isKnown.subarray(offset, offset + scalar.size).every(Boolean) ? read(offset, scalar) : Number.NaN,
  );
  return withNulls(value);
}

/** A job's uniforms as `compile`'s option `expect`. A value that is drawn at random or changes stands for any. */
export function expectationOfJob(module: IrModule, job: Job): Expectation {
  const uniforms = module.globals.filter(({ space }) => space === 'uniform');
  const stray = job.buffers.find(
    (buffer) => buffer.usage === 'uniform' && buffer.fill !== 'random' && !atSlot(uniforms, buffer),
  );
  if (stray) throw new JobError(`the shader has no uniform buffer at ${slotText(stray)}`);
  const named = [job, ...job.steps]
    .flatMap(({ bindings }) => Object.keys(bindings))
    .map((name) => bindingNamed(module, name, 'bindings'));
  const given = uniforms.filter((global) => {
    const buffer = atSlot(job.buffers, global);
    return named.includes(global) || (buffer?.usage === 'uniform' && buffer.fill !== 'random');
  });
  return Object.fromEntries(given.map((global) => [global.name, steadyValue(module, global, job)]));
}
