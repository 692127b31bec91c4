import type { Type } from './terms.js';

/** What an array, or an array of arrays, holds. Any other type is its own. */
export function innermost(type: Type): Type {
  let inner = type;
  while (inner.kind === 'array') inner = inner.element;
  return inner;
}

/** Whether a type, a part of it at any depth, or what it points to passes `test`. Each type is asked once. */
export function holdsType(root: Type, test: (type: Type) => boolean): boolean {
  const types = new Set([root]);
  for (const type of types) {
    if (test(type)) return true;
    if (type.kind === 'struct') for (const member of type.members) types.add(member.type);
    else if (type.kind === 'array' || type.kind === 'pointer' || type.kind === 'atomic')
      types.add(type.element);
  }
  return false;
}
