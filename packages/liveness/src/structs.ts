/** A type as far as registers care: a leaf, or a struct, which is the array of its members. */
export type Shape<T> = T | readonly Shape<T>[];

function isStruct<T>(shape: Shape<T>): shape is readonly Shape<T>[] {
  return Array.isArray(shape);
}

/** The leaves of a shape, in the order of their flattened indices. */
export function leavesOf<T>(shape: Shape<T>): T[] {
  const leaves: T[] = [];
  const pending = [shape];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (!isStruct(next)) leaves.push(next);
    else for (let i = next.length - 1; i >= 0; i--) pending.push(next[i]);
  }
  return leaves;
}

/** The flattened index of the first leaf under a path of member indices. */
export function flattenIndex<T>(shape: Shape<T>, path: readonly number[]): number {
  let index = 0;
  let current = shape;
  for (const member of path) {
    if (!isStruct(current) || current[member] === undefined)
      throw new RangeError(`there is no member ${path}`);
    index += leavesOf<T>(current.slice(0, member)).length;
    current = current[member];
  }
  return index;
}

/** The path of member indices that leads to a leaf. */
export function unflattenIndex<T>(shape: Shape<T>, index: number): number[] {
  if (leavesOf(shape)[index] === undefined) throw new RangeError(`there is no leaf ${index}`);
  const path: number[] = [];
  let rest = index;
  for (let current = shape; isStruct(current); ) {
    let member = 0;
    for (; rest >= leavesOf(current[member]).length; member++) rest -= leavesOf(current[member]).length;
    path.push(member);
    current = current[member];
  }
  return path;
}
