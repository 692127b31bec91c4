import type { Source } from '../state/state.js';

function isSameSource(a: Source, b: Source): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Keeps the last result of `compute`, so that a view can ask for one small part of it after another. */
export function rememberLast<Options, Value>(
  compute: (source: Source, options: Options) => Value,
): (source: Source, options: Options) => Value {
  let last: { source: Source; key: string; value: Value } | undefined;
  return (source, options) => {
    const key = JSON.stringify(options);
    if (!last || last.key !== key || !isSameSource(last.source, source))
      last = { source, key, value: compute(source, options) };
    return last.value;
  };
}
