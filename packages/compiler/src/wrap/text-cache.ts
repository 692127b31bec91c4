/** Forgets the least recently set entries once their text passes a limit. */
export class TextCache {
  readonly #entries = new Map<string, string>();
  #size = 0;

  constructor(readonly limit: number) {}

  get(key: string): string | undefined {
    return this.#entries.get(key);
  }

  set(key: string, value: string): void {
    this.#delete(key);
    if (key.length + value.length > this.limit) return;
    this.#entries.set(key, value);
    this.#size += key.length + value.length;
    for (const oldest of this.#entries.keys()) {
      if (this.#size <= this.limit) break;
      this.#delete(oldest);
    }
  }

  #delete(key: string): void {
    const value = this.#entries.get(key);
    if (value !== undefined) this.#size -= key.length + value.length;
    this.#entries.delete(key);
  }
}
