import {
  type Argument,
  type BufferBinding,
  PipelineValues,
  RunError,
  readDatum,
  type StageInput,
} from '@lanewise/interpreter';
import {
  type Datum,
  type Global,
  hasTrait,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isFloat,
  isHandle,
  isInteger,
  isResource,
  Op,
  overridesByKey,
  partType,
  type ScalarType,
  Trait,
  type Type,
} from '@lanewise/ir';
import { resourcesOf } from '../bindings.js';
import { ioKey, varyingsOf } from '../interface.js';
import type { Random } from '../random.js';
import { contentsOf, usualLength } from './contents.js';
import { Dependence } from './dependence.js';
import {
  dispatchName,
  fitted,
  type Holder,
  holderOf,
  type InputValues,
  lengthName,
  mayName,
  scalarsNamed,
  withValues,
  writeValues,
} from './names.js';
import { type Character, type Landmarks, landmarksOf, Palette, variedCharacter } from './palette.js';
import type { Input } from './slice.js';

/** What fixes all the inputs of a run. */
export interface Recipe {
  readonly seed: number;
  readonly values: InputValues;
}

/** Everything that one run of an entry point needs. It fits the options of `runCompute` and `runStage`. */
export interface Inputs {
  readonly entryPoint: string;
  readonly constants: Readonly<Record<string, number>>;
  /** Other inputs may share these, so a run must be given copies of those that it can write. */
  readonly buffers: readonly BufferBinding[];
  readonly immediates: ArrayBufferView | undefined;
  readonly subgroupSize: number;
  readonly texelScale: number;
  readonly dispatch: readonly number[];
  readonly invocations: number;
  readonly input: StageInput;
  /** For a function that is not an entry point: its arguments, those of the rest of its quad, and the module's state. */
  readonly args: readonly Argument[];
  readonly neighbours: readonly (readonly Argument[])[] | undefined;
  readonly variables: Readonly<Record<string, Datum>>;
  /** About how many steps of the interpreter it took to make them. */
  readonly cost: number;
  /** The value of an input by its name, or of the first if the name stands for many. */
  readonly inputNamed: (name: string) => number | undefined;
}

export interface MakerOptions {
  /** Override values that stay the same for every seed. */
  readonly constants?: Readonly<Record<string, number>> | undefined;
  /** Other inputs that do. */
  readonly values?: InputValues | undefined;
  /** The default varies as much as it can, and has only finite floats. */
  readonly character?: (seed: number) => Character;
  readonly landmarks?: Landmarks;
  /** Of the function, if the caller has it already. */
  readonly dependence?: Dependence;
  /** Whether steering may change an input that is not fixed. By default it may change any. */
  readonly maySteer?: (input: Input) => boolean;
}

const STAGE_INVOCATIONS = 32;
/** Steering keeps within these. */
const MAX_WORKGROUPS = 64;
const MAX_LENGTH = 2 ** 16;
/** A larger private or workgroup variable starts as it would in an entry point. */
const MAX_STATE_BYTES = 2 ** 14;

/** Makes inputs for one function from its interface, one set for each seed. */
export class InputMaker {
  readonly #fixed: Record<string, number>;
  readonly #landmarks: Landmarks;
  #dependence: Dependence | undefined;
  /** The last contents of each buffer before any values were put in, since steering makes one seed many times. */
  readonly #drawn = new Map<Global, { readonly key: string; readonly view: DataView }>();

  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    readonly options: MakerOptions = {},
  ) {
    const overrides = overridesByKey(module);
    const constants = Object.entries(options.constants ?? {}).map(([key, value]) => [
      overrides.get(key)?.name ?? key,
      value,
    ]);
    this.#fixed = Object.fromEntries(constants);
    this.#landmarks = options.landmarks ?? landmarksOf(module.functions);
  }

  get dependence(): Dependence {
    this.#dependence ??= this.options.dependence ?? new Dependence(this.fn);
    return this.#dependence;
  }

  /** Whether an input has one value in every run. */
  isFixed(input: Input): boolean {
    const { name } = input;
    return (
      this.options.maySteer?.(input) === false ||
      Object.hasOwn(this.#fixed, name) ||
      Object.hasOwn(this.options.values ?? {}, name)
    );
  }

  /** Throws a `RunError` if the override values make no valid pipeline. */
  make(seed: number, steered: InputValues = {}): Inputs {
    const { module, fn, options } = this;
    const values = { ...steered, ...options.values };
    const usual = (options.character ?? variedCharacter)(seed);
    // Sizes that a shader insists on may be far larger than those that are made up.
    const character = Object.keys(values).length > 0 ? { ...usual, isRoomy: true } : usual;
    const palette = new Palette(seed, this.#landmarks, character);
    const known = new Map<string, number>();
    const count = (name: string, otherwise: number, most: number): number => {
      const value =
        options.values?.[name] ?? (Object.hasOwn(steered, name) ? Math.min(steered[name], most) : otherwise);
      known.set(name, Math.max(Math.floor(value), 1));
      return known.get(name) as number;
    };

    const constants = this.#constants(palette, values);
    const pipeline = new PipelineValues(module, constants);
    const size = pipeline.workgroupSize(fn);
    const dispatch = character
      .dispatch(size, palette.stream('dispatch'))
      .map((groups, axis) => count(dispatchName(axis), groups, MAX_WORKGROUPS));
    const invocations =
      fn.entryPoint?.stage === 'compute' ? [...size, ...dispatch].reduce((a, b) => a * b) : STAGE_INVOCATIONS;

    const holders: Holder[] = [];
    const buffers: BufferBinding[] = [];
    let immediates: ArrayBufferView | undefined;
    let cost = 0;
    for (const global of resourcesOf(module, fn)) {
      const { name, type, space, group = 0, binding = 0 } = global;
      if (isHandle(type)) continue;
      const isRoomy = character.isRoomy && !this.dependence.readsLengthOf(global);
      const length = count(lengthName(name), usualLength(global, character.length, isRoomy), MAX_LENGTH);
      const before = this.#drawn.get(global);
      const view = this.#contents(global, palette, length, invocations, values);
      holders.push({ name, type, view });
      // Drawing a byte costs about a step, and a run copies what it can write.
      if (this.#drawn.get(global) !== before) cost += Math.min(view.byteLength, 2 ** 15);
      if (global.access !== 'read' || mayName(values, name)) cost += view.byteLength / 8;
      if (space === 'immediate') immediates = view;
      else buffers.push({ group, binding, data: view });
    }

    const input = stageInputs(palette, fn, values);
    const argsOf = (lane: number): Argument[] =>
      fn.entryPoint ? [] : fn.params.map((_, position) => argumentOf(fn, position, lane, palette, values));
    const args = argsOf(0);
    const isInQuad = !fn.entryPoint && this.dependence.uses(needsQuad);
    return {
      entryPoint: fn.name,
      constants,
      buffers,
      immediates,
      subgroupSize: character.subgroupSize,
      texelScale: character.texelScale,
      dispatch,
      invocations,
      input,
      args,
      neighbours: isInQuad ? [1, 2, 3].map(argsOf) : undefined,
      variables: fn.entryPoint ? {} : stateOf(module, palette),
      cost,
      inputNamed: (name) => {
        const override = module.overrides.find((each) => each.name === name);
        if (override) return Number(pipeline.evaluate(override));
        return known.get(name) ?? valueIn([...holders, ...parameterHolders(fn, args, input)], name);
      },
    };
  }

  #contents(
    global: Global,
    palette: Palette,
    length: number,
    invocations: number,
    values: InputValues,
  ): DataView {
    const { name, type } = global;
    const key = [palette.seed, palette.character.isRoomy, length, invocations].join();
    let drawn = this.#drawn.get(global);
    if (drawn?.key !== key) drawn = { key, view: contentsOf(global, palette, length, invocations) };
    this.#drawn.set(global, drawn);
    if (!mayName(values, name)) return drawn.view;
    const view = new DataView(drawn.view.buffer.slice(0));
    writeValues({ name, type, view }, values);
    return view;
  }

  #constants(palette: Palette, values: InputValues): Record<string, number> {
    const entries = Object.entries(this.#fixed);
    for (const { name, type, initializer } of this.module.overrides) {
      if (Object.hasOwn(this.#fixed, name)) continue;
      const random = palette.stream(name);
      if (Object.hasOwn(values, name)) entries.push([name, values[name]]);
      else if (!initializer || (palette.character.variesOverrides && !random.chance(0.4))) {
        const value = palette.setting(type as ScalarType, random);
        entries.push([name, isInteger(type) && !initializer ? Math.max(value, 1) : value]);
      }
    }
    return Object.fromEntries(entries);
  }
}

/** Throws a `RunError` for a value whose name is not that of an input of any of these functions. */
export function checkValueNames(
  module: IrModule,
  functions: readonly IrFunction[],
  options: MakerOptions,
): void {
  let unknown = Object.keys(options.values ?? {});
  for (const fn of functions) {
    if (unknown.length === 0) return;
    const { inputNamed } = new InputMaker(module, fn, options).make(0);
    unknown = unknown.filter((name) => inputNamed(name) === undefined);
  }
  if (unknown.length > 0)
    throw new RunError(
      `no input is named '${unknown[0]}'; name one number, such as params.size.x, data[], arrayLength(data) or dispatch[0]`,
    );
}

const needsQuad = (op: Op): boolean =>
  hasTrait(op, Trait.Convergent) && !hasTrait(op, Trait.Barrier) && op !== Op.WorkgroupUniformLoad;

function parameterHolders(fn: IrFunction, args: readonly Argument[], input: StageInput): Holder[] {
  return fn.params.flatMap((param, i) => {
    const type = fn.type(param);
    if (!fn.entryPoint) return type.constructible ? [holderOf(fn.nameOf(param), type, args[i] as Datum)] : [];
    if (fn.entryPoint.stage === 'compute') return [];
    return varyingsOf(type, fn.paramIo[i]).map((part) =>
      holderOf(part.key, part.type, input(0, part.io, part.type)),
    );
  });
}

function valueIn(holders: readonly Holder[], name: string): number | undefined {
  for (const holder of holders) {
    const found = scalarsNamed(holder, name);
    if (found) return Number(readDatum(holder.view, found.offset, found.scalar));
  }
  return undefined;
}

/** A library's function may be called at any moment, so its private and workgroup variables may hold anything. */
function stateOf(module: IrModule, palette: Palette): Record<string, Datum> {
  const variables = module.globals.filter(
    (global) => !isResource(global) && global.type.size <= MAX_STATE_BYTES,
  );
  return Object.fromEntries(
    variables.map(({ name, type }) => {
      const random = palette.stream('variable', name);
      return [name, datumOf(type, (scalar) => palette.setting(scalar, random), 1)];
    }),
  );
}

/** An array without a fixed count gets `length` elements. */
function datumOf(type: Type, scalar: (type: ScalarType) => number, length = 16): Datum {
  if (type.kind === 'scalar') return scalar(type);
  if (type.kind === 'atomic') return datumOf(type.element, scalar);
  if (type.kind === 'buffer') return new Array(Math.ceil(type.count / 4) || length).fill(0);
  const parts: Datum[] = [];
  for (let i = 0; i < (type.count || length); i++) parts.push(datumOf(partType(type, i), scalar, length));
  return parts;
}

function argumentOf(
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
function stageInputs(palette: Palette, fn: IrFunction, given: InputValues): StageInput {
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
