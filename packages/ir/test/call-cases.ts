/** Random calls of operators and builtins, each with the verdict that the table and the evaluator predict. */
import { Random } from '@lanewise/oracles';
import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  allOps,
  BOOL,
  Constant,
  checkOperands,
  convertConstant,
  type Datum,
  evaluateConst,
  F16,
  F32,
  hasTrait,
  I32,
  isFloat,
  matrixType,
  Op,
  opInfo,
  partType,
  resolveOverload,
  Trait,
  type Type,
  takesTemplate,
  traits,
  truncateF16,
  U32,
  vectorType,
} from '../src/index.js';

export interface CallCase {
  source: string;
  valid: boolean;
}

const SCALARS = [ABSTRACT_INT, ABSTRACT_FLOAT, I32, U32, F32, F16, BOOL];
const SIZES = [2, 3, 4];
const TYPES: Type[] = [
  ...SCALARS,
  ...SCALARS.flatMap((scalar) => SIZES.map((size) => vectorType(scalar, size))),
  ...SCALARS.filter(isFloat).flatMap((scalar) =>
    SIZES.flatMap((columns) => SIZES.map((rows) => matrixType(scalar, columns, rows))),
  ),
];

// No negative zero: Dawn gives a zero constant whichever sign it met first.
const FLOATS = [
  0,
  4,
  1,
  -1,
  0.5,
  -0.5,
  2,
  1.5,
  2.5,
  -2.5,
  0.1,
  0.75,
  3,
  100,
  1e-7,
  255.5,
  300,
  65504,
  -65504,
  65510,
  2 ** 31,
  2 ** 32,
  3e38,
  -3e38,
  1e-40,
  1e-310,
  1.7e308,
];
const INTEGERS = [
  0,
  1,
  -1,
  2,
  3,
  4,
  7,
  -8,
  16,
  17,
  31,
  32,
  33,
  63,
  64,
  127,
  128,
  129,
  1024,
  1025,
  65504,
  65520,
  0x7c00,
  0x7f800000,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 31,
  2 ** 32 - 1,
].map(BigInt);
const WIDE_INTEGERS = [...INTEGERS, 2n ** 32n, 2n ** 62n, 2n ** 63n - 1n, -(2n ** 63n)];

/** Their results come from the C library in Dawn, so the last bits may differ. */
const INEXACT = /^(a?(sin|cos|tan)h?|atan2|exp2?|log2?|pow)$/;

/** A literal that has exactly this type and value. */
function literal(type: Type, datum: Datum): string {
  if (typeof datum === 'object')
    return `${type.name.split('<')[0]}(${datum.map((part) => literal(partType(type, 0), part)).join(', ')})`;
  if (type === BOOL) return String(datum === 1);
  if (type === ABSTRACT_INT) return datum === -(2n ** 63n) ? '(-9223372036854775807 - 1)' : `(${datum})`;
  const text = isFloat(type) ? Number(datum).toExponential() : datum;
  return `${type === ABSTRACT_FLOAT ? '' : type.name}(${text})`;
}

function assertions(text: string, { type, value }: Constant, inexact: boolean): string {
  if (typeof value === 'object') {
    const access = (i: number) =>
      type.kind === 'struct' ? `${text}.${type.members[i].name}` : `${text}[${i}]`;
    return value
      .map((part, i) => assertions(access(i), new Constant(partType(type, i), part), inexact))
      .join('');
  }
  const expected = literal(type, value);
  if (!inexact) return `const_assert ${text} == ${expected};\n`;
  const slack = Math.abs(Number(value)) * (type === F16 ? 2 ** -9 : type === F32 ? 2 ** -21 : 2 ** -49);
  return `const_assert abs(${text} - ${expected}) <= ${slack.toExponential()};\n`;
}

/** Every operation that takes only scalars, vectors and matrices. */
export const VALUE_OPS: Op[] = allOps().filter(
  (op) =>
    op === Op.Bitcast ||
    op === Op.Convert ||
    (hasTrait(op, Trait.Foldable) && hasTrait(op, Trait.Overloaded)) ||
    (traits(op) & Trait.Convergent &&
      !(traits(op) & (Trait.Barrier | Trait.Texture)) &&
      op !== Op.SubgroupElect),
);

export class CallCases {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  #pick<T>(items: readonly T[], tame = false): T {
    return items[this.#random.below(tame ? 12 : items.length)];
  }

  #datum(type: Type, tame: boolean): Datum {
    if (type.kind !== 'scalar')
      return Array.from({ length: type.count }, () =>
        this.#datum(partType(type, 0), tame || this.#random.below(2) === 0),
      );
    if (type === BOOL) return this.#random.below(2);
    if (type === ABSTRACT_INT) return this.#pick(WIDE_INTEGERS, tame);
    if (!isFloat(type))
      return Number((type === I32 ? BigInt.asIntN : BigInt.asUintN)(32, this.#pick(INTEGERS, tame)));
    const value = (type === F32 ? Math.fround : type === F16 ? truncateF16 : Number)(
      this.#pick(FLOATS, tame),
    );
    return Number.isFinite(value) ? value : 1;
  }

  /** Argument types that mostly fit, with one changed now and then. */
  #argTypes(op: Op, template: Type | undefined): Type[] {
    let types: Type[] = [];
    for (let attempt = 0; attempt < 3000; attempt++) {
      const main = this.#pick(TYPES);
      const other = () =>
        this.#pick([main, main, main, main.scalar as Type, U32, this.#pick(SCALARS), this.#pick(TYPES)]);
      types = Array.from({ length: 1 + this.#random.below(4) }, other);
      if (resolveOverload(op, types, true, template)) break;
    }
    if (this.#random.below(5) === 0) types[this.#random.below(types.length)] = this.#pick(TYPES);
    return types;
  }

  #conversion(): CallCase {
    const [from, to] = [this.#pick(SCALARS), this.#pick(SCALARS.slice(2))];
    const arg = new Constant(from, this.#datum(from, false));
    const result = evaluateConst(Op.Convert, to, [arg]);
    const checks = typeof result === 'string' ? '' : assertions('r', result, false);
    return {
      source: `enable f16;\nconst r = ${to.name}(${literal(from, arg.value)});\n${checks}`,
      valid: checks !== '',
    };
  }

  next(op: Op): CallCase {
    if (op === Op.Convert) return this.#conversion();
    const template = takesTemplate(op)
      ? this.#pick(TYPES.slice(0, 28).filter((type) => !type.name.includes('abstract')))
      : undefined;
    const types = this.#argTypes(op, template);
    const tame = this.#random.below(3) === 0;
    const args = types.map((type) => new Constant(type, this.#datum(type, tame)));
    const isConst = types.map((type) => type.name.includes('abstract') || this.#random.below(4) > 0);
    const declarations = args.map(
      ({ type, value }, i) => `${isConst[i] ? 'const' : 'let'} a${i} = ${literal(type, value)};\n`,
    );

    const { name, symbol } = opInfo(op);
    const names = args.map((_, i) => `a${i}`);
    const call = symbol
      ? names.length === 1
        ? `${symbol}a0`
        : names.join(` ${symbol} `)
      : `${name}${template ? `<${template.name}>` : ''}(${names.join(', ')})`;
    const statements = predict(op, args, isConst, template, call);
    return {
      source: `enable f16;\nenable subgroups;\nfn f() {\n${declarations.join('')}${statements ?? `${isConst.every(Boolean) && traits(op) & Trait.Foldable ? 'const' : 'let'} r = ${call};\n`}}`,
      valid: statements !== undefined,
    };
  }
}

/** Statements that Dawn accepts only if it gives the call the same type and value, or `undefined` for an error. */
function predict(
  op: Op,
  given: Constant[],
  isConst: boolean[],
  template: Type | undefined,
  call: string,
): string | undefined {
  const allConst = isConst.every(Boolean);
  const signature = resolveOverload(
    op,
    given.map((arg) => arg.type),
    allConst,
    template,
  );
  if (!signature || isConst.some((known, i) => !known && signature.constMask & (1 << i))) return undefined;
  const converted = given.map((arg, i) => convertConstant(arg, signature.params[i]));
  const args = converted.filter((arg) => typeof arg !== 'string');
  if (args.length < given.length) return undefined;

  const { result } = signature;
  const typed =
    result.kind === 'struct' || result.name.includes('abstract')
      ? ''
      : `let typed: ${result.name} = ${call};\n`;
  if (allConst && traits(op) & Trait.Foldable) {
    const value = evaluateConst(op, result, args);
    return typeof value === 'string'
      ? undefined
      : `const r = ${call};\n${typed}${assertions('r', value, INEXACT.test(opInfo(op).name))}`;
  }
  const known = args.map((arg, i) => (isConst[i] ? arg : undefined));
  return checkOperands(op, result, signature.params, known) ? undefined : `let r = ${call};\n${typed}`;
}
