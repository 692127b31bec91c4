import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '@lanewise/compiler';
import { filesBelow } from '@lanewise/oracles';
import { Project } from '@lanewise/project';
import { link } from 'wesl';

/** What Vello's own build makes of a text: it knows only `#import`, `#ifdef`, `#ifndef`, `#else` and `#endif`. */
function expandAsVello(text: string, folder: string, defines: readonly string[]): string {
  const active: boolean[] = [];
  const lines = text.split('\n').map((line) => {
    const [, directive, name] = /^\s*#(\w+)\s*(\w*)/.exec(line) ?? [];
    if (directive === 'ifdef' || directive === 'ifndef')
      active.push(defines.includes(name) === (directive === 'ifdef'));
    else if (directive === 'else') active.push(!active.pop());
    else if (directive === 'endif') active.pop();
    else if (!active.includes(false))
      return directive
        ? expandAsVello(readFileSync(join(folder, 'shared', `${name}.wgsl`), 'utf8'), folder, defines)
        : line;
    return '';
  });
  return lines.join('\n');
}

/** Each permutation of each entry point of linebender/vello, with the text that Vello itself would compile. */
export function velloShaders(repository: string): { name: string; source: Source; reference: string }[] {
  const folder = join(repository, 'vello_shaders/shader');
  const permutations = new Map<string, string[][]>();
  for (const group of readFileSync(join(folder, 'permutations'), 'utf8')
    .trim()
    .split(/\n(?!\+)/)) {
    const [stem, ...lines] = group.split('\n');
    permutations.set(
      `${stem}.wgsl`,
      lines.map((line) => line.split(':')[1]?.trim().split(' ') ?? []),
    );
  }
  return readdirSync(folder)
    .filter((name) => name.endsWith('.wgsl'))
    .flatMap((file) =>
      (permutations.get(file) ?? [[]]).map((names) => {
        const text = readFileSync(join(folder, file), 'utf8');
        const given = {
          includePaths: ['shared'],
          defines: Object.fromEntries(names.map((name) => [name, true])),
        };
        const source = new Project({ folder, given }).sourceOf(file, text);
        return { name: [file, ...names].join(' '), source, reference: expandAsVello(text, folder, names) };
      }),
    );
}

/** The entry points of its sparse renderer, which are WESL, with what npm's `wesl` makes of each. */
export async function* velloSparseShaders(
  repository: string,
): AsyncIterable<{ name: string; source: Source; reference: string }> {
  const folder = join(repository, 'sparse_strips/vello_sparse_shaders/shaders');
  const weslSrc = Object.fromEntries(
    filesBelow(folder, '.wesl').map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
  for (const [name, text] of Object.entries(weslSrc)) {
    if (!/@(?:vertex|fragment|compute)\b/.test(text)) continue;
    const { dest } = await link({ weslSrc, rootModuleName: name });
    yield { name, source: new Project({ folder }).sourceOf(name, text), reference: dest };
  }
}
