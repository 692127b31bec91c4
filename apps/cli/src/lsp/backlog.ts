/** Files that wait for some work. It starts once none has been added for a while, and takes one file at a time. */
export class Backlog {
  #files: string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #isWorking = false;

  constructor(
    readonly pause: number,
    readonly work: (file: string) => Promise<void>,
    readonly onError: (error: unknown) => void,
  ) {}

  /** These go first, since the author is looking at what changed last. */
  add(files: readonly string[]): void {
    this.#files = [...new Set([...files, ...this.#files])];
    this.#wait(this.pause);
  }

  #wait(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#next(), milliseconds).unref();
  }

  async #next(): Promise<void> {
    this.#timer = undefined;
    const file = this.#isWorking ? undefined : this.#files.shift();
    if (file === undefined) return;
    this.#isWorking = true;
    await this.work(file).catch(this.onError);
    this.#isWorking = false;
    // Going through a timer lets the editor's messages in between two files.
    if (!this.#timer) this.#wait(0);
  }
}
