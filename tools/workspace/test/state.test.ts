import { parse } from '@babel/parser';
import { expect, test } from 'vitest';
import { findFiles, readText } from '../src/members.js';

/** Each of these carries nothing from one call to the next. */
const ALLOWED = [
  // Eight bytes through which a float is read as its bits.
  'packages/ir/src/ops/float-bits.ts: scratch',
  'packages/ir/src/values.ts: float',
  // Never read: it only keeps Dawn's instances from being collected.
  'packages/device/src/open.ts: instances',
];

const MUTATOR = /^(?:add|clear|delete|fill|pop|push|reverse|set\w*|shift|sort|splice|unshift)$/;

function* nodesIn(node) {
  if (node === null || typeof node !== 'object') return;
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) if (key !== 'loc') yield* nodesIn(child);
}

const rootName = (node) => (node.type === 'MemberExpression' ? rootName(node.object) : node.name);

function changedName(node) {
  // A sticky pattern is told where to start before each use.
  if (node.left?.property?.name === 'lastIndex') return false;
  if (node.type === 'AssignmentExpression')
    return node.left.type === 'MemberExpression' && rootName(node.left);
  if (node.type === 'UpdateExpression')
    return node.argument.type === 'MemberExpression' && rootName(node.argument);
  const isMutator = node.type === 'CallExpression' && MUTATOR.test(node.callee.property?.name ?? '');
  return isMutator && rootName(node.callee);
}

/** Each module-level `let`, and each `const` whose contents are changed by code that an export can reach. */
function stateIn(text: string): string[] {
  const { body } = parse(text, { sourceType: 'module', plugins: ['typescript'] }).program;
  const [state, constants, reachable, uses] = [new Set<string>(), new Set(), new Set(), new Map()];
  for (const statement of body) {
    const declaration = statement.declaration ?? statement;
    for (const item of declaration.declarations ?? [declaration]) {
      const name = item.id?.name;
      if (!name || declaration.declare) continue;
      if (declaration.kind === 'const') constants.add(name);
      else if (declaration.kind) state.add(name);
      uses.set(name, item);
      if (statement !== declaration) reachable.add(name);
    }
  }
  for (const name of reachable) {
    const nodes = [...nodesIn(uses.get(name))];
    const locals = nodes.slice(1).flatMap((node) => [node.id, ...(node.params ?? [])].map((id) => id?.name));
    for (const node of nodes) {
      if (node.type === 'Identifier' && uses.has(node.name)) reachable.add(node.name);
      const changed = changedName(node);
      if (constants.has(changed) && !locals.includes(changed)) state.add(changed);
    }
  }
  return [...state];
}

test('no package has module-level mutable state', () => {
  const paths = findFiles('packages/*/src/**/*.ts');
  expect(paths).toContain('packages/wgsl/src/read.ts');
  const found = paths.flatMap((path) => stateIn(readText(path)).map((name) => `${path}: ${name}`));
  // For a table that is built on first use, see `lazy`, `memoized` and `factOf` in @lanewise/tables.
  expect(found.filter((place) => !ALLOWED.includes(place))).toEqual([]);
}, 30_000);

test('the search finds state, and not a table that is filled as the module loads', () => {
  expect(stateIn('let a = 1; const b = new Map(); const f = () => b.set(1, 2); export const g = f;')).toEqual(
    ['a', 'b'],
  );
  expect(
    stateIn('const t = []; function add(x) { t[x] = 1; } add(2); export const get = (x) => t[x];'),
  ).toEqual([]);
});
