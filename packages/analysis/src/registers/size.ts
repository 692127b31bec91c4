import { F16, type Type } from '@lanewise/ir';

/** No value counts as more registers than this. No GPU has a tenth as many. */
export const MAX_VALUE_REGISTERS = 4096;

const structRegisters = new WeakMap<Type, number>();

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
    case 'struct': {
      let total = structRegisters.get(type);
      if (total === undefined) {
        total = 0;
        for (const member of type.members)
          total = Math.min(total + registersOf(member.type), MAX_VALUE_REGISTERS);
        structRegisters.set(type, total);
      }
      return total;
    }
    default:
      return 0;
  }
}
