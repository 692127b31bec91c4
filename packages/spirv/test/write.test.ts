import { runCompute } from '@lanewise/interpreter';
import type { IrModule } from '@lanewise/ir';
import { Random, spirvValError } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { readSpirv, writeSpirv } from '@lanewise/spirv';
import { readWgsl } from '@lanewise/wgsl';
import { expect, test } from 'vitest';

const EDGES = [0, 1, 0xffffffff, 0x80000000, 31, 32, 40, 0x7fffffff];
const WORDS = '@group(0) @binding(0) var<storage, read_write> w: array<u32>;';
const MAIN = '@compute @workgroup_size(1) fn main()';

function lower(source: string) {
  const { module, diagnostics } = readWgsl(source);
  if (!module) throw new Error(diagnostics[0].message);
  return module;
}

function run(module: IrModule, seed: number, constants = {}) {
  const random = new Random(seed);
  // No half of a word is a NaN or an infinity as an f16, unless it is one of the edges.
  const data = Uint32Array.from({ length: 256 }, (_, i) =>
    i < 4 && random.chance(0.7) ? random.pick(EDGES) : random.word() & 0xbbffbbff,
  );
  const buffers = [data, data.slice()].map((copy, binding) => ({ group: 0, binding, data: copy }));
  return { data, faults: runCompute(module, { buffers, constants }).faults.map(({ kind }) => kind) };
}

const CASES = {
  'division and shifts': `${WORDS} ${MAIN} {
    let a = i32(w[0]); let b = i32(w[1]);
    w[4] = u32(a / b); w[5] = u32(a % b); w[6] = w[0] / w[1]; w[7] = (vec2(w[0]) % w[2]).y; w[8] = u32(a >> w[2]); w[9] = w[0] << w[3]; }`,
  'bit fields, counts and packing': `${WORDS} ${MAIN} {
    w[4] = u32(extractBits(i32(w[20]), w[0], w[1])); w[5] = insertBits(w[20], w[21], w[2], w[3]);
    w[6] = u32(countLeadingZeros(i32(w[0]))); w[7] = countTrailingZeros(w[1]); w[8] = u32(dot4I8Packed(w[20], w[0]));
    w[9] = pack4xI8Clamp(unpack4xI8(w[21]) * 2); w[10] = pack4xU8(unpack4xU8(w[22]).wzyx + 9); w[11] = u32(clamp(i32(w[0]), i32(w[1]), i32(w[2]))); }`,
  'saturating conversions': `${WORDS} ${MAIN} { let x = f32(i32(w[0])) * 3; w[4] = u32(x); w[5] = u32(i32(x)); w[6] = u32(bool(x)); }`,
  'clamped indices': `${WORDS} const table = array(3u, 5, 7); ${MAIN} {
    var a = array(w[20], w[21], w[22]); let m = mat2x2f(1, 2, 3, 4) * f32(w[3] & 3); a[w[0]] += 1;
    w[4] = a[i32(w[1])] + table[w[2]] + u32(m[w[0]][w[1]]) + w[w[2]]; }`,
  'values that are indexed again and again': `${WORDS} ${MAIN} { for (var i = 0u; i < 3; i++) { let a = array(w[20] + i, w[21] * i, w[4]);
    if (w[i] & 1) == 0 { w[4] += a[w[0]]; } w[5] += a[w[1]] ^ a[i]; } }`,
  'zeroed variables': `${WORDS} var<workgroup> s: array<u32, 5>; var<workgroup> n: atomic<u32>; ${MAIN} {
    for (var i = 0u; i < 3; i++) { var x: u32; x += i + s[i] + atomicAdd(&n, 2); w[i] = x; } }`,
  'copies between layouts': `struct Part { a: vec3u, @size(24) b: array<u32, 3> } struct All { small: Part, many: array<Part, 8>, copy: array<Part, 8> }
    @group(0) @binding(0) var<storage, read_write> all: All; var<workgroup> held: array<Part, 8>;
    ${MAIN} { held = all.many; held[2] = all.small; loop { all.copy = held; if all.copy[2].a.x == all.small.a.x { break; } } }`,
  'uniform layouts that Vulkan 1.1 lacks': `enable f16; ${WORDS} struct U { n: u32, m: array<mat3x2f, 2>, h: mat2x3h } @group(0) @binding(1) var<uniform> u: U;
    ${MAIN} { let whole = u; w[4] = bitcast<u32>(u.m[w[0] & 1][2].y); w[5] = bitcast<u32>(whole.h[1].yz); w[6] = bitcast<u32>(whole.m[1][1].x); }`,
  'views of a buffer': `enable f16; @group(0) @binding(0) var<storage, read_write> b: buffer; struct Tail { n: u32, rest: array<vec2u> }
    fn size(p: ptr<storage, buffer, read_write>) -> u32 { return bufferLength(p); }
    ${MAIN} { let tail = bufferArrayView<Tail>(&b, 64, 48); tail.n = arrayLength(&tail.rest) + size(&b); tail.rest[1] = tail.rest[4].yx;
      let halves = bufferView<vec3h>(&b, 200); *halves = (*halves).zxy; }`,
  'pointers into buffers and variables as arguments': `struct S { a: array<u32, 4>, b: array<u32, 4>, rest: array<u32> }
    @group(0) @binding(0) var<storage, read_write> s: S;
    fn bump(p: ptr<storage, u32, read_write>, q: ptr<function, u32>) { *q += *p; *p += 1; }
    fn both(p: ptr<storage, array<u32, 4>, read_write>, i: u32, q: ptr<function, array<u32, 2>>) { bump(&p[i & 3], &q[i & 1]); }
    ${MAIN} { var sums = array(1u, 2); both(&s.a, s.rest[0], &sums); both(&s.b, s.rest[1], &sums); bump(&s.rest[5], &sums[1]); s.rest[2] = sums[0] + 3 * sums[1]; }`,
  'loops that never repeat or never break, and cases that continue': `${WORDS} fn f(x: u32) -> u32 { var y = x; loop { y = y / 2; if y < 9 { return y; } } }
    ${MAIN} { loop { w[4] = f(w[0]); break; } for (var i = 0u; i < 4; i++) { switch i { case 1: { continue; } case 2, default: { w[5] += i; } } w[6]++; } }`,
};

test.for(Object.entries(CASES))('keeps the meaning of %s', ([, source], context) => {
  needProgram(context, 'spirv-val');
  const words = writeSpirv(lower(source));
  expect(spirvValError(words)).toBeUndefined();
  const [before, after] = [lower(source), readSpirv(words).module];
  for (let seed = 0; seed < 40; seed++) {
    // What is read from SPIR-V is unguarded, so a missing guard shows as a fault.
    expect(run(after, seed), `seed ${seed}`).toEqual({ data: run(before, seed).data, faults: [] });
  }
});

test('an override whose default depends on another follows it until it is set', (context) => {
  needProgram(context, 'spirv-val');
  const source = `${WORDS} override a = 2u; override b = a * 3; override c = f32(b) / 4; override d = b > 6; var<private> p = c + 1;
    var<workgroup> s: array<u32, max(b, 4)>;
    @compute @workgroup_size(a) fn main(@builtin(local_invocation_index) i: u32) { s[i] = b; w[i] = s[i] + u32(p * 4) * 100 + u32(d) * 10000; }`;
  const words = writeSpirv(lower(source));
  expect(spirvValError(words)).toBeUndefined();
  for (const constants of [{}, { a: 5 }, { a: 3, b: 4 }, { c: 2, d: 1 }, { c: 0, d: 0 }, { c: 1, b: 1 }])
    expect(run(readSpirv(words).module, 1, constants)).toEqual(run(lower(source), 1, constants));
});

test.for([0, 1, 0x80000003])('an override with a computed default can be set to %i', (b) => {
  const words = writeSpirv(lower(`${WORDS} override a = 4u; override b = a * 2u; ${MAIN} { w[0] = b; }`));
  const { module, diagnostics } = readSpirv(words);
  expect([run(module, 1, { 1: b }).data[0], run(module, 1).data[0], diagnostics]).toEqual([b, 8, []]);
});

test.each([
  ['fn f() {}', /no entry point/],
  [
    `struct S0 { a: vec4u } ${Array.from({ length: 22 }, (_, i) => `struct S${i + 1} { a: S${i}, b: S${i} }`).join(' ')}
    @group(0) @binding(0) var<uniform> a: S22; @group(0) @binding(1) var<storage, read_write> b: S22; ${MAIN} { b = a; }`,
    /copy of all of a S22/,
  ],
  [`@group(0) @binding(0) var video: texture_external; ${MAIN} { _ = video; }`, /texture_external 'video'/],
  ['override scale: f32; @compute @workgroup_size(u32(scale)) fn main() {}', /workgroup size .* 'scale'/],
  [
    'override n: u32; @compute @workgroup_size(n) fn a() {} @compute @workgroup_size(2) fn b() {}',
    /size of 'a' beside .* 'b'/,
  ],
])('refuses %s', (source, message) => expect(() => writeSpirv(lower(source))).toThrow(message));
