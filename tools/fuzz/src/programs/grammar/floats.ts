// Every float that a program holds is a whole number from -255 to 255, and nothing in between needs more than
// 24 bits. So all of it is exact, whether or not a driver fuses or reorders.
import { type Part, separated, text } from './fragment.js';
import type { Scope, ValueForms } from './scope.js';
import { F32, like, matrixOf, shaped, type Type, widthOf } from './types.js';
import { builtin, infix, only } from './values.js';

/** Brings an exact whole number of up to 19 bits back into range. */
export function tamed({ random }: Scope, type: Type, wide: Part): Part {
  switch (random.below(4)) {
    case 0:
      return text`clamp(${wide}, ${type.name}(-255), ${type.name}(255))`;
    case 1:
      return text`trunc(${wide} * 0x1p-12)`;
    default:
      return text`${type.name}(${like(type, 'i32').name}(${wide}) % 256)`;
  }
}

function wideValue(scope: Scope, type: Type): Part | undefined {
  const { random } = scope;
  const other = random.between(2, 4);
  const width = widthOf(type);
  const vector = shaped('f32', other);
  switch (random.below(8)) {
    case 0: {
      const [a, b, c] = scope.operands([type, type, type]);
      return text`(${a} ${random.pick(['*', '-'])} (${b} ${random.pick(['+', '-'])} ${c}))`;
    }
    case 1:
      return builtin(scope, ['fma'], [type, type, type]);
    case 2:
      if (type === F32) return builtin(scope, ['dot'], [vector, vector]);
      return infix(
        scope,
        ['*'],
        random.pick([
          [matrixOf(other, width), vector],
          [vector, matrixOf(width, other)],
        ]),
      );
    case 3:
      if (type === F32) return builtin(scope, ['determinant'], [matrixOf(2, 2)]);
      if (width === 3) return builtin(scope, ['cross'], [type, type]);
      return [
        infix(scope, ['*', '+', '-'], [matrixOf(width, width), matrixOf(width, width)]),
        `[${random.below(width)}]`,
      ];
    case 4:
      return infix(scope, ['+', '-', '*'], random.shuffled([type, F32]));
    default:
      return infix(scope, ['+', '-', '*'], [type, type]);
  }
}

export const floatForms: ValueForms = {
  ...only(({ scalar }) => scalar === 'f32', {
    floatArithmetic: [
      20,
      (scope, type) => {
        const wide = wideValue(scope, type);
        return wide && tamed(scope, type, wide);
      },
    ],
    floatNegate: [3, (scope, type) => text`(-(${scope.operand(type, true)}))`],
    floatUnary: [3, (scope, type) => builtin(scope, ['abs', 'sign', 'saturate', 'floor'], [type])],
    floatBinary: [3, (scope, type) => builtin(scope, ['min', 'max', 'step'], [type, type])],
    floatIdentity: [
      2,
      (scope, type) =>
        text`(${scope.operand(type, true)} ${scope.random.pick(['* 1.0', '+ 0.0', '- 0.0', '* 0.0', '* -1.0'])})`,
    ],
    rounded: [
      4,
      (scope, type) =>
        text`${scope.random.pick(['floor', 'ceil', 'round', 'trunc'])}(${scope.operand(type, true)} * ${scope.random.pick([0.5, 0.25, -0.75])})`,
    ],
    fromInteger: [
      6,
      (scope, type) =>
        text`${type.name}(${scope.operand(like(type, scope.random.pick(['u32', 'i32'])), true)} % 256)`,
    ],
    throughHalves: [
      6,
      (scope, type) => {
        if (!scope.features.f16) return undefined;
        const halves = scope
          .operands([type, type])
          .map((operand) => text`${type.name.replace('f32', 'f16')}(${operand})`);
        return tamed(
          scope,
          type,
          text`${type.name}(${separated(halves, scope.random.pick([' + ', ' - ']))})`,
        );
      },
    ],
  }),
  ...only(({ kind }) => kind === 'matrix', {
    transpose: [
      4,
      (scope, { parts }) => builtin(scope, ['transpose'], [matrixOf(widthOf(parts[0]), parts.length)]),
    ],
    scale: [
      2,
      (scope, type) => text`(${scope.operand(type, true)} * ${scope.random.pick(['-1.0', '1.0', '0.0'])})`,
    ],
  }),
};
