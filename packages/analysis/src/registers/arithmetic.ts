import {
  type Constant,
  F16,
  foldConstants,
  hasTrait,
  isFloat,
  isInteger,
  isMatrixProduct,
  type MatrixType,
  Op,
  partType,
  swizzleLane,
  Trait,
  type Type,
  VOID,
} from '@lanewise/ir';
import { behaviourOf, type DivergenceScope } from '../divergence/sources.js';
import { type MachineCode, Motion, type Node, NodeKind } from './machine.js';
import type { Scalars } from './scalars.js';

/** An operand of an instruction, as its scalars. */
export interface Operand {
  readonly type: Type;
  readonly nodes: readonly Node[];
}

const isFixed = (node: Node): boolean => node.kind === NodeKind.Fixed;

/** Splits operations on values into scalar ones, and folds them as it goes. */
export class Arithmetic {
  constructor(
    private readonly code: MachineCode,
    private readonly scalars: Scalars,
    private readonly scope: DivergenceScope,
  ) {}

  /** The scalars of the result of an operation that has no effect and reads no memory that can change. */
  compute(op: Op, type: Type, operands: readonly Operand[], immediate: number): readonly Node[] {
    const { scalars } = this;
    const [first, second] = operands;
    if (op === Op.Copy) return first.nodes;
    if (scalars.isSplit(type) && operands.every((operand) => scalars.isSplit(operand.type))) {
      if (hasTrait(op, Trait.Composite) || op === Op.ExtractAt)
        return this.#regroup(op, type, operands, immediate);
      if (op === Op.Dot) return [this.#sumOfProducts(type, first.nodes, second.nodes)];
      if (op === Op.Transpose) return rowsOf(first).flat();
      if (op === Op.Multiply && isMatrixProduct(first.type, second.type))
        return this.#product(type, first, second);
      const keepsShape = op === Op.Bitcast && scalars.count(type) === first.nodes.length;
      if (keepsShape || hasTrait(op, Trait.Componentwise | Trait.Derivative))
        return this.#eachComponent(op, type, operands);
    }
    return this.whole(op, type, joined(operands), false, immediate);
  }

  /** An operation that reads all of `args`, and then gives all of its results. */
  whole(op: Op, type: Type, args: readonly Node[], isUnique: boolean, key = 0): readonly Node[] {
    const { code } = this;
    const results = this.scalars.of(type);
    if (hasTrait(op, Trait.Foldable) && args.every(isFixed))
      return results.map((result) => code.create(NodeKind.Fixed, result.type));
    const tuple = isUnique
      ? code.add(NodeKind.Tuple, op, VOID, args)
      : code.share(NodeKind.Tuple, op, VOID, args, key);
    tuple.hasEffect = op === Op.Call || hasTrait(op, Trait.Writes);
    tuple.behaviour = behaviourOf(op, this.scope);
    tuple.needsLanes = hasTrait(op, Trait.Texture) ? isFloat(type.scalar) : usesFloats(op, type, args);
    return results.map((result, index) => code.result(tuple, index, result.type));
  }

  scalar(op: Op, type: Type, args: Node[], key = 0): Node {
    const simpler = this.#simplify(op, type, args) ?? this.#addOffsets(op, type, args);
    if (simpler) return simpler;
    if (hasTrait(op, Trait.Commutative) && args[0].id > args[1].id) args.reverse();
    const node = this.code.share(NodeKind.Operation, op, type, args, key);
    node.behaviour = behaviourOf(op, this.scope);
    node.needsLanes = usesFloats(op, type, args);
    // An instruction can negate a float operand, or drop its sign, as it reads it.
    if (isFloat(type) && (op === Op.Negate || op === Op.Abs)) node.partner = args[0].partner ?? args[0];
    // A comparison sets a flag, and there are few of those.
    if (hasTrait(op, Trait.Comparison)) node.motion = Motion.ToUse;
    return node;
  }

  #simplify(op: Op, type: Type, args: readonly Node[]): Node | undefined {
    const [left, right] = args;
    if (args.every(isFixed)) {
      const constants = args.map((arg) => arg.constant);
      const folded = constants.includes(undefined)
        ? undefined
        : foldConstants(op, type, constants as Constant[]);
      return folded ? this.scalars.number(type, folded.value) : this.code.create(NodeKind.Fixed, type);
    }
    const [a, b] = [left.constant?.value, right?.constant?.value];
    switch (op) {
      case Op.Bitcast:
        return left;
      case Op.Convert:
        return isInteger(type) && isInteger(left.type) ? left : undefined;
      case Op.Add:
      case Op.Or:
      case Op.Xor:
      case Op.LogicalOr:
        return a === 0 ? right : b === 0 ? left : undefined;
      case Op.Subtract:
      case Op.ShiftLeft:
      case Op.ShiftRight:
        return b === 0 ? left : undefined;
      case Op.Multiply:
      case Op.LogicalAnd:
        return a === 0 || b === 1 ? left : b === 0 || a === 1 ? right : undefined;
      case Op.Divide:
        return b === 1 ? left : undefined;
      case Op.Select:
        return left === right ? left : args[2].constant && args[Number(args[2].constant.value)];
      default:
        return undefined;
    }
  }

  /** `(x + 1) + 2` and `x - -3` are both `x + 3`, which lets the accesses of unrolled iterations meet. */
  #addOffsets(op: Op, type: Type, [left, right]: readonly Node[]): Node | undefined {
    if ((op !== Op.Add && op !== Op.Subtract) || !isInteger(type)) return undefined;
    const [base, offset] = op === Op.Add && left.constant ? [right, left] : [left, right];
    if (offset.constant?.type !== type) return undefined;
    if (op === Op.Subtract)
      return this.scalar(Op.Add, type, [base, this.scalar(op, type, [this.scalars.number(type, 0), offset])]);
    const inner = base.op === Op.Add ? base.args.findIndex(({ constant }) => constant?.type === type) : -1;
    if (inner < 0) return undefined;
    return this.scalar(op, type, [base.args[1 - inner], this.scalar(op, type, [base.args[inner], offset])]);
  }

  #eachComponent(op: Op, type: Type, operands: readonly Operand[]): Node[] {
    const first = this.code.nodeCount;
    const nodes = this.scalars.of(type).map((result, index) =>
      this.scalar(
        op,
        result.type,
        operands.map(({ nodes }) => nodes[index] ?? nodes[0]),
      ),
    );
    for (let index = 1; type.scalar === F16 && index < nodes.length; index += 2) {
      const [low, high] = [nodes[index - 1], nodes[index]];
      if (low.id >= first && high.id > low.id && !isFixed(low) && !low.partner && !high.partner)
        high.partner = low;
    }
    return nodes;
  }

  #regroup(op: Op, type: Type, operands: readonly Operand[], immediate: number): readonly Node[] {
    const { scalars } = this;
    const { type: whole, nodes } = operands[0];
    if (op === Op.Swizzle) return scalars.of(type).map((_, at) => nodes[swizzleLane(immediate, at)]);
    if (op === Op.Construct) {
      const parts = joined(operands);
      return parts.length === 1 ? scalars.of(type).map(() => parts[0]) : parts;
    }
    const index = op === Op.ExtractAt ? operands[1].nodes[0].constant?.value : immediate;
    if (index === undefined) return this.whole(op, type, joined(operands), false);
    const at = Math.max(0, Math.min(Number(index), whole.count - 1));
    const [start, count] = [scalars.start(whole, at), scalars.count(partType(whole, at))];
    return op === Op.Insert
      ? nodes.toSpliced(start, count, ...operands[1].nodes)
      : nodes.slice(start, start + count);
  }

  #product(type: Type, left: Operand, right: Operand): Node[] {
    const rows = left.type.kind === 'matrix' ? rowsOf(left) : [left.nodes];
    const height = rows[0].length;
    const nodes: Node[] = [];
    for (let start = 0; start < right.nodes.length; start += height) {
      const column = right.nodes.slice(start, start + height);
      for (const row of rows) nodes.push(this.#sumOfProducts(type.scalar as Type, row, column));
    }
    return nodes;
  }

  #sumOfProducts(type: Type, left: readonly Node[], right: readonly Node[]): Node {
    let sum = this.scalar(Op.Multiply, type, [left[0], right[0]]);
    for (let i = 1; i < left.length; i++) {
      if (left[i].constant?.value === 0 || right[i].constant?.value === 0) continue;
      sum = this.scalar(Op.Fma, type, [left[i], right[i], sum]);
    }
    return sum;
  }
}

/** The unit that works on uniform values has integer operations only. */
const usesFloats = (op: Op, type: Type, args: readonly Node[]): boolean =>
  op !== Op.Select &&
  hasTrait(op, Trait.Computes) &&
  (isFloat(type.scalar) || args.some((arg) => isFloat(arg.type)));

function rowsOf({ type, nodes }: Operand): Node[][] {
  const height = (type as MatrixType).element.count;
  const rows: Node[][] = [];
  for (let row = 0; row < height; row++) rows.push(nodes.filter((_, index) => index % height === row));
  return rows;
}

export function joined(operands: readonly Operand[]): Node[] {
  const all: Node[] = [];
  for (const { nodes } of operands) for (const node of nodes) all.push(node);
  return all;
}
