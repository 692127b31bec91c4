/**
 * WGSL's immediate data holds no arrays. Push constants that do are declared with a struct in place of each, and
 * the code reads a private copy of the original type, which each entry point fills first.
 */
import { type Global, Op, partType, structType, type Type, type Value } from '@lanewise/ir';
import type { Composer } from './composer.js';
import type { Declarations } from './declarations.js';

/** WGSL's limit. */
const MAX_MEMBERS = 1023;

/** `root` with the same bytes and no arrays. */
export function withoutArrays(declarations: Declarations, root: Type): Type {
  const known = new Map<Type, Type>();
  const unroll = (type: Type): Type => {
    if (type.kind === 'array') {
      if (type.count > MAX_MEMBERS)
        declarations.binary.inexpressible(
          `push constants with an array of ${type.count} elements`,
          'put it in a uniform buffer',
        );
      const element = replace(type.element);
      const members = Array.from({ length: type.count }, (_, i) => ({ name: `e${i}`, type: element }));
      return structType(`Array${type.count}`, members);
    }
    if (type.kind !== 'struct' || type.members.every((member) => replace(member.type) === member.type))
      return type;
    return structType(
      `${type.name}_data`,
      type.members.map((member) => ({ ...member, type: replace(member.type) })),
    );
  };
  const replace = (type: Type): Type => {
    const replacement = known.get(type) ?? unroll(type);
    known.set(type, replacement);
    return replacement;
  };
  return replace(root);
}

/** Fills the private `copy` from `data`, the variable that the host sets. */
export function copyPushConstants(builder: Composer, copy: Global, data: Global): void {
  const { fn } = builder;
  const read = (pointer: Value, stored: Type, type: Type): Value => {
    if (stored === type) return builder.load(pointer);
    builder.declarations.spend(type.count);
    const parts = Array.from({ length: type.count }, (_, i) =>
      read(builder.field(pointer, i), partType(stored, i), partType(type, i)),
    );
    return builder.emit(Op.Construct, type, parts);
  };
  builder.before(fn.first(fn.entry));
  builder.store(fn.global(copy), read(fn.global(data), data.type, copy.type));
}
