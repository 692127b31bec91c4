/** Random statements: overwritten locals, branches, switches, and loops of every kind that end soon. */
import type { Random } from '@lanewise/oracles';
import { Expressions, TYPES, type TypeName } from './expressions.js';

interface Nest {
  readonly depth: number;
  readonly inLoop: boolean;
  readonly canBreak: boolean;
}

export class Statements {
  readonly expressions: Expressions;
  /** Makes an early `return`, where the code may have one. */
  earlyReturn: (() => string) | undefined;
  /** Functions that update a `ptr<function, f32>` by an `f32`. */
  readonly updaters: string[] = [];
  #names = 0;

  constructor(readonly random: Random) {
    this.expressions = new Expressions(random);
  }

  fresh(prefix: string): string {
    return `${prefix}${this.#names++}`;
  }

  /** Runs `write` in a scope of its own. */
  scoped<Result>(write: () => Result): Result {
    const { places, counters } = this.expressions;
    const lengths = [places.length, counters.length];
    const result = write();
    [places.length, counters.length] = lengths;
    return result;
  }

  list(count: number, nest: Nest = { depth: 0, inLoop: false, canBreak: false }): string {
    return Array.from({ length: count }, () => this.#statement(nest)).join('\n');
  }

  declare(type: TypeName, isMutable: boolean): string {
    const { expressions } = this;
    const text = this.fresh('v');
    const value = isMutable && this.random.chance(0.2) ? '' : ` = ${this.bounded(type)}`;
    expressions.places.push({ text, type, isMutable });
    return `${isMutable ? 'var' : 'let'} ${text}: ${type}${value};`;
  }

  /** A value that a loop can store again and again without its growing. */
  bounded(type: TypeName): string {
    const { expressions, random } = this;
    if (type === 'f32' || type.startsWith('vec'))
      return `${random.pick(['sin', 'tanh', 'atan'])}(0.5 * ${expressions.of(type, 2)} + 0.3)`;
    const parts = { mat2x2f: ['vec2f', 'vec2f'], mat3x3f: ['vec3f', 'vec3f', 'vec3f'] }[type as string];
    if (parts) return `${type}(${parts.map((part) => this.bounded(part as TypeName)).join(', ')})`;
    return expressions.of(type, 0);
  }

  #block(nest: Nest): string {
    return this.scoped(
      () => `{\n${this.list(this.random.between(1, 3), { ...nest, depth: nest.depth + 1 })}\n}`,
    );
  }

  #statement(nest: Nest): string {
    const { random, expressions } = this;
    const kind = random.below(nest.depth >= 3 ? 7 : 12);
    if (kind < 2) return this.declare(random.pick(TYPES), random.chance(0.6));
    if (kind < 6) return this.#assignment();
    if (kind === 6) return this.#exit(nest);
    if (kind < 9)
      return `if ${expressions.condition()} ${this.#block(nest)}${random.chance(0.5) ? ` else ${this.#block(nest)}` : ''}`;
    if (kind > 9) return this.scoped(() => this.#loop(nest));
    const inner = { ...nest, canBreak: true };
    return `switch ${expressions.index()} { case 0, 3 ${this.#block(inner)} default ${this.#block(inner)} case 1 ${this.#block(inner)} }`;
  }

  #assignment(): string {
    const { random, expressions } = this;
    const type = random.pick(TYPES);
    const target = expressions.place(type, true);
    if (target === undefined) return this.declare(type, true);
    if (type === 'f32' && /^v\d+$/.test(target) && this.updaters.length > 0 && random.chance(0.4))
      return `${random.pick(this.updaters)}(&${target}, ${expressions.of('f32', 1)});`;
    const isArithmetic = type === 'f32' || type.startsWith('vec');
    return `${target} ${isArithmetic ? random.pick(['=', '=', '+=', '-=', '*=']) : '='} ${this.bounded(type)};`;
  }

  #exit({ inLoop, canBreak }: Nest): string {
    const { random, earlyReturn } = this;
    const exits = [
      ...(inLoop ? ['continue;'] : []),
      ...(canBreak ? ['break;'] : []),
      ...(earlyReturn ? [earlyReturn()] : []),
    ];
    if (exits.length === 0) return this.#assignment();
    const test = this.expressions.condition();
    return this.scoped(
      () => `if ${test} { ${random.chance(0.5) ? this.#assignment() : ''} ${random.pick(exits)} }`,
    );
  }

  #loop(nest: Nest): string {
    const { random, expressions } = this;
    const i = this.fresh('i');
    // `n` is not known when the shader is compiled. Past 32 iterations, a loop needs checkpoints beyond the first run's.
    const bound = nest.inLoop
      ? random.pick(['3', '5', 'n'])
      : random.pick(['3', '5', 'n', 'n', 'n', 'n * 14']);
    const row = expressions.place('Row', true);
    expressions.counters.push(i);
    const body = (): string => this.#block({ ...nest, inLoop: true, canBreak: true });
    switch (random.below(8)) {
      case 4: {
        const best = expressions.place('f32', true) as string;
        const pair = random.shuffled([best, `sin(${expressions.of('f32', 1)} + f32(${i}))`]);
        return `for (var ${i} = 0; ${i} < ${bound}; ${i}++) { ${best} = ${random.pick(['min', 'max'])}(${pair.join(', ')}); }`;
      }
      case 0:
        return `for (var ${i} = ${bound}; ${i} > 0; ${i} -= 2) ${body()}`;
      case 1:
        return `{ var ${i} = 0; while ${i} < ${bound} { ${i}++; ${body()} } }`;
      case 2: {
        const early = this.declare('f32', random.chance(0.5));
        return `{ var ${i} = 0; loop { ${early} ${body()} continuing { ${this.scoped(() => this.#assignment())} ${i}++; break if ${i} >= ${bound}; } } }`;
      }
      case 3:
        if (row === undefined) return `for (var ${i} = 1; ${i} <= ${bound}; ${i} *= 2) ${body()}`;
        return `for (var ${i} = 0; ${i} < min(5, ${bound}); ${i}++) { ${row}[${i}] = sin(${random.pick([`${row}[${i}]`, '0.7'])} * ${expressions.of('f32', 1)}); }`;
      default:
        return `for (var ${i} = 0; ${i} < ${bound}; ${i}++) ${body()}`;
    }
  }
}
