import { signal } from '@preact/signals';
import type { Arguments, Call, Method, Progress, Reply, Result } from './methods.js';

interface Task extends Call {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** The page's end of a worker, which starts at the first call and takes one call at a time. */
export class Channel {
  #worker: Worker | undefined;
  #queue: Task[] = [];
  #running: Task | undefined;
  #startedAt = 0;
  /** How many milliseconds the last call of each method ran for. */
  readonly durations = new Map<Method, number>();
  /** What the running call last said of itself. */
  readonly progress = signal('');

  constructor(
    readonly name: string,
    /** How many milliseconds an abandoned call may go on for. Ending it loses the worker's warm code. */
    readonly patience: number,
  ) {}

  /** Once `abort` fires, the call rejects and its result is never delivered. */
  call<M extends Method>(method: M, args: Arguments<M>, abort?: AbortSignal): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      const task: Task = { method, args, resolve: (value) => resolve(value as Result<M>), reject };
      abort?.addEventListener('abort', () => {
        reject(abort.reason);
        this.#abandon(task);
      });
      this.#queue.push(task);
      this.#next();
    });
  }

  #abandon(task: Task): void {
    this.#queue = this.#queue.filter((other) => other !== task);
    if (this.#running !== task) return;
    setTimeout(() => {
      if (this.#running === task) this.#restart('It was stopped.');
    }, this.patience);
  }

  #restart(error: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish({ error });
  }

  #finish(reply: Reply): void {
    if (this.#running) this.durations.set(this.#running.method, performance.now() - this.#startedAt);
    if ('error' in reply) this.#running?.reject(new Error(reply.error));
    else this.#running?.resolve(reply.value);
    this.#running = undefined;
    this.progress.value = '';
    this.#next();
  }

  #next(): void {
    if (this.#running) return;
    this.#running = this.#queue.shift();
    if (!this.#running) return;
    const { method, args } = this.#running;
    this.#startedAt = performance.now();
    this.#worker ??= this.#start();
    this.#worker.postMessage({ method, args } satisfies Call);
  }

  #start(): Worker {
    const worker = new Worker(new URL('./main.ts', import.meta.url), {
      type: 'module',
      /* @vite-ignore */ name: this.name,
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply | Progress>) => {
      if (worker !== this.#worker) return;
      if ('progress' in data) this.progress.value = data.progress;
      else this.#finish(data);
    });
    worker.addEventListener('error', ({ message }) => {
      if (worker === this.#worker)
        this.#restart(`The compiler stopped: ${message ?? 'it could not be loaded'}.`);
    });
    return worker;
  }
}

// Apart, so that no analysis, layout or run holds up diagnostics, output and completion.
export const compiler = new Channel('compiler', 3000);
export const analyst = new Channel('analyst', 5000);
export const assistant = new Channel('assistant', 3000);
export const runner = new Channel('runner', 0);
