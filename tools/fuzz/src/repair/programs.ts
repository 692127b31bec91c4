/** Random kernels in which uniform and varying values share composites, memory and control flow. They all end. */
import { Random } from '@lanewise/oracles';

export const LANES = 8;
export const GROUPS = 2;

const DECLARATIONS = `struct Pair { a: u32, b: u32 }
struct Ids { @builtin(global_invocation_id) gid: vec3u, @builtin(workgroup_id) wid: vec3u, @builtin(local_invocation_id) local: vec3u }
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage, read_write> settings: array<u32, 4>;
@group(0) @binding(2) var<uniform> u: vec4u;
var<workgroup> tile: array<u32, ${LANES}>;
var<workgroup> count: u32;
var<private> kept: Pair;`;

const LOCALS =
  'var x = 0u; var y = lane; var v = vec3(1u, lane, 2u); var s = Pair(1u, lane); var pairs: array<Pair, 3>; var rows: array<vec2u, 2>;';
const PLACES = [
  'x',
  'y',
  'v.x',
  'v.y',
  'v.z',
  's.a',
  's.b',
  'kept.a',
  'kept.b',
  'pairs[1].a',
  'pairs[u.x % 3u].a',
  'pairs[u.y % 3u].b',
  'rows[u.z & 1u].x',
  'rows[0].y',
];
/** Its result shows whether every invocation met at its barriers. */
const STEP = `tile[lane] += lane + 1u; workgroupBarrier(); out[slot] = out[slot] * 3u + tile[${LANES - 1}u - lane]; workgroupBarrier();`;
const MAX_DEPTH = 3;

interface Scope {
  readonly depth: number;
  readonly exits: readonly string[];
  readonly isMain: boolean;
}

class Generator {
  readonly #random: Random;
  #counters = 0;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  #value({ isMain }: Scope): string {
    const random = this.#random;
    const roll = random.below(100);
    if (roll < 30)
      return random.pick(['u.x', 'u.y', 'u.z', 'u.w', '1u', '2u', 'settings[1]', 'settings[u.x & 3u]']);
    if (roll < 40) return isMain ? random.pick(['ids.gid.y', 'ids.wid.x', 'ids.local.z', 'ids.gid.z']) : 'n';
    if (roll < 50) return 'lane';
    if (roll < 88) return random.pick(PLACES);
    return `(${random.pick(PLACES)} ${random.pick(['+', '^', '*'])} ${random.pick(PLACES)})`;
  }

  #test(scope: Scope): string {
    const random = this.#random;
    if (random.chance(0.12))
      return `(${this.#test(scope)} ${random.pick(['&&', '||'])} ${this.#test(scope)})`;
    return `${this.#value(scope)} ${random.pick(['>', '<', '!='])} ${random.between(1, 3)}u`;
  }

  #block(scope: Scope): string {
    const random = this.#random;
    const inner = { ...scope, depth: scope.depth + 1 };
    const statements = Array.from({ length: random.between(1, 3) }, () => this.#statement(inner));
    if (scope.exits.length > 0 && random.chance(0.2))
      statements.push(`if ${this.#test(scope)} { ${random.pick(scope.exits)}; }`);
    return `{ ${statements.join(' ')} }`;
  }

  #assignment(scope: Scope): string {
    const random = this.#random;
    const value = (): string => this.#value(scope);
    const forms = [
      () => `${random.pick(PLACES)} = ${value()};`,
      () => `${random.pick(PLACES)} += ${value()};`,
      () => `v = vec3(${value()}, ${value()}, v.x);`,
      () => `v = ${random.pick(['v.zyx', 'v * 2u', 'max(v, vec3(2u))'])};`,
      () => `${random.pick(['s', 'kept', 'pairs[u.w % 3u]'])} = Pair(${value()}, ${value()});`,
      () => `s = ${random.pick(['kept', 'pairs[2]', 'pairs[u.y % 3u]'])};`,
      () => `for (var k = 0u; k < 3u; k++) { pairs[k].b += lane; }`,
      () => `if lane > 2u { s = Pair(u.y + 1u, lane); } else { s = Pair(u.y + 1u, ${value()}); }`,
      () => (scope.isMain ? `s = helper(lane, ${value()}, slot, &x);` : `*p += ${value()};`),
      () => `out[slot] += ${value()};`,
    ];
    return random.pick(forms)();
  }

  #statement(scope: Scope): string {
    const random = this.#random;
    const roll = random.below(scope.depth < MAX_DEPTH ? 100 : 62);
    if (roll < 46) return this.#assignment(scope);
    if (roll < 58) return STEP;
    if (roll < 62)
      return `if lane == 0u { count = ${this.#value(scope)}; } workgroupBarrier(); ${random.pick(PLACES)} = count; workgroupBarrier();`;
    if (roll < 76) return `if ${this.#test(scope)} ${this.#block(scope)}`;
    if (roll < 82) return `if ${this.#test(scope)} ${this.#block(scope)} else ${this.#block(scope)}`;
    if (roll < 87) {
      const inner = { ...scope, exits: [...scope.exits, 'break'] };
      return `switch ${this.#value(scope)} { case 1u ${this.#block(inner)} default ${this.#block(inner)} }`;
    }
    const i = `i${this.#counters++}`;
    const body = this.#block({ ...scope, exits: [...scope.exits, 'break', 'continue', 'continue'] });
    return `for (var ${i} = 0u; ${i} < min(${this.#value(scope)}, 3u); ${i}++) ${body}`;
  }

  program(): string {
    const random = this.#random;
    const body = (scope: Scope, most: number): string =>
      Array.from({ length: random.between(1, most) }, () => this.#statement(scope)).join('\n  ');
    const helper = { depth: 2, exits: ['return Pair(n, x)'], isMain: false };
    const main = { depth: 0, exits: ['return'], isMain: true };
    return `${DECLARATIONS}
fn helper(lane: u32, n: u32, slot: u32, p: ptr<function, u32>) -> Pair {
  ${LOCALS}
  ${body(helper, 2)}
  return Pair(${this.#value(helper)}, ${this.#value(helper)});
}
@compute @workgroup_size(${LANES}) fn main(ids: Ids, @builtin(local_invocation_index) lane: u32) {
  let slot = ids.wid.x * ${LANES}u + lane;
  ${LOCALS}
  ${body(main, 5)}
  if ${this.#test(main)} { ${STEP} }
  out[slot] += x + y + v.y + s.b + pairs[0].b;
}`;
  }
}

export const mixedProgram = (seed: number): string => new Generator(seed).program();
