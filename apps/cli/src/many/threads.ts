import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { OptionError } from '@lanewise/compiler';
import { compileFile } from '../compile-file.js';
import { UsageError } from '../exit.js';
import type { InputPath } from '../find-inputs.js';
import type { Compiled, OptFlags } from '../opt-file.js';
import { settle } from '../project.js';
import { WORKER_ARGUMENT } from './worker-argument.js';

/** Each thread loads and warms up its own copy of the compiler, which less input than this does not repay. */
const BYTES_PER_THREAD = 500_000;

export interface Batch {
  readonly inputs: readonly InputPath[];
  /** The flags before `settle`, since plugins cannot be sent to a thread. */
  readonly given: OptFlags;
  compileHere(input: InputPath): Promise<Compiled>;
}

/** Thread `n` starts with input `n`. After that, each takes the first input that no thread has. */
interface Assignment extends Pick<Batch, 'inputs' | 'given'> {
  readonly first: number;
  readonly next: Int32Array;
}

interface Finished {
  readonly index: number;
  readonly compiled: Compiled;
  /** An error loses its class on the way. */
  readonly isUsageError: boolean;
}

function sizeOf({ path }: InputPath): number {
  try {
    return statSync(path).size;
  } catch {
    return 0; // Reading it will say what is wrong.
  }
}

/** How many threads to compile on, this one included. */
function threadCount({ inputs, given }: Batch): number {
  if (given.printAfter || given.timePasses || inputs.length < 2) return 1;
  if (given.jobs !== undefined) return Math.min(given.jobs, inputs.length);
  const bytes = inputs.reduce((sum, input) => sum + sizeOf(input), 0);
  // V8's optimiser and collector keep at least one more core busy for each of our threads.
  const cores = availableParallelism() >> 1;
  return Math.max(1, Math.min(cores, inputs.length, Math.floor(bytes / BYTES_PER_THREAD)));
}

/** The body of a worker thread. */
export async function serve(): Promise<void> {
  const { inputs, given, first, next } = workerData as Assignment;
  const flags = await settle(given);
  for (let index = first; index < inputs.length; index = Atomics.add(next, 0, 1)) {
    const compiled = await compileFile(inputs[index], flags);
    const error = 'error' in compiled ? compiled.error : undefined;
    const isUsageError = error instanceof UsageError || error instanceof OptionError;
    parentPort?.postMessage({ index, compiled, isUsageError } satisfies Finished);
  }
}

/**
 * Compiles a batch on as many threads as pay. `onResult` is told of the inputs in their order, whichever
 * finishes first, so nothing that is printed or written depends on the threads.
 */
export async function compileBatch(
  batch: Batch,
  onResult: (index: number, compiled: Compiled) => void,
  onProgress: () => void,
): Promise<void> {
  const { inputs, given } = batch;
  const threads = threadCount(batch);
  const next = new Int32Array(new SharedArrayBuffer(4)).fill(threads);
  const waiting = new Map<number, Compiled>();
  let delivered = 0;
  const finish = (index: number, compiled: Compiled): void => {
    waiting.set(index, compiled);
    for (let ready = waiting.get(delivered); ready; ready = waiting.get(delivered)) {
      waiting.delete(delivered);
      onResult(delivered++, ready);
    }
    onProgress();
  };

  let crash = 'it exited';
  const exits = Array.from({ length: threads - 1 }, (_, n) => {
    const assignment: Assignment = { inputs, given, first: n + 1, next };
    const worker = new Worker(new URL(import.meta.url), { argv: [WORKER_ARGUMENT], workerData: assignment });
    worker.on('message', ({ index, compiled, isUsageError }: Finished) => {
      const error = isUsageError && 'error' in compiled && new UsageError((compiled.error as Error).message);
      finish(index, error ? { error } : compiled);
    });
    worker.on('error', (error) => {
      crash = String(error);
    });
    return new Promise((resolve) => worker.on('exit', resolve));
  });

  for (let index = 0; index < inputs.length; index = Atomics.add(next, 0, 1)) {
    finish(index, await batch.compileHere(inputs[index]));
    await setImmediate(); // Lets the other threads' results in.
  }
  await Promise.all(exits);
  while (delivered < inputs.length) {
    finish(delivered, {
      error: new UsageError(`the thread that had ${inputs[delivered].path} stopped: ${crash}`),
    });
  }
}
