import { existsSync } from 'node:fs';
import type { ProjectSource } from '@lanewise/compiler';
import { findConfig, type Project, type Read } from '@lanewise/project';
import { factOf } from '@lanewise/tables';
import { mayNeedProject } from '@lanewise/wgsl';
import { UsageError } from '../exit.js';
import type { SourceFlags } from '../options/source.js';
import { type Input, isScript, readFile } from './file.js';

/** Reads a shader from a file or a script, or from stdin for `-`, and gives it the surroundings that the flags and the project do. */
export async function readInput(path: string, flags: SourceFlags & { inPlace?: boolean }): Promise<Input> {
  const input = await readFile(path, flags.format);
  if (!isScript(path) || flags.format)
    return placeInProject(input, await projectFor(input, flags), flags.variant);
  if (flags.inPlace) throw new UsageError(`--in-place would leave nothing of ${path} but its shader`);
  const { sources } = (await import('./script.js')).shaderInScript(input, flags.line);
  return { ...input, source: sourceIn(input, sources, await projectOf(flags), flags.variant) };
}

/** Reads a shader, and the one to compare it with if there is one. */
export async function readPair(
  first: string,
  second: string | undefined,
  flags: SourceFlags,
): Promise<Input[]> {
  if (first === '-' && second === '-')
    throw new UsageError('only one of the two shaders can come from stdin');
  return Promise.all(
    (second === undefined ? [first] : [first, second]).map((path) => readInput(path, flags)),
  );
}

export const configFileOf = ({ config }: SourceFlags): string | undefined =>
  config === false ? undefined : (config ?? findConfig('.'));

/** The project that a call's flags describe. */
const projectOf = factOf(async (flags: SourceFlags): Promise<Project> => {
  const { define, include = [], package: packages = {}, prelude = [] } = flags;
  const missing = [...include, ...Object.values(packages), ...prelude].find((path) => !existsSync(path));
  if (missing !== undefined) throw new UsageError(`cannot read ${missing}: no such file or directory`);
  const file = configFileOf(flags);
  const config = file === undefined ? {} : await (await import('../plugins/config-file.js')).readConfig(file);
  const { Project } = await import('@lanewise/project');
  return new Project({ given: { defines: define, includePaths: include, packages, prelude } }, config, file);
});

/** Loading a project would be much of a short run, so a plain shader with no settings has none. */
export function projectFor({ format, content }: Input, flags: SourceFlags): Promise<Project> | undefined {
  if (format !== 'wgsl') return undefined;
  const { define, include, package: packages, prelude, variant } = flags;
  const hasSettings =
    (define ?? include ?? packages ?? prelude ?? variant ?? configFileOf(flags)) !== undefined;
  return hasSettings || mayNeedProject(String(content)) ? projectOf(flags) : undefined;
}

/** What to compile for some text of an input. The input's `reads` and `texts` grow as that is compiled. */
export function sourceIn<Text extends ProjectSource['text']>(
  { name, reads, texts }: Input,
  text: Text,
  project: Project | undefined,
  variant: string | undefined,
): Text | ProjectSource {
  const onRead = (read: Read): void => {
    reads.push(read);
    if (read.text !== undefined) texts.set(read.name, read.text);
  };
  return project?.sourceOf(name, text, { variant, onRead }) ?? text;
}

export const placeInProject = (
  input: Input,
  project: Project | undefined,
  variant: string | undefined,
): Input =>
  project ? { ...input, source: sourceIn(input, String(input.content), project, variant) } : input;
