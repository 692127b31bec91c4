// What tensor kernels do with their uniforms: split an index into coordinates, test those, and join them again.
import { type Part, text } from './fragment.js';
import { freshName } from './names.js';
import type { Scope, StatementForms } from './scope.js';
import { U32 } from './types.js';

/** A small extent, which becomes a constant once `params` is expected. It may be zero. */
function extent({ random }: Scope, type: string): string {
  const word = `params.${random.pick(['sizes', 'offsets'])}.${random.pick([...'xyzw'])}`;
  return `${type}(u32(${word}) % ${random.pick([5, 7, 13])}u${random.chance(0.9) ? ' + 1u' : ''})`;
}

function coordinates(scope: Scope): Part {
  const { random, shared } = scope;
  const type = random.pick(['i32', 'u32']);
  const [flat, shape, at] = ['flat', 'shape', 'at'].map((stem) => freshName(shared, stem));
  const cells = scope.variables.find(({ name }) => name === 'cells');
  if (cells) scope.routine.touches.add(cells);
  const inMain = scope.routine.name === 'main';
  const source = random.pick([
    inMain ? `group.x * ${random.pick([4, 12, 60])}u + index` : 'me',
    inMain ? 'index * 4u + 3u' : 'lane',
    text`${scope.operand(U32, true)} % 1000u`,
    scope.operand(U32, true),
  ]);
  const plane = `(${shape}.y * ${shape}.z)`;
  const split = random.pick([
    `${flat} / ${plane}, ${flat} % ${plane} / ${shape}.z, ${flat} % ${shape}.z`,
    `${flat} / ${shape}.z / ${shape}.y, ${flat} / ${shape}.z % ${shape}.y, ${flat} - ${flat} / ${shape}.z * ${shape}.z`,
  ]);
  const order = random.pick(['xyz', 'xyz', 'xzy', 'zxy']);
  const shifted = `${at}.${order} + vec3<${type}>(0, ${random.below(2)}, 0) - ${random.below(2)}`;
  const joined = `dot(${shifted}, vec3(${plane}, ${shape}.z, 1))`;
  const inBounds = `all(${shifted} >= vec3<${type}>()) && all(${shifted} < ${shape})`;
  // The last form names the invocation's own cell, whatever the coordinates are.
  const use = random.pick([
    `u32(${joined} / ${random.pick(['4', '3', `${shape}.x`])})`,
    `table[u32(${joined}) % 8u]`,
    `cells[me + u32(dot(${at}, vec3(${plane}, ${shape}.z, 1)) - ${flat}) * u32(all(${shape} > vec3<${type}>()))].word`,
  ]);
  return text`{
let ${flat} = ${type}(${source});
let ${shape} = vec3(${extent(scope, type)}, ${extent(scope, type)}, ${extent(scope, type)});
let ${at} = vec3(${split});
if ${random.pick([inBounds, inBounds, `${flat} < ${shape}.x * ${plane}`, 'true'])} {
seen = seen * 31u + ${use};
}
}`;
}

/** A window whose size is a uniform, and whose edges are skipped. */
function window(scope: Scope): Part | undefined {
  if (scope.rules.repeats > 8) return undefined;
  const { random } = scope;
  const tap = freshName(scope.shared, 'tap');
  const place = `i32(lane) * ${random.between(1, 2)} + ${tap} - ${extent(scope, 'i32')}`;
  scope.routine.cost += scope.rules.repeats * 26;
  return `for (var ${tap} = 0; ${tap} < ${extent(scope, 'i32')}; ${tap}++) {
if ${place} >= 0 && ${place} < 8 {
seen = seen * 31u + table[${place}] + params.sizes[${tap} % 4] % 3u;
}
}`;
}

export const tensorStatements: StatementForms = {
  coordinates: [4, (scope) => (scope.hides('all') || scope.hides('dot') ? undefined : coordinates(scope))],
  window: [2, window],
};
