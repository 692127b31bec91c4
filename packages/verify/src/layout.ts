import { RunError } from '@lanewise/interpreter';
import {
  type IrModule,
  isResource,
  partCount,
  partOffset,
  type ScalarType,
  storedPartType,
  type Type,
} from '@lanewise/ir';

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Takes a scalar's byte offset, its type, and the member names and indices that lead to it. True stops the walk. */
export type ScalarVisitor = (
  offset: number,
  scalar: ScalarType,
  path: readonly (string | number)[],
) => boolean;

/** Visits each scalar of a variable that has `size` bytes. An untyped buffer counts as words. */
export function visitScalars(root: Type, size: number, visit: ScalarVisitor): void {
  const path: (string | number)[] = [];
  const walk = (type: Type, offset: number): boolean => {
    if (type.kind === 'scalar') return visit(offset, type, path);
    if (type.kind === 'atomic') return walk(type.element, offset);
    const count = partCount(type, size - offset);
    for (let i = 0; i < count; i++) {
      path.push(type.kind === 'struct' ? type.members[i].name : i);
      if (walk(storedPartType(type, i), offset + partOffset(type, i))) return true;
      path.pop();
    }
    return false;
  };
  walk(root, 0);
}

export const pathText = (path: readonly (string | number)[]): string =>
  path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');

/** Structs that hold two of the struct before them can have millions of members between them. */
const MAX_MEMBERS = 2 ** 16;

/** Throws a `RunError` if a walk over the members of some variable or parameter would take too long. */
export function checkNesting({ globals, functions, isLibrary }: IrModule): void {
  const counts = new Map<Type, number>();
  const countOf = (type: Type): number => {
    if (type.kind === 'array' || type.kind === 'pointer') return countOf(type.element);
    if (type.kind !== 'struct') return 1;
    const count = counts.get(type) ?? type.members.reduce((sum, member) => sum + countOf(member.type), 0);
    counts.set(type, count);
    return count;
  };
  const signatures = functions.flatMap((fn) => [fn.returnType, ...fn.params.map((param) => fn.type(param))]);
  for (const type of [
    ...globals.filter(isResource).map((global) => global.type),
    ...(isLibrary ? signatures : []),
  ]) {
    if (countOf(type) > MAX_MEMBERS)
      throw new RunError(
        `'${type.name}' has ${countOf(type)} members in all, and the limit is ${MAX_MEMBERS}`,
      );
  }
}
