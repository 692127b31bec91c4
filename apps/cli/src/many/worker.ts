// What each thread of the pool runs.
import workerpool from 'workerpool';
import type { InputPath } from '../input/find.js';
import type { Compiled } from '../opt/compile.js';
import { compileFile } from '../opt/compile.js';
import type { OptFlags } from '../opt/flags.js';
import { type Settled, settle } from '../options/settle.js';
import { isUsageError } from '../output/report.js';

/** An error loses its class between threads, so one that the user caused is sent as its message. */
export type Reply = Compiled | { readonly usageError: string };

function serve(): void {
  let flags: Settled<OptFlags> | undefined;
  workerpool.worker({
    async compile(input: InputPath, given: OptFlags): Promise<Reply> {
      flags ??= await settle(given);
      const compiled = await compileFile(input, flags);
      // A function cannot be sent to another thread.
      if ('input' in compiled)
        return { ...compiled, input: { ...compiled.input, source: compiled.input.content } };
      const { error } = compiled;
      return isUsageError(error) ? { usageError: error.message } : compiled;
    },
  });
}

serve();
