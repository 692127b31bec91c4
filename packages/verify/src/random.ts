function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return (x ^ (x >>> 15)) >>> 0;
}

/** A stream of numbers that its keys fix. */
export class Random {
  #state = 0;

  constructor(...keys: readonly (number | string)[]) {
    if (keys.length > 0) this.#absorb(keys.join('/'));
  }

  #absorb(text: string): void {
    for (let i = 0; i < text.length; i++) this.#state = scramble(this.#state + text.charCodeAt(i)) | 0;
  }

  /** The stream with one more key, provided that nothing has been drawn from this one. */
  branch(key: number | string): Random {
    const branch = new Random();
    branch.#state = this.#state;
    branch.#absorb('/');
    branch.#absorb(String(key));
    return branch;
  }

  word(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return scramble(this.#state);
  }

  /** From `low` up to but not including `high`. */
  real(low = 0, high = 1): number {
    return low + ((high - low) * (this.word() >>> 8)) / 2 ** 24;
  }

  /** From `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return low + Math.floor((this.word() / 2 ** 32) * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.real() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length - 1)];
  }
}
