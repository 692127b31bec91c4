import { partOffset } from '@lanewise/interpreter';
import { partType, type ScalarType, strideOf, type Type, U32 } from '@lanewise/ir';

/** Takes a scalar's byte offset, its type, and the member names and indices that lead to it. True stops the walk. */
export type ScalarVisitor = (
  offset: number,
  scalar: ScalarType,
  path: readonly (string | number)[],
  inMatrix: boolean,
) => boolean;

/** Visits each scalar of a variable that has `size` bytes. An untyped buffer counts as words. */
export function visitScalars(root: Type, size: number, visit: ScalarVisitor): void {
  const path: (string | number)[] = [];
  const walk = (type: Type, offset: number, inMatrix = false): boolean => {
    if (type.kind === 'scalar') return visit(offset, type, path, inMatrix);
    if (type.kind === 'atomic') return walk(type.element, offset);
    const isBuffer = type.kind === 'buffer';
    const count = isBuffer
      ? size >> 2
      : type.count || Math.floor((size - offset) / strideOf(partType(type, 0)));
    for (let i = 0; i < count; i++) {
      path.push(type.kind === 'struct' ? type.members[i].name : i);
      if (
        isBuffer
          ? walk(U32, i * 4)
          : walk(partType(type, i), offset + partOffset(type, i), inMatrix || type.kind === 'matrix')
      )
        return true;
      path.pop();
    }
    return false;
  };
  walk(root, 0);
}

export const pathText = (path: readonly (string | number)[]): string =>
  path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
