#!/usr/bin/env node
// Every run loads each `commands/<name>.ts`, which only describes the command's options.
// Its work is in `commands/<name>-action.ts`, which it imports when it is called.
import module from 'node:module';
import { Command, CommanderError } from 'commander';
import { addAnalyze } from './commands/analyze.js';
import { addCheck } from './commands/check.js';
import { addGrad } from './commands/grad.js';
import { addLsp } from './commands/lsp.js';
import { addOpt } from './commands/opt.js';
import { addProfile } from './commands/profile.js';
import { addReflect } from './commands/reflect.js';
import { addRun } from './commands/run.js';
import { addSanitize } from './commands/sanitize.js';
import { addTune } from './commands/tune.js';
import { addTypes } from './commands/types.js';
import { addVerify } from './commands/verify.js';
import { Exit, raiseExit } from './exit.js';
import { addSourceOptions } from './options/source.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

// Much of a short run is V8 compiling our code. From version 22, Node can keep some of the result.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

const program = new Command('lanewise')
  .description('The optimising compiler for WebGPU shaders.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();

addOpt(program);
addCheck(program);
addAnalyze(program);
addReflect(program);
addTypes(program);
addGrad(program);
addRun(program);
addSanitize(program);
addProfile(program);
addVerify(program);
addTune(program);
addLsp(program);
for (const command of program.commands) addSourceOptions(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) (await import('./output/report.js')).reportError(error);
  else if (error.exitCode !== 0) raiseExit(Exit.Usage);
}
