import type { Random } from '@lanewise/oracles';
import { type Part, separated, text } from './fragment.js';
import { rootOf, type Scope, type Variable } from './scope.js';
import { contains, F32, I32, integerLiteral, selector, type Type, U32, widthOf } from './types.js';

/** Words at which integer operations change their behaviour. */
export const edgeWords = [
  0,
  0,
  1,
  -1,
  -2,
  31,
  32,
  33,
  64,
  255,
  65536,
  2 ** 30,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 31 + 1,
];

export function randomWord(random: Random): number {
  return random.pick([
    random.below(4),
    random.below(9),
    random.between(-9, 40),
    random.pick(edgeWords),
    random.word(),
  ]);
}

export function literal(random: Random, type: Type): string {
  if (type.kind !== 'scalar') {
    if (random.chance(0.15)) return `${type.name}()`;
    const parts = type.kind === 'vector' && random.chance(0.3) ? [type.parts[0]] : type.parts;
    return `${type.name}(${parts.map((part) => literal(random, part)).join(', ')})`;
  }
  if (type.scalar === 'bool') return String(random.chance(0.5));
  if (type === F32)
    return `${random.pick([0, 1, 1, -1, 2, random.between(-9, 9), random.between(-255, 255)])}.0f`;
  return integerLiteral(type, randomWord(random));
}

/** An index below `length`, in one of the shapes that range analysis and unrolling look for. */
export function indexBelow(scope: Scope, length: number): Part {
  const { random } = scope;
  const counters = scope.variables.filter(
    ({ range, uniform }) => range && range[1] - range[0] < length && (uniform || !scope.rules.uniform),
  );
  if (counters.length > 0 && random.chance(0.7)) {
    const { name, type, range: [low, high] = [0, 0] } = random.pickRecent(counters);
    if (low >= 0 && high < length && random.chance(0.7)) return name;
    return random.chance(0.5)
      ? `${name} - ${integerLiteral(type, low)}`
      : `${integerLiteral(type, high)} - ${name}`;
  }
  if (scope.rules.depth < 0 || random.chance(0.5)) return random.below(length);
  const inner = scope.with({ depth: Math.min(scope.rules.depth, random.between(0, 2)) });
  switch (random.below(4)) {
    case 0:
      return text`min(${inner.operand(U32)}, ${length - 1}u)`;
    case 1:
      return text`clamp(${inner.operand(I32)}, 0, ${length - 1})`;
    case 2:
      return text`${inner.operand(random.pick([U32, I32]))} & ${length - 1}`;
    default:
      return text`${inner.operand(U32)} % ${length}u`;
  }
}

/** Selects a part of type `inner` from something of type `outer`, which contains one. */
export function pathTo(scope: Scope, outer: Type, inner: Type): Part {
  if (outer.name === inner.name) return '';
  const { random } = scope;
  const index = random.pick([...outer.parts.keys()].filter((place) => contains(outer.parts[place], inner)));
  const named = outer.kind === 'struct' || (outer.kind === 'vector' && random.chance(0.7));
  const step = named ? selector(outer, index) : text`[${indexBelow(scope, outer.parts.length)}]`;
  return [step, pathTo(scope, outer.parts[index], inner)];
}

export function swizzle(random: Random, from: Type, to: Type): string {
  const letters = random.pick(['xyzw', 'xyzw', 'rgba']);
  return `.${Array.from({ length: widthOf(to) }, () => letters[random.below(widthOf(from))]).join('')}`;
}

/** Refers to a variable, and notes the use for the rules on aliasing. */
export function use(scope: Scope, variable: Variable): Part {
  scope.routine.touches.add(rootOf(variable));
  return variable.reference;
}

export function canWrite(scope: Scope, variable: Variable): boolean {
  const { uniformFlow, frozen } = scope.rules;
  return (
    variable.space !== undefined && (uniformFlow || !variable.uniform) && !frozen.includes(rootOf(variable))
  );
}

/** The type itself or that of some part within it. */
export function someTypeWithin(random: Random, type: Type): Type {
  return type.kind === 'scalar' || random.chance(0.3)
    ? type
    : someTypeWithin(random, random.pick(type.parts));
}

/** Builds a composite from values, at least one of them late. */
export function construct(scope: Scope, type: Type): Part {
  return text`${type.name}(${separated(scope.operands(type.parts))})`;
}

/** A value without operators where there is one: a read or a literal. */
export function leaf(scope: Scope, type: Type): Part {
  const { random, rules } = scope;
  if (!rules.late && random.chance(0.2)) return literal(random, type);
  const readable = scope.variables.filter(
    (variable) =>
      (variable.uniform || !rules.uniform) &&
      !(variable.early && rules.late) &&
      contains(variable.type, type),
  );
  if (readable.length > 0) {
    const variable = random.pickRecent(readable);
    return [use(scope, variable), pathTo(scope, variable.type, type)];
  }
  if (!rules.late) return literal(random, type);
  if (type.kind !== 'scalar') return construct(scope, type);
  // The uniform buffer always offers a late integer.
  return text`${type.name}(${scope.operand(U32, true)} & ${type === F32 ? 15 : 1}u)`;
}
