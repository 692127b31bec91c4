import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Path } from 'glob';
import { UsageError } from '../exit.js';
import { isScript, SCRIPT_EXTENSIONS } from './file.js';

const SHADERS = '**/*.{wgsl,wesl,spv}';
const SHADERS_AND_SCRIPTS = `**/*.{wgsl,wesl,spv,${SCRIPT_EXTENSIONS.join(',')}}`;
/** What a bundler wrote repeats the shaders of the scripts that it read. */
const BUILT = /(?:^|\/)dist\/|\.min\.js$/;

export interface InputPath {
  path: string;
  /** Its path below the folder, or the fixed start of the glob, that named it. */
  relative: string;
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Whether a folder is a link to one that holds it, which would be searched for ever. */
function leadsBack(folder: Path): boolean {
  const target = folder.isSymbolicLink() ? folder.realpathSync() : undefined;
  for (let above = folder.parent; target && above; above = above.parent)
    if (above.realpathSync() === target) return true;
  return false;
}

/** A link to nothing is among what it finds, so that reading it says what is wrong. */
async function search(folder: string, pattern: string, problem: string): Promise<InputPath[]> {
  const { globSync } = await import('glob');
  const childrenIgnored = (path: Path): boolean =>
    (path.name === 'node_modules' && path.relative() !== '' && !pattern.includes(path.name)) ||
    leadsBack(path);
  const found = globSync(pattern, {
    cwd: folder,
    nodir: true,
    follow: true,
    posix: true,
    nocase: pattern === SHADERS || pattern === SHADERS_AND_SCRIPTS,
    ignore: { childrenIgnored },
  }).filter((path) => !(pattern === SHADERS_AND_SCRIPTS && isScript(path) && BUILT.test(path)));
  if (found.length === 0) throw new UsageError(problem);
  return found.sort().map((relative) => ({ path: join(folder, relative), relative }));
}

/** Where an argument has us look, and for what; `undefined` if it names one file. */
function searchOf(argument: string, withScripts: boolean): { folder: string; pattern: string } | undefined {
  const kind = argument === '-' ? 'file' : kindOf(argument);
  if (kind === 'folder') return { folder: argument, pattern: withScripts ? SHADERS_AND_SCRIPTS : SHADERS };
  const wildcard = kind === undefined ? argument.search(/[*?[{]/) : -1;
  if (wildcard < 0) return undefined;
  const cut = argument.lastIndexOf('/', wildcard) + 1;
  return { folder: argument.slice(0, cut) || '.', pattern: argument.slice(cut) };
}

/** The files that an argument names: itself, the shaders below a folder, or the matches of a glob. */
async function expandArgument(argument: string, withScripts: boolean): Promise<InputPath[]> {
  const { folder, pattern = '' } = searchOf(argument, withScripts) ?? {};
  if (folder === undefined) return [{ path: argument, relative: basename(argument) }];
  const problem =
    folder === argument ? `${argument} holds no .wgsl, .wesl or .spv file` : `no file matches ${argument}`;
  return search(folder, pattern, problem);
}

/** Expands every argument, each file once. An argument that names nothing goes to `report` and stops no other. */
export async function expandArguments(
  args: readonly string[],
  report: (argument: string, error: unknown) => void,
  { withScripts = false } = {},
): Promise<InputPath[]> {
  const found = new Map<string, InputPath>();
  for (const argument of args) {
    try {
      for (const input of await expandArgument(argument, withScripts)) found.set(join(input.path), input);
    } catch (error) {
      report(argument, error);
    }
  }
  return [...found.values()];
}
