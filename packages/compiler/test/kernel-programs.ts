import { Random } from '@lanewise/oracles';

export const WORDS = 64;

const BINDINGS = `
@group(0) @binding(0) var<storage, read_write> out: array<u32, ${WORDS}>;
@group(0) @binding(1) var<storage, read> given: array<u32, ${WORDS}>;`;

/** Loops of every form, with counters near the ends of their types. Each ends, and nothing races. */
export function loopProgram(seed: number) {
  return new LoopWriter(new Random(seed)).program();
}

class LoopWriter {
  #names = 0;
  #values = ['lane', 'given[0]', 'given[1]'];
  #depth = 0;
  #mayLeave = false;
  /** Whether control flow and every counter are uniform, so that a barrier may stand here. */
  readonly #isUniform: boolean;

  constructor(readonly random: Random) {
    this.#isUniform = random.chance(0.25);
    if (this.#isUniform) this.#values.shift();
  }

  pick<T>(...items: T[]) {
    return this.random.pick(items);
  }

  program() {
    const body = `${this.loop()}\n${this.statements()}`;
    return `${BINDINGS}
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) {
var a = 1u; var b = 2u; var row: array<u32, 4>;
${body}
out[lane * 16u + 15u] = a * 31u + b + row[0] + 3u * row[1] + 5u * row[2] + 7u * row[3];
}`;
  }

  value(depth = 2): string {
    const { random } = this;
    if (depth === 0 || random.chance(0.3))
      return random.chance(0.2) ? this.pick('a', 'b') : random.pickRecent(this.#values);
    const [x, y, k] = [this.value(depth - 1), this.value(depth - 1), this.pick(1, 2, 3, 4, 7, 8, 16)];
    return this.pick(
      `(${x} ${this.pick(...'+-*&|^/%')} ${y})`,
      `(${x} ${this.pick(...'+-*&/%', '<<', '>>')} ${k}u)`,
      `u32((i32(${x}) - ${this.pick(0, 0, 3)}) ${this.pick(...'/%&*')} ${k})`,
      `u32(${this.pick('abs', '-', '~')}(i32(${x}) - ${k}))`,
      `${this.pick('min', 'max')}(${x}, ${k}u)`,
      `clamp(${x}, ${k}u, ${k + 4}u)`,
      `given[${x} & 63u]`,
      `row[${this.pick(`${x} % 4u`, `clamp(${x}, 0u, 3u)`)}]`,
    );
  }

  condition(): string {
    const left = this.random.chance(0.5) ? this.random.pickRecent(this.#values) : this.value(1);
    const right = this.random.chance(0.6) ? `${this.random.below(9)}u` : this.random.pick(this.#values);
    const test = `${left} ${this.pick('<', '<=', '>', '>=', '==', '!=')} ${right}`;
    return this.random.chance(0.2) ? `(${test}) ${this.pick('&&', '||')} (${this.condition()})` : test;
  }

  statements() {
    return Array.from({ length: this.random.between(1, 3) }, () => this.statement()).join('\n');
  }

  statement(): string {
    const { random } = this;
    const mine = `out[lane * 16u + ${this.pick('0u', '1u', 'given[1] % 4u', `${this.value(0)} % 4u`)}]`;
    const kind = random.below(this.#depth > 3 ? 5 : 10);
    if (kind === 0) return `a = a * 3u + ${this.value()};`;
    if (kind === 1)
      return this.pick(`{ let t = a; a = b; b = t + ${this.value()}; }`, `b = ${this.value()};`);
    if (kind === 2) return `row[${this.value(0)} % 4u] += ${this.value()};`;
    if (kind === 3) return `${mine} ${this.pick('+=', '+=', '=')} ${this.value()};`;
    if (kind === 4) return this.#isUniform ? 'storageBarrier();' : `b += ${mine};`;
    if (kind < 7 && this.#mayLeave)
      return `if ${this.condition()} { ${this.pick('', `b = ${this.value(1)};`)} ${this.pick('break', 'break', 'continue', 'continue', 'return')}; }`;
    if (kind > 7) return this.loop();
    this.#depth++;
    const [first, second] = [this.statements(), this.statements()];
    this.#depth--;
    return this.pick(
      `if ${this.condition()} { ${first} }`,
      `if ${this.condition()} { ${first} } else { ${second} }`,
      `switch ${this.value(0)} { case 1u, 2u { ${first} } default { ${second} } }`,
    );
  }

  /** The start, test and step of a counter. */
  counting(i: string, type: string) {
    const { random } = this;
    const some = (most: number) =>
      this.pick(`${type}(${random.below(most)})`, `${type}(${random.pick(this.#values)} % ${most}u)`);
    if (random.chance(0.2)) {
      return this.pick(
        [some(70), `${i} ${this.pick('>', '!=')} 0`, this.pick(`${i} >>= 1u`, `${i} /= 3`)],
        [`${some(3)} + 1`, `${i} <= ${some(70)}`, this.pick(`${i} <<= 1u`, `${i} *= 3`)],
        [some(5), `u32(${i}) < 5u`, `${i}--`],
        [some(70), `${i} > 1`, `${i} = (${i} - 1) / 2 + 1`],
        [some(5), `${i} < ${type}(given[${random.below(9)}] * 3u)`, `${i} += ${this.pick(2, 5, 16)}`],
        [some(5), `${i} != 6`, `${i}++`],
        [some(5), `${i} < 20`, `${i} += ${some(4)} + 1`],
      );
    }
    const stride = this.pick(1, 1, 1, 2, 3);
    const most = this.#depth > 1 ? 5 : this.pick(4, 9, 48);
    const [low, high] = type === 'u32' ? [0, 2 ** 32 - 1] : [-(2 ** 31), 2 ** 31 - 1];
    const rises = random.chance(0.65);
    const base = this.pick(rises ? 0 : 3, 3, rises ? low : low + 3, high - 50);
    const [near, far] = [`${type}(${base}) + ${some(4)}`, `${type}(${base}) + ${some(most)}`];
    const [start, bound] = rises ? [near, far] : [far, near];
    const [toward, away] = rises ? ['<', '>'] : ['>', '<'];
    const inclusive = this.pick('', '=');
    const test = this.pick(`${i} ${toward}${inclusive} ${bound}`, `${bound} ${away}${inclusive} ${i}`);
    return [start, test, `${i} ${rises ? '+=' : '-='} ${stride}`];
  }

  loop() {
    const i = `i${this.#names++}`;
    const [start, counted, step] = this.counting(i, this.pick('u32', 'i32'));
    const test = this.random.chance(0.1) ? `(${counted}) && (${this.condition()})` : counted;
    const wish = this.pick('', '', '', '', 'unroll', 'unroll 2', 'unroll 3', 'nounroll');
    const hint = wish && `/* lanewise: ${wish} */`;
    const mayLeave = this.#mayLeave;
    this.#values.push(`u32(${i})`);
    this.#depth += 2;
    this.#mayLeave = this.random.chance(0.5);
    const body = this.statements();
    const mayContinue = this.#mayLeave;
    this.#mayLeave = mayLeave;
    this.#depth -= 2;
    this.#values.pop();
    const after = this.pick('', `a += u32(${i});`);
    const tail = this.pick('', 'b ^= kept;');
    return this.pick(
      `${hint} for (var ${i} = ${start}; ${test}; ${step}) { ${body} }`,
      `${hint} for (var ${i} = ${start}; ${test}; ${step}) { ${body} }`,
      `{ var ${i} = ${start}; ${hint} ${mayContinue ? `for (; ${test}; ${step}) { ${body} }` : `while ${test} { ${body} ${step}; }`} ${after} }`,
      `{ var ${i} = ${start}; ${hint} loop { let kept = a + 1u; a ^= 5u; if !(${test}) { break; } ${body} continuing { ${tail} ${step}; } } ${after} }`,
      `{ var ${i} = ${start}; if ${counted} { ${hint} loop { let kept = a; ${body} continuing { ${tail} ${step}; break if !(${test}); } } } ${after} }`,
    );
  }
}

/** Phases of work on workgroup memory, with barriers between most. The caller skips those that race. */
export function workgroupProgram(seed: number) {
  const random = new Random(seed);
  const count = random.pick([8, 8, 12, 16]);
  const isAtomic = random.chance(0.25);
  const index = () =>
    random.pick(['t', 't', 't', '7u - t', 't ^ 1u', `(t + 8u) % ${count}u`, `(t + given[0]) % ${count}u`]);
  let phase = 0;
  const array = () => `w${Math.min(2, Math.floor(phase / 3) + Number(random.chance(0.1)))}`;
  const load = (name: string, at: string) => (isAtomic ? `atomicLoad(&${name}[${at}])` : `${name}[${at}]`);
  const store = (name: string, at: string, value: string) =>
    isAtomic ? `atomicStore(&${name}[${at}], ${value});` : `${name}[${at}] = ${value};`;
  const work = (): string => {
    const name = array();
    const guard = random.pick(['true', 'true', 'true', 't < 4u', 't == 0u', 'given[t] > 20u']);
    const stage = store(
      name,
      't',
      `3u * ${load(name, 't')} + ${load(name, 't + s')} + ${random.pick(['t', 'given[0]', 'sum'])}`,
    );
    return random.pick([
      `if ${guard} { ${store(name, index(), 'sum + t')} }`,
      `if ${guard} { ${store(name, index(), random.pick(['0u', 'sum']))} }`,
      `if ${guard} { sum = sum * 5u + ${load(name, index())}; }`,
      `sum = sum * 5u + ${load(name, random.pick([index(), '0u']))};`,
      `for (var s = 4u; s > 0u; s >>= 1u) { if t < s { ${stage} } workgroupBarrier(); }`,
      `for (var n = 0u; n < given[1] % 3u; n++) { ${store(name, index(), random.pick(['0u', 'sum']))} workgroupBarrier(); sum += ${load(array(), index())}; workgroupBarrier(); }`,
      `if given[2] > 20u { workgroupBarrier(); sum += ${load(name, index())}; }`,
    ]);
  };
  const phases: string[] = [];
  // Atomics do not race, so only a barrier after each phase gives them one outcome.
  for (; phase < 9; phase++)
    phases.push(`${work()} ${isAtomic || random.chance(0.9) ? 'workgroupBarrier();' : ''}`);
  const [input, lane] = random.pick([
    ['@builtin(local_invocation_index) id: u32', 'id'],
    ['@builtin(local_invocation_id) id: vec3u', 'id.y * 4u + id.x'],
    ['@builtin(global_invocation_id) id: vec3u', 'id.y * 4u + id.x'],
  ]);
  return `${BINDINGS}
${[0, 1, 2].map((n) => `var<workgroup> w${n}: array<${isAtomic ? 'atomic<u32>' : 'u32'}, ${count}>;`).join('\n')}
@compute @workgroup_size(4, 2) fn main(${input}) {
let t = ${lane}; var sum = given[t];
${phases.join('\n')}
out[t] = sum;
}`;
}
