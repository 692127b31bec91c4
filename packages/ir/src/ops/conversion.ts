import { memoized } from '@lanewise/tables';
import type { ScalarType, StructType, Type } from '../terms.js';
import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  BOOL,
  F16,
  F32,
  I32,
  type MemberDeclaration,
  structType,
  type TypeTable,
  U32,
  withScalar,
} from '../types.js';

const resultStruct = memoized(
  (name: string, members: readonly MemberDeclaration[]): StructType => structType(name, members, true),
);

function suffixOf(type: Type): string {
  const scalar = type.scalar === ABSTRACT_FLOAT ? 'abstract' : type.scalar?.name;
  return `${type.kind === 'vector' ? `vec${type.count}_` : ''}${scalar}`;
}

/** The result of `frexp` for an argument of `type`. */
export const frexpResultType = (type: Type): StructType =>
  resultStruct(`__frexp_result_${suffixOf(type)}`, [
    { name: 'fract', type },
    { name: 'exp', type: withScalar(type, type.scalar === ABSTRACT_FLOAT ? ABSTRACT_INT : I32) },
  ]);

/** The result of `modf` for an argument of `type`. */
export const modfResultType = (type: Type): StructType =>
  resultStruct(`__modf_result_${suffixOf(type)}`, [
    { name: 'fract', type },
    { name: 'whole', type },
  ]);

/** The result of `atomicCompareExchangeWeak` on an atomic of `scalar`. */
export const compareExchangeResultType = (scalar: Type): StructType =>
  resultStruct(`__atomic_compare_exchange_result_${scalar.name}`, [
    { name: 'old_value', type: scalar },
    { name: 'exchanged', type: BOOL },
  ]);

function scalarRank(from: Type, to: Type): number {
  if (from === ABSTRACT_FLOAT) return to === F32 ? 1 : to === F16 ? 2 : Infinity;
  if (from !== ABSTRACT_INT) return Infinity;
  return to === I32
    ? 3
    : to === U32
      ? 4
      : to === ABSTRACT_FLOAT
        ? 5
        : to === F32
          ? 6
          : to === F16
            ? 7
            : Infinity;
}

/** WGSL's rank for the automatic conversion of a value: 0 for none needed, `Infinity` for none possible. */
export function conversionRank(from: Type, to: Type): number {
  if (from === to) return 0;
  if (from.kind !== to.kind || from.count !== to.count) return Infinity;
  switch (from.kind) {
    case 'scalar':
      return scalarRank(from, to);
    case 'vector':
    case 'matrix':
    case 'array':
      return from.count > 0 ? conversionRank(from.element, (to as typeof from).element) : Infinity;
    case 'struct': {
      const { members, predeclared } = to as StructType;
      const isSameFamily = from.predeclared && predeclared && from.members[1].name === members[1].name;
      return isSameFamily ? conversionRank(from.members[0].type, members[0].type) : Infinity;
    }
    default:
      return Infinity;
  }
}

/** The one of two types that the other converts to. */
export function commonType(a: Type, b: Type): Type | undefined {
  if (conversionRank(b, a) !== Infinity) return a;
  return conversionRank(a, b) !== Infinity ? b : undefined;
}

const concreteScalar = (scalar: ScalarType): ScalarType =>
  scalar === ABSTRACT_FLOAT ? F32 : scalar === ABSTRACT_INT ? I32 : scalar;

/** The type that a value of `type` takes when nothing asks for another. */
export function concreteType(type: Type, types: TypeTable): Type {
  if (type.scalar) {
    const scalar = concreteScalar(type.scalar);
    return scalar === type.scalar ? type : withScalar(type, scalar);
  }
  if (type.kind === 'array') {
    const element = concreteType(type.element, types);
    return element === type.element ? type : types.array(element, type.count);
  }
  if (type.kind !== 'struct' || !type.predeclared || type.members[0].type.scalar !== ABSTRACT_FLOAT)
    return type;
  const fract = withScalar(type.members[0].type, F32);
  return type.members[1].name === 'exp' ? frexpResultType(fract) : modfResultType(fract);
}
