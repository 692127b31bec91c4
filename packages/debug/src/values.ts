/** Reads a variable of the source from a run in progress. */
import { type Contents, type Interpreter, type PipelineValues, RunError } from '@lanewise/interpreter';
import { type Datum, type IrFunction, isHandle, runtimeArrayLayout, type Type } from '@lanewise/ir';
import {
  datumReader,
  type PlainValue,
  type ScalarReader,
  unpack,
  valueText,
  withLength,
} from '@lanewise/verify';
import type { Variable } from '@lanewise/wgsl';

/** A name, a line or an invocation does not fit the shader. */
export class DebugError extends Error {
  override readonly name = 'DebugError';
}

export interface NamedValue {
  readonly name: string;
  readonly type: string;
  /** A pointer has the value that it points to. A long array is cut short. Absent if `text` says why there is none. */
  readonly value: PlainValue | undefined;
  readonly text: string;
}

/** One lane of a call in progress. */
export interface Frame {
  readonly interpreter: Interpreter;
  readonly pipeline: PipelineValues;
  readonly fn: IrFunction;
  readonly lane: number;
}

/** A value that is read only as far as it is looked at. */
export interface View {
  readonly type: Type;
  readonly size: number;
  readonly read: ScalarReader;
}

const MAX_SHOWN_SCALARS = 64;

export const viewOfDatum = (type: Type, datum: Datum): View => ({
  type,
  size: type.size,
  read: datumReader(type, datum),
});

const isUnsized = (type: Type): boolean =>
  runtimeArrayLayout(type).stride > 0 || (type.kind === 'buffer' && type.count === 0);

export const partView = ({ size, read }: Omit<View, 'type'>, type: Type, offset: number): View => ({
  type,
  size: isUnsized(type) ? size - offset : type.size,
  read: (at, scalar) => read(offset + at, scalar),
});

const viewOfMemory = (memory: Contents, type: Type, offset: number, lane: number): View =>
  partView({ size: memory.size, read: (at, scalar) => memory.read(at, scalar, lane) }, type, offset);

/** Throws a `RunError` if the run gives it no value. */
export function viewOf(variable: Variable, { interpreter, pipeline, fn, lane }: Frame): View {
  const { constant, override, slot, type } = variable;
  if (isHandle(type)) throw new RunError(`a ${type.kind}`);
  if (constant) return viewOfDatum(constant.type, constant.value);
  if (override) return viewOfDatum(type, pipeline.evaluate(override));
  const global = variable.global ?? fn.globalOf(slot);
  if (global) return viewOfMemory(interpreter.memoryOf(global), global.type, 0, lane);
  const register = interpreter.registerOf(fn, slot);
  if (register.type.kind !== 'pointer') return viewOfDatum(type, register.get(lane));
  const offset = register.number(lane);
  if (offset < 0) throw new RunError('out of bounds');
  return viewOfMemory(register.memory as Contents, register.type.element, offset, lane);
}

export function namedValue(name: string, declared: Type, view: () => View): NamedValue {
  try {
    const { type, size, read } = view();
    const value = unpack(type, size, read, MAX_SHOWN_SCALARS);
    return { name, type: declared.name, value, text: valueText(withLength(type, size), value) };
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    return { name, type: declared.name, value: undefined, text: `<${error.message}>` };
  }
}
