import type { Builder, Value } from '@lanewise/ir';

/** The part of `whole` that the indices of `path` lead to. A constant's part is a constant. */
export function extractPath(builder: Builder, whole: Value, path: readonly number[]): Value {
  const { fn } = builder;
  const constant = fn.constantOf(whole);
  if (constant) return fn.constant(path.reduce((outer, index) => outer.part(index), constant));
  return path.reduce((outer, index) => builder.extract(outer, index), whole);
}
