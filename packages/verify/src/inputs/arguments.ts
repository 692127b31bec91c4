import { type Argument, type PipelineValues, RunError, type StageInput } from '@lanewise/interpreter';
import {
  type Datum,
  type Global,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isFloat,
  isHandle,
  isResource,
  partCount,
  partType,
  type ScalarType,
  type Type,
  U32,
} from '@lanewise/ir';
import type { Random } from '../random.js';
import { ioKey } from '../varyings.js';
import { fitted, type InputValues, withValues } from './names.js';
import type { Palette } from './palette.js';

export const STAGE_INVOCATIONS = 32;
/** A larger variable is drawn and compared only for a function that uses it. */
const MAX_IDLE_BYTES = 2 ** 14;
const MAX_STATE_BYTES = 2 ** 20;

/** A library's function may be called at any moment, so its private and workgroup variables may hold anything. */
export function stateOf(
  module: IrModule,
  used: ReadonlySet<Global>,
  pipeline: PipelineValues,
  palette: Palette,
): Record<string, Datum> {
  const entries = module.globals.flatMap((global) => {
    if (isResource(global)) return [];
    const { name, type } = global;
    const size = pipeline.sizeOf(type);
    if (size > MAX_IDLE_BYTES && !used.has(global)) return [];
    if (size > MAX_STATE_BYTES)
      throw new RunError(`'${name}' takes ${size} bytes, and the limit is ${MAX_STATE_BYTES}`);
    const length = type.kind === 'array' || type.kind === 'buffer' ? partCount(type, size) : 0;
    const random = palette.stream('variable', name);
    return [[name, datumOf(type, (scalar) => palette.setting(scalar, random), length)] as const];
  });
  return Object.fromEntries(entries);
}

/** An array without a fixed count gets `length` elements. */
function datumOf(type: Type, scalar: (type: ScalarType) => number, length = 16): Datum {
  if (type.kind === 'scalar') return scalar(type);
  if (type.kind === 'atomic') return datumOf(type.element, scalar);
  if (type.kind === 'buffer')
    return Array.from({ length: Math.ceil(type.count / 4) || length }, () => scalar(U32));
  const parts: Datum[] = [];
  for (let i = 0; i < (type.count || length); i++) parts.push(datumOf(partType(type, i), scalar, length));
  return parts;
}

export function argumentOf(
  fn: IrFunction,
  position: number,
  lane: number,
  palette: Palette,
  values: InputValues,
): Argument {
  const param = fn.params[position];
  const name = fn.nameOf(param);
  const type = fn.type(param);
  if (isHandle(type))
    return {
      name,
      space: 'handle',
      access: 'read',
      type,
      group: -1,
      binding: position,
      initializer: undefined,
    };
  const random = palette.stream('argument', position, lane);
  const stored = type.kind === 'pointer' ? type.element : type;
  return withValues(
    name,
    stored,
    datumOf(stored, (scalar) => palette.setting(scalar, random)),
    values,
  );
}

/** Both modules ask for the same inputs, so each is drawn once. */
export function stageInputs(palette: Palette, fn: IrFunction, given: InputValues): StageInput {
  const isFragment = fn.entryPoint?.stage === 'fragment';
  const byKey = new Map<string, Datum[]>();
  const byAttributes = new Map<IoAttributes, Datum[]>();
  return (invocation, io, type) => {
    let values = byAttributes.get(io);
    if (!values) {
      const key = ioKey(io);
      values =
        byKey.get(key) ??
        drawInput(palette, isFragment, io, type).map((value) => withValues(key, type, value, given));
      byKey.set(key, values);
      byAttributes.set(io, values);
    }
    return values[invocation % STAGE_INVOCATIONS];
  };
}

/** One stage input of every invocation. */
function drawInput(palette: Palette, isFragment: boolean, io: IoAttributes, type: Type): Datum[] {
  const stream = palette.stream(ioKey(io));
  const isSmooth = isFragment && io.interpolation !== 'flat';
  const values: Datum[] = [];
  for (let invocation = 0; invocation < STAGE_INVOCATIONS; invocation++) {
    const shared = stream.branch(isFragment ? invocation >> 2 : invocation);
    const own = isSmooth && (invocation & 3) !== 0 ? stream.branch(invocation).branch('slope') : undefined;
    const draw = (scalar: ScalarType): number => {
      if (!isFloat(scalar)) return palette.setting(scalar, shared);
      const base = palette.data(scalar, shared);
      return own ? fitted(scalar, base + own.real(-0.05, 0.05)) : base;
    };
    values.push(io.builtin ? builtinInput(io.builtin, invocation, shared) : datumOf(type, draw));
  }
  return values;
}

/** The fragments of a quad draw the same numbers from `random`. */
function builtinInput(builtin: string, invocation: number, random: Random): Datum {
  switch (builtin) {
    case 'vertex_index':
      return invocation;
    case 'position':
      return [
        2 * random.integer(0, 15) + (invocation & 1) + 0.5,
        2 * random.integer(0, 11) + ((invocation >> 1) & 1) + 0.5,
        Math.fround(random.real()),
        Math.fround(random.real(0.2, 1)),
      ];
    case 'front_facing':
      return random.integer(0, 1);
    case 'sample_mask':
      return random.integer(1, 15);
    default:
      return random.integer(0, 3);
  }
}
