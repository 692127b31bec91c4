import {
  BOOL,
  concreteType,
  convertConstant,
  type IrModule,
  isInteger,
  Op,
  type Override,
  type PipelineExpr,
  scalarToBits,
  type Type,
} from '@lanewise/ir';
import { Decoration } from '../enums.js';
import { overridesIn } from '../expressions.js';
import { Spv } from '../opcodes.js';
import { compute } from './arithmetic.js';
import { Emitter, type Operand, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import type { Types } from './types.js';

const isDerived = ({ initializer }: Override): boolean =>
  initializer !== undefined && initializer.kind !== 'constant';

/** A specialisation constant for each override. One with no `@id` takes the lowest that is free. */
export class Overrides {
  readonly #declared = new Map<Override, { readonly given: Ref; readonly specId: number; twin?: Ref }>();

  constructor(
    { overrides }: IrModule,
    readonly types: Types,
  ) {
    const taken = new Set(overrides.map((override) => override.id));
    let free = 0;
    for (const override of overrides) {
      while (override.id === undefined && taken.has(free)) free++;
      const specId = override.id ?? free++;
      const { initializer, type } = override;
      // With no default it has to be set, but Vulkan wants even an unset size to be positive.
      const value =
        initializer?.kind === 'constant' ? (initializer.value as number) : Number(isInteger(type));
      const given = this.#declare(type, value, specId);
      types.assembler.name(given.id, override.name);
      this.#declared.set(override, { given, specId });
    }
  }

  #declare(type: Type, value: number, specId: number): Ref {
    const { types } = this;
    const id =
      type === BOOL
        ? types.assembler.declare(value ? Spv.SpecConstantTrue : Spv.SpecConstantFalse, types.of(type), [])
        : types.assembler.declare(Spv.SpecConstant, types.of(type), [scalarToBits(type, value)]);
    types.assembler.decorate(id, Decoration.SpecId, specId);
    return new Ref(id, type);
  }

  given(override: Override): Ref {
    return this.#declared.get(override)?.given ?? inexpressible(`the undeclared override '${override.name}'`);
  }

  /** A second constant with the same `SpecId` and another default. The two are equal only once the host sets them. */
  twin(override: Override): Ref {
    const declared =
      this.#declared.get(override) ?? inexpressible(`the undeclared override '${override.name}'`);
    declared.twin ??= this.#declare(override.type, Number(!isInteger(override.type)), declared.specId);
    return declared.twin;
  }
}

/** Computes override-expressions with `out`, each once. */
export class Expressions {
  readonly #values = new Map<PipelineExpr, Ref>();

  constructor(
    readonly out: Emitter,
    readonly module: IrModule,
    readonly overrides: Overrides,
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
    const given = this.overrides.given(expr);
    if (inputs.length === 0) return given;
    const isSet = out.compare(Op.Equal, given, this.overrides.twin(expr));
    return out.op(Spv.Select, expr.type, isSet, given, inputs[0]);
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
export const describe = (root: PipelineExpr): string =>
  overridesIn(root)
    .map(({ name }) => `'${name}'`)
    .join(', ');
