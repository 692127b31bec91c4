/** Writes a first job for a shader: small, with a line for each binding, and long enough to keep in bounds. */

import { findEntryPoint, type Incident, PipelineValues } from '@lanewise/interpreter';
import {
  type Global,
  type IrFunction,
  type IrModule,
  isFloat,
  isInteger,
  SAMPLER_COMPARISON,
  type TextureType,
  type Type,
} from '@lanewise/ir';
import { atSlot, type Constants, constantsByName } from '../bindings.js';
import { Dependence } from '../inputs/dependence.js';
import { InputMaker } from '../inputs/maker.js';
import { sensibleCharacters, tooShortIn } from '../inputs/sensible.js';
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
/** For the integers of a uniform, if the width of the workgroup does not suit them. */
const OTHER_SIZES = [32, 64, 4, 1];
const FITS = 3;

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

interface Draft {
  readonly entry: string;
  readonly dispatch: readonly number[];
  readonly constants: Constants;
  readonly bindings: object;
}

/** Gives jobs whose sizes are all `side`, with the runtime-sized arrays that `lengths` names made longer. */
function drafter(
  module: IrModule,
  dependence: Dependence,
  constants: Constants,
  side: number,
  length: number,
): (lengths: ReadonlyMap<Global, number>) => Draft {
  const fn = dependence.root;
  const resources = fn.entryPoint?.resources ?? [];
  // One less than the length keeps a kernel that asks for it to one workgroup.
  const scenario = {
    workgroups: 1,
    settings: [side, side],
    tensorAxis: Math.min(side, 8),
    floats: [1, 1],
    length: length - 1,
    isRoomy: false,
  } as const;
  const character = sensibleCharacters(dependence)(scenario, 32);
  const { dispatch, buffers, immediates } = new InputMaker(module, fn, {
    constants,
    dependence,
    character: () => character,
  }).make(0);
  const hasInputs = resources.some(
    ({ space, access, type }) => (space === 'storage' && access === 'read') || type.kind === 'texture',
  );
  const bindingValue = (global: Global, count = length): unknown => {
    const { type, space, access } = global;
    if (type.kind === 'sampler')
      return { filter: 'nearest', ...(type === SAMPLER_COMPARISON && { compare: 'less' }) };
    if (type.kind === 'texture') return textureFor(type, Math.min(side, 256));
    const data = space === 'immediate' ? immediates : atSlot(buffers, global)?.data;
    // With nothing else to read, a kernel works on what it writes.
    const isInput = space !== 'storage' || access === 'read' || (!hasInputs && !type.name.includes('atomic'));
    return valueFor(storedType(module, global), readerOf(data?.buffer as ArrayBuffer), count, isInput);
  };
  return (lengths) => ({
    entry: fn.name,
    dispatch,
    constants,
    bindings: Object.fromEntries(
      resources.map((global) => [global.name, bindingValue(global, lengths.get(global))]),
    ),
  });
}

/** Lengthens arrays until the indices fit. The score is 1 if the run ends, 2 if it writes too, and 3 if it has no fault. */
function tried(
  module: IrModule,
  dependence: Dependence,
  draft: ReturnType<typeof drafter>,
): { job: Draft; score: number } {
  const lengths = new Map<Global, number>();
  for (let trial = 1; ; trial++) {
    const job = draft(lengths);
    let hasGrown = false;
    const onIncident = (incident: Incident): void => {
      const short = tooShortIn(incident, dependence);
      if (!short || short.length > MAX_LENGTH || short.length <= (lengths.get(short.global) ?? 0)) return;
      lengths.set(short.global, short.length);
      hasGrown = true;
    };
    const { finished, faults, outputs } = runJob(module, parseJob(job), {
      stepLimit: TRIAL_STEPS,
      onIncident,
    });
    if (finished && hasGrown && trial < MAX_TRIALS) continue;
    const writes = outputs.some(({ values, initial }) => initial().some((value, i) => value !== values[i]));
    return { job, score: !finished ? 0 : !writes ? 1 : faults.length > 0 ? 2 : FITS };
  }
}

function bestDraft(module: IrModule, fn: IrFunction, given: Constants): Draft {
  const unset = module.overrides.filter(({ initializer }) => !initializer);
  const madeUp = Object.fromEntries(unset.map(({ name, type }) => [name, isInteger(type) ? 8 : 1]));
  const constants = { ...madeUp, ...constantsByName(module, given) };
  const [x, y, z] = new PipelineValues(module, constants).workgroupSize(fn);
  const dependence = new Dependence(fn);
  let best: ReturnType<typeof tried> | undefined;
  for (const side of new Set([Math.max(x, 4), ...OTHER_SIZES])) {
    const attempt = tried(
      module,
      dependence,
      drafter(module, dependence, constants, side, Math.max(x * y * z, 4)),
    );
    if (attempt.score > (best?.score ?? -1)) best = attempt;
    if (attempt.score === FITS) break;
  }
  return best?.job as Draft;
}

/** The text of a job file for a compute entry point. Throws a `JobError` if there is no such entry point. */
export function starterJob(module: IrModule, entry?: string, constants: Constants = {}): string {
  const { bindings, ...head } = asJobErrors(() =>
    bestDraft(module, findEntryPoint(module, ['compute'], entry), constants),
  );
  const line = ([key, value]: [string, unknown]): string => `${JSON.stringify(key)}: ${inline(value)}`;
  const fields = Object.entries(head)
    .filter(([, value]) => inline(value) !== '{}')
    .map(line);
  const values = Object.entries(bindings).map((each) => `\n    ${line(each)}`);
  return `{\n  ${[...fields, `"bindings": {${values.join(',')}\n  }`].join(',\n  ')}\n}\n`;
}
