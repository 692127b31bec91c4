import {
  frexpResultType,
  isFloat,
  type MatrixType,
  matrixType,
  modfResultType,
  NONE,
  Op,
  type ScalarType,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { type Counterpart, counterpartOf } from '../counterparts.js';
import { Spv } from '../opcodes.js';
import type { Body } from './body.js';
import { pointee, store } from './memory.js';
import { readOperation } from './operations.js';
import { glslName } from './spellings.js';

function floatOperand(body: Body): Value {
  const value = body.value(0);
  return isFloat(body.typeOf(value).scalar) ? value : body.source.invalid('expected a float');
}

/** The adjugate over the determinant. */
function readInverse(body: Body): Value {
  const matrix = floatOperand(body);
  const type = body.typeOf(matrix) as MatrixType;
  if (type.kind !== 'matrix' || type.count !== type.element.count)
    body.source.invalid('expected a square matrix');
  const { scalar, count } = type;
  const indices = [0, 1, 2, 3].slice(0, count);
  const without = (index: number): number[] => indices.filter((i) => i !== index);
  const columns = indices.map((i) => body.pick(matrix, i));
  const adjugate = indices.map((row) => {
    const shortened = columns.map((column) => body.swizzle(column, without(row)));
    const cofactors = indices.map((column) => {
      const parts = without(column).map((i) => shortened[i]);
      const minor =
        count === 2
          ? parts[0]
          : body.unary(
              Op.Determinant,
              scalar,
              body.assemble(matrixType(scalar, count - 1, count - 1), parts),
            );
      return (row + column) % 2 === 0 ? minor : body.unary(Op.Negate, scalar, minor);
    });
    return body.assemble(type.element, cofactors);
  });
  const scale = body.combine(Op.Divide, body.filled(scalar, 1), body.unary(Op.Determinant, scalar, matrix));
  return body.combine(Op.Multiply, body.assemble(type, adjugate), scale);
}

/** `modf` and `frexp`, whose second result goes to a pointer or into a struct. */
function readSplit(body: Body, op: Op, toPointer: boolean): Value {
  const value = floatOperand(body);
  const type = body.typeOf(value);
  if (type.kind === 'matrix') body.source.invalid('expected a scalar or a vector');
  const both = body.unary(op, op === Op.Modf ? modfResultType(type) : frexpResultType(type), value);
  if (!toPointer)
    return body.compose(body.result, (i) =>
      body.signedAs(body.pick(both, i), body.result.part(i).type.scalar),
    );
  const pointer = body.pointer(1);
  store(body, pointer, body.signedAs(body.pick(both, 1), pointee(pointer).type.scalar));
  return body.pick(both, 0);
}

/** WGSL has these for vectors only, so a scalar becomes the first of two components. */
function readScalarGeometry(body: Body, op: Op, scalar: ScalarType): Value {
  if (op === Op.Normalize) return body.unary(Op.Sign, scalar, body.value(0));
  const type = vectorType(scalar, 2);
  const widened = (i: number): Value => body.assemble(type, [body.value(i), body.zero(scalar)]);
  const args = [widened(0), widened(1)];
  if (op !== Op.Reflect) args.push(op === Op.Refract ? body.value(2) : widened(2));
  return body.pick(body.emit(op, type, args), 0);
}

/** An instruction of GLSL.std.450. */
export function readGlsl(body: Body, number: number): Value {
  const opcode = Spv.Glsl + number;
  if (opcode === Spv.MatrixInverse) return readInverse(body);
  if (opcode === Spv.Modf || opcode === Spv.ModfStruct) return readSplit(body, Op.Modf, opcode === Spv.Modf);
  if (opcode === Spv.Frexp || opcode === Spv.FrexpStruct)
    return readSplit(body, Op.Frexp, opcode === Spv.Frexp);
  const { type } = body.result;
  if (opcode >= Spv.Normalize && opcode <= Spv.Refract && type.kind === 'scalar')
    return readScalarGeometry(body, (counterpartOf(opcode) as Counterpart).op, type);
  const value = opcode <= Spv.NClamp ? readOperation(body, opcode) : NONE;
  return value === NONE ? body.source.inexpressible(glslName(number)) : value;
}
