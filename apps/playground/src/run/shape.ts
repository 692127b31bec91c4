/** A buffer's type as plain data, from which the page names any one of its scalars. */
import { partType, type ScalarName, strideOf, type Type } from '@lanewise/ir';

export type Shape =
  | { readonly scalars: number; readonly scalar: ScalarName }
  | { readonly scalars: number; readonly element: Shape }
  | { readonly scalars: number; readonly members: readonly (readonly [name: string, shape: Shape])[] };

/** `room` is the number of bytes from the type's start to the end of its buffer. */
export function shapeOf(type: Type, room: number): Shape {
  if (type.kind === 'scalar') return { scalars: 1, scalar: type.name };
  if (type.kind === 'atomic') return shapeOf(type.element, room);
  if (type.kind === 'buffer') return { scalars: room >> 2, element: { scalars: 1, scalar: 'u32' } };
  if (type.kind === 'struct') {
    const members = type.members.map(({ name, type, offset }): [string, Shape] => [
      name,
      shapeOf(type, room - offset),
    ]);
    return { scalars: members.reduce((sum, [, { scalars }]) => sum + scalars, 0), members };
  }
  const element = shapeOf(partType(type, 0), room);
  return {
    scalars: element.scalars * (type.count || Math.floor(room / strideOf(partType(type, 0)))),
    element,
  };
}

/** The path to the scalar at `index`, such as `[3].mass`, and its type. */
export function scalarAt(shape: Shape, index: number): { path: string; scalar: ScalarName } {
  let [path, at, rest] = ['', shape, index];
  while (!('scalar' in at)) {
    if ('element' in at) {
      path += `[${Math.floor(rest / at.element.scalars)}]`;
      at = at.element;
      rest %= at.scalars;
      continue;
    }
    for (const [name, member] of at.members) {
      if (rest < member.scalars) {
        path += `.${name}`;
        at = member;
        break;
      }
      rest -= member.scalars;
    }
  }
  return { path, scalar: at.scalar };
}
