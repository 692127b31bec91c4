import type { Random } from '@lanewise/oracles';

// Real shaders have simple control flow, and an edit seldom turns on the finer uniformity rules.
// These small programs are little else: exits, loops, pointers, partial writes, calls and filters.

const PRELUDE = `enable subgroups;
@group(0) @binding(0) var<uniform> u: vec2i;
@group(0) @binding(1) var<storage, read_write> rw: vec2i;
@group(0) @binding(2) var<storage> ro: vec2i;
var<workgroup> wg: vec2i;
var<private> pv: vec2i;
`;

/** The exits that are legal at a statement. */
interface Exits {
  readonly break: boolean;
  readonly continue: boolean;
  readonly return: boolean;
}

interface Helper {
  readonly name: string;
  readonly space: 'function' | 'private' | 'uniform';
}

class FlowWriter {
  readonly #random: Random;
  readonly #isCompute: boolean;
  readonly #helpers: Helper[] = [];
  #variables: string[] = [];
  #uniform: string[] = [];
  #varying: string[] = [];
  #returned = '';
  #names = 0;

  constructor(random: Random) {
    this.#random = random;
    this.#isCompute = random.chance(0.7);
  }

  program(): string {
    const random = this.#random;
    const helpers = Array.from({ length: random.below(3) }, (_, i) => this.#helper(`f${i}`));
    this.#variables = ['a', 'b', 'c'];
    this.#returned = '';
    this.#uniform = ['u', 'ro', 'vec2(1)'];
    this.#varying = ['rw', 'pv', 'vec2i(id.xy)', 'subgroupAdd(a)', 'subgroupExclusiveAdd(u)'];
    let header = '@fragment fn main(@builtin(position) id: vec4f)';
    if (this.#isCompute) {
      this.#uniform.push('vec2i(group.xy)');
      this.#varying.push('wg', 'vec2(i32(sub))', 'workgroupUniformLoad(&wg)');
      header = `@compute @workgroup_size(8) fn main(@builtin(local_invocation_id) id: vec3u,
  @builtin(workgroup_id) group: vec3u, @builtin(subgroup_id) sub: u32)`;
    }
    const body = this.#statements(3, { break: false, continue: false, return: true }, 4);
    const probe = `if ${this.#random.pick(this.#variables)}.x > 0 { ${this.#collective()} }`;
    return `${PRELUDE}${helpers.join('')}${header} {\nvar a = u; var b: vec2i; var c = ro;\n${body}\n${probe}\n}\n`;
  }

  #helper(name: string): string {
    const space = this.#random.pick(['function', 'function', 'function', 'private', 'uniform'] as const);
    this.#variables = space === 'uniform' ? ['a', '(*q)'] : ['a', '(*q)', '(*p)'];
    this.#uniform = ['u', 'v', '(*p)'];
    this.#varying = ['rw'];
    this.#returned = 'a';
    const body = this.#statements(2, { break: false, continue: false, return: true }, 3);
    const text = `fn ${name}(v: vec2i, p: ptr<${space}, vec2i>, q: ptr<function, vec2i>) -> vec2i {
var a: vec2i;\n${body}\nreturn ${this.#value()};\n}\n`;
    this.#helpers.push({ name, space });
    return text;
  }

  #value(): string {
    const random = this.#random;
    const roll = random.fraction();
    if (roll < 0.13) return random.pick(this.#varying);
    if (roll < 0.45) return random.pick(this.#uniform);
    if (roll < 0.55) return `(${this.#value()} + ${this.#value()})`;
    if (roll < 0.67 && this.#helpers.length > 0) return this.#call();
    return random.pick(this.#variables);
  }

  #call(): string {
    const { name, space } = this.#random.pick(this.#helpers);
    const [first, second] = this.#random.shuffled(this.#variables);
    const pointer = space === 'function' ? first : space === 'private' ? 'pv' : 'u';
    return `${name}(${this.#value()}, &${pointer}, &${second})`;
  }

  #condition(): string {
    const test = (): string => `(${this.#value()}.x > 0)`;
    const random = this.#random;
    return random.chance(0.15)
      ? `${random.chance(0.2) ? 'true' : test()} ${random.pick(['&&', '||'])} ${test()}`
      : test();
  }

  #collective(): string {
    const random = this.#random;
    if (random.chance(0.3))
      return random.chance(0.5)
        ? '_ = subgroupElect();'
        : `_ = subgroupShuffleXor(1, u32(${this.#value()}.y));`;
    return this.#isCompute ? 'workgroupBarrier();' : '_ = dpdx(1.0);';
  }

  #statements(depth: number, exits: Exits, most: number): string {
    return Array.from({ length: this.#random.between(0, most) }, () => this.#statement(depth, exits)).join(
      '\n',
    );
  }

  #block(depth: number, exits: Exits, tail: () => string = () => ''): string {
    const { length } = this.#variables;
    const text = `{\n${this.#statements(depth - 1, exits, 3)}\n${tail()}}`;
    this.#variables.length = length;
    return text;
  }

  #assignment(): string {
    const random = this.#random;
    const target = random.pick(this.#variables);
    const forms = [
      'T = V',
      'T = V',
      'T = V',
      'T += V',
      'T.x = V.y',
      'T[V.x] = 1',
      'T.yx = V',
      'T.yx.x = 1',
      'T.y++',
    ];
    return random.pick(forms).replace('T', target).replace('V', this.#value());
  }

  #statement(depth: number, exits: Exits): string {
    const random = this.#random;
    const roll = random.fraction();
    if (roll < 0.35 && depth > 0) return this.#compound(depth, exits);
    if (roll < 0.5) {
      const legal = (['break', 'continue', 'return'] as const).filter((exit) => exits[exit]);
      const exit = legal.length > 0 ? random.pick(legal) : '';
      return exit === 'return' ? `return ${this.#returned};` : `${exit};`;
    }
    if (roll < 0.56) return this.#collective();
    if (roll < 0.64 && this.#helpers.length > 0) return `${this.#call()};`;
    if (roll > 0.74) return `${this.#assignment()};`;
    const name = `n${this.#names++}`;
    const isPointer = random.chance(0.5);
    const text = isPointer
      ? `let ${name} = &${random.pick(this.#variables)};`
      : `var ${name}: vec2i = ${this.#value()};`;
    this.#variables.push(isPointer ? `(*${name})` : name);
    return text;
  }

  #compound(depth: number, exits: Exits): string {
    const random = this.#random;
    const rule = random.pick(['derivative', 'subgroup']);
    const filter = random.chance(0.08)
      ? `@diagnostic(${random.pick(['off', 'warning', 'info', 'error'])}, ${rule}_uniformity) `
      : '';
    const inLoop = { ...exits, break: true, continue: true };
    const inCase = { ...exits, break: true };
    const continuing = (): string => {
      const breakIf = (): string => (random.chance(0.8) ? `break if ${this.#condition()};` : '');
      return `continuing ${this.#block(depth - 1, { break: false, continue: false, return: false }, breakIf)}`;
    };
    const forms = [
      () => `if ${this.#condition()} ${this.#block(depth, exits)}`,
      () => `if ${this.#condition()} ${this.#block(depth, exits)}`,
      () => `if ${this.#condition()} ${this.#block(depth, exits)} else ${this.#block(depth, exits)}`,
      () =>
        `if ${this.#condition()} ${this.#block(depth, exits)} else if ${this.#condition()} ${this.#block(depth, exits)}`,
      () =>
        `switch ${this.#value()}.x { case 0 ${this.#block(depth, inCase)} default ${this.#block(depth, inCase)} }`,
      () => `while ${this.#condition()} ${this.#block(depth, inLoop)}`,
      () =>
        `for (; ${this.#condition()}; ${random.chance(0.7) ? this.#assignment() : ''}) ${this.#block(depth, inLoop)}`,
      () =>
        `for (;; ${random.chance(0.5) ? this.#assignment() : ''}) ${this.#block(depth, inLoop, () => 'break;')}`,
      () =>
        `loop ${this.#block(depth, inLoop, () => (random.chance(0.5) ? 'break;' : `if ${this.#condition()} { break; }`))}`,
      () => `loop ${this.#block(depth, inLoop, continuing)}`,
      () => this.#block(depth, exits),
    ];
    return filter + random.pick(forms)();
  }
}

/** A small shader whose verdict is mostly a matter of the uniformity rules. */
export const flowProgram = (random: Random): string => new FlowWriter(random).program();
