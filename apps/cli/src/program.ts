import { Command, CommanderError } from 'commander';
import { Exit, raiseExit } from './exit.js';
import { addSourceOptions } from './options/source.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

/** The program with the given commands, ready to parse a call. */
export function programOf(commands: readonly ((program: Command) => void)[]): Command {
  const program = new Command('lanewise')
    .description('The optimising compiler for WebGPU shaders.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();
  for (const addCommand of commands) addCommand(program);
  for (const command of program.commands) addSourceOptions(command);
  return program;
}

/** Reports what ended a call, unless the parser has, and sets the exit code. */
export async function reportFailure(error: unknown): Promise<void> {
  if (!(error instanceof CommanderError)) (await import('./output/report.js')).reportError(error);
  else if (error.exitCode !== 0) raiseExit(Exit.Usage);
}
