import type { Scope, Shared } from './scope.js';

/** Builtins that no plain text of the grammar calls, and short type names that it never writes but a back end may. */
const hideableNames = [
  ...[
    'abs',
    'max',
    'select',
    'countOneBits',
    'reverseBits',
    'extractBits',
    'sign',
    'step',
    'fma',
    'all',
    'any',
  ],
  ...['vec2u', 'vec3u', 'vec4u', 'vec2i', 'vec4i', 'vec2f', 'vec3f', 'mat2x2f'],
];

/** Names that a back end or a minifier is likely to make up itself, and a few that are not ASCII. */
const contestedNames = [
  'a',
  'b',
  'c',
  'e',
  't',
  'x',
  'v',
  'v_1',
  'x_1',
  '_a',
  'result',
  'value',
  'größe',
  'θ',
  '値',
];

export function freshName(shared: Shared, stem: string): string {
  return `${stem}${shared.namesMade++}`;
}

/** A name for a local. It may hide a variable of an outer block, a function or a builtin. */
export function localName(scope: Scope, stem: string): string {
  const { random, shared } = scope;
  if (scope.features.shadowing && random.chance(0.5)) {
    const outer = scope.variables.filter(({ name, pinned }) => name !== '' && !pinned);
    const taken = [...outer, ...shared.routines].map(({ name }) => name);
    const name = random.pick(random.pick([taken, taken, hideableNames, contestedNames]));
    if (name !== undefined && !scope.block.own.has(name)) return name;
  }
  return freshName(shared, stem);
}
