import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  type ArrayType,
  Constant,
  commonType,
  concreteType,
  counted,
  evaluateConst,
  isFloat,
  type MatrixType,
  matrixType,
  Op,
  type ScalarType,
  type StructType,
  type Type,
  type VectorType,
  vectorType,
  withScalar,
} from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { quote } from '../report.js';
import type { Expr } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { Meaning } from '../syntax/vocabulary.js';
import type { Context } from './context.js';
import { evaluated, typeList } from './operations.js';
import { Category, Phase } from './semantics.js';
import { scalarCount, zeroDatum } from './type-facts.js';
import { arrayOf } from './type-generators.js';
import { convert, mismatch } from './values.js';

/** Checks a call of a type, or of a generator that infers one. `call.phase` is that of its arguments. */
export function checkConstructor(c: Context, call: Expr): void {
  const args = c.argsOf(call);
  const callee = c.leftOf(call);
  const type = c.categoryOf(callee) === Category.Type ? c.typeOf(callee) : inferType(c, call);
  c.setType(call, type);
  c.setKind(call, ExprKind.Operation);
  c.setOp(call, Op.Construct);
  if (!type.constructible)
    c.report.fail('invalid-constructor', call, `a value of type ${quote(type.name)} cannot be constructed`);
  if (args.length > 0) {
    if (type.kind === 'scalar') convertWhole(c, call);
    else if (type.kind === 'vector') constructVector(c, call, type);
    else if (type.kind === 'matrix') constructMatrix(c, call, type);
    else constructAggregate(c, call, type as ArrayType | StructType);
  }
  if (c.phaseOf(call) === Phase.Const) c.setConstant(call, constructed(c, call));
}

function constructed(c: Context, call: Expr): Constant {
  const type = c.typeOf(call);
  const values = c.argsOf(call).map((arg) => c.constantOf(arg) as Constant);
  if (c.kindOf(call) === ExprKind.Identity) return values[0];
  if (!type.scalar && scalarCount(c, type) > LIMITS.constantSize)
    c.report.fail(
      'limit-exceeded',
      call,
      `this constant is too large: it has over ${LIMITS.constantSize} scalars`,
    );
  if (values.length === 0) return new Constant(type, zeroDatum(c, type, call));
  return evaluated(c, call, evaluateConst(c.opOf(call), type, values));
}

function inferType(c: Context, call: Expr): Type {
  const args = c.argsOf(call);
  const { meaning, count, rows, text } = c.nameOf(c.leftOf(call)).word;
  const isArray = meaning === Meaning.Array;
  let element: Type | undefined = meaning === Meaning.Vector && args.length === 0 ? ABSTRACT_INT : undefined;
  for (let i = 0; i < args.length; i++) {
    const type: Type | undefined = isArray ? c.typeOf(args[i]) : c.typeOf(args[i]).scalar;
    element = i === 0 ? type : type && element && commonType(element, type);
  }
  if (meaning === Meaning.Matrix && element === ABSTRACT_INT) element = ABSTRACT_FLOAT;
  if (!element || (meaning === Meaning.Matrix && !isFloat(element))) {
    const message = `${quote(text)} cannot infer one ${isArray ? 'element' : 'component'} type from ${typeList(c, args)}`;
    c.report.fail(
      'invalid-constructor',
      call,
      message,
      `give all its arguments one type, or name it, as in '${text}<f32${isArray ? ', 2' : ''}>(...)'`,
    );
  }
  if (c.phaseOf(call) > Phase.Const) element = concreteType(element, c.types);
  if (isArray) return arrayOf(c, element, args.length, call);
  const scalar = element as ScalarType;
  return meaning === Meaning.Vector ? vectorType(scalar, count) : matrixType(scalar, count, rows);
}

/** A call with one argument of the same shape. */
function convertWhole(c: Context, call: Expr): void {
  const type = c.typeOf(call);
  const args = c.argsOf(call);
  const from = c.typeOf(args[0]);
  if (args.length > 1 || !from.scalar || withScalar(from, type.scalar as ScalarType) !== type)
    noConstructor(c, call);
  if (from === type) c.setKind(call, ExprKind.Identity);
  else c.setOp(call, Op.Convert);
}

function constructVector(c: Context, call: Expr, type: VectorType): void {
  const args = c.argsOf(call);
  if (args.length === 1 && c.typeOf(args[0]).kind === 'vector') {
    convertWhole(c, call);
    return;
  }
  let components = 0;
  for (let i = 0; i < args.length; i++) {
    const given = c.typeOf(args[i]);
    const width = given.kind === 'vector' ? given.count : 1;
    components += width;
    if (!convert(c, args[i], width > 1 ? vectorType(type.scalar, width) : type.scalar))
      noConstructor(c, call);
  }
  if (components !== type.count && components !== 1) noConstructor(c, call);
}

function constructMatrix(c: Context, call: Expr, type: MatrixType): void {
  const args = c.argsOf(call);
  const column = type.element;
  if (args.length === 1) {
    convertWhole(c, call);
    return;
  }
  const byColumns = args.length === type.count;
  if (!byColumns && args.length !== type.count * column.count) noConstructor(c, call);
  for (const arg of args) if (!convert(c, arg, byColumns ? column : type.scalar)) noConstructor(c, call);
}

function constructAggregate(c: Context, call: Expr, type: ArrayType | StructType): void {
  const args = c.argsOf(call);
  if (args.length !== type.count) {
    const parts = counted(type.count, type.kind === 'array' ? 'element' : 'member');
    c.report.fail(
      'invalid-constructor',
      call,
      `${quote(type.name)} has ${parts}, but is given ${counted(args.length, 'argument')}`,
    );
  }
  for (let i = 0; i < args.length; i++) {
    const part = type.kind === 'array' ? type.element : type.members[i].type;
    if (convert(c, args[i], part)) continue;
    mismatch(
      c,
      args[i],
      part,
      type.kind === 'array' ? `element ${i}` : `the member ${quote(type.members[i].name)}`,
    );
  }
}

function noConstructor(c: Context, call: Expr): never {
  const type = c.typeOf(call);
  const scalar = quote(type.scalar?.name ?? '');
  let forms = 'one scalar';
  if (type.kind === 'vector') {
    forms = `one ${scalar} to repeat, scalars and vectors of ${scalar} that add up to ${type.count} components, or one 'vec${type.count}' to convert`;
  } else if (type.kind === 'matrix') {
    forms = `${type.count} columns of ${quote(type.element.name)}, ${type.count * type.element.count} of ${scalar}, or one matrix of its shape`;
  }
  c.report.fail(
    'invalid-constructor',
    call,
    `${quote(type.name)} cannot be constructed from ${typeList(c, c.argsOf(call))}`,
    `it takes nothing, or ${forms}`,
  );
}
