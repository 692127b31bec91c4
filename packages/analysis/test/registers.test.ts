import { type IrFunction, Op, parseModule } from '@lanewise/ir';
import { allocate, checkAllocation } from '@lanewise/regalloc';
import { expect, test } from 'vitest';
import {
  AnalysisCache,
  occupancyOf,
  outline,
  PressureEstimate,
  pressureEstimate,
  roomInLoop,
} from '../src/index.js';

function parse(text: string) {
  const module = parseModule(text);
  const fn = module.functions.at(-1) as IrFunction;
  const analyses = new AnalysisCache(module);
  return { module, fn, analyses, estimate: analyses.get(pressureEstimate, fn) };
}

const loop = (bound: string) => `
fn @heavy(%x: f32) -> f32 {
entry:
  %v = multiply vec4<f32>(2.0, 3.0, 4.0, 5.0), %x
  %w = sin %v
  %d = dot %v, %w
  return %d
}
fn @f(%m: mat2x2<f32>, %k: f32, %n: i32) -> f32 {
entry:
  %first = determinant %m
  jump head
head: loop merge done continuing body
  %i: i32 = phi entry: 0i, body: %next
  %sum: f32 = phi entry: %first, body: %more
  %go = less %i, ${bound}
  branch %go, body, done
body:
  %more = add %sum, %k
  %next = add %i, 1i
  jump head
done:
  %r = call @heavy(%sum)
  %s = add %r, %k
  return %s
}`;

test('it answers for blocks, loops and calls, with what the callers hold', () => {
  const { module, fn, analyses, estimate } = parse(loop('%n'));
  const [found] = analyses.get(outline, fn).loops;
  expect(estimate.inBlock(fn.entry)).toBe(6);
  // `%k`, `%n` and `%sum`. The counter is uniform.
  expect(estimate.inLoop(found)).toBe(3);
  expect(fn.insts().flatMap((inst) => (fn.op(inst) === Op.Call ? [estimate.at(inst)] : []))).toEqual([9]);
  expect(estimate.inBlock(0, module.functions[0])).toBe(9);
  expect(estimate.liveAtPeak).toHaveLength(9);
  expect(roomInLoop(fn, found, analyses)).toBe(28 - 3);
  expect(roomInLoop(fn, found, analyses, 10)).toBe(10 - 3);
  const file = { categories: [{ count: 4 }, { count: 9 }] };
  const { allocation, stats } = allocate(estimate.layout.program, file);
  checkAllocation(estimate.layout.program, file, allocation);
  expect(stats.spilledRegisters).toBe(0);
});

test('a short constant loop is unrolled, and a longer one only when asked', () => {
  const additions = ({ layout }: PressureEstimate) => layout.nodes.filter(({ op }) => op === Op.Add).length;
  expect(additions(parse(loop('32i')).estimate)).toBe(32 + 1);
  const { fn, analyses, estimate } = parse(loop('33i'));
  expect(additions(estimate)).toBe(2 + 1);
  const unrolled = new Map([[analyses.get(outline, fn).loops[0], 33]]);
  expect(additions(new PressureEstimate(fn, analyses, { unrolled }))).toBe(33 + 1);
});

const indexed = (length: number) => `
fn @f(%x: f32, %i: u32, %j: u32) -> f32 {
entry:
  %table: ptr<function, array<f32, ${length}>> = variable
  %to = index %table, %i
  store %to, %x
  %from = index %table, %j
  %y = load %from
  return %y
}`;

test('an array with a computed index counts whole, until it is too large for registers', () => {
  expect(parse(indexed(64)).estimate.peak).toBe(64 + 3);
  expect(parse(indexed(65)).estimate.peak).toBe(3);
});

test('a phi whose input lives on takes a register of its own ahead of the branch', () => {
  const { estimate } = parse(`
fn @f(%x: f32, %c: bool) -> f32 {
entry:
  branch %c, arm, done merge done
arm:
  %y = sin %x
  jump done
done:
  %z: f32 = phi entry: %x, arm: %y
  %s = add %z, %x
  return %s
}`);
  const [{ end }] = estimate.layout.program.blocks;
  expect([...estimate.divergent.subarray(end - 3, end)]).toEqual([1, 2, 2]);
  expect(estimate.coalescing.affinities.map((copy) => estimate.coalescing.removes(copy)).sort()).toEqual([
    false,
    true,
  ]);
});

test('calls that double at each level are not all inlined', () => {
  const level = (i: number) =>
    `fn @f${i + 1}(%x: f32) -> f32 {\nentry:\n  %a = call @f${i}(%x)\n  %b = call @f${i}(%a)\n  return %b\n}\n`;
  const levels = Array.from({ length: 60 }, (_, i) => level(i)).join('');
  const { estimate } = parse(`fn @f0(%x: f32) -> f32 {\nentry:\n  %y = sin %x\n  return %y\n}\n${levels}`);
  expect(estimate.peak).toBe(1);
  expect(estimate.code.nodeCount).toBeLessThan(101_000);
});

test('occupancy falls in steps, and past the last one registers spill', () => {
  const at = (registers: number) => occupancyOf(registers, undefined, []);
  expect([32, 33, 48, 64, 128, 129, 256].map((registers) => at(registers).waves)).toEqual([
    32, 24, 20, 16, 8, 6, 4,
  ]);
  expect(at(100)).toMatchObject({ registerLimit: 128, limitedBy: 'registers', spilledRegisters: 0 });
  expect(at(300).spilledRegisters).toBe(44);
});
