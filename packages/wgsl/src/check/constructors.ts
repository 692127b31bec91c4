import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  type ArrayType,
  Constant,
  commonType,
  concreteType,
  type Datum,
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
import { plural, quote } from '../report.js';
import { Category, Expr, ExprKind, Phase } from '../syntax/ast.js';
import { Meaning } from '../syntax/vocabulary.js';
import type { Context } from './context.js';
import { evaluated, typeList } from './operations.js';
import { scalarCount, zeroDatum } from './type-facts.js';
import { arrayOf } from './type-generators.js';
import { convert, mismatch } from './values.js';

/** Checks a call of a type, or of a generator that infers one. `call.phase` is that of its arguments. */
export function checkConstructor(c: Context, call: Expr): void {
  const { args, left: callee } = call;
  const type = callee.category === Category.Type ? callee.type : inferType(c, call);
  call.type = type;
  call.kind = ExprKind.Operation;
  call.op = Op.Construct;
  if (!type.constructible) c.report.fail(call, `a value of type ${quote(type.name)} cannot be constructed`);
  if (args.length > 0) {
    if (type.kind === 'scalar') convertWhole(c, call);
    else if (type.kind === 'vector') constructVector(c, call, type);
    else if (type.kind === 'matrix') constructMatrix(c, call, type);
    else constructAggregate(c, call, type as ArrayType | StructType);
  }
  if (call.phase === Phase.Const) call.value = constantOf(c, call);
}

function constantOf(c: Context, call: Expr): Constant {
  const { type } = call;
  const values = call.args.map((arg) => arg.value as Constant);
  if (call.kind === ExprKind.Identity) return values[0];
  if (!type.scalar && scalarCount(c, type) > LIMITS.constantSize)
    c.report.fail(call, `this constant is too large: it has over ${LIMITS.constantSize} scalars`);
  if (values.length === 0) return new Constant(type, zeroDatum(c, type, call));
  if (call.op === Op.Construct && values.length === type.count)
    return new Constant(
      type,
      values.map((part): Datum => part.value),
    );
  return evaluated(c, call, evaluateConst(call.op, type, values));
}

function inferType(c: Context, call: Expr): Type {
  const { args } = call;
  const { meaning, count, rows, text } = call.left.name.word;
  const isArray = meaning === Meaning.Array;
  let element: Type | undefined = meaning === Meaning.Vector && args.length === 0 ? ABSTRACT_INT : undefined;
  for (let i = 0; i < args.length; i++) {
    const type: Type | undefined = isArray ? args[i].type : args[i].type.scalar;
    element = i === 0 ? type : type && element && commonType(element, type);
  }
  if (meaning === Meaning.Matrix && element === ABSTRACT_INT) element = ABSTRACT_FLOAT;
  if (!element || (meaning === Meaning.Matrix && !isFloat(element))) {
    const message = `${quote(text)} cannot infer one ${isArray ? 'element' : 'component'} type from ${typeList(args)}`;
    c.report.fail(
      call,
      message,
      `give all its arguments one type, or name it, as in '${text}<f32${isArray ? ', 2' : ''}>(...)'`,
    );
  }
  if (call.phase > Phase.Const) element = concreteType(element, c.types);
  if (isArray) return arrayOf(c, element, args.length, call);
  const scalar = element as ScalarType;
  return meaning === Meaning.Vector ? vectorType(scalar, count) : matrixType(scalar, count, rows);
}

/** A call with one argument of the same shape. */
function convertWhole(c: Context, call: Expr): void {
  const { type, args } = call;
  const from = args[0].type;
  if (args.length > 1 || !from.scalar || withScalar(from, type.scalar as ScalarType) !== type)
    noConstructor(c, call);
  if (from === type) call.kind = ExprKind.Identity;
  else call.op = Op.Convert;
}

function constructVector(c: Context, call: Expr, type: VectorType): void {
  const { args } = call;
  if (args.length === 1 && args[0].type.kind === 'vector') {
    convertWhole(c, call);
    return;
  }
  let components = 0;
  for (let i = 0; i < args.length; i++) {
    const given = args[i].type;
    const width = given.kind === 'vector' ? given.count : 1;
    components += width;
    if (!convert(c, args[i], width > 1 ? vectorType(type.scalar, width) : type.scalar))
      noConstructor(c, call);
  }
  if (components !== type.count && components !== 1) noConstructor(c, call);
}

function constructMatrix(c: Context, call: Expr, type: MatrixType): void {
  const { args } = call;
  const column = type.element;
  if (args.length === 1) {
    convertWhole(c, call);
    return;
  }
  const byColumns = args.length === type.count;
  if (!byColumns && args.length !== type.count * column.count) noConstructor(c, call);
  for (const arg of args) if (!convert(c, arg, byColumns ? column : type.scalar)) noConstructor(c, call);
  if (byColumns) return;
  // The IR builds a matrix from columns, so later stages see the call as if it were written that way.
  call.args = Array.from({ length: type.count }, (_, i) => {
    const scalars = args.slice(i * column.count, (i + 1) * column.count);
    const part = new Expr(ExprKind.Operation, scalars[0].start, scalars[column.count - 1].end);
    part.op = Op.Construct;
    part.type = column;
    part.args = scalars;
    part.phase = Math.max(...scalars.map((scalar) => scalar.phase));
    if (part.phase === Phase.Const) part.value = constantOf(c, part);
    return part;
  });
}

function constructAggregate(c: Context, call: Expr, type: ArrayType | StructType): void {
  const { args } = call;
  if (args.length !== type.count) {
    const parts = plural(type.count, type.kind === 'array' ? 'element' : 'member');
    c.report.fail(call, `${quote(type.name)} has ${parts}, but is given ${plural(args.length, 'argument')}`);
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
  const { type } = call;
  const scalar = quote(type.scalar?.name ?? '');
  let forms = 'one scalar';
  if (type.kind === 'vector') {
    forms = `one ${scalar} to repeat, scalars and vectors of ${scalar} that add up to ${type.count} components, or one 'vec${type.count}' to convert`;
  } else if (type.kind === 'matrix') {
    forms = `${type.count} columns of ${quote(type.element.name)}, ${type.count * type.element.count} of ${scalar}, or one matrix of its shape`;
  }
  c.report.fail(
    call,
    `${quote(type.name)} cannot be constructed from ${typeList(call.args)}`,
    `it takes nothing, or ${forms}`,
  );
}
