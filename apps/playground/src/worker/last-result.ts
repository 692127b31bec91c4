import type { Source } from '../state/state.js';

function isSameSource(a: Source, b: Source): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Keeps the last result of `compute`, so that a view can ask for one small part of it after another. */
export class LastResult<Options, Value> {
  #last: { source: Source; key: string; value: Value } | undefined;

  constructor(readonly compute: (source: Source, options: Options) => Value) {}

  /** The result for these arguments, if it is the one that is kept. */
  peek(source: Source, options: Options): Value | undefined {
    const last = this.#last;
    return last && last.key === JSON.stringify(options) && isSameSource(last.source, source)
      ? last.value
      : undefined;
  }

  get(source: Source, options: Options): Value {
    const kept = this.peek(source, options);
    if (kept !== undefined) return kept;
    // A result can be large, and the old one need not outlast the making of the new.
    this.#last = undefined;
    this.#last = { source, key: JSON.stringify(options), value: this.compute(source, options) };
    return this.#last.value;
  }
}
