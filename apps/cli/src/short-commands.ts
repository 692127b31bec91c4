// The commands that a build runs once for each shader. This entry is bundled as a script, whose code V8 can cache.
import type { Command } from 'commander';
import { addCheck } from './commands/check.js';
import { addOpt } from './commands/opt.js';
import { configFileOf } from './input/read.js';
import type { OptFlags } from './opt/flags.js';
import { programOf, reportFailure } from './program.js';

class NeedsModules extends Error {}

/** Plugins and config files import the compiler as modules, and must get the copy that runs. A watcher may find them later. */
function refuseUserCode(_: Command, command: Command): void {
  const flags = command.opts<OptFlags>();
  if (flags.watch || flags.plugin || configFileOf(flags) !== undefined) throw new NeedsModules();
}

/** Runs the call. If it may load the user's code, does nothing and returns false. */
export async function tryCall(): Promise<boolean> {
  try {
    await programOf([addOpt, addCheck]).hook('preAction', refuseUserCode).parseAsync();
  } catch (error) {
    if (error instanceof NeedsModules) return false;
    await reportFailure(error);
  }
  return true;
}
