import {
  type Argument,
  type BufferBinding,
  type ComputeOptions,
  type FunctionOptions,
  type FunctionRun,
  fixedType,
  type Interpreter,
  initialTexels,
  PipelineValues,
  type Run,
  type RunOptions,
  type StageOptions,
  type StageRun,
} from '@lanewise/interpreter';
import {
  BOOL,
  type Datum,
  filledDatum,
  type Global,
  type IrFunction,
  type IrModule,
  isHandle,
  stageOutputsOf,
  type Type,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { atSlot, resourcesOf, slotText } from './bindings.js';
import { holderOf } from './inputs/names.js';
import { bytesOf } from './layout.js';
import type { Output, Outputs } from './outputs.js';
import { ioKey } from './varyings.js';

/** All that any kind of function may need for a run. */
export type Launch = ComputeOptions &
  Partial<StageOptions> &
  FunctionOptions & { readonly args?: readonly Argument[] };

/** What one run did, as far as a host can tell. */
export interface Observation extends Run {
  /** As the interpreter gave them: its result, and the buffers afterwards. */
  readonly run: Run | StageRun | FunctionRun;
  readonly buffers: readonly BufferBinding[];
  readonly outputs: Outputs;
  readonly workgroupSize: string;
}

function outputOf(module: IrModule, name: string, declared: Type, value: Datum, before?: Datum): Output {
  const type = fixedType(module, declared, value);
  const viewOf = (datum: Datum): DataView => holderOf(name, type, datum).view;
  return { name, type, data: viewOf(value), initial: before === undefined ? undefined : viewOf(before) };
}

const isWritable = ({ type, access }: Global): boolean =>
  type.kind === 'texture' ? (type.texture.access ?? 'read') !== 'read' : access !== 'read';

/** The buffers and textures that `fn` can write, but for those named in `scratch`. */
export function watchedResources(
  module: IrModule,
  fn: IrFunction,
  scratch: readonly string[] = [],
): Global[] {
  return resourcesOf(module, fn).filter((global) => isWritable(global) && !scratch.includes(global.name));
}

export function resourceOutputs(
  module: IrModule,
  watched: readonly Global[],
  before: readonly BufferBinding[],
  after: readonly BufferBinding[],
): [string, Output][] {
  return watched.flatMap((global): [string, Output][] => {
    const { name, type } = global;
    const initial =
      atSlot(before, global)?.data ?? (type.kind === 'texture' ? initialTexels(global) : undefined);
    // A module that does not use a resource leaves it as it was.
    const data = atSlot(after, global)?.data ?? initial;
    const stored =
      type.kind === 'texture' ? module.types.array(vectorType(type.texture.sampled, 4), 0) : type;
    // The variables of a library may share a slot.
    return data ? [[`${name} ${slotText(global)}`, { name, type: stored, data, initial }]] : [];
  });
}

function stageOutputs(
  module: IrModule,
  fn: IrFunction,
  results: readonly (Datum | undefined)[],
): [string, Output][] {
  const perInvocation = (
    name: string,
    type: Type,
    values: readonly Datum[],
    before?: Datum,
  ): [string, Output] => [
    name,
    outputOf(module, name, module.types.array(type, values.length), values, before),
  ];
  const outputs = stageOutputsOf(fn).map(({ type, io }, member) => {
    const values = results.map((result) =>
      result === undefined
        ? filledDatum(type, 0)
        : fn.returnType.kind === 'struct'
          ? (result as Datum[])[member]
          : result,
    );
    return perInvocation(ioKey(io), type, values);
  });
  return [
    perInvocation(
      'discarded',
      BOOL,
      results.map((result) => (result === undefined ? 1 : 0)),
      results.map(() => 0),
    ),
    ...outputs,
  ];
}

function functionOutputs(
  module: IrModule,
  fn: IrFunction,
  { args = [], variables = {} }: Launch,
  run: FunctionRun,
): [string, Output][] {
  const outputs: [string, Output][] = [
    ['discarded', outputOf(module, 'discarded', BOOL, Number(run.discarded), 0)],
  ];
  if (fn.returnType !== VOID) {
    const result = run.discarded ? undefined : run.result;
    outputs.push([
      'result',
      outputOf(module, 'the result', fn.returnType, result ?? filledDatum(fn.returnType, 0)),
    ]);
  }
  fn.params.forEach((param, i) => {
    const type = fn.type(param);
    if (type.kind !== 'pointer') return;
    const [before, after] = [args[i], run.args[i]] as Datum[];
    outputs.push([`argument ${i}`, outputOf(module, `*${fn.nameOf(param)}`, type.element, after, before)]);
  });
  for (const { name, type } of module.globals) {
    if (Object.hasOwn(run.variables, name))
      outputs.push([`variable ${name}`, outputOf(module, name, type, run.variables[name], variables[name])]);
  }
  return outputs;
}

/** One side of a comparison. */
export interface Subject {
  readonly interpreter: Interpreter;
  readonly fn: IrFunction;
}

/** Runs a function in the interpreter. The inputs are not changed. */
export function execute(
  { interpreter, fn }: Subject,
  launch: Launch,
  options: RunOptions,
): Pick<Observation, 'run' | 'buffers'> {
  const writable = resourcesOf(interpreter.module, fn).filter(isWritable);
  const buffers = (launch.buffers ?? []).map((buffer) =>
    atSlot(writable, buffer) ? { ...buffer, data: bytesOf(buffer.data).slice() } : buffer,
  );
  const all = { ...launch, ...options, buffers, entryPoint: fn };
  if (!fn.entryPoint) return { run: interpreter.runFunction(fn, launch.args, all), buffers };
  const isCompute = fn.entryPoint.stage === 'compute';
  return {
    run: isCompute ? interpreter.runCompute(all) : interpreter.runStage(all as StageOptions),
    buffers,
  };
}

/** As `execute`, and gathers what a host can see afterwards. */
export function observe(
  subject: Subject,
  launch: Launch,
  options: RunOptions,
  watched: readonly Global[],
): Observation {
  const { fn } = subject;
  const { module } = subject.interpreter;
  const { run, buffers } = execute(subject, launch, options);
  const own =
    'outputs' in run
      ? stageOutputs(module, fn, run.outputs)
      : 'args' in run
        ? functionOutputs(module, fn, launch, run)
        : [];
  const passed = (launch.args ?? []).filter((_, i) => isHandle(fn.type(fn.params[i]))) as Global[];
  const resources = [...watched, ...passed.filter(isWritable)];
  const pipeline = new PipelineValues(module, options.constants ?? launch.constants);
  return {
    ...run,
    run,
    buffers,
    outputs: new Map([
      ...own,
      ...resourceOutputs(
        module,
        resources,
        [...(launch.buffers ?? []), ...(launch.images ?? [])],
        [...buffers, ...run.textures],
      ),
    ]),
    workgroupSize: pipeline.workgroupSize(fn).join(', '),
  };
}
