import {
  allOps,
  BOOL,
  Builder,
  type Datum,
  evaluate,
  F16,
  F32,
  hasTrait,
  I32,
  IrModule,
  isFloat,
  matrixType,
  Op,
  opInfo,
  partType,
  resolveOverload,
  roundF16,
  scalarFromBits,
  Trait,
  type Type,
  U32,
  vectorType,
  withScalar,
} from '@lanewise/ir';
import { Random } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import { Interpreter } from '../src/index.js';
import { IO, kernel, moduleOf, run } from './support.js';

const SCALARS = [F32, F16, I32, U32, BOOL];
const VALUES = SCALARS.flatMap((scalar) => [scalar, vectorType(scalar, 3), vectorType(scalar, 4)]);
const TYPES = [
  ...VALUES,
  vectorType(F32, 2),
  ...[F32, F16].flatMap((scalar) => [
    matrixType(scalar, 3, 4),
    matrixType(scalar, 4, 3),
    matrixType(scalar, 3, 3),
  ]),
];
const WORDS = [
  0, 1, 31, 32, 0x8000, 0x7c00, 0xfe01, 0x7f800000, 0xff800000, 0xffc00001, 0x80000000, 0xffffffff,
];

function datumOf(type: Type, random: Random): Datum {
  if (type.kind !== 'scalar')
    return Array.from({ length: type.count }, () => datumOf(partType(type, 0), random));
  if (type === BOOL) return random.below(2);
  if (random.chance(0.15)) return scalarFromBits(type, random.pick(WORDS));
  if (!isFloat(type) || random.chance(0.1))
    return scalarFromBits(type, random.word() >>> random.pick([0, 0, 27]));
  return (type === F16 ? roundF16 : Math.fround)(random.fraction() * 8 - 4);
}

/** The operand types and result type of each overload. */
function overloadsOf(op: Op): [Type[], Type][] {
  if (op === Op.Convert)
    return VALUES.flatMap((from) => SCALARS.map((to): [Type[], Type] => [[from], withScalar(from, to)]));
  if (op === Op.Bitcast)
    return VALUES.flatMap((from) =>
      TYPES.filter((to) => resolveOverload(op, [from], false, to)).map((to): [Type[], Type] => [[from], to]),
    );
  return TYPES.flatMap((a) => [
    [a],
    ...TYPES.map((b) => [a, b]),
    ...[...new Set([a, a.scalar as Type, BOOL, withScalar(a, BOOL)])].map((c) => [a, a, c]),
    [a, U32, U32],
    [a, a, U32, U32],
  ]).flatMap((params): [Type[], Type][] => {
    const signature = resolveOverload(op, params, false);
    return signature ? [[params, signature.result]] : [];
  });
}

test('each operation gives the bits of the evaluator that folds constants', () => {
  const random = new Random(1);
  const numeric = allOps().filter((op) => hasTrait(op, Trait.Foldable) && hasTrait(op, Trait.Overloaded));
  for (const op of [Op.Convert, Op.Bitcast, ...numeric]) {
    const overloads = overloadsOf(op);
    expect(overloads, opInfo(op).name).not.toEqual([]);
    for (const [params, type] of overloads) {
      if (op === Op.Convert && params[0] === type) continue;
      const module = new IrModule();
      const fn = module.addFunction('f', type);
      const builder = new Builder(fn);
      const operands = params.map((param) => fn.addParam('', param));
      builder.return(builder.emit(op, type, operands));
      const interpreter = new Interpreter(module);
      const rows = Array.from({ length: 24 }, () => params.map((param) => datumOf(param, random)));
      expect(
        rows.map((args) => interpreter.runFunction(fn, args).result),
        `${opInfo(op).name}(${params.map(({ name }) => name)})`,
      ).toEqual(rows.map((args) => evaluate(op, type, params, args)));
    }
  }
});

test('small and large composites pass through calls, indices and memory alike', () => {
  for (const count of [4, 100]) {
    const source = kernel(
      4,
      `var s: S; for (var k = 0u; k < ${count}; k++) { s.items[k] = k * i; } s.tail = vec2(7, i);
      let copy = pass_on(S(s.items, s.tail.yx)); io[i] = copy.items[3 - i] + 100 * copy.tail.x + 1000 * copy.tail.y;`,
      `struct S { items: array<u32, ${count}>, tail: vec2u } fn pass_on(s: S) -> S { return s; }`,
    );
    expect(run(source, 4).words).toEqual([7000, 7102, 7202, 7300]);
  }
});

test('a run leaves nothing behind for the next', () => {
  const source = kernel(
    2,
    'count += step; tile[i] += count; var a = array(1u, 2); io[i] = tile[i] + a[io[i]];',
    'override step = 1u; var<private> count = 10u; var<workgroup> tile: array<u32, 2>;',
  );
  const interpreter = new Interpreter(moduleOf(source));
  const once = (input: number[], constants = {}) => {
    const data = Uint32Array.from(input);
    const { faults } = interpreter.runCompute({ buffers: [{ group: 0, binding: 0, data }], constants });
    return [...data, ...faults.map(({ kind }) => kind)];
  };
  expect([once([0, 9]), once([1, 0], { step: 5 }), once([0, 9])]).toEqual([
    [12, 13, 'out-of-bounds'],
    [17, 16],
    [12, 13, 'out-of-bounds'],
  ]);
});

test('the built-in values of a dispatch along three axes agree with each other', () => {
  const source = `${IO} struct In { @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(workgroup_index) nth: u32 }
    fn flat(at: vec3u, size: vec3u) -> u32 { return at.x + size.x * (at.y + size.y * at.z); }
    @compute @workgroup_size(2, 3, 2) fn main(v: In, @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) lane: u32,
      @builtin(global_invocation_id) id: vec3u, @builtin(global_invocation_index) i: u32) {
      const size = vec3u(2, 3, 2);
      io[i] = 1000 + u32(all(id == v.group * size + local) && lane == flat(local, size) && v.nth == flat(v.group, v.groups) && i == flat(id, size * v.groups));
    }`;
  expect(run(source, 144, { dispatch: [3, 2, 2] }).words).toEqual(new Array(144).fill(1001));
});
