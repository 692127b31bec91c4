import type { Level } from '@lanewise/compiler';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { formats } from '../input/file.js';
import { levelNamed } from './levels.js';
import { collect, parseConstant } from './parsers.js';

function parseLevel(text: string): Level {
  const level = levelNamed(text);
  if (level === undefined) throw new InvalidArgumentError('The levels are -O0, -O1, -O2, -O3 and -Os.');
  return level;
}

/** `-O`, as `level`. */
export const levelOption = (): Option =>
  new Option('-O, --level <level>', 'how much to optimise: 0, 1, 2, 3 or s').argParser(parseLevel).default(2);

/** `--constant`, as `constant`. */
export const constantOption = (): Option =>
  new Option('--constant <name=value>', 'give an override a value, by name or id; repeatable').argParser(
    parseConstant,
  );

/** `--format`, as `format`. */
export const formatOption = (): Option =>
  new Option('--format <format>', 'what the input is (default: by content and file name)').choices(formats);

/** Adds `--plugin`. */
export function addProjectOptions(command: Command): Command {
  return command
    .optionsGroup('Plugins:')
    .option(
      '--plugin <name[=json]>',
      'load a plugin from a package or a file, with options as JSON; repeatable',
      collect,
    );
}

/** The flags without the default level, which must not win over a config file's. */
export function givenFlags<Flags extends { level?: Level }>(flags: Flags, command: Command): Flags {
  return command.getOptionValueSource('level') === 'default' ? { ...flags, level: undefined } : flags;
}
