/** Reading and editing *varyings*: the values with a location that a vertex stage hands to a fragment stage. */
import {
  Builder,
  type Constant,
  type IrFunction,
  NONE,
  Op,
  type StageValue,
  stageOutputsOf,
  stageValuesOf,
  structType,
  type Type,
  type Value,
  VOID,
} from '@lanewise/ir';

const partsOfParam = (fn: IrFunction, index: number): StageValue[] =>
  stageValuesOf(fn.nameOf(fn.params[index]), fn.type(fn.params[index]), fn.paramIo[index]);

const returnsOf = (fn: IrFunction): Value[] => fn.insts().filter((inst) => fn.op(inst) === Op.Return);

/** The locations of the inputs that the code reads. A struct that is used whole counts with all its members. */
export function locationsRead(fn: IrFunction): Set<number | undefined> {
  const read = new Set<number | undefined>();
  const parts = new Map(fn.params.map((param, index) => [param, partsOfParam(fn, index)]));
  for (const inst of fn.insts()) {
    for (const arg of fn.args(inst)) {
      const all = parts.get(arg) ?? [];
      const isOne = all.length > 0 && fn.op(inst) === Op.Extract && fn.type(arg).kind === 'struct';
      for (const { io } of isOne ? [all[fn.immediate(inst)]] : all) read.add(io.location);
    }
  }
  return read;
}

function constantMember(fn: IrFunction, struct: Value, index: number): Constant | undefined {
  let value = struct;
  while (fn.op(value) === Op.Insert && fn.immediate(value) !== index) value = fn.arg(value, 0);
  if (fn.op(value) === Op.Insert) return fn.constantOf(fn.arg(value, 1));
  return fn.op(value) === Op.Construct
    ? fn.constantOf(fn.arg(value, index))
    : fn.constantOf(value)?.part(index);
}

/** The outputs that every return gives the same constant, by location. */
export function constantOutputs(fn: IrFunction): Map<number, Constant> {
  const constants = new Map<number, Constant>();
  const results = returnsOf(fn).map((exit) => (fn.argCount(exit) > 0 ? fn.arg(exit, 0) : NONE));
  for (const [index, { io }] of stageOutputsOf(fn).entries()) {
    if (io.location === undefined) continue;
    const [first, ...others] = results.map((result) =>
      fn.returnType.kind === 'struct' ? constantMember(fn, result, index) : fn.constantOf(result),
    );
    if (first && others.every((other) => other?.equals(first))) constants.set(io.location, first);
  }
  return constants;
}

/** Removes each input for which `constantFor` gives a constant, and has the code read that in its place. */
export function replaceInputs(
  fn: IrFunction,
  constantFor: (input: StageValue) => Constant | undefined,
): void {
  const old = fn.params.map((param, index) => ({
    param,
    io: fn.paramIo[index],
    parts: partsOfParam(fn, index),
  }));
  const builder = new Builder(fn).before(fn.first(fn.entry));
  fn.params = [];
  fn.paramIo = [];
  for (const { param, io, parts } of old) {
    const type = fn.type(param);
    const constants = parts.map(constantFor);
    const kept = parts.filter((_, index) => !constants[index]);
    if (kept.length === parts.length) {
      fn.params.push(param);
      fn.paramIo.push(io);
    } else if (type.kind !== 'struct') fn.replace(param, fn.constant(constants[0] as Constant));
    else {
      const rest = kept.length > 0 ? fn.addParam(fn.nameOf(param), structType(type.name, kept)) : NONE;
      const members = constants.map((constant, index) =>
        constant ? fn.constant(constant) : builder.extract(rest, kept.indexOf(parts[index])),
      );
      const whole = builder.emit(Op.Construct, type, members);
      fn.replace(param, whole);
    }
  }
}

/**
 * Replaces each output by what `change` makes of it: nothing, or one with other attributes or fewer components.
 * The code behind an output that goes is left for `dce`. A struct that `reader` also took stays one type.
 */
export function rewriteOutputs(
  fn: IrFunction,
  change: (output: StageValue) => StageValue | undefined,
  reader: IrFunction,
): void {
  const { returnType } = fn;
  const outputs = stageOutputsOf(fn);
  const changed = outputs.map(change);
  if (changed.every((output, index) => output === outputs[index])) return;
  const kept = changed.filter((output) => output !== undefined);
  const isStruct = returnType.kind === 'struct' && kept.length > 0;
  const hasKept = (type: Type): boolean =>
    type.kind === 'struct' &&
    type.count === kept.length &&
    type.members.every((member, i) => member.io === kept[i].io && member.name === kept[i].name);
  const shared = reader.params.map((param) => reader.type(param)).find(hasKept);
  fn.returnType = isStruct ? (shared ?? structType(returnType.name, kept)) : (kept[0]?.type ?? VOID);
  fn.returnIo = isStruct ? undefined : kept[0]?.io;
  const builder = new Builder(fn);
  for (const exit of returnsOf(fn)) {
    builder.before(exit);
    const values = changed.flatMap((output, index) => {
      if (!output) return [];
      const value = returnType.kind === 'struct' ? builder.extract(fn.arg(exit, 0), index) : fn.arg(exit, 0);
      return output.type === fn.type(value)
        ? value
        : builder.swizzle(value, [0, 1, 2].slice(0, output.type.count || 1));
    });
    fn.setArgs(exit, isStruct ? [builder.emit(Op.Construct, fn.returnType, values)] : values);
  }
}
