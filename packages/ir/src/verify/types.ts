import type { IrFunction } from '../function.js';
import { inferType } from '../infer.js';
import { Op } from '../op.js';
import { resolveOverload, takesTemplate } from '../ops/resolve.js';
import { opInfo } from '../ops/table.js';
import {
  ABSTRACT_INT,
  BOOL,
  I32,
  isFloat,
  isHandle,
  isInteger,
  type PointerType,
  partType,
  type StackType,
  type Type,
  U32,
  VOID,
  withScalar,
} from '../types.js';
import type { Value } from '../value-table.js';
import type { Datum } from '../values.js';

/** Each check returns the rule that is broken, if any. */
type Fault = string | undefined;

const listed = (types: readonly Type[]): string => types.map((type) => type.name).join(', ');
const unless = (holds: boolean, rule: string): Fault => (holds ? undefined : rule);

function fixedArity(op: Op): number | undefined {
  switch (op) {
    case Op.Jump:
    case Op.Unreachable:
    case Op.Discard:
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
      return op < Op.Negate ? 1 : undefined;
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
function operandFault(op: Op, type: Type, [first, second]: readonly Type[], immediate: number): Fault {
  switch (op) {
    case Op.Branch:
      return unless(first === BOOL, 'a condition is a bool');
    case Op.Index:
    case Op.ExtractAt:
      return unless(second.kind === 'scalar' && isInteger(second), 'an index is an integer');
    case Op.Load:
      return unless(
        type.constructible && (first as PointerType).access !== 'write',
        `${first.name} cannot be loaded`,
      );
    case Op.Store:
      if (first.kind !== 'pointer' || first.access === 'read' || !first.element.constructible)
        return `${first.name} cannot be stored to`;
      return unless(first.element === second, `it stores ${second.name} to ${first.name}`);
    case Op.Insert:
      return unless(
        inferType(Op.Extract, [first], immediate, 0) === second,
        `${first.name} has no such ${second.name}`,
      );
    case Op.StackPop:
      return unless(first.kind === 'stack', 'its operand is a stack');
    case Op.StackPush:
    case Op.StackAccumulate:
      return unless(
        first.kind === 'stack' && first.element === second,
        'its operands are a stack and an entry for it',
      );
    default:
      return undefined;
  }
}

/** Checks an operation that means the same in any function, and in an override-expression. */
export function operationFault(op: Op, type: Type, args: readonly Type[], immediate: number): Fault {
  const arity = fixedArity(op) ?? args.length;
  if (args.length !== arity) return `it takes ${arity} ${arity === 1 ? 'operand' : 'operands'}`;
  if (op === Op.Construct)
    return unless(constructs(type, args), `${type.name} cannot be made from (${listed(args)})`);
  if (op === Op.Convert)
    return unless(converts(type, args[0]), `${args[0].name} does not convert to ${type.name}`);
  if (op === Op.StackCreate)
    return unless(
      type.kind === 'stack' && (type as StackType).element.constructible,
      'its result is a stack of values',
    );
  if (op === Op.Variable && args.length !== 1) {
    const fits = type.kind === 'pointer' && inferType(op, [type.element], 0, 0) === type;
    return unless(fits && args.length === 0, 'a variable points to a constructible type in function memory');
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
  const values = selectors.flat();
  if (!values.every((value) => isDatumOf(selector, value)))
    return `each case is a value of type ${selector.name}`;
  return unless(new Set(values).size === values.length, 'no value has two cases');
}

/** Checks the types of an instruction's operands and result. */
export function typeFault(fn: IrFunction, inst: Value): Fault {
  const op = fn.op(inst);
  const type = fn.type(inst);
  const args = fn.args(inst).map((arg) => fn.type(arg));
  if (args.includes(VOID)) return 'an operand has no value';
  if (op === Op.Phi) {
    if (type.kind === 'pointer' || isHandle(type)) return 'a pointer, texture or sampler is never a phi';
    return unless(
      args.every((arg) => arg === type),
      `each operand of this phi is ${type.name}`,
    );
  }
  if (op === Op.Call) {
    const callee = fn.callee(inst);
    const params = callee.params.map((param) => callee.type(param));
    if (callee.entryPoint) return 'an entry point is never called';
    if (type !== callee.returnType) return `@${callee.name} returns ${callee.returnType.name}`;
    const fits = args.length === params.length && args.every((arg, i) => passes(arg, params[i]));
    return fits ? undefined : `@${callee.name} takes (${listed(params)}), not (${listed(args)})`;
  }
  if (op === Op.Return) {
    const fits = args.length <= 1 && (args[0] ?? VOID) === fn.returnType;
    return unless(fits && type === VOID, `the function returns ${fn.returnType.name}`);
  }
  const fault = operationFault(op, type, args, fn.immediate(inst));
  return fault ?? (op === Op.Switch ? switchFault(fn, inst, args[0]) : undefined);
}

/** Whether `datum` has the shape of `type` and holds only finite scalars that the type can represent. */
export function isDatumOf(type: Type, datum: Datum): boolean {
  if (typeof datum === 'object') {
    if (!type.constructible || type.kind === 'scalar' || datum.length !== type.count) return false;
    const repeats = (i: number): boolean => i > 0 && type.kind !== 'struct' && datum[i] === datum[i - 1];
    return datum.every((part, i) => repeats(i) || isDatumOf(partType(type, i), part));
  }
  if (typeof datum !== 'number') return type === ABSTRACT_INT && typeof datum === 'bigint';
  if (isFloat(type)) return Number.isFinite(datum) && (type.size === 8 || Math.fround(datum) === datum);
  if (type === BOOL) return Object.is(datum, 0) || datum === 1;
  return type === I32 ? Object.is(datum | 0, datum) : type === U32 && Object.is(datum >>> 0, datum);
}
