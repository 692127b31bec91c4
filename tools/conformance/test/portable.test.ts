import { compile, readSource } from '@lanewise/compiler';
import { dawnError, nagaError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { configure } from '@lanewise/pass-manager';
import { bindPointers, findUnportable } from '@lanewise/passes';
import { formatReport, verify, verifyOnDevice } from '@lanewise/verify';
import { describe, expect, test } from 'vitest';

const OUT = '@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;';
const main = (body: string, inputs = '@builtin(local_invocation_index) i: u32', size = '1') =>
  `${OUT} @compute @workgroup_size(${size}) fn main(${inputs}) { ${body} }`;

const rewritten: Record<string, string> = {
  'pointers into buffers, through two calls': `
    struct S { a: array<vec2u, 4>, b: array<vec2u, 4> }
    @group(0) @binding(1) var<storage, read_write> s: array<S, 3>;
    @group(0) @binding(2) var<uniform> u: vec2u;
    var<workgroup> w: atomic<u32>;
    fn bump(p: ptr<storage, vec2u, read_write>, by: ptr<uniform, vec2u>) { *p += *by; }
    fn each(p: ptr<storage, array<vec2u, 4>, read_write>, n: i32) { bump(&p[n], &u); bump(&p[3], &u); }
    fn count(p: ptr<workgroup, atomic<u32>>) -> u32 { return atomicAdd(p, 2u); }
    ${main('each(&s[out[0] % 3].a, 1); each(&s[2].b, i32(out[1] & 3)); count(&w); out[2] = count(&w);')}`,
  'an index that changes before the pointer is used': `
    var<private> n: u32;
    fn put(p: ptr<storage, u32, read_write>) { n++; *p = 7 + n; }
    ${main('put(&out[n]); put(&out[n]);')}`,
  'uniform layouts, with a size that is no multiple of 16': `
    struct Inner { x: f32 }
    struct U { a: i32, inner: Inner, list: array<u32, 9>, pairs: array<array<f32, 2>, 2> }
    @group(0) @binding(1) var<uniform> u: U;
    ${main(
      `let all = u; out[i] = u.list[i % 9] + bitcast<u32>(u.pairs[i & 1][(i >> 1) & 1]) + u32(u.a);
       out[i + 16] = all.list[8 - i % 9] ^ bitcast<u32>(all.inner.x) ^ bitcast<u32>(u.pairs[1][1]);`,
      undefined,
      '16',
    )}`,
  'uniform layouts, with vectors, matrices and halves': `enable f16;
    struct U { v: vec3f, h: array<f16, 6>, m: mat3x2f, n: array<vec2i, 3> }
    @group(0) @binding(1) var<uniform> u: U;
    @group(0) @binding(2) var<storage, read_write> sums: array<vec4f, 6>;
    ${main('sums[i] = vec4(u.v.z, f32(u.h[i]), u.m[i % 3].y, f32(u.n[i % 3][i & 1]));', undefined, '6')}`,
  'buffer views': `
    struct T { n: u32, items: array<vec2u> }
    @group(0) @binding(1) var<storage, read_write> b: buffer;
    @group(0) @binding(2) var<storage> c: buffer<128>;
    fn inner(p: ptr<storage, buffer>) -> u32 { let q = p; return bufferLength(q) * 1000 + arrayLength(bufferView<array<u32>>(q, 8)); }
    fn outer(p: ptr<storage, buffer<64>>) -> u32 { return inner(p); }
    fn last(t: ptr<storage, T, read_write>) { t.items[arrayLength(&t.items) - 1] = vec2(t.n, 5); }
    ${main(`out[0] = outer(&c); out[1] = inner(&c); out[2] = bufferLength(&b);
      last(bufferArrayView<T>(&b, 16 + out[3] % 16, 48));
      *bufferView<mat2x3f>(&b, 96) = *bufferView<mat2x3f>(&c, 32);`)}`,
  'bitcasts of halves': `enable f16; ${main(`
    let h = bitcast<vec4h>((vec2(out[0], out[1]) & vec2(0x3fff3fffu)) | vec2(0x04000400u));
    let back = bitcast<vec2i>(h.wzyx); out[2] = u32(back.x); out[3] = bitcast<u32>(h.zx);
    out[4] = u32(bitcast<vec2h>(0x4200 + i32(i)).x);`)}`,
  'linear indices': `override depth = 2i;
    struct In { @builtin(global_invocation_index) index: u32, @builtin(num_workgroups) groups: vec3u }
    fn slot(given: In) -> u32 { return given.index; }
    @group(0) @binding(1) var<storage, read_write> all: array<u32, 1024>;
    ${main(
      'all[slot(given)] = group * 100 + given.groups.y;',
      'given: In, @builtin(workgroup_index) group: u32',
      '2, 3, depth',
    )}`,
  'halves in immediate data': `enable f16; struct I { a: f16, v: vec3h, far: vec4f } var<immediate> data: I;
    ${main('out[i] = bitcast<u32>(f32(data.v[i % 3]) + f32(data.a) * data.far[i]);', undefined, '4')}`,
  'a depth hint': '@fragment fn main(@location(0) d: f32) -> @builtin(frag_depth, less) f32 { return d; }',
};

describe.each([0, 2] as const)('at -O%d', (level) => {
  test.for(Object.entries(rewritten))('%s', async ([, source], context) => {
    expect(nagaError(source)).toBeDefined();
    const { code, diagnostics } = compile(source, { level, portable: true, verifyIr: true });
    expect(diagnostics).toEqual([]);
    expect(nagaError(code)).toBeUndefined();
    const options = { portable: true, runs: 6 };
    const report = verify(source, code, options);
    expect(report.verdict, formatReport(report)).toBe('same');
    const device = await needDevice(context, 'lavapipe');
    expect(await dawnError(code)).toBeUndefined();
    const onDevice = await verifyOnDevice(device, source, code, { ...options, runs: 2 });
    expect(onDevice.verdict, formatReport(onDevice)).toBe('same');
  });
});

test('no pointer to a part of a variable is passed', () => {
  const source = `var<private> g: array<u32, 4>;
    fn twice(p: ptr<function, u32>, q: ptr<private, u32>) { *q += *p; *p *= 2; }
    fn sum(p: ptr<function, u32>, q: ptr<function, u32>) -> u32 { return *p + *q; }
    fn both(p: ptr<function, array<u32, 2>>, q: ptr<function, array<u32, 2>>) -> u32 { return sum(&p[0], &q[1]); }
    fn pass_on(q: ptr<private, array<u32, 4>>, a: ptr<function, array<u32, 2>>) { twice(&a[out[0] & 1], &q[2]); }
    ${main('var a = array(out[1], out[2]); pass_on(&g, &a); out[3] = both(&a, &a) + g[2];')}`;
  const { code } = compile(source, { level: 0, portable: true });
  expect(code).not.toMatch(/&\(?\*?\w+\)?[[.]/);
  expect(verify(source, code).verdict).toBe('same');
});

test('verify still sees a wrong word, and a buffer of another size', () => {
  const reading = (count: number, index: number) =>
    `@group(0) @binding(1) var<uniform> u: array<u32, ${count}>; ${main(`out[0] = u[${index}];`)}`;
  for (const other of [reading(8, 2), reading(12, 1)]) {
    const { code } = compile(other, { portable: true });
    expect(verify(reading(8, 1), code, { portable: true }).verdict).toBe('different');
  }
});

test('subgroups lack only their directive', () => {
  const source = `enable subgroups;
    ${main('out[i] = subgroupShuffle(i, i32(i ^ 1)) + subgroupBroadcast(i, 1) + u32(subgroupElect());', undefined, '64')}`;
  const { code, diagnostics } = compile(source, { portable: true });
  expect(diagnostics).toMatchObject([{ severity: 'warning', line: 2 }]);
  expect(nagaError(code.replace('enable subgroups;', ''))).toBeUndefined();
  expect(verify(source, code).verdict).toBe('same');
});

test.each([
  [
    'subgroups',
    `enable subgroups; ${OUT} @compute @workgroup_size(1) fn ^main(@builtin(subgroup_size) n: u32) {}`,
  ],
  ['subgroups', 'enable ^subgroups; fn f() {}'],
  [
    'atomic_vec2u_min_max',
    'enable atomic_vec2u_min_max; @group(0) @binding(0) var<storage, read_write> ^a: atomic<vec2u>;',
  ],
  ['unrestricted_pointer_parameters', '/* take */ fn ^take(p: ptr<storage, u32>) -> u32 { return *p; }'],
  ['uniform_buffer_standard_layout', '@group(0) @binding(0) var<uniform> ^u: array<f32, 4>;'],
  ['frexp or modf in a const', 'const ^parts = modf(1.5f);'],
  [
    'buffer_view',
    `enable f16; var<workgroup> ^b: buffer<64>; ${main('*bufferView<f16>(&b, 2) = 1h; out[0] = *bufferView<u32>(&b, 0);')}`,
  ],
])('%s is named at its place', (feature, marked) => {
  const { code, diagnostics } = compile(marked.replace('^', ''), { portable: true });
  expect(diagnostics).toMatchObject([
    { message: expect.stringContaining(`'${feature}'`), line: 1, column: marked.indexOf('^') + 1 },
  ]);
  expect(nagaError(code)).toBeDefined();
});

test('copies that would be exponential in number stop at the budget, and are named', () => {
  const depth = 20;
  const parameters = (type: string) => Array.from({ length: depth }, (_, i) => `p${i}${type}`);
  const callOf = (level: number, root: string) => `f${level + 1}(${parameters('').with(level, root)});`;
  const levels = Array.from({ length: depth + 1 }, (_, level) => {
    const body = level < depth ? callOf(level, '&a') + callOf(level, '&b') : 'out[0] += *p0;';
    return `fn f${level}(${parameters(': ptr<storage, u32>')}) { ${body} }`;
  });
  const source = `@group(0) @binding(1) var<storage> a: u32; @group(0) @binding(2) var<storage> b: u32;
    ${levels.join('\n')} ${main(`f0(${Array(depth).fill('&a')});`)}`;
  const passes = [configure(bindPointers, { budget: 2000 })];
  const { code } = compile(source, { passes, verifyIr: true });
  expect(code.match(/^fn /gm)?.length).toBeLessThan(200);
  expect(findUnportable(readSource(code).module)[0].feature).toBe('unrestricted_pointer_parameters');
});
