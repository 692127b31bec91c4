// The phases of a real kernel, on workgroup arrays that nothing else touches. A phase writes the invocations'
// own slots before its first barrier and ends with a barrier, so phases can follow and call one another.
import type { Random } from '@lanewise/oracles';
import { converge } from './cooperation.js';
import { type Part, text } from './fragment.js';
import { freshName } from './names.js';
import type { Scope, StatementForms } from './scope.js';
import { U32 } from './types.js';

const TILES = ['tileA', 'tileB', 'tileC'];

export function tileDeclarations(random: Random, lanes: number): string[] {
  const length = random.pick([lanes, 2 * lanes, 1024]);
  return TILES.map((name) => `var<workgroup> ${name}: array<u32, ${length}>;`);
}

/** Fills all of a tile, some of it, or none, which leaves its zeros or an earlier phase's values. */
function fill(scope: Scope, slot: string): Part {
  switch (scope.random.below(7)) {
    case 0:
      return '';
    case 1:
      return `${slot} = 0u;\n`;
    case 2:
      return text`${slot} += ${scope.value(U32)};\n`;
    case 3:
      return text`if lane != ${scope.random.below(3)}u {\n${slot} = ${scope.under(false).value(U32)};\n}\n`;
    default:
      return text`${slot} = ${scope.value(U32)};\n`;
  }
}

function phase(
  middle: (scope: Scope, tile: string, lane: string) => Part,
): (scope: Scope) => Part | undefined {
  return (scope) => {
    if (!converge(scope)) return undefined;
    const { random, features } = scope;
    const tile = random.pick(TILES);
    const lane = scope.routine.name === 'main' && random.chance(0.8) ? 'index' : 'lane';
    const read = random.pick([
      '0',
      `${features.lanes - 1}u - ${lane}`,
      `(${lane} + 1u) % ${features.lanes}u`,
    ]);
    return text`${fill(scope, `${tile}[${lane}]`)}workgroupBarrier();
${middle(scope, tile, lane)}seen = seen * 31u + ${tile}[${read}];
workgroupBarrier();`;
  };
}

/** A tree of steps with a barrier after each. The operators do not commute, so a changed schedule shows. */
function tree(scope: Scope, tile: string, lane: string): Part {
  const { random, features } = scope;
  const stride = freshName(scope.shared, 'stride');
  const combine = (to: string, from: string): string =>
    random.pick([
      `${tile}[${to}] += ${tile}[${from}];`,
      `${tile}[${to}] = ${tile}[${to}] * 3u - ${tile}[${from}];`,
    ]);
  const halving = `for (var ${stride} = ${features.lanes >> 1}u; ${stride} > 0u; ${stride} >>= 1u) {\n`;
  const doubling = `for (var ${stride} = 1u; ${stride} < ${features.lanes}u; ${stride} *= 2u) {\n`;
  const pair = `2u * ${stride} * ${lane}`;
  const step = random.pick([
    `${halving}if ${lane} < ${stride} {\n${combine(lane, `${lane} + ${stride}`)}\n}`,
    `${doubling}if ${lane} % (2u * ${stride}) == 0u {\n${combine(lane, `${lane} + ${stride}`)}\n}`,
    `${doubling}if ${lane} < ${features.lanes >> 1}u / ${stride} {\n${combine(pair, `${pair} + ${stride}`)}\n}`,
    `${doubling}var left = 0u;\nif ${lane} >= ${stride} {\nleft = ${tile}[${lane} - ${stride}];\n}\nworkgroupBarrier();\n${tile}[${lane}] += left;`,
  ]);
  scope.routine.cost += scope.rules.repeats * 12;
  return `${step}\n${random.pick(['', '', `seen += ${stride};\n`])}workgroupBarrier();\n}\n`;
}

export const tileStatements: StatementForms = {
  passAround: [6, phase(() => '')],
  reduce: [5, phase(tree)],
};
