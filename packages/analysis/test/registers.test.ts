import { type IrFunction, Op, parseModule } from '@lanewise/ir';
import { liveRanges, printRanges, registerPressure } from '@lanewise/liveness';
import { expect, test } from 'vitest';
import { AnalysisCache, outline, pressureEstimate, registerProgram, registersOf } from '../src/index.js';

function parse(text: string) {
  const module = parseModule(text);
  return { fn: module.functions.at(-1) as IrFunction, analyses: new AnalysisCache(module) };
}

const LOOP = `
fn @heavy(%x: f32) -> f32 {
entry:
  %v: vec4<f32> = construct %x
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
  %go = less %i, %n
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

test('the quick estimate answers for blocks, loops and calls, and is no less than the exact peak', () => {
  const { fn, analyses } = parse(LOOP);
  const estimate = analyses.get(pressureEstimate, fn);
  expect(estimate.inBlock(fn.entry)).toBe(6);
  // `%k`, `%n`, the two phis, and `%more`, since `%sum` is read again further down.
  expect(estimate.inLoop(analyses.get(outline, fn).loops[0])).toBe(5);
  expect(
    fn
      .insts()
      .filter((inst) => fn.op(inst) === Op.Call)
      .map((call) => estimate.at(call)),
  ).toEqual([9]);
  expect(estimate.peak).toBe(9);
  const { registers } = registerPressure(liveRanges(registerProgram(fn, analyses).program)).peak;
  expect(registers.reduce((a, b) => a + b)).toBe(9);
});

const MEMORY = `
struct Inner { a: vec3<f16>, b: f32 }
struct Outer { inner: Inner, c: array<vec2<f32>, 3> }
fn @f(%s: Outer, %i: u32) -> f32 {
entry:
  %table: ptr<function, array<f32, 8>> = variable
  %at = index %table, %i
  %inner = extract.0 %s
  %b = extract.1 %inner
  store %at, %b
  %x = load %at
  return %x
}`;

test('a struct is split by flattened index, and a variable is the base of its addresses', () => {
  const { fn, analyses } = parse(MEMORY);
  expect(registersOf(fn.type(fn.params[0]))).toBe(2 + 1 + 6);
  const printed = printRanges(liveRanges(registerProgram(fn, analyses).program), ['uniform', 'divergent']);
  expect(printed.split('\n').filter((line) => line.includes('['))).toEqual([
    's#1:[0,4){divergent}',
    'i:[0,2){divergent}',
    'f.result:[7,8){divergent}',
    'table:[1,5){divergent,size8}',
    'at:[2,5){divergent,base table}',
    'x:[5,7){divergent}',
  ]);
  expect(analyses.get(pressureEstimate, fn).peak).toBe(9 + 1 + 8);
});
