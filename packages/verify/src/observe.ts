import {
  type BufferBinding,
  type Interpreter,
  initialTexels,
  PipelineValues,
  type Run,
  type RunOptions,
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
import { atSlot, resourcesOf, slotText } from './bindings.js';
import type { Output, Outputs } from './compare.js';
import type { Inputs } from './inputs.js';
import { varyingsOf } from './interface.js';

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
    // A module that only reads a texture leaves it as it was.
    const data =
      atSlot(contents, global)?.data ?? (type.kind === 'texture' ? initialTexels(global) : undefined);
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

/** One side of a comparison. */
export interface Subject {
  readonly interpreter: Interpreter;
  readonly fn: IrFunction;
}

/** Runs a function in the interpreter. The inputs are not changed. */
export function observe(
  { interpreter, fn }: Subject,
  inputs: Inputs & RunOptions,
  watched: readonly Global[],
): Observation {
  const { module } = interpreter;
  const buffers = inputs.buffers.map((buffer) => ({ ...buffer, data: copyOf(buffer.data) }));
  const all = { ...inputs, buffers, entryPoint: fn };
  let run: Run;
  let own: [string, Output][] = [];
  if (!fn.entryPoint) {
    const call = interpreter.runFunction(fn, inputs.args, all);
    [run, own] = [call, functionOutputs(fn, call.result, call.args)];
  } else if (fn.entryPoint.stage === 'compute') run = interpreter.runCompute(all);
  else {
    const draw = interpreter.runStage(all);
    [run, own] = [draw, stageOutputs(module, fn, draw.outputs)];
  }
  return {
    ...run,
    outputs: new Map([...own, ...resourceOutputs(module, watched, [...buffers, ...run.textures])]),
    workgroupSize: new PipelineValues(module, inputs.constants).workgroupSize(fn).join(', '),
  };
}
