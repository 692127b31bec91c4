// Random programs that lean on WGSL's uniformity rules as hard as they may. They are compiled, never run.

import { Random } from '@lanewise/oracles';
import { check } from '../src/index.js';
import { IO } from './shaders.js';

const DECLARATIONS = `struct S { a: u32, b: u32 } ${IO} @group(0) @binding(1) var<uniform> u: vec4u;`;
const LOCALS = 'var x = 0u; var y = lane; var a = array(0u, 1u); var v = vec2u(); var s: S;';
const PARAMETERS = 'p: ptr<function, u32>, q: ptr<function, array<u32, 2>>, lane: u32, n: u32';
const MAX_DEPTH = 4;

/** A statement is a list of text and blocks. A probe is a barrier, left blank unless the rules allow it there. */
const statement = (...parts) => ({ parts });
const probe = (subject) => ({ parts: [''], probe: `if ${subject} > 1 { workgroupBarrier(); }` });

const textOf = (block) =>
  block
    .flatMap(({ parts }) => parts.map((part) => (typeof part === 'string' ? part : textOf(part))))
    .join(' ');

const within = (block) => block.flatMap((one) => [one, ...one.parts.filter(Array.isArray).flatMap(within)]);

class Generator {
  #random;
  #counters = 0;

  constructor(seed) {
    this.#random = new Random(seed);
  }

  below(limit) {
    return this.#random.below(limit);
  }

  pick(...choices) {
    return choices[this.below(choices.length)];
  }

  uniform() {
    return this.pick('u.x', 'u.y', 'u.z', 'u.w', '0u', '1u', '2u', 'u.x + 1');
  }

  read({ scalars, arrays }) {
    const array = this.pick(...arrays);
    return this.pick(...scalars, ...scalars, `${array}[u.x]`, `${array}[0]`, 'v.x', 'v.y', 's.a', 's.b');
  }

  value(scope) {
    const roll = this.below(100);
    if (roll < 55) return this.uniform();
    if (roll < 75) return this.pick('lane', 'io[1]');
    return roll < 90 ? this.read(scope) : `${this.read(scope)} + ${this.uniform()}`;
  }

  condition(scope) {
    const roll = this.below(100);
    if (roll < 45) return `u.${this.pick(...'xyzw')} > ${this.below(5)}`;
    if (roll < 62) return `lane > ${this.below(3)}`;
    if (roll < 78) return this.pick('true', 'false');
    if (roll < 90) return `${this.read(scope)} > 0`;
    return `(${this.condition(scope)} ${this.pick('&&', '||')} ${this.condition(scope)})`;
  }

  block(scope, depth) {
    const block = Array.from({ length: 1 + this.below(3) }, () => this.statement(scope, depth));
    if (scope.exits.length > 0 && this.below(100) < 55)
      block.push(this.exit(scope, this.pick(...scope.exits)));
    return block;
  }

  exit(scope, keyword) {
    return statement(
      keyword === 'return' && scope.hasResult ? `return ${this.value(scope)};` : `${keyword};`,
    );
  }

  /** A block that only returns leave, often with a new value behind a pointer. */
  ending(scope, depth) {
    const start = Array.from({ length: this.below(2) }, () => this.statement(scope, depth + 1));
    const arm = () => this.ending(scope, depth + 1);
    const roll = depth < 3 ? this.below(7) : 6;
    if (roll === 0)
      return [...start, statement(`if ${this.condition(scope)} {`, arm(), '} else {', arm(), '}')];
    if (roll === 1) return [...start, statement(`if ${this.condition(scope)} {`, arm(), '}'), ...arm()];
    if (roll === 2) return [...start, statement('if true {', arm(), '}'), ...arm()];
    if (roll === 3)
      return [
        ...start,
        statement(`switch ${this.value(scope)} { case 1 {`, arm(), '} default {', arm(), '} }'),
      ];
    if (roll === 4) return [statement('loop {', start, `if ${this.condition(scope)} {`, arm(), '} }')];
    const assignment = statement(
      this.pick('*p = u.x;', '*p = 1;', '*q = array(1, u.y); *p = 2;', depth ? '*p = 3;' : ''),
    );
    return [...start, assignment, this.exit(scope, 'return')];
  }

  statement(scope, depth) {
    const roll = this.below(depth < MAX_DEPTH ? 100 : 62);
    const scalar = this.pick(...scope.scalars);
    const array = this.pick(...scope.arrays);
    const value = this.value(scope);
    if (roll < 17) return statement(`${scalar} = ${value};`);
    if (roll < 20) return statement(`${scalar} += ${value};`);
    if (roll < 25) return statement(`${array} = array(${value}, ${this.uniform()});`);
    if (roll < 29) return statement(`${array}[${this.pick('u.y', 0, 1)}] = ${value};`);
    if (roll < 33)
      return statement(
        this.pick(`v = vec2(${value});`, `v.x = ${value};`, `s = S(${value}, 1);`, `s.a = ${value};`),
      );
    if (roll < 41) return statement(`io[lane] += ${this.read(scope)};`);
    if (roll < 55) return scope.hasProbes ? probe(this.read(scope)) : statement('io[lane + 1]++;');
    if (roll < 62) return statement(scope.calls ? this.call(scope) : 'io[lane + 2]++;');
    const arm = () => this.block(scope, depth + 1);
    if (roll < 74) return statement(`if ${this.condition(scope)} {`, arm(), '}');
    if (roll < 81) return statement(`if ${this.condition(scope)} {`, arm(), '} else {', arm(), '}');
    if (roll >= 88) return this.loop(scope, depth + 1);
    const clause = () => this.block({ ...scope, exits: [...scope.exits, 'break', 'break'] }, depth + 1);
    return statement(
      `switch ${value} {`,
      ...(roll < 85 ? ['case 1 {', clause(), '}'] : []),
      'default {',
      clause(),
      '} }',
    );
  }

  call(scope) {
    const target = this.pick('x = ', 'y = ', '');
    return `${target}f(&${this.pick('x', 'y', 'y', 's.a')}, &a, ${this.pick('lane', 'u.x')}, ${this.value(scope)});`;
  }

  loop(scope, depth) {
    const inner = { ...scope, exits: [...scope.exits, 'break', 'break', 'continue'] };
    const body = this.block(inner, depth);
    const i = `i${this.#counters++}`;
    const bound = this.pick('2', '3', '200', 'u.x', '(u.x & 255)');
    switch (this.below(6)) {
      case 0:
        return statement(`for (var ${i} = 0u; ${i} < ${bound}; ${i} += ${this.pick(1, 1, 2)}) {`, body, '}');
      case 1:
        return statement(`while ${this.condition(scope)} {`, body, '}');
      case 2:
        return statement(this.pick('loop {', 'for (;;) {'), body, '}');
      case 3:
        return statement('loop {', body, 'break; }');
      case 4: {
        const continuing = this.block({ ...scope, exits: [] }, MAX_DEPTH);
        return statement(
          'loop {',
          body,
          'continuing {',
          continuing,
          `break if ${this.condition(scope)}; } }`,
        );
      }
      default: {
        const test = `if ${i} >= ${bound} { break; }`;
        return statement(`for (var ${i} = 0u; ; ${i}++) {`, this.block(inner, MAX_DEPTH), test, body, '}');
      }
    }
  }
}

/** A valid program: the blocks of a helper and of an entry point, and a way to write them as they then are. */
export function uniformProgram(seed) {
  const generator = new Generator(Math.imul(seed, 7919));
  for (;;) {
    const inHelper = {
      scalars: ['x', 'y', '*p', '*p'],
      arrays: ['a', '(*q)'],
      exits: ['return'],
      hasResult: true,
      hasProbes: seed % 2 === 0,
    };
    const inMain = {
      scalars: ['x', 'y'],
      arrays: ['a'],
      exits: seed % 4 ? [] : ['return'],
      calls: true,
      hasProbes: true,
    };
    const some = (scope, most) =>
      Array.from({ length: generator.below(most + 1) }, () => generator.statement(scope, 1));
    const helper = [
      ...some(inHelper, generator.pick(1, 5)),
      ...generator.ending(inHelper, generator.pick(0, 3)),
    ];
    const main = [
      ...some(inMain, 3),
      statement('x = f(&y, &a, lane, u.w);'),
      ...(seed % 3 ? [statement('y = lane; v.x = f(&y, &a, lane, 1);')] : []),
      ...['x', 'y', 'a[u.x]', 'v.x', 's.a'].map(probe),
    ];
    const write = () => ({
      library: `${DECLARATIONS}\nfn f(${PARAMETERS}) -> u32 { ${LOCALS} ${textOf(helper)} }\n`,
      main: `@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) { ${LOCALS} ${textOf(main)} }`,
    });
    const isValid = () => check(Object.values(write()).join('')).ok;
    if (!isValid()) continue;
    for (const one of within([...helper, ...main])) {
      if (!one.probe) continue;
      one.parts[0] = one.probe;
      if (!isValid()) one.parts[0] = '';
    }
    return { helper, main, write };
  }
}
