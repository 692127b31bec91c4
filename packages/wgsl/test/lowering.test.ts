import { Flag, type IrModule, NONE, Op, opInfo, printFunction, verifyModule } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { readWgsl } from '../src/index.js';

function lower(source: string): IrModule {
  const { module, diagnostics } = readWgsl(source);
  if (!module) throw new Error(diagnostics[0].message);
  verifyModule(module);
  return module;
}

const last = (source: string) => lower(source).functions.at(-1) ?? expect.unreachable();

function ops(source: string): string {
  const fn = last(source);
  return fn
    .insts()
    .map((inst) => opInfo(fn.op(inst)).name)
    .join(' ');
}

const PRIVATE = 'var<private> v: vec4i; fn g() -> i32 { v.x++; return 1; }';

test.each([
  ['let a = 1 + 2; let b = a;', 'copy return'],
  ['v[g()] += g();', 'call index load call add store return'],
  ['v.wzyx = vec4(g());', 'call construct swizzle store return'],
  ['v.zx = vec2(g());', 'call construct load extract extract extract extract construct store return'],
  ['v.zx[g()] = 1;', 'call extractAt index store return'],
  ['_ = v.zyx.xy;', 'load swizzle return'],
  ['_ = i32(g()); _ = f32(g());', 'call call convert return'],
  ['_ = mat2x2(f32(v.x), 1, 2, 3);', 'field load convert construct construct return'],
  ['_ = false && g() > 0; return; g();', 'return'],
])('%s', (body, expected) => {
  expect(ops(`${PRIVATE} fn f() { ${body} }`)).toBe(expected);
});

test('control flow gets its marks', () => {
  const fn = last(`fn f(n: i32, c: bool) -> i32 {
    var sum = 0;
    for (var i = 0; i < n; i++) { if c && i > 2 { continue; } sum += i; }
    loop { switch sum { case 1, 2 { break; } default { return 0; } } continuing { break if c; } }
    if c { return 1; } else { return sum; }
  }`);
  expect(printFunction(fn)).toMatchInlineSnapshot(`
    "fn @f(%n: i32, %c: bool) -> i32 {
    entry:
      %sum = variable 0i
      %i = variable 0i
      jump b1
    b1: loop merge b8 continuing b7
      %0 = load %i
      %1 = less %0, %n
      branch %1, b2, b8
    b2:
      branch %c, b3, b4 merge b4
    b3:
      %2 = load %i
      %3 = greater %2, 2i
      jump b4
    b4:
      %4: bool = phi b2: false, b3: %3
      branch %4, b5, b6 merge b6
    b5:
      jump b7
    b6:
      %5 = load %sum
      %6 = load %i
      %7 = add %5, %6
      store %sum, %7
      jump b7
    b7:
      %8 = load %i
      %9 = add %8, 1i
      store %i, %9
      jump b1
    b8:
      jump b9
    b9: loop merge b14 continuing b13
      %10 = load %sum
      switch %10, 1 2: b10, default: b11 merge b12
    b10:
      jump b12
    b11:
      return 0i
    b12:
      jump b13
    b13:
      branch %c, b14, b9
    b14:
      branch %c, b15, b16
    b15:
      return 1i
    b16:
      %11 = load %sum
      return %11
    }
    "
  `);
});

test('a loop that never repeats has no continuing block', () => {
  const fn = last('fn f() { loop { return; continuing { break if true; } } }');
  expect([fn.blockCount, fn.loop(1)]).toEqual([2, { merge: NONE, continuing: NONE, unroll: 0 }]);
});

test('an override-expression is one value, and its user is marked as checked', () => {
  const fn = last('override n = 4; fn f(a: i32) -> i32 { return a / (n * 2 + 1); }');
  const [divide] = fn.insts();
  expect([fn.op(divide), fn.op(fn.arg(divide, 1)), fn.flags(divide)]).toEqual([
    Op.Divide,
    Op.Pipeline,
    Flag.PipelineChecked,
  ]);
});

test('an entry point lists every resource that it names, and unreached functions are left out', () => {
  const declare = (name: string, i: number) => `@group(0) @binding(${i}) var<uniform> ${name}: i32;`;
  const module = lower(`${['a', 'b', 'c', 'd', 'e'].map(declare).join('')}
    fn used() { _ = c; } fn unused() { _ = e; }
    @fragment fn main() { _ = &a; _ = false && b > 0; used(); return; _ = d; }`);
  expect(module.functions.map(({ name }) => name)).toEqual(['used', 'main']);
  expect(module.entryPoints[0].entryPoint?.resources.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd']);
  expect(module.globals).toHaveLength(5);
});

test('each derivative carries the filter in force', () => {
  const fn = last(`diagnostic(warning, derivative_uniformity);
    fn f(x: f32) { _ = dpdx(x); @diagnostic(off, derivative_uniformity) { _ = dpdx(x); } _ = dpdx(x); }`);
  expect(
    fn
      .insts()
      .slice(0, 3)
      .map((inst) => fn.flags(inst)),
  ).toEqual([Flag.FilterWarning, Flag.FilterOff, Flag.FilterWarning]);
});

test.each([
  ['// lanewise: unroll\n', Infinity],
  ['/* lanewise: unroll 4 */', 4],
  ['// lanewise: nounroll\r\n', 1],
  ['// lanewise: unroll\n _ = 1;', 0],
  ['// unroll\n', 0],
])('%j before a loop asks for %d', (comment, unroll) => {
  expect(last(`fn f() { ${comment} for (var i = 0; i < 8; i++) {} }`).loop(1)?.unroll).toBe(unroll);
});

test('values keep their names and spans', () => {
  const source = 'const K = 2.0; fn f(x: f32) -> f32 { let twice = x * K; return twice; }';
  const fn = last(source);
  const [product] = fn.insts();
  expect([fn.nameOf(product), source.slice(fn.spanStart(product), fn.spanEnd(product))]).toEqual([
    'twice',
    'x * K',
  ]);
  expect(fn.constantOf(fn.arg(product, 1))?.name).toBe('K');
});
