import { F16, type StructType, type Type } from '@lanewise/ir';
import { factOf } from '@lanewise/tables';

/** No value counts as more registers than this. No GPU has a tenth as many. */
export const MAX_VALUE_REGISTERS = 4096;

const structRegisters = factOf(({ members }: StructType): number =>
  members.reduce((total, { type }) => Math.min(total + registersOf(type), MAX_VALUE_REGISTERS), 0),
);

/**
 * How many 32-bit registers a value takes, with no padding. Two `f16` components share one. Textures and
 * samplers take none, and a pointer takes one, for its offset.
 */
export function registersOf(type: Type): number {
  switch (type.kind) {
    case 'scalar':
    case 'pointer':
      return 1;
    case 'vector':
      return type.scalar === F16 ? (type.count + 1) >> 1 : type.count;
    case 'matrix':
    case 'array':
      return Math.min(type.count * registersOf(type.element), MAX_VALUE_REGISTERS);
    case 'stack':
      return registersOf(type.element);
    case 'struct':
      return structRegisters(type);
    default:
      return 0;
  }
}
