import {
  type Access,
  type AddressSpace,
  atomicType,
  counted,
  defaultAccess,
  type ElementCount,
  F32,
  I32,
  isFloat,
  isInteger,
  matrixType,
  Op,
  pointerType,
  type ScalarType,
  strideOf,
  type Type,
  texelScalar,
  textureType,
  U32,
  vectorType,
} from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { quote } from '../report.js';
import type { Expr, Place } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { Meaning, TYPE_MEANINGS } from '../syntax/vocabulary.js';
import { checkMemoryView, checkStorage } from './address-spaces.js';
import type { Context } from './context.js';
import { pipelineExpr } from './pipeline-expr.js';
import { Category, Phase } from './semantics.js';
import { hasFixedFootprint, isOverrideSized, isPlain, nestingDepth } from './type-facts.js';
import { wrongCategory } from './unknown-names.js';
import { concretize, load, requirePhase } from './values.js';

/** The type that a checked expression names. */
export function asType(c: Context, expr: Expr): Type {
  if (c.categoryOf(expr) === Category.Type) return c.typeOf(expr);
  if (isPredeclared(c, expr) && c.nameOf(expr).word.meaning >= Meaning.Vector) {
    const { text } = c.nameOf(expr);
    c.report.fail('invalid-template', expr, `${quote(text)} needs a template list, such as '${text}<f32>'`);
  }
  return wrongCategory(c, expr, 'a type', TYPE_MEANINGS);
}

const isPredeclared = (c: Context, expr: Expr): boolean =>
  c.kindOf(expr) === ExprKind.Identifier && !c.declarationOf(expr);

function asEnumerant(c: Context, expr: Expr, meaning: Meaning, wanted: string): string {
  if (!isPredeclared(c, expr) || c.nameOf(expr).word.meaning !== meaning)
    wrongCategory(c, expr, wanted, [meaning]);
  return c.nameOf(expr).text;
}

export const asAddressSpace = (c: Context, expr: Expr): AddressSpace =>
  asEnumerant(c, expr, Meaning.AddressSpace, 'an address space') as AddressSpace;

export const asAccess = (c: Context, expr: Expr): Access =>
  asEnumerant(c, expr, Meaning.Access, 'an access mode') as Access;

function requireTemplate(c: Context, expr: Expr, least: number, most: number = least): void {
  const length = c.argsOf(expr).length;
  if (length >= least && length <= most) return;
  const wanted =
    least === most ? counted(least, 'template argument') : `${least} or ${most} template arguments`;
  c.report.fail(
    'invalid-template',
    expr,
    `${quote(c.nameOf(expr).text)} takes ${wanted}, but has ${length || 'none'}`,
  );
}

/** Applies a type generator to its checked template list. */
export function generateType(c: Context, expr: Expr): Type {
  const { word } = c.nameOf(expr);
  const args = c.argsOf(expr);
  switch (word.meaning) {
    case Meaning.Vector: {
      requireTemplate(c, expr, 1);
      const element = asType(c, args[0]);
      if (element.kind !== 'scalar')
        c.report.fail(
          'invalid-type',
          expr,
          `a vector's components must be scalars, not ${quote(element.name)}`,
        );
      return vectorType(element, word.count);
    }
    case Meaning.Matrix: {
      requireTemplate(c, expr, 1);
      const element = asType(c, args[0]);
      if (!isFloat(element))
        c.report.fail('invalid-type', expr, `a matrix holds 'f32' or 'f16', not ${quote(element.name)}`);
      return matrixType(element as ScalarType, word.count, word.rows);
    }
    case Meaning.Array: {
      requireTemplate(c, expr, 1, 2);
      const element = asType(c, args[0]);
      return arrayOf(c, element, args.length > 1 ? elementCount(c, args[1], "an array's count") : 0, expr);
    }
    case Meaning.Atomic:
      requireTemplate(c, expr, 1);
      return atomicOf(c, args[0]);
    case Meaning.Pointer:
      requireTemplate(c, expr, 2, 3);
      return pointerOf(c, expr);
    case Meaning.Buffer: {
      requireTemplate(c, expr, 0, 1);
      const bytes = args.length > 0 ? elementCount(c, args[0], "a buffer's size") : 0;
      const unit = c.hasF16 ? 2 : 4;
      if (typeof bytes === 'number' && bytes % unit !== 0)
        c.report.fail('invalid-type', expr, `a buffer's size must be a multiple of ${unit}, but is ${bytes}`);
      return c.types.buffer(bytes);
    }
    default:
      return textureOf(c, expr);
  }
}

function elementCount(c: Context, expr: Expr, purpose: string): ElementCount {
  load(c, expr);
  concretize(c, expr);
  if (!isInteger(c.typeOf(expr)))
    c.report.fail('invalid-type', expr, `${purpose} must be an integer, not ${quote(c.typeOf(expr).name)}`);
  requirePhase(c, expr, Phase.Override, purpose);
  const constant = c.constantOf(expr);
  if (constant) {
    const count = constant.value as number;
    if (count < 1) c.report.fail('invalid-type', expr, `${purpose} must be at least 1, but is ${count}`);
    return count;
  }
  const count = pipelineExpr(c, expr);
  // Two types share a count only when each names the same override and does nothing else.
  if (count.kind !== 'override' || c.kindOf(expr) === ExprKind.Identifier) return count;
  return { kind: 'operation', op: Op.Convert, type: count.type, args: [count], immediate: 0 };
}

export function arrayOf(c: Context, element: Type, count: ElementCount, at: Place): Type {
  if (!isPlain(element)) c.report.fail('invalid-type', at, `an array cannot hold ${quote(element.name)}`);
  if (!hasFixedFootprint(c, element) || isOverrideSized(element))
    c.report.fail(
      'invalid-type',
      at,
      `an array cannot hold ${quote(element.name)}, whose size is not a constant`,
    );
  if (typeof count === 'number' && count * strideOf(element) > LIMITS.typeBytes)
    c.report.fail(
      'limit-exceeded',
      at,
      `this array takes ${count * strideOf(element)} bytes, but a type must fit in 4 GiB`,
    );
  if (nestingDepth(c, element) >= LIMITS.typeDepth)
    c.report.fail('limit-exceeded', at, `this type nests more than ${LIMITS.typeDepth} levels deep`);
  return c.types.array(element, count);
}

function atomicOf(c: Context, argument: Expr): Type {
  const element = asType(c, argument);
  if (element === vectorType(U32, 2)) c.requireExtension('atomic_vec2u_min_max', argument, "'atomic<vec2u>'");
  else if (element !== I32 && element !== U32)
    c.report.fail('invalid-type', argument, `an atomic holds 'i32' or 'u32', not ${quote(element.name)}`);
  return atomicType(element as ScalarType);
}

function pointerOf(c: Context, expr: Expr): Type {
  const args = c.argsOf(expr);
  const space = asAddressSpace(c, args[0]);
  const element = asType(c, args[1]);
  const access = args.length > 2 ? asAccess(c, args[2]) : defaultAccess(space);
  if (!isPlain(element) && element.kind !== 'buffer')
    c.report.fail('invalid-type', expr, `a pointer cannot point to ${quote(element.name)}`);
  if (args.length > 2 && space !== 'storage')
    c.report.fail('invalid-address-space', expr, "only a pointer to 'storage' can have an access mode");
  checkMemoryView(c, element, space, access, expr);
  checkStorage(c, element, space, args[1]);
  return pointerType(space, element, access);
}

function textureOf(c: Context, expr: Expr): Type {
  const { textureClass, dimension } = c.nameOf(expr).word;
  const args = c.argsOf(expr);
  if (textureClass === 'storage') {
    requireTemplate(c, expr, 2);
    const format = asEnumerant(c, args[0], Meaning.TexelFormat, 'a texel format');
    const access = asAccess(c, args[1]);
    return textureType({ class: textureClass, dimension, sampled: texelScalar(format), format, access });
  }
  requireTemplate(c, expr, 1);
  const sampled = asType(c, args[0]);
  if (sampled !== F32 && sampled !== I32 && sampled !== U32)
    c.report.fail(
      'invalid-type',
      expr,
      `a texture is sampled as 'f32', 'i32' or 'u32', not ${quote(sampled.name)}`,
    );
  return textureType({ class: textureClass, dimension, sampled: sampled as ScalarType });
}
