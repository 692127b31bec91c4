import fc from 'fast-check';

/**
 * Compute shaders that do little but move values through memory. Every index is in range, nothing races and
 * no pointer aliases, but a barrier may stand where WGSL's uniformity rules refuse it.
 */
export const memoryPrograms = fc
  .array(fc.nat(9999), { minLength: 150, maxLength: 400 })
  .map((choices) => new Writer(choices).program());

export const WORDS = 32;

class Writer {
  #next = 0;
  #names = 0;
  #indices: string[] = [];
  #lets: string[] = [];
  #helpers = 0;
  #inHelper = false;
  #inLoop = false;
  /** A few kinds of place, so that accesses meet often. */
  #kinds: number[] = [];

  constructor(readonly choices: number[]) {}

  below(limit: number) {
    return (this.choices[this.#next++] ?? 0) % limit;
  }

  pick<T>(...items: T[]) {
    return items[this.below(items.length)];
  }

  index() {
    const i = this.pick(...this.#indices);
    return this.pick('0', '1', '2', i, i, `${i} + 1u`);
  }

  /** A reference to a `u32`. */
  place(): string {
    const lane = () => this.pick('.x', '.y', `[${this.pick(...this.#indices)} % 2u]`);
    switch (this.pick(...this.#kinds)) {
      case 0:
        return `io[${this.index()}]`;
      case 1:
        return `list[${this.index()}]`;
      case 2:
        return `local.items[${this.index()}]`;
      case 3:
        return `local.pair${lane()}`;
      case 4:
        return this.pick('state.n', `state.pair${lane()}`, `state.items[${this.index()}]`);
      case 5:
        return this.pick('a', 'b');
      case 6:
        return `tile[${this.index()}]`;
      case 7:
        return this.#inHelper ? `(*p)${lane()}` : `pair${lane()}`;
      default:
        return `grid[${this.index()}][${this.index()}]`;
    }
  }

  value(): string {
    const kind = this.below(8);
    if (kind < 2) return this.pick('0u', '1u', '7u');
    if (kind < 4) return this.pick(...this.#lets);
    return kind < 7 ? this.place() : `${this.place()} * 3u + ${this.pick(...this.#lets)}`;
  }

  condition() {
    return `(${this.value()}) % 2u == ${this.pick('0u', '1u')}`;
  }

  block(depth: number, count = 1 + this.below(4)): string {
    const lets = this.#lets.length;
    const indices = this.#indices.length;
    const statements = Array.from({ length: count }, () => this.statement(depth));
    this.#lets.length = lets;
    this.#indices.length = indices;
    return statements.join('\n');
  }

  loop(depth: number) {
    const i = `i${this.#names++}`;
    const outer = this.#inLoop;
    this.#inLoop = true;
    this.#indices.push(i);
    const body = this.block(depth + 1);
    this.#indices.pop();
    this.#inLoop = outer;
    return `for (var n${i} = 0u; n${i} < 3u; n${i}++) {\nlet ${i} = n${i};\n${body}\n}`;
  }

  declare(names: string[], value: string) {
    const name = `v${this.#names++}`;
    names.push(name);
    return `let ${name} = ${value};`;
  }

  statement(depth: number): string {
    const pair = () => this.pick('local.pair', 'state.pair', this.#inHelper ? '*p' : 'pair');
    switch (this.below(depth < 3 ? 20 : 15)) {
      case 6:
      case 7:
        return this.declare(this.#lets, this.value());
      case 8:
        return this.declare(this.#indices, `(${this.value()}) % 3u`);
      case 9:
        return `${pair()} = ${this.pick(pair(), 'vec2u()', `vec2(${this.value()}, ${this.value()})`)};`;
      case 10:
        return this.pick(
          'local = state;',
          'state = local;',
          'local = S();',
          'list = local.items;',
          `grid[${this.index()}] = list;`,
        );
      case 11:
        if (this.#helpers === 0) return '';
        return `f${this.below(this.#helpers)}(&${this.pick('local.pair', 'pair')}, ${this.value()});`;
      case 12:
        return `io[${8 + this.below(WORDS - 8)}] += ${this.value()};`;
      case 13:
        return `if ${this.condition()} { ${this.#inLoop ? this.pick('break', 'continue') : 'return'}; }`;
      case 14:
        return this.pick(
          '',
          '',
          'workgroupBarrier();',
          'atomicAdd(&count, 2u);',
          `${this.place()} = atomicAdd(&count, 1u);`,
        );
      case 15:
      case 16:
        return `if ${this.condition()} {\n${this.block(depth + 1)}\n}`;
      case 17:
        return `if ${this.condition()} {\n${this.block(depth + 1)}\n} else {\n${this.block(depth + 1)}\n}`;
      case 18:
      case 19:
        return this.loop(depth);
      default:
        return `${this.place()} = ${this.value()};`;
    }
  }

  body(count: number) {
    this.#indices = ['k'];
    this.#lets = ['seed'];
    const locals =
      'let k = seed % 3u; var local: S; var pair = vec2(seed, 2u); var grid: array<array<u32, 4>, 4>;';
    return `${locals}\n${this.block(0, count)}\nio[7] += ${this.place()} + 5u * ${this.place()};`;
  }

  program() {
    this.#kinds = Array.from({ length: 1 + this.below(4) }, () => this.below(9));
    const functions: string[] = [];
    this.#inHelper = true;
    for (const count = this.below(3); this.#helpers < count; this.#helpers++)
      functions.push(
        `fn f${this.#helpers}(p: ptr<function, vec2u>, seed: u32) {\n${this.body(1 + this.below(4))}\n}`,
      );
    this.#inHelper = false;
    return `struct S { n: u32, pair: vec2u, items: array<u32, 4> }
@group(0) @binding(0) var<storage, read_write> io: array<u32>;
var<private> a: u32;
var<private> b = 7u;
var<private> list = array(1u, 0u, 7u, 4u);
var<private> state: S;
var<workgroup> tile: array<u32, 4>;
var<workgroup> count: atomic<u32>;
${functions.join('\n')}
@compute @workgroup_size(1) fn main(@builtin(num_workgroups) groups: vec3u) {
let seed = groups.x;
${this.body(4 + this.below(10))}
}`;
  }
}
