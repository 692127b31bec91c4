import { partOffset } from '@lanewise/interpreter';
import { partType, type ScalarType, strideOf, type Type, U32 } from '@lanewise/ir';

/** Takes a scalar's byte offset, its type, and the member names and indices that lead to it. True stops the walk. */
export type ScalarVisitor = (
  offset: number,
  scalar: ScalarType,
  path: readonly (string | number)[],
) => boolean;

/** How many parts a composite has, given the bytes from its start to the end of its variable. */
export function partCount(type: Type, room: number): number {
  return type.kind === 'buffer' ? room >> 2 : type.count || Math.floor(room / strideOf(partType(type, 0)));
}

/** Visits each scalar of a variable that has `size` bytes. An untyped buffer counts as words. */
export function visitScalars(root: Type, size: number, visit: ScalarVisitor): void {
  const path: (string | number)[] = [];
  const walk = (type: Type, offset: number): boolean => {
    if (type.kind === 'scalar') return visit(offset, type, path);
    if (type.kind === 'atomic') return walk(type.element, offset);
    const isBuffer = type.kind === 'buffer';
    const count = partCount(type, size - offset);
    for (let i = 0; i < count; i++) {
      path.push(type.kind === 'struct' ? type.members[i].name : i);
      if (isBuffer ? walk(U32, i * 4) : walk(partType(type, i), offset + partOffset(type, i))) return true;
      path.pop();
    }
    return false;
  };
  walk(root, 0);
}

export const pathText = (path: readonly (string | number)[]): string =>
  path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
