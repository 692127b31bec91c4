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
  'a derivative whose result is unused':
    '@fragment fn main(@location(0) x: f32) { if x > 0 { let unused = dpdx(x); } }',
};

function wordsOf(source: string) {
  const data = new Uint32Array(16);
  const module = readWgsl(source, { uniformity: 'defer' }).module as IrModule;
  const { faults } = runCompute(module, { buffers: [{ group: 0, binding: 0, data }], dispatch: [2] });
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
