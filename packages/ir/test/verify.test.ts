import { Constant, constructTree, F16, parseModule, verifyFunction, verifyModule } from '@lanewise/ir';
import { expect, test } from 'vitest';

/** A function from its blocks, with `;` between lines. */
const shader = (body: string, qualifier = '') =>
  parseModule(
    `fn @f(%c: bool, %x: i32, %p: ptr<storage, f32, read>) ${qualifier} {\nentry:\n${body.replaceAll(';', '\n').replaceAll(/(?<=\n\s*\w+:)(?! loop)/g, '\n')}\n}`,
  );

test.each([
  ['an if with an early return', 'branch %c, a, m merge m; a: return; m: return'],
  ['a loop test', 'jump h; h: loop merge m continuing k; branch %c, a, m; a: jump k; k: jump h; m: return'],
  ['break if', 'jump h; h: loop merge m continuing k; jump k; k: branch %c, m, h; m: return'],
  ['a loop that never repeats', 'jump h; h: loop merge m; jump m; m: return'],
  [
    'continue from a switch',
    'jump h; h: loop merge m continuing k; switch %x, 1: k, default: s merge s; s: jump m; k: jump h; m: return',
  ],
])('accepts %s', (_, body) => expect(() => verifyModule(shader(body))).not.toThrow());

test.each([
  ['%a = add %x, %x', /ends in a terminator/],
  ['return; return', /terminator comes last/],
  ['branch %c, a, a; a: return', /successors are distinct/],
  ['jump entry', /entry block has no predecessors/],
  ['return; a: return', /can be reached/],
  [
    'branch %c, a, m merge m; a: %v = add %x, %x; jump m; m: %w = add %v, %v; return',
    /at '%w = add %v, %v'.*dominate/,
  ],
  ['%a: i32 = add %b, %x; %b = add %x, %x; return', /dominate/],
  ['%a: u32 = add %x, %x; return', /its result is i32, not u32/],
  ['store %p, 1f; return', /cannot be stored to/],
  ['%v: vec3<i32> = construct %x, %x; return', /cannot be made from/],
  ['%v = subgroupBroadcast %x, %x; return', /operand 2 must be a constant/],
  ['branch %x, a, b; a: return; b: return', /condition is a bool/],
  ['return %x', /returns void/],
  ['call @f(%c, %x, %p); return', /no recursion/],
  ['jump a; a: %q = phi entry: %p; return', /never a phi/],
  ['switch %x, 1: a, 1 default: b; a: return; b: return', /two cases/],
])('refuses %s', (body, rule) => expect(() => verifyModule(shader(body))).toThrow(rule));

test.each([
  ['branch %c, a, m; a: jump m; m: return', /paths join/],
  ['switch %x, 1: a, default: b merge m; a: jump b; b: jump m; m: return', /paths join/],
  ['branch %c, a, m merge m; a: branch %c, b, m; b: return; m: return', /innermost arm/],
  ['branch %c, a, m merge m; a: branch %c, b, m merge m; b: return; m: return', /two marks/],
  [
    'jump h; h: loop merge m continuing k; switch %x, 1: m, default: k; k: jump h; m: return',
    /innermost arm/,
  ],
  ['jump h; h: loop merge m continuing k; branch %c, k, m; k: return; m: return', /has no return/],
  ['jump h; h: loop merge m; branch %c, a, m; a: jump h; m: return', /back edge comes only/],
  [
    'jump h; h: loop merge m continuing k; jump k; k: branch %c, m, a; a: jump h; m: return',
    /back edge|innermost/,
  ],
])('refuses the marks of %s, which is a legal unstructured graph', (body, rule) => {
  expect(() => verifyModule(shader(body))).toThrow(rule);
  expect(() => verifyModule(shader(body, 'unstructured'))).not.toThrow();
});

test('finds a removed operand and an undeclared global', () => {
  const module = parseModule('var<private> @g: f32\nfn @f() -> f32 {\nentry:\n%v = load @g\nreturn %v\n}');
  const [fn] = module.functions;
  module.globals = [];
  expect(() => verifyFunction(fn)).not.toThrow();
  expect(() => verifyFunction(fn, module)).toThrow(/@g is not among/);
  fn.remove(fn.first(fn.entry));
  expect(() => verifyFunction(fn)).toThrow(
    /in @f, block entry, at 'return %v<removed>': operand 1: it was removed/,
  );
});

test('the construct tree gives each block its innermost construct', () => {
  const [fn] = shader(
    'jump h; h: loop merge m continuing k; branch %c, a, m; a: jump k; k: branch %c, t, e merge e; t: jump e; e: jump h; m: return',
  ).functions;
  const { constructs, order, fault } = constructTree(fn);
  expect(fault).toBeUndefined();
  expect(
    order.map((block) => [
      constructs[block]?.kind,
      constructs[block]?.depth,
      constructs[block]?.inContinuing,
    ]),
  ).toEqual([
    ['function', 0, false],
    ['loop', 1, false],
    ['selection', 2, false],
    ['continuing', 2, true],
    ['selection', 3, true],
    ['continuing', 2, true],
    ['function', 0, false],
  ]);
});

test('deep nesting needs no recursion', () => {
  const levels = Array.from(
    { length: 12000 },
    (_, i) => `branch %c, a${i}, m${i} merge m${i}; m${i}: ${i ? `jump m${i - 1}` : 'return'}; a${i}:`,
  );
  const text = `fn @f(%c: bool) {\nentry:\n${levels.join('\n').replaceAll(/[;:]/g, (mark) => (mark === ':' ? ':\n' : '\n'))} return\n}`;
  expect(() => verifyModule(parseModule(text))).not.toThrow();
});

const entry = (signature: string) => `fn @f${signature} {\nentry:\nreturn\n}`;

test.each([
  ['var<private> @g: array<array<mat2x2<i32>, 2>, 2>', /matrix holds floats/],
  ['var<workgroup> @g: atomic<f32>', /an atomic holds/],
  ['var<private> @g: array<sampler, 2>', /cannot hold sampler/],
  ['var<private> @g: array<array<u32>, 2>', /fixed size/],
  ['var<workgroup> @g: array<u32, true>', /count is an integer/],
  ['var<handle> @g: texture_2d<bool> [group(0), binding(0)]', /a texel is/],
  ['struct S { a: void } var<private> @g: S', /cannot hold void/],
  ['struct S { a: u32 [align(3)] } var<private> @g: S', /power of two/],
  ['struct S { a: u32 [size(0)] } var<private> @g: S', /at least 1/],
  ['fn @f() {\nentry:\n%v: ptr<function, mat2x2<bool>> = variable\nreturn\n}', /matrix holds floats/],
  [entry('(%p: void)'), /parameter has a value/],
  [entry('(%p: ptr<function, void>)'), /points to something/],
  [entry('(%p: u32) fragment'), /a builtin or a location/],
  [entry('() compute workgroup_size(0i)'), /at least 1/],
])('refuses the declaration %s', (text, rule) => expect(() => verifyModule(parseModule(text))).toThrow(rule));

test.each([0.1, 70000])('%d is no f16, even once it is rounded to f32', (value) => {
  const module = parseModule('var<private> @g: f16');
  module.globals[0].initializer = new Constant(F16, Math.fround(value));
  expect(() => verifyModule(module)).toThrow(/finite value of type f16/);
});
