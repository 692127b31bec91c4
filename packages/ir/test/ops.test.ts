import { describe, expect, test } from 'vitest';
import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  BOOL,
  builtinByName,
  Constant,
  checkedOperands,
  checkOperands,
  concreteType,
  constOperands,
  conversionRank,
  convertConstant,
  type Datum,
  evaluate,
  evaluateConst,
  evaluatePipeline,
  F16,
  F32,
  foldConstants,
  frexpResultType,
  hasTrait,
  I32,
  modfResultType,
  Op,
  type Override,
  opByName,
  opInfo,
  overloadCandidates,
  type PipelineExpr,
  pointerType,
  readsStorageTexture,
  resolveOverload,
  roundF16,
  SAMPLER,
  scalarFromBits,
  scalarToBits,
  Trait,
  type Type,
  TypeTable,
  textureType,
  traits,
  truncateF16,
  U32,
  vectorType,
} from '../src/index.js';

const of = (type: Type) => (value: Datum) => new Constant(type, value);
const [i, u, f] = [of(I32), of(U32), of(F32)];
const vec2f = vectorType(F32, 2);
const vec2i = vectorType(I32, 2);
const texture2d = textureType({ class: 'sampled', dimension: '2d', sampled: F32 });

describe('the table', () => {
  test('has a row with its own name for every operation', () => {
    for (const op of Object.values(Op).filter((op) => typeof op === 'number')) {
      const { name, evaluation } = opInfo(op);
      expect(opByName(name)).toBe(op);
      if (traits(op) & Trait.Foldable && op !== Op.Construct) expect(evaluation, name).toBeDefined();
      if (hasTrait(op, Trait.Overloaded)) expect(overloadCandidates(op, []).length, name).toBeGreaterThan(0);
    }
  });

  test('knows builtins apart from the names of operators', () => {
    expect(builtinByName('textureSample')).toBe(Op.TextureSample);
    expect(builtinByName('add')).toBeUndefined();
    expect(builtinByName('constructor')).toBeUndefined();
  });

  test('counts only a read-write storage texture as memory', () => {
    const storage = (access: 'read' | 'read_write') =>
      textureType({ class: 'storage', dimension: '2d', sampled: U32, format: 'r32uint', access });
    expect(
      [storage('read_write'), storage('read'), texture2d].map((type) =>
        readsStorageTexture(Op.TextureLoad, type),
      ),
    ).toEqual([true, false, false]);
  });
});

describe('overloads', () => {
  test('stay abstract only when every argument is constant', () => {
    expect(resolveOverload(Op.ShiftLeft, [ABSTRACT_INT, U32], true)?.result).toBe(ABSTRACT_INT);
    expect(resolveOverload(Op.ShiftLeft, [ABSTRACT_INT, U32], false)?.result).toBe(I32);
    expect(resolveOverload(Op.Add, [ABSTRACT_INT, ABSTRACT_FLOAT], true)?.result).toBe(ABSTRACT_FLOAT);
    expect(resolveOverload(Op.Add, [I32, ABSTRACT_FLOAT], true)).toBeUndefined();
  });

  test('name the operands that must be const-expressions', () => {
    expect(constOperands(Op.TextureSample, [texture2d, SAMPLER, vec2f])).toBe(0);
    expect(constOperands(Op.TextureGather, [I32, texture2d, SAMPLER, vec2f, vec2i])).toBe(0b10001);
  });

  test('are listed closest first', () => {
    expect(overloadCandidates(Op.TextureLoad, [texture2d, vec2i])[0]).toBe(
      'textureLoad(t: texture_2d<T>, coords: vec2<I>, level: L) -> vec4<T>, where T is i32, u32 or f32 and I is i32 or u32 and L is i32 or u32',
    );
  });

  test('convert result structs only within their family', () => {
    expect(conversionRank(frexpResultType(ABSTRACT_FLOAT), frexpResultType(F16))).toBe(2);
    expect(conversionRank(frexpResultType(ABSTRACT_FLOAT), modfResultType(F32))).toBe(Infinity);
    expect(concreteType(modfResultType(ABSTRACT_FLOAT), new TypeTable())).toBe(modfResultType(F32));
  });
});

describe('the three error rules', () => {
  test.each([
    [Op.Divide, [i(7), i(0)], 7, 'cannot evaluate 7 / 0: the divisor is zero'],
    [Op.Divide, [i(-(2 ** 31)), i(-1)], -(2 ** 31), 'does not fit in i32'],
    [Op.Remainder, [u(7), u(0)], 0, 'the divisor is zero'],
    [Op.ShiftLeft, [u(1), u(33)], 2, 'at most 31'],
    [Op.ShiftLeft, [i(1), u(31)], -(2 ** 31), 'shifted out'],
    [Op.Clamp, [u(6), u(9), u(4)], 4, 'above the high bound'],
    [Op.ExtractBits, [i(-256), u(28), u(9)], -1, 'at most 32'],
    [Op.Sqrt, [f(-1)], undefined, 'cannot evaluate sqrt(-1.0): the argument must be at least 0'],
    [Op.Pow, [f(-2), f(2)], undefined, 'must not be negative'],
    [Op.Multiply, [f(2 ** 127), f(2)], undefined, 'does not fit in f32'],
    [Op.Clamp, [f(6), f(9), f(4)], undefined, 'above the high bound'],
    [Op.Ldexp, [f(0), i(200)], undefined, 'at most 128'],
  ])('case %#', (op, args, folded, message) => {
    expect(evaluateConst(op, args[0].type, args)).toContain(message);
    expect(foldConstants(op, args[0].type, args)?.value).toBe(folded);
  });

  test('an overflow on the way stops folding, though the result is finite', () => {
    const huge = of(vec2f)([2 ** 100, 0]);
    expect(evaluate(Op.Normalize, vec2f, [vec2f], [huge.value])).toEqual([0, 0]);
    expect(foldConstants(Op.Normalize, vec2f, [huge])).toBeUndefined();
  });

  test('a NaN is never folded, and keeps its payload at run time', () => {
    expect(foldConstants(Op.Bitcast, F32, [u(0x7f800001)])).toBeUndefined();
    const nan = evaluate(Op.Bitcast, F32, [U32], [0xff800001]);
    expect(evaluate(Op.Bitcast, U32, [F32], [nan])).toBe(0xff800001);
    expect(evaluate(Op.Equal, BOOL, [F32, F32], [nan, nan])).toBe(0);
    expect(evaluate(Op.Min, F32, [F32, F32], [nan, 2])).toBe(2);
  });
});

describe('f16', () => {
  test('every bit pattern survives a round trip, and every value is its own rounding', () => {
    const wrong = Array.from({ length: 0x10000 }, (_, bits) => bits).filter((bits) => {
      const value = scalarFromBits(F16, bits);
      const isStable =
        typeof value === 'bigint' ||
        (Object.is(roundF16(value), value) && Object.is(truncateF16(value), value));
      return scalarToBits(F16, value) !== bits || !isStable;
    });
    expect(wrong).toEqual([]);
  });

  test('rounds ties to even', () => {
    expect([2049, 2051, 65519, 65520, 2 ** -25].map(roundF16)).toEqual([2048, 2052, 65504, Infinity, 0]);
  });
});

test('a conversion keeps shared parts shared', () => {
  const types = new TypeTable();
  const nested = (scalar: Type) => types.array(types.array(scalar, 30000), 30000);
  const rows = new Array(30000).fill(new Array(30000).fill(1n));
  const { value } = convertConstant(new Constant(nested(ABSTRACT_INT), rows), nested(U32)) as Constant;
  const [first, second] = value as number[][];
  expect(first).toBe(second);
  expect(first[29999]).toBe(1);
  expect(convertConstant(of(ABSTRACT_INT)(-1n), U32)).toBe('-1 does not fit in u32');
});

describe('override-expressions', () => {
  const n: Override = { kind: 'override', name: 'n', type: I32, id: undefined, initializer: undefined };
  const operation = (op: Op, type: Type, ...args: PipelineExpr[]): PipelineExpr => ({
    kind: 'operation',
    op,
    type,
    args,
    immediate: 0,
  });

  test('skip the right side of && when the left decides', () => {
    const quotient = operation(Op.Divide, I32, i(8), n);
    const guarded = operation(
      Op.LogicalAnd,
      BOOL,
      operation(Op.NotEqual, BOOL, n, i(0)),
      operation(Op.Equal, BOOL, quotient, i(4)),
    );
    expect(
      [0, 2, 3].map((value) => (evaluatePipeline(guarded, new Map([[n, value]])) as Constant).value),
    ).toEqual([0, 1, 0]);
    expect(evaluatePipeline(quotient, new Map([[n, 0]]))).toContain('the divisor is zero');
    expect(evaluatePipeline(guarded, new Map())).toBe("the override 'n' needs a value");
  });

  test('may be deep and share their parts', () => {
    let expr: PipelineExpr = n;
    for (let depth = 0; depth < 20000; depth++) expr = operation(Op.Max, I32, expr, expr);
    expect(evaluatePipeline(expr, new Map([[n, 5]]))).toMatchObject({ value: 5 });
  });
});

describe('partly constant operands', () => {
  const view = pointerType('storage', vectorType(U32, 4));
  const buffer = pointerType('storage', new TypeTable().buffer(32));

  test.each([
    [Op.ExtractAt, F32, [vec2f, I32], [undefined, i(2)], 'the index must be from 0 to 1, but is 2'],
    [
      Op.TextureSample,
      F32,
      [texture2d, SAMPLER, vec2f, vec2i],
      [undefined, undefined, undefined, of(vec2i)([0, 8])],
      'from -8 to 7',
    ],
    [Op.TextureGather, F32, [I32, texture2d, SAMPLER, vec2f], [i(4)], 'from 0 to 3'],
    [Op.BufferView, view, [buffer, U32], [undefined, u(8)], 'a multiple of 16'],
    [Op.BufferView, view, [buffer, U32], [undefined, u(32)], 'ends at byte 48'],
  ])('case %#', (op, type, argTypes, known, message) => {
    const error = checkOperands(op, type, argTypes, known);
    expect(error?.message).toContain(message);
    expect(checkedOperands(op) & (1 << Number(error?.operand))).not.toBe(0);
    expect(checkOperands(op, type, argTypes, [])).toBeUndefined();
  });
});

test.each([
  ['tiny floats', (i) => Math.fround(i * 1e-20)],
  ['huge floats', (i) => Math.fround(i * 1e20)],
  ['vectors of small integers', (i) => [i % 10, Math.floor(i / 10) % 10, Math.floor(i / 100)]],
  ['arrays that differ only at their end', (i) => [...new Array(40).fill(1), i]],
  ['values that differ only deep down', (i) => [[[[[i]]]]]],
])('%s hash apart, and equal ones alike', (_, datum) => {
  const hashes = () => Array.from({ length: 1000 }, (_, i) => new Constant(F32, datum(i)).hash);
  expect(new Set(hashes()).size).toBe(1000);
  expect(hashes()).toEqual(hashes());
});

test('a part that is shared is hashed once', () => {
  const doubled = (leaf) => Array.from({ length: 200 }).reduce((part) => [1, part, part], leaf);
  expect(new Constant(F32, doubled(1)).hash).not.toBe(new Constant(F32, doubled(2)).hash);
});
