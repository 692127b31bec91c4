import {
  BOOL,
  Constant,
  concreteType,
  convertConstant,
  F16,
  F32,
  I32,
  type IrModule,
  isInteger,
  Op,
  type Override,
  type PipelineExpr,
  scalarToBits,
  type Type,
  U32,
} from '@lanewise/ir';
import { Decoration } from '../enums.js';
import { Spv } from '../opcodes.js';
import { compute } from './arithmetic.js';
import { Emitter, type Operand, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import type { Types } from './types.js';

/** Specialisation constants whose real default depends on others start at this value, which says "not set". */
function unsetMarker(type: Type): Constant {
  if (type === F32) return new Constant(F32, -(2 ** 127) * (2 - 3 * 2 ** -23));
  if (type === F16) return new Constant(F16, -65440);
  return type === I32 ? new Constant(I32, -0x7ffffffd) : new Constant(U32, 0x80000003);
}

const isDerived = ({ initializer }: Override): boolean =>
  initializer !== undefined && initializer.kind !== 'constant';

/** Declares a specialisation constant for each override. One with no `@id` takes the lowest that is free. */
export function declareOverrides({ overrides }: IrModule, types: Types): Map<Override, Ref> {
  const { assembler } = types;
  const taken = new Set(overrides.map((override) => override.id));
  let free = 0;
  const declared = new Map<Override, Ref>();
  for (const override of overrides) {
    // With no default it has to be set, but Vulkan wants even an unset size to be positive.
    const fallback = new Constant(override.type, isInteger(override.type) ? 1 : 0);
    const { type, value } = isDerived(override)
      ? unsetMarker(override.type)
      : ((override.initializer as Constant | undefined) ?? fallback);
    const id =
      type === BOOL
        ? assembler.declare(value ? Spv.SpecConstantTrue : Spv.SpecConstantFalse, types.of(type), [])
        : assembler.declare(Spv.SpecConstant, types.of(type), [scalarToBits(type, value as number)]);
    while (override.id === undefined && taken.has(free)) free++;
    assembler.decorate(id, Decoration.SpecId, override.id ?? free++);
    assembler.name(id, override.name);
    declared.set(override, new Ref(id, type));
  }
  return declared;
}

/** Computes override-expressions with `out`, each once. */
export class Expressions {
  readonly #values = new Map<PipelineExpr, Ref>();

  constructor(
    readonly out: Emitter,
    readonly module: IrModule,
    readonly overrides: ReadonlyMap<Override, Ref>,
  ) {}

  get(root: PipelineExpr): Ref {
    const stack = [root];
    while (stack.length > 0) {
      const expr = stack[stack.length - 1];
      const inputs =
        expr.kind === 'operation'
          ? expr.args
          : expr.kind === 'override' && isDerived(expr)
            ? [expr.initializer as PipelineExpr]
            : [];
      const missing = inputs.filter((input) => !this.#values.has(input));
      for (const input of missing) stack.push(input);
      if (missing.length > 0) continue;
      if (!this.#values.has(expr))
        this.#values.set(
          expr,
          this.#evaluate(
            expr,
            inputs.map((input) => this.#values.get(input) as Ref),
          ),
        );
      stack.pop();
    }
    return this.#values.get(root) as Ref;
  }

  #evaluate(expr: PipelineExpr, inputs: readonly Ref[]): Ref {
    const { out } = this;
    if (expr.kind === 'operation') return compute(out, expr.op, expr.type, inputs, expr.immediate, true);
    if (expr.kind === 'constant') {
      const concrete = convertConstant(expr, concreteType(expr.type, this.module.types));
      return typeof concrete === 'string'
        ? inexpressible(`a constant of type ${expr.type.name}: ${concrete}`)
        : out.constant(concrete);
    }
    const given = this.overrides.get(expr) as Ref;
    if (inputs.length === 0) return given;
    const isUnset = out.compare(Op.Equal, given, out.constant(unsetMarker(expr.type)));
    return out.op(
      Spv.Select,
      expr.type,
      isUnset,
      inputs[0],
      compute(out, Op.Convert, expr.type, [given], 0, true),
    );
  }
}

/** The opcodes that `OpSpecConstantOp` takes in a shader. */
const isSpecialisable = (opcode: Spv): boolean =>
  (opcode >= Spv.LogicalEqual && opcode <= Spv.SLessThanEqual) ||
  (opcode >= Spv.ShiftRightLogical && opcode <= Spv.Not) ||
  [
    Spv.VectorShuffle,
    Spv.CompositeExtract,
    Spv.CompositeInsert,
    Spv.SNegate,
    Spv.IAdd,
    Spv.ISub,
    Spv.IMul,
    Spv.UDiv,
    Spv.SDiv,
    Spv.UMod,
  ].includes(opcode);

/** Writes operations as specialisation constants, for the sizes that have to be known before a shader runs. */
export class SpecialisingEmitter extends Emitter {
  /** What is being computed, for the error if it cannot be. */
  subject = '';

  override result(opcode: Spv, type: number, operands: readonly number[]): number {
    if (opcode === Spv.CompositeConstruct)
      return this.assembler.intern(Spv.SpecConstantComposite, type, operands);
    if (!isSpecialisable(opcode))
      inexpressible(`${this.subject}: a specialisation constant takes only simple operations on integers`);
    return this.assembler.intern(Spv.SpecConstantOp, type, [opcode, ...operands]);
  }

  override apply(opcode: Spv, type: Type, operands: readonly Operand[]): Ref {
    const [a, b, c] = operands as Ref[];
    switch (opcode) {
      case Spv.Bitcast:
        if (!isInteger(type.scalar) || !isInteger(a.type.scalar)) break;
        return super.apply(Spv.IAdd, type, [a, this.filled(type, 0)]);
      case Spv.UMin:
      case Spv.SMin:
      case Spv.UMax:
      case Spv.SMax:
        return super.apply(Spv.Select, type, [
          this.compare(opcode <= Spv.SMin ? Op.Less : Op.Greater, a, b),
          a,
          b,
        ]);
      case Spv.UClamp:
      case Spv.SClamp:
        return this.plain(Op.Min, this.plain(Op.Max, a, b), c);
      case Spv.SAbs:
        return this.plain(Op.Max, a, this.plain(Op.Negate, a));
    }
    return super.apply(opcode, type, operands);
  }
}

/** The overrides that an expression names, for messages. */
export function describe(root: PipelineExpr): string {
  const parts = new Set([root]);
  for (const part of parts) if (part.kind === 'operation') for (const arg of part.args) parts.add(arg);
  return [...parts].flatMap((part) => (part.kind === 'override' ? `'${part.name}'` : [])).join(', ');
}
