import type { Type } from './types.js';

export type Part = string | number | Fragment | readonly Part[];

/**
 * A piece of a program. The reducer may drop any statement, and put any value in the place of another of its type,
 * so whatever keeps a program terminating, in bounds, exact and free of races must be plain text between fragments.
 */
export class Fragment {
  constructor(
    public parts: readonly Part[],
    readonly role: 'statement' | Type,
  ) {}
}

/** Plain text with parts in it. */
export function text(strings: TemplateStringsArray, ...parts: Part[]): Part[] {
  const joined: Part[] = [strings[0]];
  for (let index = 0; index < parts.length; index++) joined.push(parts[index], strings[index + 1]);
  return joined;
}

export function separated(parts: readonly Part[], separator = ', '): Part[] {
  return parts.map((part, index) => (index === 0 ? part : [separator, part]));
}

function flatten(part: Part): string {
  if (typeof part !== 'object') return String(part);
  let flat = '';
  for (const inner of part instanceof Fragment ? part.parts : part) flat += flatten(inner);
  return part instanceof Fragment && part.role === 'statement' ? `${flat}\n` : flat;
}

/** The source text, indented. */
export function render(part: Part): string {
  let depth = 0;
  let source = '';
  for (const line of flatten(part).split('\n')) {
    if (line.startsWith('}')) depth--;
    if (line !== '') source += `${'  '.repeat(depth)}${line}\n`;
    if (line.endsWith('{')) depth++;
  }
  return source;
}

/** The outermost fragments within a part. */
export function childrenOf(part: Part): Fragment[] {
  if (typeof part !== 'object') return [];
  return part instanceof Fragment ? [part] : part.flatMap(childrenOf);
}
