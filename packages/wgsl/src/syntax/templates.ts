/** WGSL's template list discovery: which `<` and `>` are brackets, and which are comparisons. */
export class TemplateFinder {
  /** Each `<` that may yet open a list, as its token's position and the bracket depth there. */
  readonly #pending: number[] = [];
  #count = 0;
  #depth = 0;

  /** After a `<` that follows a name. */
  suspect(position: number): void {
    this.#pending[this.#count++] = position;
    this.#pending[this.#count++] = this.#depth;
  }

  /** At a `>`: the position of the `<` that it closes, or -1. */
  close(): number {
    if (!this.#isPendingHere()) return -1;
    this.#count -= 2;
    return this.#pending[this.#count];
  }

  enterBrackets(): void {
    this.#depth++;
  }

  leaveBrackets(): void {
    this.dropAtThisDepth();
    if (this.#depth > 0) this.#depth--;
  }

  /** At `&&` and `||`, which bind more loosely than any comparison. */
  dropAtThisDepth(): void {
    while (this.#isPendingHere()) this.#count -= 2;
  }

  /** At a token that no expression holds. */
  reset(): void {
    this.#count = 0;
    this.#depth = 0;
  }

  #isPendingHere(): boolean {
    return this.#count > 0 && this.#pending[this.#count - 1] === this.#depth;
  }
}
