import {
  type BufferBinding,
  PipelineValues,
  type Run,
  type RunOptions,
  runCompute,
  runFunction,
  runStage,
  writeDatum,
} from '@lanewise/interpreter';
import {
  BOOL,
  type Datum,
  filledDatum,
  type Global,
  type IrFunction,
  type IrModule,
  type Type,
  VOID,
  vectorType,
} from '@lanewise/ir';
import type { Output, Outputs } from './compare.js';
import { type Inputs, resourcesOf } from './inputs.js';
import { varyingsOf } from './interface.js';
import { slotText } from './job.js';

/** What one run did, as far as a host can tell. */
export interface Observation extends Run {
  readonly outputs: Outputs;
  readonly workgroupSize: string;
}

const copyOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer.slice(byteOffset, byteOffset + byteLength));

function outputOf(name: string, type: Type, value: Datum): Output {
  const data = new DataView(new ArrayBuffer(type.size));
  writeDatum(data, 0, type, value);
  return { name, type, data };
}

/** The override values that `module` has overrides for. */
export function constantsFor(
  module: IrModule,
  constants: Readonly<Record<string, number>>,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(constants).filter(([key]) =>
      module.overrides.some(({ name, id }) => key === name || key === id?.toString()),
    ),
  );
}

/** The buffers and textures that `fn` can write, but for those named in `scratch`. */
export function watchedResources(
  module: IrModule,
  fn: IrFunction,
  scratch: readonly string[] = [],
): Global[] {
  return resourcesOf(module, fn).filter(({ name, type, access }) => {
    const isWritable =
      type.kind === 'texture'
        ? fn.entryPoint && (type.texture.access ?? 'read') !== 'read'
        : access !== 'read';
    return isWritable && !scratch.includes(name);
  });
}

export function resourceOutputs(
  module: IrModule,
  watched: readonly Global[],
  contents: readonly BufferBinding[],
): [string, Output][] {
  return watched.flatMap((global): [string, Output][] => {
    const { name, type } = global;
    const data = contents.find((bound) => slotText(bound) === slotText(global))?.data;
    const stored =
      type.kind === 'texture' ? module.types.array(vectorType(type.texture.sampled, 4), 0) : type;
    return data ? [[slotText(global), { name, type: stored, data }]] : [];
  });
}

function stageOutputs(
  module: IrModule,
  fn: IrFunction,
  results: readonly (Datum | undefined)[],
): [string, Output][] {
  const perInvocation = (name: string, type: Type, values: readonly Datum[]): [string, Output] => [
    name,
    outputOf(name, module.types.array(type, values.length), values),
  ];
  const outputs = varyingsOf(fn.returnType, fn.returnIo).map(({ key, type, member }) => {
    const values = results.map((result) =>
      result === undefined
        ? filledDatum(type, 0)
        : member === undefined
          ? result
          : (result as Datum[])[member],
    );
    return perInvocation(key, type, values);
  });
  return [
    perInvocation(
      'discarded',
      BOOL,
      results.map((result) => (result === undefined ? 1 : 0)),
    ),
    ...outputs,
  ];
}

function functionOutputs(
  fn: IrFunction,
  result: Datum | undefined,
  args: Inputs['args'],
): [string, Output][] {
  const outputs: [string, Output][] = [];
  if (fn.returnType !== VOID)
    outputs.push(['result', outputOf('the result', fn.returnType, result ?? filledDatum(fn.returnType, 0))]);
  fn.params.forEach((param, i) => {
    const type = fn.type(param);
    if (type.kind === 'pointer' && type.element.constructible)
      outputs.push([`argument ${i}`, outputOf(`*${fn.nameOf(param)}`, type.element, args[i] as Datum)]);
  });
  return outputs;
}

/** Runs the function that `inputs` name in the interpreter. The inputs are not changed. */
export function observe(
  module: IrModule,
  inputs: Inputs,
  options: RunOptions,
  watched: readonly Global[],
): Observation {
  const fn = module.functions.find(({ name }) => name === inputs.entryPoint) as IrFunction;
  const buffers = inputs.buffers.map((buffer) => ({ ...buffer, data: copyOf(buffer.data) }));
  const constants = constantsFor(module, inputs.constants);
  const all = { ...inputs, ...options, buffers, constants };
  let run: Run;
  let own: [string, Output][] = [];
  if (!fn.entryPoint) {
    const call = runFunction(module, fn, inputs.args, all);
    [run, own] = [call, functionOutputs(fn, call.result, call.args)];
  } else if (fn.entryPoint.stage === 'compute') run = runCompute(module, all);
  else {
    const draw = runStage(module, all);
    [run, own] = [draw, stageOutputs(module, fn, draw.outputs)];
  }
  return {
    ...run,
    outputs: new Map([...own, ...resourceOutputs(module, watched, [...buffers, ...run.textures])]),
    workgroupSize: new PipelineValues(module, constants).workgroupSize(fn).join(', '),
  };
}
