import { type Command, InvalidArgumentError } from 'commander';
import type { Format } from '../input/file.js';
import { collect, parseWhole } from './parsers.js';

/** The flags that say how to read a shader. */
export interface SourceFlags {
  format?: Format;
  define?: Record<string, string | true>;
  include?: string[];
  package?: Record<string, string>;
  prelude?: readonly string[];
  variant?: string;
  line?: number;
  config?: string | false;
}

const NAME_AND_VALUE = /^([A-Za-z_\x80-\uffff][\w\x80-\uffff]*)(?:=(.*))?$/s;

function parseDefine(text: string, earlier: SourceFlags['define']): SourceFlags['define'] {
  const [, name, value] = NAME_AND_VALUE.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write NAME or NAME=value.');
  return { ...earlier, [name]: value || true };
}

function parsePackage(text: string, earlier: SourceFlags['package']): SourceFlags['package'] {
  const [, name, folder] = NAME_AND_VALUE.exec(text) ?? [];
  if (!folder) throw new InvalidArgumentError('Write name=folder, with the name that imports use.');
  return { ...earlier, [name]: folder };
}

/** Adds the options of every command that reads shaders. */
export function addSourceOptions(command: Command): void {
  command.optionsGroup('Imports and conditions:');
  // These take all the shaders of a script.
  if (!['check', 'lsp'].includes(command.name()))
    command.option('--line <n>', 'in a script or a page, take the shader on this line', parseWhole(1));
  command
    .option(
      '-D, --define <name[=value]>',
      'set a condition, and with a value, a constant; repeatable',
      parseDefine,
    )
    .option('-I, --include <dir>', 'look here for #include and #import; repeatable', collect)
    .option('--package <name=dir>', 'the folder of a WESL package; repeatable', parsePackage)
    .option('--prelude <file>', 'put this file before each shader; repeatable', collect)
    .option('--variant <name>', "use one of the config file's sets of defines")
    .option('--config <file>', 'read defaults from this file (default: lanewise.config.js or .ts)')
    .option('--no-config', 'read no config file');
}
