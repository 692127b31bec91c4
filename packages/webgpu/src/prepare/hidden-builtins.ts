import {
  BOOL,
  Builder,
  type IrFunction,
  type IrModule,
  Op,
  opInfo,
  type Type,
  U32,
  type Value,
  withScalar,
} from '@lanewise/ir';

/** Each is expanded into those that follow it. */
const EXPANDABLE = [Op.Clamp, Op.Min, Op.Max, Op.Select];

/**
 * SPIR-V's guards and `portable`'s rewrites cannot do without `select`, `min`, `max` and `clamp`, which are also
 * likely names for a kernel or a binding. Where one is hidden, this spells it out.
 */
export function expandHiddenBuiltins(module: IrModule): void {
  const names = module.interfaceDeclarations().map(({ name }) => name);
  for (const op of EXPANDABLE.filter((builtin) => names.includes(opInfo(builtin).name))) {
    for (const fn of module.functions) {
      for (const inst of fn.insts()) if (fn.op(inst) === op) fn.replace(inst, expand(module, fn, inst));
    }
  }
}

function expand(module: IrModule, fn: IrFunction, inst: Value): Value {
  const builder = new Builder(fn).before(inst);
  const type = fn.type(inst);
  const args = fn.args(inst);
  const [first, second, third] = args;
  const op = fn.op(inst);
  if (op === Op.Clamp)
    return builder.binary(Op.Min, type, builder.binary(Op.Max, type, first, second), third);
  if (op !== Op.Select) {
    const takesSecond = builder.binary(
      op === Op.Min ? Op.Greater : Op.Less,
      withScalar(type, BOOL),
      first,
      second,
    );
    return builder.emit(Op.Select, type, [first, second, takesSecond]);
  }
  const choose = (result: Type, [ifFalse, ifTrue, condition]: Value[]): Value => {
    const both = builder.emit(Op.Construct, module.types.array(result, 2), [ifFalse, ifTrue]);
    return builder.binary(Op.ExtractAt, result, both, builder.unary(Op.Convert, U32, condition));
  };
  if (fn.type(third) === BOOL) return choose(type, args);
  const lanes = Array.from({ length: type.count }, (_, lane) =>
    choose(
      type.scalar as Type,
      args.map((arg) => builder.extract(arg, lane)),
    ),
  );
  return builder.emit(Op.Construct, type, lanes);
}
