import {
  type BufferBinding,
  PipelineValues,
  RunError,
  type StageInput,
  writeDatum,
} from '@lanewise/interpreter';
import {
  type Datum,
  type Global,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isFloat,
  isHandle,
  isInteger,
  isResource,
  partType,
  runtimeArrayLayout,
  type ScalarType,
  type Type,
} from '@lanewise/ir';
import { ioKey } from './interface.js';
import { MAX_JOB_BYTES } from './job.js';
import { visitScalars } from './layout.js';
import type { Random } from './random.js';
import { fitted, type Landmarks, landmarksOf, Palette } from './scalars.js';
import { tensorMembers } from './tensors.js';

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

/** The lengths of runtime-sized arrays. A long one keeps indices in bounds; a short one keeps loops over it short. */
const LENGTHS = [1024, 64, 4096, 253];
const MAX_ARRAY_BYTES = 2 ** 15;

/** The variables that the host supplies to a function. */
export const resourcesOf = (module: IrModule, fn: IrFunction): readonly Global[] =>
  fn.entryPoint?.resources ?? module.globals.filter(isResource);

/** Makes inputs for one function from its interface, one set for each seed. */
export class InputMaker {
  readonly #landmarks: Landmarks;

  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    /** Override values that stay the same for every seed. */
    readonly fixed: Readonly<Record<string, number>> = {},
    /** Whether some seeds put infinities and NaNs among the data. */
    readonly nonFinite: boolean = false,
  ) {
    this.#landmarks = landmarksOf(module.functions);
  }

  /** Throws a `RunError` if the seed's override values make no valid pipeline. */
  make(seed: number): Inputs {
    const { module, fn } = this;
    const palette = new Palette(seed, this.#landmarks, this.nonFinite);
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
      input: (invocation, io, type) => stageInput(palette, fn, invocation, io, type),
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

function sizeOf({ name, type }: Global, { seed }: Palette): number {
  if (type.size > MAX_JOB_BYTES)
    throw new RunError(`'${name}' takes ${type.size} bytes, and the limit is ${MAX_JOB_BYTES}`);
  const length = LENGTHS[(seed >> 1) % LENGTHS.length];
  if (type.kind === 'buffer') return type.count || length * 4;
  const { offset, stride } = runtimeArrayLayout(type);
  return Math.max(
    type.size,
    offset + (stride && stride * Math.min(length, Math.ceil(MAX_ARRAY_BYTES / stride))),
  );
}

function contentsOf(global: Global, palette: Palette, invocations: number): DataView {
  const { type, space, group = -1, binding = -1 } = global;
  const view = new DataView(new ArrayBuffer(Math.ceil(sizeOf(global, palette) / 4) * 4));
  const random = palette.stream(group, binding);
  const isConsistent = type.kind === 'struct' && palette.seed % 6 !== 5;
  const tensors = isConsistent ? tensorMembers(type, palette.stream('tensors'), invocations) : undefined;
  let member: string | number | undefined;
  let position = 0;
  visitScalars(type, view.byteLength, (offset, scalar, path, inMatrix) => {
    position = path[0] === member ? position + 1 : 0;
    member = path[0];
    // Outside its arrays, even a storage buffer holds sizes and counts.
    const isBulk = space === 'storage' && path.some((step) => typeof step === 'number');
    let drawn = isBulk ? palette.data(scalar, random) : palette.setting(scalar, random);
    if (inMatrix && palette.hasMildMatrices)
      drawn = fitted(scalar, Number(path.at(-1) === path.at(-2)) + random.real(-0.1, 0.1));
    writeDatum(view, offset, scalar, tensors?.get(member as string)?.[position] ?? drawn);
    return false;
  });
  return view;
}

function datumOf(type: Type, scalar: (type: ScalarType) => number): Datum {
  if (type.kind === 'scalar') return scalar(type);
  if (type.kind === 'atomic') return datumOf(type.element, scalar);
  if (type.kind === 'buffer') return new Array((type.count || 256) >> 2).fill(0);
  return Array.from({ length: type.count || 16 }, (_, i) => datumOf(partType(type, i), scalar));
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

function stageInput(
  palette: Palette,
  fn: IrFunction,
  invocation: number,
  io: IoAttributes,
  type: Type,
): Datum {
  const isFragment = fn.entryPoint?.stage === 'fragment';
  const shared = palette.stream(ioKey(io), isFragment ? invocation >> 2 : invocation);
  if (io.builtin) return builtinInput(io.builtin, invocation, shared);
  const own = palette.stream(ioKey(io), invocation, 'slope');
  const isSmooth = isFragment && io.interpolation !== 'flat';
  return datumOf(type, (scalar) => {
    if (!isFloat(scalar)) return palette.setting(scalar, shared);
    const base = palette.data(scalar, shared);
    return isSmooth && (invocation & 3) !== 0 ? fitted(scalar, base + own.real(-0.05, 0.05)) : base;
  });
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
