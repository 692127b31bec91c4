/** Writes a first job for a shader: small, with a line for each binding, and long enough to keep in bounds. */
import { findEntryPoint, type Incident, PipelineValues } from '@lanewise/interpreter';
import {
  type Global,
  type IrModule,
  isFloat,
  isInteger,
  SAMPLER_COMPARISON,
  type TextureType,
  type Type,
} from '@lanewise/ir';
import { atSlot } from '../bindings.js';
import { Dependence } from '../inputs/dependence.js';
import { InputMaker } from '../inputs/maker.js';
import { sensibleCharacters } from '../inputs/sensible.js';
import { parseJob } from './job.js';
import { asJobErrors, scalarCount } from './pack.js';
import { storedType } from './resources.js';
import { runJob } from './run.js';
import { onlyScalarOf, readerOf, type ScalarReader, unpack } from './unpack.js';

/** An array with more scalars than this is described, and not written out. */
const MAX_LISTED = 16;
const MAX_LENGTH = 2 ** 20;
const MAX_TRIALS = 6;
const TRIAL_STEPS = 5_000_000;

const randomFor = (type: Type | undefined): object =>
  isFloat(type) ? { fill: 'random', min: -1, max: 1 } : { fill: 'random', min: 0, max: 4 };

function textureFor({ texture }: TextureType, side: number): object {
  const { dimension, sampled, access = 'read' } = texture;
  const size =
    dimension === '1d'
      ? [side]
      : dimension === '2d'
        ? [side, side]
        : [side, side, dimension.startsWith('cube') ? 6 : 2];
  return { size, ...(access !== 'write' && (isFloat(sampled) ? { fill: 'random' } : randomFor(sampled))) };
}

/** `read` gives made-up settings, and `length` is that of a runtime-sized array. */
function valueFor(type: Type, read: ScalarReader, length: number, isInput: boolean): unknown {
  if (type.kind === 'struct') {
    const member =
      (offset: number): ScalarReader =>
      (at, scalar) =>
        read(offset + at, scalar);
    return Object.fromEntries(
      type.members.map((each) => [each.name, valueFor(each.type, member(each.offset), length, isInput)]),
    );
  }
  if (type.kind === 'array' && (type.count === 0 || scalarCount(type) > MAX_LISTED))
    return {
      ...(type.count === 0 && { length }),
      ...(isInput ? randomFor(onlyScalarOf(type)) : { fill: 'zero' }),
    };
  return unpack(type, type.size, (offset, scalar) =>
    isInput ? Math.round(Number(read(offset, scalar))) || 0 : 0,
  );
}

const inline = (value: unknown): string =>
  JSON.stringify(value, undefined, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');

/** The text of a job file for a compute entry point. Throws a `JobError` if there is no such entry point. */
export function starterJob(module: IrModule, entry?: string): string {
  const fn = asJobErrors(() => findEntryPoint(module, ['compute'], entry));
  const resources = fn.entryPoint?.resources ?? [];
  const unset = module.overrides.filter(({ initializer }) => !initializer);
  const constants = Object.fromEntries(unset.map(({ name, type }) => [name, isInteger(type) ? 8 : 1]));
  const size = asJobErrors(() => new PipelineValues(module, constants).workgroupSize(fn));
  const side = Math.max(size[0], 4);
  const invocations = Math.max(size[0] * size[1] * size[2], side);

  const dependence = new Dependence(fn);
  const scenario = {
    workgroups: 1,
    settings: [side, side],
    tensorAxis: 4,
    floats: [1, 1],
    length: invocations - 1,
    isRoomy: false,
  } as const;
  const character = sensibleCharacters(dependence)(scenario, 32);
  const { dispatch, buffers, immediates } = asJobErrors(() =>
    new InputMaker(module, fn, { constants, dependence, character: () => character }).make(0),
  );
  const hasInputs = resources.some(
    ({ space, access, type }) => (space === 'storage' && access === 'read') || type.kind === 'texture',
  );
  const lengths = new Map<Global, number>();
  const bindingValue = (global: Global): unknown => {
    const { type, space, access } = global;
    if (type.kind === 'sampler')
      return { filter: 'nearest', ...(type === SAMPLER_COMPARISON && { compare: 'less' }) };
    if (type.kind === 'texture') return textureFor(type, Math.min(side, 256));
    const data = space === 'immediate' ? immediates : atSlot(buffers, global)?.data;
    // With nothing else to read, a kernel works on what it writes.
    const isInput = space !== 'storage' || access === 'read' || (!hasInputs && !type.name.includes('atomic'));
    return valueFor(
      storedType(module, global),
      readerOf(data?.buffer as ArrayBuffer),
      lengths.get(global) ?? invocations,
      isInput,
    );
  };
  const jobNow = (): { entry: string; dispatch: readonly number[]; constants: object; bindings: object } => ({
    entry: fn.name,
    dispatch,
    constants,
    bindings: Object.fromEntries(resources.map((global) => [global.name, bindingValue(global)])),
  });

  for (let trial = 0, hasGrown = true; hasGrown && trial < MAX_TRIALS; trial++) {
    hasGrown = false;
    const onIncident = ({ variable, badIndex }: Incident): void => {
      const global = variable?.global;
      // Where a kernel asks for the length, an index past it is the kernel's own fault.
      if (!global || !badIndex || badIndex.index >= MAX_LENGTH || dependence.readsLengthOf(global)) return;
      if (badIndex.index < (lengths.get(global) ?? invocations) || !resources.includes(global)) return;
      lengths.set(global, badIndex.index + 1);
      hasGrown = true;
    };
    asJobErrors(() =>
      runJob(module, parseJob(jobNow()), { stepLimit: TRIAL_STEPS, detectRaces: false, onIncident }),
    );
  }

  const { bindings, ...head } = jobNow();
  const line = ([key, value]: [string, unknown]): string => `${JSON.stringify(key)}: ${inline(value)}`;
  const fields = Object.entries(head)
    .filter(([key]) => key !== 'constants' || unset.length > 0)
    .map(line);
  const values = Object.entries(bindings).map((each) => `\n    ${line(each)}`);
  return `{\n  ${[...fields, `"bindings": {${values.join(',')}\n  }`].join(',\n  ')}\n}\n`;
}
