import { readSource, write } from '@lanewise/compiler';
import {
  Builder,
  type IrFunction,
  Op,
  type ScalarType,
  structType,
  type Type,
  type Value,
  vectorType,
} from '@lanewise/ir';

const isNarrow = ({ kind, count }: Type): boolean => kind === 'vector' && count === 3;
const partsOf = (type: Type): Type[] =>
  type.kind === 'struct' ? type.members.map((member) => member.type) : [type];
const widened = (type: Type): Type => (isNarrow(type) ? vectorType(type.scalar as ScalarType, 4) : type);

/** No target has three channels, so each such output of the entry point gains a fourth component of one. */
export function withWideOutputs(code: string, entry: IrFunction): string {
  if (!partsOf(entry.returnType).some(isNarrow)) return code;
  const shader = readSource(code);
  const fn = shader.module.entryPoints.find(({ name }) => name === entry.name) as IrFunction;
  const narrow = fn.returnType;
  fn.returnType =
    narrow.kind === 'struct'
      ? structType(
          'WideOutputs',
          narrow.members.map((member) => ({ name: member.name, io: member.io, type: widened(member.type) })),
        )
      : widened(narrow);
  const builder = new Builder(fn);
  const widen = (value: Value): Value => {
    const type = fn.type(value);
    return isNarrow(type)
      ? builder.emit(Op.Construct, widened(type), [value, builder.constant(type.scalar as Type, 1)])
      : value;
  };
  for (const exit of fn.insts().filter((inst) => fn.op(inst) === Op.Return)) {
    const result = fn.arg(exit, 0);
    builder.before(exit);
    const parts = partsOf(narrow).map((_, at) =>
      widen(narrow.kind === 'struct' ? builder.extract(result, at) : result),
    );
    fn.setArg(
      exit,
      0,
      narrow.kind === 'struct' ? builder.emit(Op.Construct, fn.returnType, parts) : parts[0],
    );
  }
  return write(shader, { level: 0 }).code;
}
