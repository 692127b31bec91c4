import { CompileError, Op, parseModule, printFunction, printModule, verifyModule } from '@lanewise/ir';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const EVERYTHING = `lwir 1
enable f16
requires packed_4x8_integer_dot_product
diagnostic off "chromium.unreachable_code"
override @n: u32 [id(7)] = 4u
override @scale: f32 = (multiply (convert @n -> f32), 0.1f #TENTH)
struct Out {
  position: vec4<f32> [builtin(position), invariant],
  größe: f16 [align(16), size(32), location(1), interpolate(flat), sampling(either)],
}
struct "f32" {
  out: Out,
}
declared "f32", Out
alias Pair = vec2<i32>
const BIG = array<abstract_int, 2>(-9223372036854775808, 1)
let $0 = (multiply @n, 2u)
var<workgroup> @a: array<f32, $0>
let $1 = (multiply @n, 2u)
var<workgroup> @a.1: array<f32, $1>
var<private> @"two words": array<array<vec2<f32>, 1000>, 1000> = array<array<vec2<f32>, 1000>, 1000>(() * 999, ((1.0, -0.0) * 1000))
var<storage, read_write> @count: atomic<u32> [group(0), binding(1)]
var<handle> @image: texture_storage_2d<r32uint, write> [group(1), binding(0)]

fn @pick(%x: i32, %0: ptr<function, f32>) -> f32 must_use {
entry:
  switch %x, -1 2: b1, 3 default: b2 merge b2
b1:
  %x.1 = load %0
  %1 = frexp %x.1
  %2 = extract.0 %1
  jump b2
b2:
  %3: f32 = phi entry: @scale, b1: %2
  return %3
}

fn @main(%id: vec3<u32> [builtin(global_invocation_id)]) compute workgroup_size(@n, 1u) resources(@count, @image) {
entry:
  %v: ptr<function, f32> = variable
  %0 = swizzle.zx %id
  jump b1
b1: loop merge b3 continuing b2 unroll all
  %i: i32 = phi entry: 0i, b2: %next
  %1 = call @pick(%i, %v)
  %2 = index @a, %i [unguarded, pipeline_checked]
  store %2, %1
  jump b2
b2:
  %next = add %i, 1i
  %3 = atomicCompareExchangeWeak @count, 0u, 1u
  %4 = extract.1 %3
  branch %4, b3, b1
b3:
  workgroupBarrier [filter_off]
  return
}
`;

function refusal(text: string) {
  try {
    parseModule(text);
  } catch (error) {
    if (error instanceof CompileError) return error.message;
    throw error;
  }
  return 'accepted';
}

test('every part of a module prints as it was parsed', () => {
  const module = parseModule(EVERYTHING);
  verifyModule(module);
  expect(printModule(module)).toBe(EVERYTHING);
  expect(module.globals[0].type).not.toBe(module.globals[1].type);
  expect(module.globals.map((global) => global.name)).toEqual(['a', 'a', 'two words', 'count', 'image']);
});

test('blocks and values may be used before they are defined, and print in a canonical order', () => {
  const text = `fn @f(%c: bool) -> f32 { // a comment
    start:
      jump first
    last:
      %sum = phi other: %b, first: %a
      return %sum
    other:
      %b = add %a, %a
      jump last
    first:
      %a = sqrt 2f
      branch %c, other, last merge last
    }`;
  const [fn] = parseModule(text).functions;
  expect(printFunction(fn)).toBe(`fn @f(%c: bool) -> f32 {
entry:
  jump b1
b1:
  %a = sqrt 2.0f
  branch %c, b2, b3 merge b3
b2:
  %b = add %a, %a
  jump b3
b3:
  %sum: f32 = phi b1: %a, b2: %b
  return %sum
}
`);
  const add = fn.insts().find((inst) => fn.op(inst) === Op.Add) as number;
  expect(text.slice(fn.spanStart(add), fn.spanEnd(add))).toBe('%b = add %a, %a');
});

test('any finite f32 and any name survive', () => {
  fc.assert(
    fc.property(
      fc.float({ noNaN: true, noDefaultInfinity: true }),
      fc.string({ unit: 'binary' }),
      (value, name) => {
        const module = parseModule('fn @f() -> f32 {\nentry:\n%x = copy 0f\nreturn %x\n}');
        const [fn] = module.functions;
        const inst = fn.first(fn.entry);
        fn.setName(inst, name);
        Object.assign(fn.constantOf(fn.arg(inst, 0)) as object, { value });
        const [back] = parseModule(printModule(module)).functions;
        expect(back.nameOf(back.first(0))).toBe(name);
        expect(back.constantOf(back.arg(back.first(0), 0))?.value).toBe(value);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['lwir 2', /^1:6: this is version 2 .* up to version 1/],
  ['fn @f() {\nentry:\n  jump nowhere\n}', /^3:8: there is no block 'nowhere'/],
  ['fn @f() {\nentry:\n  %a = add %b, 1u\n  return\n}', /^3:12: '%b' is not defined/],
  ['fn @f() {\nentry:\n  %a = add 1u, 1i\n  return\n}', /^3:3: cannot tell the type of add\(u32, i32\)/],
  ['fn @f() {\nentry:\n  %a = add %a, 1u\n  return\n}', /depends on itself/],
  ['fn @f() {\nentry:\n  %a = copy 1\n  return\n}', /needs a concrete type/],
  ['override @x: u32 = 4294967296u', /not a value of type u32/],
  ['const C = array<f32, 4000000000>()', /expand to more than/],
  [`alias A = ${'array<'.repeat(5000)}`, /nests more than/],
  [`override @x: u32 = ${'(negate '.repeat(5000)}`, /nests more than/],
])('refuses %#', (text, message) => expect(refusal(text)).toMatch(message));

test('damaged text is read or refused with a position, and what is read can be verified', () => {
  const tokens = EVERYTHING.replaceAll('1000', '10')
    .replace('999', '9')
    .split(/(?<=[\s(<])|(?=[,)>:])/);
  const place = fc.nat(tokens.length - 1);
  fc.assert(
    fc.property(place, fc.option(place), (to, from) => {
      const text = tokens.with(to, from === null ? '' : tokens[from]).join('');
      try {
        verifyModule(parseModule(text));
      } catch (error) {
        expect((error as Error).name, (error as Error).stack).toMatch(/^(Compile|Ir)Error$/);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});
