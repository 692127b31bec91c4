/** Completion of what names another file: WESL's paths, and the argument of `#include`. */
import { folderOf, joinPath, type ProjectSource } from '@lanewise/wgsl';
import { detailOf, kindOf } from './describe.js';
import { moduleAt, type Target } from './mentions.js';
import type { Completion, Completions } from './results.js';
import type { Cursor } from './unit.js';
import type { Workspace } from './workspace.js';

export function completionOf(target: Target): Completion {
  const detail = detailOf(target);
  return { label: target.node.name.text, kind: kindOf(target.node), ...(detail && { detail }) };
}

const isWord = (text: string): boolean => /^\p{XID_Continue}+$/u.test(text);

/** The parts of the path that leads to a cursor, as `package::a` does in `import package::{b, a::{c, |`. */
function pathBefore(cursor: Cursor): string[] | undefined {
  const path: string[] = [];
  let state: 'start' | 'wants part' | 'has part' | 'siblings' | 'has brace' = 'start';
  let depth = 0;
  for (const { text, nesting } of cursor.tokensBefore()) {
    if (state === 'siblings') {
      if (!isWord(text) && !['::', ',', '{', '}'].includes(text)) break;
      depth -= nesting;
      if (depth < 0) [state, depth] = ['has brace', 0];
    } else if (state === 'wants part') {
      path.unshift(text);
      state = 'has part';
    } else if (text === 'import') return path;
    else if (text === '::') state = 'wants part';
    else if (text === ',') state = 'siblings';
    else if (text === '{') state = 'has brace';
    else break;
  }
  return path.length > 0 ? path : undefined;
}

const modules = (labels: Iterable<string>): Completion[] =>
  [...new Set(labels)].map((label) => ({ label, kind: 'module' }));

/** What may go on from the WESL path before a cursor, or `undefined` if there is no such path. */
export function importCompletions(workspace: Workspace, cursor: Cursor): Completion[] | undefined {
  const { project } = cursor.unit;
  const written = project && pathBefore(cursor);
  if (!project || !written) return undefined;
  if (written.length === 0)
    return modules(['package', 'super', 'constants', ...Object.keys(project.packages ?? {})]);
  if (written.join() === 'constants')
    return Object.entries(project.defines ?? {}).map(([label, value]) => ({
      label,
      kind: 'constant',
      detail: String(value),
    }));
  const imported = cursor.module.imports.find(({ name }) => name.text === written[0]);
  const found = moduleAt(
    workspace,
    cursor.unit,
    imported ? [...imported.path, ...written.slice(1)] : written,
  );
  if (!found) return [];
  const children = (workspace.host.listFolder?.(found.folder) ?? [])
    .filter((name) => joinPath(found.folder, name) !== project.fileName && name !== 'node_modules/')
    .flatMap((name) => /^(\p{XID_Continue}+)(?:\/|\.w[eg]sl)$/u.exec(name)?.[1] ?? [])
    .filter((name) => name !== 'package');
  return [...found.targets.map(completionOf), ...modules(children)];
}

/** The argument of the `#include` or `#import` on the line of an offset. */
export function includeAt(text: string, offset: number): { start: number; end: number } | undefined {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const directive = /([ \t]*#[ \t]*(?:include|import)\b[ \t]*["<]?)([^\s">]*)/y;
  directive.lastIndex = lineStart;
  const [, head, path] = directive.exec(text) ?? [];
  if (head === undefined) return undefined;
  const start = lineStart + head.length;
  return start <= offset && offset <= start + path.length ? { start, end: start + path.length } : undefined;
}

export const includeFolders = (file: string, project: ProjectSource | undefined): string[] => [
  folderOf(file),
  ...(project?.includePaths ?? []),
];

export function includeCompletions(
  { host }: Workspace,
  folders: readonly string[],
  text: string,
  offset: number,
): Completions | undefined {
  const argument = includeAt(text, offset);
  if (!argument) return undefined;
  const above = text.slice(argument.start, offset).replace(/[^/]*$/, '');
  const names = folders.flatMap((folder) => host.listFolder?.(joinPath(folder, above || '.')) ?? []);
  const items = [...new Set(names)]
    .filter((name) => /^[^.].*(?:\/|\.w[eg]sl)$/.test(name))
    .map((label): Completion => ({ label, kind: 'file' }));
  return { start: argument.start + above.length, end: argument.end, items };
}
