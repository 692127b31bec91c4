import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../exit.js';
import type { InputPath } from '../input/find.js';
import type { Compiled } from '../opt/compile.js';
import type { OptFlags } from '../opt/flags.js';
import type { Reply } from './worker.js';

/** Each thread loads and warms up its own copy of the compiler, which less input than this does not repay. */
const BYTES_PER_THREAD = 500_000;

export interface Batch {
  readonly inputs: readonly InputPath[];
  /** The flags before `settle`, since plugins cannot be sent to a thread. */
  readonly given: OptFlags;
  compileHere(input: InputPath): Promise<Compiled>;
}

function sizeOf({ path }: InputPath): number {
  try {
    return statSync(path).size;
  } catch {
    return 0; // Reading it will say what is wrong.
  }
}

/** How many threads finish this much input soonest. Each needs a second core for V8's optimiser and collector. */
export const threadsThatPay = (bytes: number, cores: number): number =>
  Math.max(1, Math.min(cores >> 1, Math.floor(bytes / BYTES_PER_THREAD)));

function threadCount({ inputs, given }: Batch): number {
  if (given.printAfter || given.timePasses || inputs.some(({ path }) => path === '-')) return 1;
  const bytes = inputs.reduce((sum, input) => sum + sizeOf(input), 0);
  return Math.min(threadsThatPay(bytes, availableParallelism()), inputs.length, given.jobs ?? inputs.length);
}

/** What came of each input, in their order, so that nothing printed or written depends on the threads. */
export async function* compileBatch(batch: Batch): AsyncGenerator<[InputPath, Compiled]> {
  const { inputs, given } = batch;
  const maxWorkers = threadCount(batch);
  if (maxWorkers <= 1) {
    for (const input of inputs) yield [input, await batch.compileHere(input)];
    return;
  }

  const { default: workerpool } = await import('workerpool');
  const pool = workerpool.pool(fileURLToPath(new URL('./worker.js', import.meta.url)), { maxWorkers });
  const compileThere = async (input: InputPath): Promise<Compiled> => {
    try {
      const reply: Reply = await pool.exec('compile', [input, given]);
      return 'usageError' in reply ? { error: new UsageError(reply.usageError) } : reply;
    } catch (error) {
      const [reason] = (error as Error).message.split('\n');
      return { error: new UsageError(`the thread that had ${input.path} stopped: ${reason}`) };
    }
  };
  try {
    const pending = inputs.map(compileThere);
    for (const [index, input] of inputs.entries()) yield [input, await pending[index]];
  } finally {
    await pool.terminate();
  }
}
