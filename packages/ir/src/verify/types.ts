import type { IrFunction } from '../function.js';
import { inferType } from '../infer.js';
import { Op, Trait } from '../op.js';
import { roundF16 } from '../ops/float-bits.js';
import { resolveOverload, takesTemplate } from '../ops/resolve.js';
import { hasTrait, opInfo } from '../ops/table.js';
import { type PointerType, partType, type StackType, type Type } from '../terms.js';
import {
  ABSTRACT_INT,
  BOOL,
  F16,
  I32,
  isFloat,
  isHandle,
  isInteger,
  U32,
  VOID,
  withScalar,
} from '../types.js';
import type { Value } from '../value-table.js';
import type { Datum } from '../values.js';

/** Each check returns the rule that is broken, if any. */
type Fault = string | undefined;

const listed = (types: readonly Type[]): string => types.map((type) => type.name).join(', ');

function fixedArity(op: Op): number | undefined {
  switch (op) {
    case Op.Jump:
    case Op.Unreachable:
    case Op.Discard:
    case Op.Fence:
    case Op.StackCreate:
      return 0;
    case Op.Index:
    case Op.Store:
    case Op.ExtractAt:
    case Op.Insert:
    case Op.StackPush:
    case Op.StackAccumulate:
      return 2;
    case Op.Variable:
    case Op.Construct:
      return undefined;
    default:
      return hasTrait(op, Trait.Overloaded) ? undefined : 1;
  }
}

function constructs(type: Type, parts: readonly Type[]): boolean {
  if (type.kind === 'scalar' || !type.constructible) return false;
  if (type.kind !== 'vector')
    return parts.length === type.count && parts.every((part, i) => part === partType(type, i));
  let components = 0;
  for (const part of parts) {
    if (part.scalar !== type.scalar || part.kind === 'matrix') return false;
    components += part.kind === 'vector' ? part.count : 1;
  }
  return components === type.count || components === 1;
}

function converts(type: Type, from: Type): boolean {
  if (!type.scalar || !from.scalar || withScalar(from, type.scalar) !== type) return false;
  return type.kind !== 'matrix' || isFloat(type.scalar);
}

/** What `inferType` leaves unchecked, once it has found that the first operand and the result agree. */
function operandFault(op: Op, type: Type, args: readonly Type[], immediate: number): Fault {
  const first = args[0];
  switch (op) {
    case Op.Branch:
      return first === BOOL ? undefined : 'a condition is a bool';
    case Op.Index:
    case Op.ExtractAt:
      return args[1].kind === 'scalar' && isInteger(args[1]) ? undefined : 'an index is an integer';
    case Op.Load:
      return type.constructible && (first as PointerType).access !== 'write'
        ? undefined
        : `${first.name} cannot be loaded`;
    case Op.Store:
      if (first.kind !== 'pointer' || first.access === 'read' || !first.element.constructible)
        return `${first.name} cannot be stored to`;
      return first.element === args[1] ? undefined : `it stores ${args[1].name} to ${first.name}`;
    case Op.Insert:
      return inferType(Op.Extract, [first], immediate, 0) === args[1]
        ? undefined
        : `${first.name} has no such ${args[1].name}`;
    case Op.StackPop:
      return first.kind === 'stack' ? undefined : 'its operand is a stack';
    case Op.StackPush:
    case Op.StackAccumulate:
      return first.kind === 'stack' && first.element === args[1]
        ? undefined
        : 'its operands are a stack and an entry for it';
    default:
      return undefined;
  }
}

/** Checks an operation that means the same in any function, and in an override-expression. */
export function operationFault(op: Op, type: Type, args: readonly Type[], immediate: number): Fault {
  if (hasTrait(op, Trait.Overloaded) && resolveOverload(op, args, false)?.result === type) return undefined;
  const arity = fixedArity(op) ?? args.length;
  if (args.length !== arity) return `it takes ${arity} ${arity === 1 ? 'operand' : 'operands'}`;
  if (op === Op.Construct)
    return constructs(type, args) ? undefined : `${type.name} cannot be made from (${listed(args)})`;
  if (op === Op.Convert)
    return converts(type, args[0]) ? undefined : `${args[0].name} does not convert to ${type.name}`;
  if (op === Op.StackCreate)
    return type.kind === 'stack' && (type as StackType).element.constructible
      ? undefined
      : 'its result is a stack of values';
  if (op === Op.Variable && args.length !== 1) {
    const fits = type.kind === 'pointer' && inferType(op, [type.element], 0, 0) === type;
    return fits && args.length === 0
      ? undefined
      : 'a variable points to a constructible type in function memory';
  }
  const result = takesTemplate(op)
    ? resolveOverload(op, args, false, type.kind === 'pointer' ? type.element : type)?.result
    : inferType(op, args, immediate, type.count);
  if (!result) return `${opInfo(op).name} does not take (${listed(args)})`;
  return result === type
    ? operandFault(op, type, args, immediate)
    : `its result is ${result.name}, not ${type.name}`;
}

/** A pointer to a buffer may be passed as one to a buffer that promises no more bytes. */
function passes(arg: Type, param: Type): boolean {
  if (arg.kind !== 'pointer' || param.kind !== 'pointer' || arg === param) return arg === param;
  const buffers = arg.element.kind === 'buffer' && param.element.kind === 'buffer';
  return (
    buffers &&
    arg.space === param.space &&
    arg.access === param.access &&
    param.element.count <= arg.element.count
  );
}

function switchFault(fn: IrFunction, inst: Value, selector: Type): Fault {
  if (selector !== I32 && selector !== U32) return 'a selector is an i32 or a u32';
  const { selectors, defaultIndex } = fn.cases(inst);
  if (!selectors[defaultIndex]) return 'a switch has a default';
  if (selectors.some((group, i) => group.length === 0 && i !== defaultIndex)) return 'each case has a value';
  const values: number[] = [];
  for (const group of selectors) for (const value of group) values.push(value);
  if (!values.every((value) => isDatumOf(selector, value)))
    return `each case is a value of type ${selector.name}`;
  return new Set(values).size === values.length ? undefined : 'no value has two cases';
}

function phiFault(type: Type, args: readonly Type[]): Fault {
  if (type.kind === 'pointer' || isHandle(type)) return 'a pointer, texture or sampler is never a phi';
  return args.every((arg) => arg === type) ? undefined : `each operand of this phi is ${type.name}`;
}

function callFault(callee: IrFunction, type: Type, args: readonly Type[]): Fault {
  const params = callee.params.map((param) => callee.type(param));
  if (callee.entryPoint) return 'an entry point is never called';
  if (type !== callee.returnType) return `@${callee.name} returns ${callee.returnType.name}`;
  const fits = args.length === params.length && args.every((arg, i) => passes(arg, params[i]));
  return fits ? undefined : `@${callee.name} takes (${listed(params)}), not (${listed(args)})`;
}

/** Checks the type of an instruction's result against `args`, those of its operands. */
export function typeFault(fn: IrFunction, inst: Value, op: Op, args: readonly Type[]): Fault {
  const type = fn.type(inst);
  if (op === Op.Phi) return phiFault(type, args);
  if (op === Op.Call) return callFault(fn.callee(inst), type, args);
  if (op === Op.Return) {
    const fits = args.length <= 1 && (args[0] ?? VOID) === fn.returnType;
    return fits && type === VOID ? undefined : `the function returns ${fn.returnType.name}`;
  }
  const fault = operationFault(op, type, args, fn.immediate(inst));
  return fault ?? (op === Op.Switch ? switchFault(fn, inst, args[0]) : undefined);
}

/** Whether `datum` has the shape of `type` and holds only finite scalars that the type can represent. */
export function isDatumOf(type: Type, datum: Datum): boolean {
  if (typeof datum === 'object') {
    if (!type.constructible || type.kind === 'scalar' || datum.length !== type.count) return false;
    for (let i = 0; i < datum.length; i++) {
      const repeats = i > 0 && type.kind !== 'struct' && datum[i] === datum[i - 1];
      if (!repeats && !isDatumOf(partType(type, i), datum[i])) return false;
    }
    return true;
  }
  if (typeof datum !== 'number') return type === ABSTRACT_INT && typeof datum === 'bigint';
  if (type === F16) return Number.isFinite(datum) && roundF16(datum) === datum;
  if (isFloat(type)) return Number.isFinite(datum) && (type.size === 8 || Math.fround(datum) === datum);
  if (type === BOOL) return Object.is(datum, 0) || datum === 1;
  return type === I32 ? Object.is(datum | 0, datum) : type === U32 && Object.is(datum >>> 0, datum);
}
