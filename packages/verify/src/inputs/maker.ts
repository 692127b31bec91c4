import { globalsUsedFrom } from '@lanewise/analysis';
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
  type IrFunction,
  type IrModule,
  isHandle,
  isInteger,
  Op,
  type ScalarType,
  stageInputsOf,
  Trait,
} from '@lanewise/ir';
import { lazy } from '@lanewise/tables';
import { constantsByName, resourcesOf } from '../bindings.js';
import { ioKey } from '../varyings.js';
import { argumentOf, STAGE_INVOCATIONS, stageInputs, stateOf } from './arguments.js';
import { contentsOf, usualLength } from './contents.js';
import { Dependence } from './dependence.js';
import {
  dispatchName,
  type Holder,
  holderOf,
  type InputValues,
  lengthName,
  mayName,
  scalarsNamed,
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

/** Steering keeps within these. */
const MAX_WORKGROUPS = 64;
const MAX_LENGTH = 2 ** 16;
/** Makes inputs for one function from its interface, one set for each seed. */
export class InputMaker {
  readonly #fixed: Record<string, number>;
  readonly #landmarks: Landmarks;
  #dependence: Dependence | undefined;
  readonly #used = lazy(() => globalsUsedFrom(this.fn));
  /** The last contents of each buffer before any values were put in, since steering makes one seed many times. */
  readonly #drawn = new Map<Global, { readonly key: string; readonly view: DataView }>();

  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    readonly options: MakerOptions = {},
  ) {
    this.#fixed = constantsByName(module, options.constants);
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
      variables: fn.entryPoint ? {} : stateOf(module, this.#used(), pipeline, palette),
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
  if (fn.entryPoint?.stage === 'compute') return [];
  if (fn.entryPoint)
    return stageInputsOf(fn).map(({ type, io }) => holderOf(ioKey(io), type, input(0, io, type)));
  return fn.params.flatMap((param, i) => {
    const type = fn.type(param);
    return type.constructible ? [holderOf(fn.nameOf(param), type, args[i] as Datum)] : [];
  });
}

function valueIn(holders: readonly Holder[], name: string): number | undefined {
  for (const holder of holders) {
    const found = scalarsNamed(holder, name);
    if (found) return Number(readDatum(holder.view, found.offset, found.scalar));
  }
  return undefined;
}
