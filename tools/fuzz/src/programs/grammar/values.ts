import { type Part, separated, text } from './fragment.js';
import { construct, indexBelow, pathTo, swizzle } from './places.js';
import type { Scope, ValueForms } from './scope.js';
import { BOOL, contains, integerLiteral, isInteger, like, shaped, type Type, U32, widthOf } from './types.js';

/** A call of one of some builtins on operands of the given types, unless a declaration hides it. */
export function builtin(scope: Scope, names: readonly string[], types: readonly Type[]): Part | undefined {
  const name = scope.random.pick(names);
  return scope.hides(name) ? undefined : text`${name}(${separated(scope.operands(types))})`;
}

export function infix(scope: Scope, operators: readonly string[], types: readonly Type[]): Part {
  return text`(${separated(scope.operands(types), ` ${scope.random.pick(operators)} `)})`;
}

/** Forms for one kind of type only. */
export function only(applies: (type: Type) => boolean, forms: ValueForms): ValueForms {
  return Object.fromEntries(
    Object.entries(forms).map(([name, [weight, make]]) => [
      name,
      [weight, (scope: Scope, type: Type) => (applies(type) ? make(scope, type) : undefined)],
    ]),
  );
}

const splat = (type: Type, scalar: string): string =>
  type.kind === 'vector' ? `${type.name}(${scalar})` : scalar;

function comparison(scope: Scope, type: Type): Part {
  const { random } = scope;
  const compared = like(type, random.pick(['u32', 'u32', 'i32', 'i32', 'f32']));
  return infix(scope, ['<', '<=', '>', '>=', '==', '!='], [compared, compared]);
}

export const integerForms = only(isInteger, {
  arithmetic: [14, (scope, type) => infix(scope, ['+', '+', '-', '*'], [type, type])],
  byScalar: [
    2,
    (scope, type) => infix(scope, ['+', '-', '*'], scope.random.shuffled([type, type.parts[0] ?? type])),
  ],
  bitwise: [6, (scope, type) => infix(scope, ['&', '|', '^', '^'], [type, type])],
  chain: [
    2,
    (scope, type) => {
      const [a, b, c] = [0, 1, 2].map(() => scope.operand(type, true));
      const operator = (): string => scope.random.pick(['+', '-', '*', '/', '%']);
      return text`(${a} ${operator()} ${b} ${operator()} ${c})`;
    },
  ],
  withSmallNumber: [
    6,
    (scope, type) => {
      const operator = scope.random.pick(['+', '-', '*', '/', '%']);
      const number = scope.random.pick([1, 1, 2, 3, 4, 7, 8, 16, 256, '+-*'.includes(operator) ? 0 : 5]);
      const sign = type.scalar === 'i32' && scope.random.chance(0.25) ? '-' : '';
      return text`(${scope.operand(type, true)} ${operator} ${sign}${number})`;
    },
  ],
  divide: [
    4,
    (scope, type) =>
      text`(${scope.operand(type)} ${scope.random.pick(['/', '%'])} ${scope.operand(type, true)})`,
  ],
  shift: [
    5,
    (scope, type) => {
      const { random } = scope;
      const counts = like(type, 'u32');
      const fixed = random.chance(0.5);
      const count = fixed
        ? splat(counts, `${random.pick([0, 1, 2, 5, 16, 31])}u`)
        : scope.operand(counts, true);
      return text`(${scope.operand(type, fixed)} ${random.pick(['<<', '>>'])} ${count})`;
    },
  ],
  withItself: [
    2,
    (scope, type) => {
      const twice = scope.operand(type, true);
      const operator = (): string => scope.random.pick(['+', '-', '*', '/', '%', '&', '|', '^']);
      return scope.random.chance(0.5)
        ? text`(${twice} ${operator()} ${twice})`
        : text`((${scope.operand(type)} ${operator()} ${twice}) ${operator()} ${twice})`;
    },
  ],
  unary: [
    3,
    (scope, type) =>
      text`(${type.scalar === 'i32' ? scope.random.pick('-~'.split('')) : '~'}(${scope.operand(type, true)}))`,
  ],
  bits: [
    3,
    (scope, type) =>
      builtin(
        scope,
        [
          'abs',
          'countOneBits',
          'reverseBits',
          'countLeadingZeros',
          'countTrailingZeros',
          'firstLeadingBit',
          'firstTrailingBit',
        ],
        [type],
      ),
  ],
  extreme: [3, (scope, type) => builtin(scope, ['min', 'max'], [type, type])],
  clamp: [
    1,
    (scope, type) => text`clamp(${scope.operand(type)}, ${separated(scope.operands([type, type]))})`,
  ],
  field: [
    1,
    (scope, type) => {
      const [name, ...types] = scope.random.pick<[string, ...Type[]]>([
        ['extractBits', type],
        ['insertBits', type, type],
      ]);
      if (scope.hides(name)) return undefined;
      return text`${name}(${separated(scope.operands(types))}, ${scope.operand(U32, true)}, ${scope.operand(U32, true)})`;
    },
  ],
  dot: [
    1,
    (scope, type) => {
      const vector = shaped(type.scalar ?? 'u32', scope.random.between(2, 4));
      return type.kind === 'scalar' ? builtin(scope, ['dot'], [vector, vector]) : undefined;
    },
  ],
  convert: [
    6,
    (scope, type) => {
      const from = like(type, scope.random.pick(['u32', 'i32', 'f32', 'bool']));
      const name = isInteger(from) && scope.random.chance(0.4) ? `bitcast<${type.name}>` : type.name;
      return text`${name}(${scope.operand(from, true)})`;
    },
  ],
  constExpression: [
    1,
    ({ random, rules }, type) => {
      if (rules.late || type.kind !== 'scalar') return undefined;
      const [a, b] = [random.between(9, 99), random.between(1, 9)];
      return `${type.name}(${random.pick([`${a} / ${b}`, `(1 << 40) >> ${30 + b}`, `${a}.5 * ${b}`, `${integerLiteral(type, a)} - ${b}`])})`;
    },
  ],
});

export const boolForms = only(({ scalar }) => scalar === 'bool', {
  compare: [20, comparison],
  lowBit: [
    6,
    (scope, type) =>
      type === BOOL
        ? text`((${scope.operand(U32, true)} & ${1 << scope.random.below(3)}u) == 0u)`
        : undefined,
  ],
  not: [4, (scope, type) => text`(!${scope.operand(type, true)})`],
  logic: [4, (scope, type) => infix(scope, ['&', '|', '==', '!='], [type, type])],
  shortCircuit: [
    10,
    (scope, type) => {
      if (type !== BOOL) return undefined;
      const uniform = scope.rules.uniform || scope.pickUniform();
      const first = scope
        .with({ uniform, depth: Math.max(scope.rules.depth, 1 + scope.random.below(2)) })
        .operand(BOOL, true);
      return text`(${first} ${scope.random.pick(['&&', '||'])} ${scope
        .under(uniform)
        .with({ depth: scope.rules.depth + scope.random.below(2) })
        .operand(BOOL)})`;
    },
  ],
  vote: [
    3,
    (scope, type) =>
      type === BOOL
        ? builtin(scope, ['all', 'any'], [shaped('bool', scope.random.between(1, 4))])
        : undefined,
  ],
  truth: [
    1,
    (scope, type) =>
      text`${type.name}(${scope.operand(like(type, scope.random.pick(['u32', 'i32', 'f32'])), true)})`,
  ],
});

export const compositeForms: ValueForms = {
  select: [
    4,
    (scope, type) =>
      type.scalar &&
      builtin(scope, ['select'], [type, type, scope.random.chance(0.5) ? BOOL : like(type, 'bool')]),
  ],
  construct: [6, (scope, type) => (type.kind === 'scalar' ? undefined : construct(scope, type))],
  join: [
    4,
    (scope, type) => {
      if (type.kind !== 'vector' || type.scalar === undefined) return undefined;
      const first = scope.random.between(1, widthOf(type) - 1);
      const widths = scope.random.chance(0.4) ? [1] : [first, widthOf(type) - first];
      const { scalar } = type;
      return text`vec${widthOf(type)}(${separated(scope.operands(widths.map((width) => shaped(scalar, width))))})`;
    },
  ],
  swizzle: [
    5,
    (scope, type) => {
      if (type.scalar === undefined) return undefined;
      const from = shaped(type.scalar, scope.random.between(2, 4));
      // The conversion makes it a value: a later index could otherwise see an effect on the variable, or not.
      return text`${from.name}(${scope.operand(from, true)})${swizzle(scope.random, from, type)}`;
    },
  ],
  partOfValue: [
    3,
    (scope, type) => {
      const outers = scope.shared.palette.filter(
        (outer) => outer.name !== type.name && contains(outer, type),
      );
      if (outers.length === 0) return undefined;
      const outer = scope.random.pick(outers);
      return [scope.operand(outer, true), pathTo(scope.with({ pure: true }), outer, type)];
    },
  ],
  lookUp: [
    1,
    (scope, type) => text`array(${separated(scope.operands([type, type, type]))})[${indexBelow(scope, 3)}]`,
  ],
};
