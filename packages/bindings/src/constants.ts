import { BOOL, type Constant, type Datum, partType, type Type } from '@lanewise/ir';
import { literal, record, type Typed } from './module-text.js';

/** A few bytes of WGSL can stand for a huge zeroed array, so a constant with more parts than this is left out. */
const MAX_PARTS = 4096;

/** A constant's value in the shape that `pack` takes, or `undefined` if it is too large. */
function plainValue(constant: Constant): unknown {
  let parts = 0;
  const convert = (type: Type, datum: Datum): unknown => {
    if (++parts > MAX_PARTS) return undefined;
    if (typeof datum !== 'object') return type === BOOL ? datum !== 0 : Number(datum);
    const values = datum.map((part, index) => convert(partType(type, index), part));
    if (type.kind === 'struct')
      return Object.fromEntries(type.members.map(({ name }, i) => [name, values[i]]));
    return type.kind === 'matrix' ? values.flat() : values;
  };
  const value = convert(constant.type, constant.value);
  return parts > MAX_PARTS ? undefined : value;
}

export const constantsOf = (constants: readonly Constant[]): Typed =>
  record(
    constants.flatMap((constant) => {
      const value = plainValue(constant);
      return value === undefined ? [] : [[constant.name, literal(value)] as const];
    }),
  );
