const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 80;

/** A bar on the last line of a terminal. */
export class Progress {
  #done = 0;
  /** When the bar that is on the screen was drawn. */
  #drawnAt: number | undefined;

  constructor(
    readonly terminal: Pick<NodeJS.WriteStream, 'write' | 'columns'>,
    readonly total: number,
  ) {}

  advance(): void {
    this.#done++;
    const now = Date.now();
    if (this.#drawnAt !== undefined && now - this.#drawnAt < REDRAW_MILLISECONDS) return;
    this.#drawnAt = now;
    const bar = '='.repeat(Math.floor((BAR_WIDTH * this.#done) / this.total)).padEnd(BAR_WIDTH);
    // A line that wraps could not be erased.
    const line = `${this.#done}/${this.total} [${bar}]`.slice(0, (this.terminal.columns || 80) - 1);
    this.terminal.write(`\r${line}`);
  }

  /** Erases the bar, to make way for other text. The next step draws it again. */
  clear(): void {
    if (this.#drawnAt !== undefined) this.terminal.write('\r\x1b[K');
    this.#drawnAt = undefined;
  }
}
