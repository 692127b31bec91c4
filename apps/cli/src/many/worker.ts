// What each thread of the pool runs.
import { OptionError } from '@lanewise/compiler';
import workerpool from 'workerpool';
import { compileFile } from '../compile-file.js';
import { UsageError } from '../exit.js';
import type { InputPath } from '../find-inputs.js';
import type { Compiled, OptFlags } from '../opt-file.js';
import { type Settled, settle } from '../project.js';

/** An error loses its class between threads, so one that the user caused is sent as its message. */
export type Reply = Compiled | { readonly usageError: string };

function serve(): void {
  let flags: Settled<OptFlags> | undefined;
  workerpool.worker({
    async compile(input: InputPath, given: OptFlags): Promise<Reply> {
      flags ??= await settle(given);
      const compiled = await compileFile(input, flags);
      const error = 'error' in compiled ? compiled.error : undefined;
      return error instanceof UsageError || error instanceof OptionError
        ? { usageError: error.message }
        : compiled;
    },
  });
}

serve();
