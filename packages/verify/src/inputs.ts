import { type BufferBinding, PipelineValues, type StageInput } from '@lanewise/interpreter';
import {
  type Datum,
  type Global,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isFloat,
  isHandle,
  isInteger,
  partType,
  type ScalarType,
  type Type,
} from '@lanewise/ir';
import { resourcesOf } from './bindings.js';
import { contentsOf } from './contents.js';
import { ioKey } from './interface.js';
import type { Random } from './random.js';
import { fitted, type Landmarks, landmarksOf, Palette } from './scalars.js';

/** Everything that one run of an entry point needs. It fits the options of `runCompute` and `runStage`. */
export interface Inputs {
  readonly entryPoint: string;
  readonly constants: Readonly<Record<string, number>>;
  readonly buffers: readonly BufferBinding[];
  readonly immediates: ArrayBufferView | undefined;
  readonly subgroupSize: number;
  readonly dispatch: readonly number[];
  readonly invocations: number;
  readonly input: StageInput;
  /** For a function that is not an entry point. */
  readonly args: readonly (Datum | Global)[];
}

const STAGE_INVOCATIONS = 32;

/** Makes inputs for one function from its interface, one set for each seed. */
export class InputMaker {
  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    /** Override values that stay the same for every seed. */
    readonly fixed: Readonly<Record<string, number>> = {},
    /** Whether some seeds put infinities and NaNs among the data. */
    readonly nonFinite: boolean = false,
    readonly landmarks: Landmarks = landmarksOf(module.functions),
  ) {}

  /** Throws a `RunError` if the seed's override values make no valid pipeline. */
  make(seed: number): Inputs {
    const { module, fn } = this;
    const palette = new Palette(seed, this.landmarks, this.nonFinite);
    const constants = this.#constants(palette);
    const size = new PipelineValues(module, constants).workgroupSize(fn);
    const dispatch = dispatchFor(size, palette);
    const invocations =
      fn.entryPoint?.stage === 'compute' ? [...size, ...dispatch].reduce((a, b) => a * b) : STAGE_INVOCATIONS;
    const buffers: BufferBinding[] = [];
    let immediates: ArrayBufferView | undefined;
    for (const global of resourcesOf(module, fn)) {
      if (isHandle(global.type)) continue;
      const data = contentsOf(global, palette, invocations);
      if (global.space === 'immediate') immediates = data;
      else buffers.push({ group: global.group ?? 0, binding: global.binding ?? 0, data });
    }
    return {
      entryPoint: fn.name,
      constants,
      buffers,
      immediates,
      subgroupSize: [32, 8, 64, 4, 16][seed % 5],
      dispatch,
      invocations,
      input: stageInputs(palette, fn),
      args: fn.entryPoint ? [] : fn.params.map((param, i) => argumentOf(fn.type(param), palette, i)),
    };
  }

  #constants(palette: Palette): Record<string, number> {
    const entries = Object.entries(this.fixed);
    for (const { name, id, type, initializer } of this.module.overrides) {
      if (Object.hasOwn(this.fixed, name) || Object.hasOwn(this.fixed, String(id))) continue;
      const random = palette.stream(name);
      if (initializer && (palette.seed % 2 === 0 || random.chance(0.4))) continue;
      const value = palette.setting(type as ScalarType, random);
      entries.push([name, isInteger(type) && !initializer ? Math.max(value, 1) : value]);
    }
    return Object.fromEntries(entries);
  }
}

/** Few seeds use an axis that the workgroup lacks, since a shader may not expect it. */
function dispatchFor([x, y, z]: readonly number[], palette: Palette): number[] {
  const random = palette.stream('dispatch');
  if (palette.seed % 3 === 0) return [1, 1, 1];
  const across = (size: number): number => (random.chance(size > 1 ? 0.6 : 0.3) ? 2 : 1);
  return [x * y * z < 8 ? random.integer(3, 8) : random.pick([1, 2, 2, 3, 5]), across(y), across(z)];
}

function datumOf(type: Type, scalar: (type: ScalarType) => number): Datum {
  if (type.kind === 'scalar') return scalar(type);
  if (type.kind === 'atomic') return datumOf(type.element, scalar);
  if (type.kind === 'buffer') return new Array((type.count || 256) >> 2).fill(0);
  const parts: Datum[] = [];
  for (let i = 0; i < (type.count || 16); i++) parts.push(datumOf(partType(type, i), scalar));
  return parts;
}

function argumentOf(type: Type, palette: Palette, position: number): Datum | Global {
  if (isHandle(type))
    return {
      name: 'argument',
      space: 'handle',
      access: 'read',
      type,
      group: -1,
      binding: position,
      initializer: undefined,
    };
  const random = palette.stream('argument', position);
  return datumOf(type.kind === 'pointer' ? type.element : type, (scalar) => palette.setting(scalar, random));
}

/** Both modules ask for the same inputs, so each is drawn once. */
function stageInputs(palette: Palette, fn: IrFunction): StageInput {
  const isFragment = fn.entryPoint?.stage === 'fragment';
  const byKey = new Map<string, Datum[]>();
  const byAttributes = new Map<IoAttributes, Datum[]>();
  return (invocation, io, type) => {
    let values = byAttributes.get(io);
    if (!values) {
      const key = ioKey(io);
      values = byKey.get(key) ?? drawInput(palette, isFragment, io, type);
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
