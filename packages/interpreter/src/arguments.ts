/** Checks the values that a caller hands to `runFunction`, and puts them into memory. */
import {
  BOOL,
  type Datum,
  F16,
  F32,
  I32,
  type IrModule,
  isHandle,
  roundF16,
  storedPartType,
  structType,
  type Type,
  U32,
} from '@lanewise/ir';
import { RunError } from './options.js';

function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value ? 'an object' : String(value);
}

function refuse(subject: string, expected: string, value: unknown): never {
  throw new RunError(`${subject} must be ${expected}, but is ${shown(value)}`);
}

/** `value` as a scalar of `type`, rounded. `subject` names it in the `RunError` if it does not fit. */
export function checkedScalar(type: Type, value: unknown, subject: () => string): Datum {
  if (type === BOOL)
    return value === 0 || value === 1 || typeof value === 'boolean'
      ? Number(value)
      : refuse(subject(), 'a bool: true, false, 0 or 1', value);
  if (type === F32 || type === F16) {
    // A NaN with a payload is the bigint of its bits.
    if (typeof value === 'bigint' && isNaNBits(type, value)) return value;
    if (typeof value !== 'number') refuse(subject(), `a number, for ${type.name}`, value);
    const rounded = type === F32 ? Math.fround(value) : roundF16(value);
    return Number.isFinite(rounded) || !Number.isFinite(value)
      ? rounded
      : refuse(subject(), `within the range of ${type.name}`, value);
  }
  const fits = typeof value === 'number' && (type === I32 ? value | 0 : value >>> 0) === value;
  return fits ? value : refuse(subject(), `an integer within the range of ${type.name}`, value);
}

const isNaNBits = (type: Type, bits: bigint): boolean =>
  type === F32 ? (bits & 0x7fffffffn) > 0x7f800000n : (bits & 0x7fffn) > 0x7c00n;

/** `value` as a datum of `type`, with its floats rounded. Throws a `RunError` that names the part at fault. */
export function checkedDatum(type: Type, value: unknown, subject: string): Datum {
  if (type.kind === 'scalar') return checkedScalar(type, value, () => subject);
  if (type.kind === 'atomic') return checkedDatum(type.element, value, subject);
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  const parts = isList ? Array.from(value as ArrayLike<unknown>) : undefined;
  const count = type.kind === 'buffer' ? Math.ceil(type.count / U32.size) : type.count;
  if (!parts || (count === 0 ? parts.length === 0 : parts.length !== count))
    refuse(subject, `a list of ${count || 'one or more'}, for ${type.name}`, parts ?? value);
  return parts.map((part, i) =>
    checkedDatum(
      storedPartType(type, i),
      part,
      type.kind === 'struct' ? `${subject}.${type.members[i].name}` : `${subject}[${i}]`,
    ),
  );
}

export function checkHandle(type: Type, value: unknown, subject: string): void {
  const given = (value as { type?: Type } | undefined)?.type;
  if (!given || !isHandle(given) || given.name !== type.name)
    refuse(subject, `a global of type ${type.name}`, value);
}

/** `type` with any runtime-sized array as long as the one in `value`. A buffer is its words. */
export function fixedType(module: IrModule, type: Type, value: Datum): Type {
  const parts = value as readonly Datum[];
  if (type.kind === 'buffer') return module.types.array(U32, parts.length);
  if (type.kind === 'array') return module.types.array(type.element, parts.length);
  if (type.kind !== 'struct' || type.constructible) return type;
  return structType(
    type.name,
    type.members.map((member, i) => ({ ...member, type: fixedType(module, member.type, parts[i]) })),
  );
}
