import type { IrFunction } from './function.js';
import { Op, Trait } from './op.js';
import { resolveOverload, takesTemplate } from './ops/resolve.js';
import { hasTrait } from './ops/table.js';
import { swizzleLane } from './swizzle.js';
import { partType, type Type } from './terms.js';
import { pointerType, VOID, vectorType } from './types.js';
import type { Value } from './value-table.js';

const hasPart = (type: Type, index: number): boolean =>
  index >= 0 && index < type.count && (isIndexable(type) || type.kind === 'struct');

const isIndexable = ({ kind }: Type): boolean => kind === 'vector' || kind === 'matrix' || kind === 'array';

/**
 * The result type that the operand types and the immediate imply, or undefined where they leave it open or do
 * not fit. `lanes` is the number of components that a swizzle picks. It does not check every operand.
 */
export function inferType(op: Op, args: readonly Type[], immediate: number, lanes: number): Type | undefined {
  const first = args[0] ?? VOID;
  switch (op) {
    case Op.Jump:
    case Op.Branch:
    case Op.Switch:
    case Op.Return:
    case Op.Unreachable:
    case Op.Discard:
    case Op.Fence:
    case Op.Store:
    case Op.StackPush:
    case Op.StackPop:
    case Op.StackAccumulate:
      return VOID;
    case Op.Copy:
    case Op.Insert:
      return args[0];
    case Op.Variable:
      return first.constructible ? pointerType('function', first) : undefined;
    case Op.Field:
    case Op.Index: {
      if (first.kind !== 'pointer') return undefined;
      const fits = op === Op.Field ? hasPart(first.element, immediate) : isIndexable(first.element);
      return fits ? pointerType(first.space, partType(first.element, immediate), first.access) : undefined;
    }
    case Op.Load:
      return first.kind === 'pointer' ? first.element : undefined;
    case Op.Extract:
      return hasPart(first, immediate) ? partType(first, immediate) : undefined;
    case Op.ExtractAt:
      return isIndexable(first) ? partType(first, 0) : undefined;
    case Op.Swizzle:
      if (first.kind !== 'vector' || lanes < 2 || lanes > 4) return undefined;
      for (let i = 0; i < lanes; i++) if (swizzleLane(immediate, i) >= first.count) return undefined;
      return vectorType(first.scalar, lanes);
    case Op.StackTop:
    case Op.StackTopAdjoint:
      return first.kind === 'stack' ? first.element : undefined;
    default:
      return !hasTrait(op, Trait.Overloaded) || takesTemplate(op)
        ? undefined
        : resolveOverload(op, args, false)?.result;
  }
}

/** `inferType` for an instruction. */
export function inferredTypeOf(fn: IrFunction, inst: Value, lanes = fn.type(inst).count): Type | undefined {
  const op = fn.op(inst);
  if (op === Op.Call) return fn.callee(inst).returnType;
  const args = fn.args(inst).map((arg) => fn.type(arg) ?? VOID);
  return inferType(op, args, fn.immediate(inst), lanes);
}
