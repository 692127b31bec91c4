/** Between plain JavaScript values and the interpreter's. */
import { readDatum } from '@lanewise/interpreter';
import type { Datum, Type } from '@lanewise/ir';
import { datumReader, JobError, type PlainValue, pack, unpack, withLength } from '@lanewise/verify';

/** A value, with the type that has the length of any runtime-sized array in it. */
export interface Typed {
  readonly type: Type;
  readonly datum: Datum;
}

/** Throws a `JobError` that names the part of the value which does not fit. */
export function typedOf(declared: Type, value: unknown, name: string): Typed {
  const bytes = pack(declared, value, { name, needs: 'all' });
  const type = withLength(declared, bytes.byteLength);
  const sized = type === declared ? type : { ...type, size: bytes.byteLength };
  return { type: sized, datum: readDatum(new DataView(bytes), 0, type) };
}

export const plainOf = (type: Type, datum: Datum): PlainValue =>
  unpack(type, type.size, datumReader(type, datum));

/** Throws unless an object of options has only these keys, since a misspelt one would be ignored. */
export function checkKeys(what: string, given: object, known: readonly string[]): void {
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray !== undefined)
    throw new JobError(`${what} has no ${JSON.stringify(stray)}; it has ${known.join(', ') || 'none'}`);
}
