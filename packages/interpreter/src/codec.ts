import {
  type Datum,
  F16,
  F32,
  holdsType,
  I32,
  partOffset,
  partType,
  scalarFromBits,
  scalarToBits,
  type Type,
} from '@lanewise/ir';

/** The base 2 logarithm of the size of the smallest scalar that a variable of this type may hold. */
export const cellShift = (type: Type): number =>
  holdsType(type, ({ kind, scalar }) => kind === 'buffer' || scalar === F16) ? 1 : 2;

function readScalar(view: DataView, at: number, type: Type): Datum {
  if (type === F32) {
    const value = view.getFloat32(at, true);
    return Number.isNaN(value) ? scalarFromBits(F32, view.getUint32(at, true)) : value;
  }
  if (type === F16) return scalarFromBits(F16, view.getUint16(at, true));
  return type === I32 ? view.getInt32(at, true) : view.getUint32(at, true);
}

/** Reads a value of a type with a fixed size from memory in WGSL's layout. */
export function readDatum(view: DataView, at: number, type: Type): Datum {
  if (type.kind === 'scalar') return readScalar(view, at, type);
  if (type.kind === 'atomic') return readDatum(view, at, type.element);
  const parts = new Array<Datum>(type.count);
  if (type.kind === 'vector') {
    for (let i = 0; i < parts.length; i++)
      parts[i] = readScalar(view, at + i * type.scalar.size, type.scalar);
  } else {
    for (let i = 0; i < parts.length; i++)
      parts[i] = readDatum(view, at + partOffset(type, i), partType(type, i));
  }
  return parts;
}

function writeScalar(view: DataView, at: number, type: Type, scalar: number | bigint): void {
  if (type === F16) view.setUint16(at, scalarToBits(type, scalar), true);
  else if (type !== F32) view.setInt32(at, scalar as number, true);
  else if (typeof scalar === 'number' && !Number.isNaN(scalar)) view.setFloat32(at, scalar, true);
  else view.setUint32(at, scalarToBits(type, scalar), true);
}

/** Writes a value to memory in WGSL's layout. Padding keeps its bytes. */
export function writeDatum(view: DataView, at: number, type: Type, datum: Datum): void {
  if (type.kind === 'atomic') writeDatum(view, at, type.element, datum);
  else if (typeof datum !== 'object') writeScalar(view, at, type, datum);
  else if (type.kind === 'vector') {
    for (let i = 0; i < datum.length; i++)
      writeScalar(view, at + i * type.scalar.size, type.scalar, datum[i] as number);
  } else {
    for (let i = 0; i < datum.length; i++)
      writeDatum(view, at + partOffset(type, i), partType(type, i), datum[i]);
  }
}
