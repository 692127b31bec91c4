import { type Builder, type IrFunction, NONE, type Value } from '@lanewise/ir';

/** Where an entry point takes a built-in input. */
export interface BuiltinInput {
  readonly builtin: string;
  /** The position of the parameter. */
  readonly param: number;
  /** The member of that parameter, or `NONE` if it is no struct. */
  readonly member: number;
}

export function findInput(entry: IrFunction, builtin: string): BuiltinInput | undefined {
  for (const [param, value] of entry.params.entries()) {
    if (entry.paramIo[param]?.builtin === builtin) return { builtin, param, member: NONE };
    const type = entry.type(value);
    const member =
      type.kind === 'struct' ? type.members.findIndex(({ io }) => io?.builtin === builtin) : NONE;
    if (member !== NONE) return { builtin, param, member };
  }
  return undefined;
}

export function readInput(builder: Builder, { param, member }: BuiltinInput): Value {
  const value = builder.fn.params[param];
  return member === NONE ? value : builder.extract(value, member);
}
