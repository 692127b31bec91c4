import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from './exit.js';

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

async function search(folder: string, pattern: string, problem: string): Promise<InputPath[]> {
  const { glob } = await import('tinyglobby');
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules'];
  const found = await glob(pattern, { cwd: folder, ignore, expandDirectories: false });
  if (found.length === 0) throw new UsageError(problem);
  return found.sort().map((relative) => ({ path: join(folder, relative), relative }));
}

/** Where an argument has us look, and for what; `undefined` if it names one file. */
export function searchOf(argument: string): { folder: string; pattern: string } | undefined {
  const kind = argument === '-' ? 'file' : kindOf(argument);
  if (kind === 'folder') return { folder: argument, pattern: '**/*.{wgsl,spv}' };
  const wildcard = kind === undefined ? argument.search(/[*?[{]/) : -1;
  if (wildcard < 0) return undefined;
  const cut = argument.lastIndexOf('/', wildcard) + 1;
  return { folder: argument.slice(0, cut) || '.', pattern: argument.slice(cut) };
}

/** The files that an argument names: itself, the shaders below a folder, or the matches of a glob. */
async function expandArgument(argument: string): Promise<InputPath[]> {
  const { folder, pattern = '' } = searchOf(argument) ?? {};
  if (folder === undefined) return [{ path: argument, relative: basename(argument) }];
  const problem =
    folder === argument ? `${argument} holds no .wgsl or .spv file` : `no file matches ${argument}`;
  return search(folder, pattern, problem);
}

/** Expands every argument, each file once. An argument that names nothing goes to `report` and stops no other. */
export async function expandArguments(
  args: readonly string[],
  report: (argument: string, error: unknown) => void,
): Promise<InputPath[]> {
  const found = new Map<string, InputPath>();
  for (const argument of args) {
    try {
      for (const input of await expandArgument(argument)) found.set(join(input.path), input);
    } catch (error) {
      report(argument, error);
    }
  }
  return [...found.values()];
}
