import {
  type Datum,
  type Global,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  isHandle,
  type Stage,
  structType,
  type Type,
  U32,
} from '@lanewise/ir';
import { readDatum } from './codec.js';
import { Executor } from './executor.js';
import { Machine } from './machine.js';
import { type Lanes, type Run, RunError, type RunOptions } from './options.js';
import { PipelineValues } from './pipeline.js';

/** The most invocations in one workgroup. */
export const MAX_WORKGROUP_INVOCATIONS = 4096;

/** How many vertices or fragments run side by side. A multiple of every subgroup size. */
const BATCH = 128;

export interface ComputeOptions extends RunOptions {
  /** May be left out if the module has one compute entry point. */
  readonly entryPoint?: string;
  /** How many workgroups along each axis. The default is one. */
  readonly dispatch?: readonly number[];
}

/** Gives an invocation the stage input that has these attributes. */
export type StageInput = (invocation: number, io: IoAttributes, type: Type) => Datum;

export interface StageOptions extends RunOptions {
  /** May be left out if the module has one vertex or fragment entry point. */
  readonly entryPoint?: string;
  /** How many vertices or fragments. Each four fragments are a quad, in reading order. */
  readonly invocations: number;
  /** Called for every input but the subgroup builtins. */
  readonly input: StageInput;
}

export interface StageRun extends Run {
  /** What each invocation returned: 0 if it returns nothing, and `undefined` if it discarded. */
  readonly outputs: readonly (Datum | undefined)[];
}

export interface FunctionRun extends Run {
  readonly result: Datum | undefined;
  /** The arguments afterwards. Only those behind pointers can have changed. */
  readonly args: readonly (Datum | Global)[];
}

/** The entry point with this name, or the only one of these stages. */
export function findEntryPoint(module: IrModule, stages: readonly Stage[], name?: string): IrFunction {
  const candidates = module.entryPoints.filter((fn) => stages.includes(fn.entryPoint?.stage as Stage));
  const found = candidates.filter((fn) => name === undefined || fn.name === name);
  if (found.length === 1) return found[0];
  const kind = `${stages.join(' or ')} entry point`;
  const names = candidates.map((fn) => `'${fn.name}'`).join(', ');
  if (candidates.length === 0) throw new RunError(`the module has no ${kind}`);
  throw new RunError(
    name === undefined
      ? `name the ${kind} to run: ${names}`
      : `no ${kind} is named '${name}'; the module has ${names}`,
  );
}

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

function createMachine(
  pipeline: PipelineValues,
  fn: IrFunction,
  options: RunOptions,
  width: number,
): Machine {
  const required = fn.entryPoint?.subgroupSize;
  const size = required ? Number(pipeline.evaluate(required)) : (options.subgroupSize ?? 32);
  if (![4, 8, 16, 32, 64, 128].includes(size))
    throw new RunError(`the subgroup size must be a power of two from 4 to 128, not ${size}`);
  const machine = new Machine(pipeline, options, width, size);
  // As on a device, every binding is checked, and textures are listed whether or not a write is reached.
  for (const global of fn.entryPoint?.resources ?? []) {
    const { type } = global;
    if (!isHandle(type) || (type.kind === 'texture' && type.texture.class === 'storage'))
      machine.memoryOf(global);
  }
  return machine;
}

const summary = ({ stoppedAt, steps, faults, textures }: Machine, finished: boolean): Run => ({
  finished,
  stoppedAt,
  steps,
  faults,
  textures,
});

function subgroupBuiltin(
  { subgroupSize, width }: Machine,
  builtin: string | undefined,
  lane: number,
): Datum | undefined {
  switch (builtin) {
    case 'subgroup_size':
      return subgroupSize;
    case 'subgroup_invocation_id':
      return lane % subgroupSize;
    case 'subgroup_id':
      return Math.floor(lane / subgroupSize);
    case 'num_subgroups':
      return Math.ceil(width / subgroupSize);
    default:
      return undefined;
  }
}

/** Runs an entry point in `lanes`, as the invocations that start at `first`. */
function runBatch(
  executor: Executor,
  fn: IrFunction,
  first: number,
  lanes: Lanes,
  input: StageInput,
  results: Datum[],
): boolean {
  const { machine } = executor;
  const routine = executor.routine(fn);
  machine.startBatch(first);
  const read = (lane: number, type: Type, io: IoAttributes = {}): Datum =>
    type.kind === 'struct'
      ? type.members.map((member) => read(lane, member.type, member.io))
      : (subgroupBuiltin(machine, io.builtin, lane) ?? input(first + lane, io, type));
  fn.params.forEach((param, i) => {
    const { values } = routine.register(param);
    for (const lane of lanes) values[lane] = read(lane, fn.type(param), fn.paramIo[i]);
  });
  return executor.run(routine, lanes, results);
}

const coordinates = (index: number, [x, y]: readonly number[]): number[] => [
  index % x,
  Math.floor(index / x) % y,
  Math.floor(index / (x * y)),
];

function computeInput(size: readonly number[], groups: readonly number[]): StageInput {
  const width = size[0] * size[1] * size[2];
  const globalId = (invocation: number): number[] => {
    const group = coordinates(Math.floor(invocation / width), groups);
    return coordinates(invocation % width, size).map((local, axis) => group[axis] * size[axis] + local);
  };
  return (invocation, { builtin }) => {
    switch (builtin) {
      case 'local_invocation_index':
        return invocation % width;
      case 'local_invocation_id':
        return coordinates(invocation % width, size);
      case 'workgroup_index':
        return Math.floor(invocation / width);
      case 'workgroup_id':
        return coordinates(Math.floor(invocation / width), groups);
      case 'num_workgroups':
        return groups;
      case 'global_invocation_id':
        return globalId(invocation);
      case 'global_invocation_index':
        return globalId(invocation).reduceRight((index, x, axis) => index * size[axis] * groups[axis] + x, 0);
      default:
        throw new RunError(`a compute shader has no input '${builtin}'`);
    }
  };
}

/** Dispatches a compute entry point, one workgroup after another. It changes the buffers in place. */
export function runCompute(module: IrModule, options: ComputeOptions = {}): Run {
  const fn = findEntryPoint(module, ['compute'], options.entryPoint);
  const pipeline = new PipelineValues(module, options.constants);
  const size = pipeline.workgroupSize(fn);
  const width = size[0] * size[1] * size[2];
  if (width > MAX_WORKGROUP_INVOCATIONS)
    throw new RunError(`a workgroup has ${width} invocations, and the limit is ${MAX_WORKGROUP_INVOCATIONS}`);
  const [x = 1, y = 1, z = 1] = options.dispatch ?? [];
  if (![x, y, z].every((count) => Number.isInteger(count) && count >= 0))
    throw new RunError(`cannot dispatch ${x} by ${y} by ${z} workgroups`);

  const executor = new Executor(createMachine(pipeline, fn, options, width));
  const lanes = range(width);
  const input = computeInput(size, [x, y, z]);
  let finished = true;
  for (let group = 0; finished && group < x * y * z; group++)
    finished = runBatch(executor, fn, group * width, lanes, input, []);
  return summary(executor.machine, finished);
}

/** Runs a vertex or fragment entry point on inputs that the caller makes up. Nothing is rasterised. */
export function runStage(module: IrModule, options: StageOptions): StageRun {
  const { invocations, input } = options;
  const fn = findEntryPoint(module, ['vertex', 'fragment'], options.entryPoint);
  const step = fn.entryPoint?.stage === 'fragment' ? 4 : 1;
  if (!(invocations > 0 && invocations % step === 0))
    throw new RunError(
      `the number of invocations must be a positive multiple of ${step}, not ${invocations}`,
    );

  const machine = createMachine(
    new PipelineValues(module, options.constants),
    fn,
    options,
    Math.min(invocations, BATCH),
  );
  const executor = new Executor(machine);
  const outputs: (Datum | undefined)[] = [];
  let finished = true;
  for (let first = 0; finished && first < invocations; first += BATCH) {
    const lanes = range(Math.min(invocations - first, BATCH));
    const results: Datum[] = lanes.map(() => 0);
    finished = runBatch(executor, fn, first, lanes, input, results);
    for (const lane of lanes) outputs.push(machine.isHelper[lane] ? undefined : results[lane]);
  }
  return { ...summary(machine, finished), outputs };
}

/**
 * Calls any function in one invocation. For a pointer parameter, pass the value that it points to;
 * for a texture or sampler, one of the module's globals.
 */
export function runFunction(
  module: IrModule,
  fn: IrFunction,
  args: readonly (Datum | Global)[] = [],
  options: RunOptions = {},
): FunctionRun {
  if (args.length !== fn.params.length)
    throw new RunError(`'${fn.name}' takes ${fn.params.length} arguments, not ${args.length}`);
  const machine = createMachine(new PipelineValues(module, options.constants), fn, options, 1);
  const executor = new Executor(machine);
  const routine = executor.routine(fn);
  const afterwards = fn.params.map((param, i): (() => Datum | Global) => {
    const register = routine.register(param);
    const type = fn.type(param);
    if (isHandle(type)) register.handle = args[i] as Global;
    else if (type.kind !== 'pointer') register.values[0] = args[i] as Datum;
    else {
      const stored = fixedType(module, type.element, args[i] as Datum);
      const memory = machine.allocate(fn.nameOf(param), stored.size, true);
      machine.fill(memory, stored, args[i] as Datum);
      register.memory = memory;
      return () => readDatum(memory.view, 0, stored);
    }
    return () => args[i];
  });
  const results: Datum[] = [];
  const finished = executor.run(routine, [0], results);
  return { ...summary(machine, finished), result: results[0], args: afterwards.map((read) => read()) };
}

/** `type` with any runtime-sized array as long as the one in `value`. A buffer is its words. */
function fixedType(module: IrModule, type: Type, value: Datum): Type {
  const parts = value as readonly Datum[];
  if (type.kind === 'buffer') return module.types.array(U32, parts.length);
  if (type.kind === 'array') return module.types.array(type.element, parts.length);
  if (type.kind !== 'struct' || type.constructible) return type;
  return structType(
    type.name,
    type.members.map((member, i) => ({ ...member, type: fixedType(module, member.type, parts[i]) })),
  );
}
