import { Command, CommanderError } from 'commander';
import { addAnalyze } from './commands/analyze.js';
import { addCheck } from './commands/check.js';
import { addOpt } from './commands/opt.js';
import { addReflect } from './commands/reflect.js';
import { addRun } from './commands/run.js';
import { addVerify } from './commands/verify.js';
import { NeedsFullProgram } from './edition.js';
import { Exit, raiseExit } from './exit.js';
import { WORKER_ARGUMENT } from './many/worker-argument.js';
import { reportError } from './report.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

/**
 * Runs the command line and sets `process.exitCode`. Every run loads each command's file, so a command
 * takes what only it needs through `await import()` in its action.
 */
async function run(args: readonly string[]): Promise<void> {
  if (IS_FULL && args[0] === WORKER_ARGUMENT) return (await import('./many/threads.js')).serve();
  const program = new Command('lanewise')
    .description('The optimising compiler for WebGPU shaders.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();
  addOpt(program);
  addCheck(program);
  if (IS_FULL) {
    addAnalyze(program);
    addReflect(program);
    addRun(program);
    addVerify(program);
  }
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof NeedsFullProgram) throw error;
    if (!(error instanceof CommanderError)) reportError(error);
    else if (error.exitCode !== 0) raiseExit(Exit.Usage);
  }
}

/** Resolves to false, with nothing done, if the call needs the full bundle and this is the plain one. */
export async function main(args: readonly string[]): Promise<boolean> {
  try {
    await run(args);
    return true;
  } catch (error) {
    if (error instanceof NeedsFullProgram) return false;
    throw error;
  }
}
