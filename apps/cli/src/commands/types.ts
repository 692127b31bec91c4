import { type Command, Option } from 'commander';
import {
  addProjectOptions,
  constantOption,
  formatOption,
  givenFlags,
  levelOption,
} from '../options/common.js';
import type { TypesFlags } from './types-action.js';

export function addTypes(program: Command): void {
  const command = program
    .command('types')
    .description('write a typed module with a shader, its bind groups and a packer for each struct')
    .argument('<inputs...>', 'a file, or - to read stdin; with --dts, files, folders or globs')
    .option(
      '-o, --output <file>',
      'a .ts file, a .js or .mjs file with declarations beside it, or a .d.ts file',
    )
    .addOption(
      new Option(
        '--dts',
        "write only each shader's declarations, beside it, for the bundler plugin",
      ).conflicts('output'),
    )
    .addOption(levelOption())
    .option('--minify', 'minify the shader, keeping every name a host may look up')
    .option('--minify=all', 'minify the names of bindings and structs too')
    .addOption(constantOption())
    .addOption(formatOption());
  addProjectOptions(command).action(async (args: string[], flags: TypesFlags) =>
    (await import('./types-action.js')).run(args, givenFlags(flags, command)),
  );
}
