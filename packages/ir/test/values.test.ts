import { allOps, F32, IrFunction, Op, Trait, VOID, vectorType } from '@lanewise/ir';
import { expect, test } from 'vitest';

test('a function finds the values of each operation, and so does its copy', () => {
  const fn = new IrFunction('f', VOID);
  const ops = allOps().filter((op) => op !== Op.Removed && op !== Op.Alias);
  for (const op of ops) {
    expect(fn.mayHave(op)).toBe(false);
    const value = fn.create(op, F32, 0);
    expect(fn.valuesOf(op)).toEqual([value]);
  }
  const copy = new IrFunction('g', VOID);
  copy.copyFrom(fn);
  expect(ops.flatMap((op) => copy.valuesOf(op))).toEqual(ops.map((_, value) => value));
  expect(copy.mayHaveTrait(Trait.Atomic)).toBe(true);
});

test('a search follows removals and rewrites', () => {
  const fn = new IrFunction('f', VOID);
  const [first, second] = [fn.create(Op.Add, F32, 0), fn.create(Op.Sin, F32, 0)];
  fn.remove(first);
  expect(fn.valuesOf(Op.Add)).toEqual([]);
  fn.rewrite(second, Op.Add, []);
  expect([fn.valuesOf(Op.Add), fn.valuesOf(Op.Sin)]).toEqual([[second], []]);
  expect(fn.mayHaveTrait(Trait.Derivative)).toBe(false);
  fn.rewrite(second, Op.Dpdx, []);
  expect(fn.mayHaveTrait(Trait.Derivative)).toBe(true);
});

test('each type has one zero', () => {
  const fn = new IrFunction('f', VOID);
  const zero = fn.zero(vectorType(F32, 2));
  expect(fn.constantOf(zero)?.value).toEqual([0, 0]);
  expect(fn.zero(vectorType(F32, 2))).toBe(zero);
  expect(fn.zero(F32)).not.toBe(zero);
});
