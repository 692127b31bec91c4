import { runCompute } from '@lanewise/interpreter';
import type { IrModule } from '@lanewise/ir';
import { dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { readWgsl } from '@lanewise/wgsl';
import { describe, expect, test } from 'vitest';
import { CompileError, check, compile } from '../src/index.js';

const INPUTS = '@builtin(local_invocation_index) lid: u32, @builtin(workgroup_id) wid: vec3u';

/** `STEP` is a statement whose result shows whether every invocation met at its barriers. */
const kernel = (body: string, declarations = '', inputs = INPUTS) =>
  `@group(0) @binding(0) var<storage, read_write> io: array<u32>;
var<workgroup> tile: array<u32, 8>;
${declarations}
@compute @workgroup_size(8) fn main(${inputs}) { ${body} }`.replaceAll(
    'STEP',
    'tile[lid] += lid + 1u; workgroupBarrier(); io[wid.x * 8u + lid] += tile[7u - lid]; workgroupBarrier();',
  );

const IDS = `struct Ids { ${INPUTS} }`;

const UNIFORM = {
  'a uniform builtin in a struct': kernel(
    'let lid = ids.lid; let wid = ids.wid; if wid.x == 1u { STEP }',
    IDS,
    'ids: Ids',
  ),
  'that struct passed to a helper': kernel(
    'run(ids); run(ids);',
    `${IDS} fn run(ids: Ids) { let lid = ids.lid; let wid = ids.wid; if wid.x == 1u { STEP } }`,
    'ids: Ids',
  ),
  'a bound packed in a vector': kernel(
    'let both = vec2(lid, wid.x + 1u); for (var i = 0u; i < both.y; i++) { STEP }',
  ),
  'arithmetic on such a vector': kernel(
    'let both = max(vec3(lid, wid.xy) * 2u, vec3(1u)); if all(both.yz < vec2(2u)) { STEP }',
  ),
  'a vector carried round a loop': kernel(
    'for (var at = vec2(0u, lid); at.x < 3u; at += vec2(1u, 8u)) { STEP io[wid.x * 8u + lid] += at.y; }',
  ),
  'a struct in an array carried round a loop': kernel(
    'var s: array<State, 2>; s[1].mine = lid; while s[1].step < 2u { STEP s[1].step++; s[1].mine *= 3u; } io[wid.x * 8u + lid] += s[1].mine;',
    'struct State { step: u32, mine: u32 }',
  ),
  'a result that is part uniform': kernel(
    'if pack(lid, wid.x).y == 0u { STEP } if pack(lid, 1u).y == 1u { STEP }',
    'fn pack(a: u32, b: u32) -> vec2u { if b > 5u { return vec2(a, 0u); } return vec2(a * 2u, b); }',
  ),
  'a variable assigned by component': kernel('var v = vec2(lid); v.x = wid.x; if v.x == 0u { STEP }'),
  'a private variable': kernel(
    'group = wid.x; run(lid, wid); run(lid, wid);',
    'var<private> group: u32; fn run(lid: u32, wid: vec3u) { if group == 0u { STEP } }',
  ),
  'a product with zero': kernel('if lid * 0u == 0u { STEP }'),
  'a difference of equals': kernel('if (lid + 1u) - (lid + 1u) == 0u { STEP }'),
  'a condition that is always true': kernel('if lid > 3u || true { STEP }'),
  'a return that is never taken': kernel('let debug = false; if debug && lid > 3u { return; } STEP'),
  'one value on both sides of a branch': kernel(
    'var n = 0u; if lid > 3u { n = 2u; } else { n = 2u; } for (var i = 0u; i < n; i++) { STEP }',
  ),
  'a coordinate that the workgroup shares': kernel(
    'let wid = vec3(g.x / 8u, 0u, 0u); if g.y + l.z > 0u { return; } STEP',
    '',
    '@builtin(local_invocation_index) lid: u32, @builtin(global_invocation_id) g: vec3u, @builtin(local_invocation_id) l: vec3u',
  ),
  'a member that both arms set alike': kernel(
    'if make(lid, wid.x).step == 2u { STEP }',
    'struct State { step: u32, mine: u32 } fn make(a: u32, b: u32) -> State { if a > 3u { return State(b + 1u, a); } return State(b + 1u, 2u * a); }',
  ),
  'a member that a loop leaves alone in each element': kernel(
    `var s = array(State(1u, 0u), State(2u, 0u)); for (var i = 0u; i < 2u; i++) { s[i].mine = lid + i; }
    if s[wid.x].step == 2u { STEP } io[wid.x * 8u + lid] += s[wid.x].mine;`,
    'struct State { step: u32, mine: u32 }',
  ),
  'a member of an element of an array of values': kernel(
    'let s = array(vec2(1u, lid), vec2(2u, lid)); if s[wid.x].x == 2u { STEP }',
  ),
  'a workgroup variable after a barrier': kernel(
    'if lid == 0u { n = wid.x + 1u; } workgroupBarrier(); for (var i = 0u; i < n; i++) { STEP }',
    'var<workgroup> n: u32;',
  ),
  'a flag that ends its own loop': kernel(
    'while left < 2u { STEP if lid == 3u { left++; } workgroupBarrier(); }',
    'var<workgroup> left: u32;',
  ),
  'an atomic count after a barrier': kernel(
    'atomicAdd(&n, lid); workgroupBarrier(); if atomicLoad(&n) == 28u { STEP }',
    'var<workgroup> n: atomic<u32>;',
  ),
  'a writable buffer that nothing writes': kernel(
    'for (var i = 0u; i < limits[1]; i++) { STEP }',
    '@group(0) @binding(1) var<storage, read_write> limits: array<u32, 2>;',
  ),
  'a continue after the barrier': kernel(
    'var sum = 0u; for (var i = 0u; i < 3u; i++) { STEP if lid < i { continue; } sum += i; if lid == 5u { continue; } sum *= 2u; } io[wid.x * 8u + lid] += sum;',
  ),
};

const DIVERGENT = {
  'a varying member': kernel('let lid = ids.lid; let wid = ids.wid; if lid == 1u { STEP }', IDS, 'ids: Ids'),
  'the varying component': kernel('let both = vec2(lid, wid.x); if both.x > 0u { STEP }'),
  'components that trade places': kernel('for (var at = vec2(0u, lid); at.x < 3u; at = at.yx + 1u) { STEP }'),
  'a continue before the barrier': kernel('for (var i = 0u; i < 3u; i++) { if lid < i { continue; } STEP }'),
  'a varying break': kernel(
    'for (var i = 0u; i < 3u; i++) { STEP if lid == 5u { continue; } if lid < i { break; } }',
  ),
  'a coordinate along the workgroup': kernel(
    'if g.x > 3u { STEP }',
    '',
    `${INPUTS}, @builtin(global_invocation_id) g: vec3u`,
  ),
  'arms that differ': kernel(
    'var n = vec2(0u); if lid > 3u { n = vec2(wid.x + 1u, 1u); } else { n = vec2(wid.x + 2u, 1u); } if n.x == 1u { STEP }',
  ),
  'a member at a varying index': kernel(
    'var s = array(vec2(1u, 0u), vec2(2u, 0u)); if s[lid & 1u].x == 2u { STEP }',
  ),
  'a workgroup variable with no barrier after its write': kernel(
    'if lid == 0u { n = 1u; } if n == 1u { STEP }',
    'var<workgroup> n: u32;',
  ),
  'a workgroup variable that is written before the next barrier': kernel(
    'workgroupBarrier(); let old = n; if lid == 0u { n = 1u; } if old == 1u { STEP }',
    'var<workgroup> n: u32;',
  ),
  'an atomic that is still counting': kernel(
    'atomicAdd(&n, 1u); if atomicLoad(&n) == 8u { STEP }',
    'var<workgroup> n: atomic<u32>;',
  ),
  "each invocation's own element": kernel(
    'tile[lid] = lid; workgroupBarrier(); if tile[lid] == 1u { workgroupBarrier(); }',
  ),
  'a buffer that the shader writes': kernel('if io[0] == 0u { STEP }'),
  'a derivative whose result is unused':
    '@fragment fn main(@location(0) x: f32) { if x > 0 { let unused = dpdx(x); } }',
};

function wordsOf(source: string) {
  const data = new Uint32Array(16);
  const module = readWgsl(source, { uniformity: 'defer' }).module as IrModule;
  const buffers = [data, Uint32Array.of(1, 2)].map((words, binding) => ({ group: 0, binding, data: words }));
  const { faults } = runCompute(module, { buffers, dispatch: [2] });
  expect(faults).toEqual([]);
  return [...data];
}

const isAdvised = (source: string) => JSON.stringify(check(source).diagnostics).includes('--fix-uniformity');

describe.each(Object.entries(UNIFORM))('%s', (_, source) => {
  test('is refused, with advice', () => {
    expect(check(source).ok).toBe(false);
    expect(isAdvised(source)).toBe(true);
    expect(() => compile(source)).toThrow(CompileError);
  });

  test.for([0, 2] as const)('is mended at level %s', async (level, context) => {
    const { code } = compile(source, { fixUniformity: true, level, verifyIr: true });
    expect(wordsOf(source).some((word) => word !== 0)).toBe(true);
    expect(wordsOf(code)).toEqual(wordsOf(source));
    await needDevice(context, 'null');
    expect(await dawnError(source)).toMatch(/uniform/);
    expect(await dawnError(code)).toBeUndefined();
  });
});

test.each(Object.entries(DIVERGENT))('%s is still refused', (_, source) => {
  expect(() => compile(source, { fixUniformity: true })).toThrow(/uniform control flow/);
});

test('what rewriting can show needs no filter and no new barrier', () => {
  const rewritten = Object.entries(UNIFORM).filter(
    ([name]) => !/workgroup variable|flag|atomic|nothing writes/.test(name),
  );
  for (const [, source] of rewritten)
    expect(compile(source, { fixUniformity: true }).code).not.toMatch(/workgroupUniformLoad|diagnostic/);
});

test('a sample under a test of a buffer that nothing writes is vouched for', async (context) => {
  const source = `@group(0) @binding(0) var<storage, read_write> flags: u32;
    @fragment fn main(@location(0) x: f32) -> @location(0) f32 { if flags == 1u { return dpdx(x); } return x; }`;
  const { code } = compile(source, { fixUniformity: true });
  expect(code).toMatch(/diagnostic\(off, derivative_uniformity\)/);
  await needDevice(context, 'null');
  expect(await dawnError(code)).toBeUndefined();
});

test('no word is added to workgroup memory that is full', () => {
  const full = UNIFORM['a writable buffer that nothing writes'].replace('array<u32, 8>', 'array<u32, 4096>');
  expect(() => compile(full, { fixUniformity: true })).toThrow(/uniform control flow/);
});

test('a shader with any other error gets no advice', () => {
  expect(isAdvised('fn f() { let x: u32 = 1.5; }')).toBe(false);
});

test('the option changes nothing in a valid shader, and excuses no other error', () => {
  const valid = kernel('let both = vec2(lid, wid.x); if wid.x == 0u { STEP } io[0] = both.y;');
  expect(compile(valid, { fixUniformity: true, level: 0 })).toEqual(compile(valid, { level: 0 }));
  expect(() => compile(kernel('if lid * 0u == 0u { STEP } missing();'), { fixUniformity: true })).toThrow(
    /missing/,
  );
});
