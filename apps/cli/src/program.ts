import { Command, CommanderError } from 'commander';
import { addAnalyze } from './commands/analyze.js';
import { addCheck } from './commands/check.js';
import { addOpt } from './commands/opt.js';
import { addReflect } from './commands/reflect.js';
import { addRun } from './commands/run.js';
import { addVerify } from './commands/verify.js';
import { Exit, raiseExit } from './exit.js';
import { WORKER_ARGUMENT } from './many/worker-argument.js';
import { reportError } from './report.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

/**
 * Runs the command line and sets `process.exitCode`. Every run loads each command's file, so a command
 * takes what only it needs through `await import()` in its action.
 */
export async function main(args: readonly string[]): Promise<void> {
  if (args[0] === WORKER_ARGUMENT) return (await import('./many/threads.js')).serve();
  const program = new Command('lanewise')
    .description('The optimising compiler for WebGPU shaders.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();
  addOpt(program);
  addCheck(program);
  addAnalyze(program);
  addReflect(program);
  addRun(program);
  addVerify(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportError(error);
    else if (error.exitCode !== 0) raiseExit(Exit.Usage);
  }
}
