import { runCompute } from '@lanewise/interpreter';
import { dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, OptionError, readSource, reflect } from '../src/index.js';

const BUFFERS = `@group(0) @binding(0) var<storage, read_write> out: array<u32>;
  @group(0) @binding(1) var<storage> table: array<u32>;`;

function wordsAfter(code: string) {
  const data = new Uint32Array(512);
  const table = Uint32Array.from({ length: 512 }, (_, i) => Math.imul(i + 1, 0x9e3779b1) >>> 8);
  const buffers = [data, table].map((data, binding) => ({ group: 0, binding, data }));
  const run = runCompute(readSource(code).module, { buffers, dispatch: [2, 2, 1] });
  expect(run).toMatchObject({ finished: true, faults: [] });
  return data;
}

/** A workgroup of 32, in which `i` counts within the workgroup and `me` within the dispatch. */
const kernel = (body: string, declarations = '') => `${BUFFERS} ${declarations}
  var<workgroup> tile: array<u32, 32>;
  @compute @workgroup_size(4, 4, 2)
  fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_id) local: vec3u,
          @builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
    _ = &table;
    let me = (group.y * 2u + group.x) * 32u + i;
    ${body}
  }`;

const KERNELS = {
  'every id': kernel('out[me] = dot(id, vec3(1, 16, 256)) + 4096 * dot(local, vec3(1, 16, 256));'),
  'ids in a struct': `${BUFFERS}
    struct In { @builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32 }
    @compute @workgroup_size(4, 4, 2) fn main(in: In) { out[dot(in.id, vec3(1, 8, 64))] = table[in.i]; }`,
  'a loop behind two guards': kernel(`if id.x >= 7 { return; } if id.y >= 5 { return; }
    var sum = 0u; for (var k = 0u; k < table[0] % 50; k++) { sum = sum * 3 + table[k] * table[id.y + k]; }
    out[me] = sum;`),
  'a reduction': kernel(`tile[i] = table[me];
    for (var step = 16u; step > 0; step /= 2) { workgroupBarrier(); if i < step { tile[i] = tile[i] * 3 + tile[i + step]; } }
    out[me] = workgroupUniformLoad(&tile[0]) + i;`),
  'returns on both sides of a barrier': kernel(`if group.x == 1 && group.y == 1 { return; }
    if group.y == 0 { tile[i] = me; workgroupBarrier(); if i % 3 == 0 { return; } out[me] = tile[31 - i]; }
    for (var k = 0u; k < i; k++) { if table[k] % 7 == 0 { return; } out[me] += k; }
    out[me] += 1000;`),
  'a uniform return from a loop with a barrier': kernel(`for (var k = 0u; k < 9; k++) {
      tile[i] += k + me; workgroupBarrier(); out[me] += tile[(i + 1) % 32]; workgroupBarrier();
      if k == 2 + group.x { return; } }`),
  'private variables, and barriers in calls': kernel(
    'lane = i; state = me; out[me] = swap() + swap() * 3 + next() + next();',
    `var<private> lane: u32; var<private> state = 7u;
     fn next() -> u32 { for (var k = 0u; k <= lane % 3; k++) { state = state * 5 + 1; } return state; }
     fn swap() -> u32 { workgroupBarrier(); tile[lane] = next(); workgroupBarrier();
       if lane == 0 { return 0; } return tile[lane - 1]; }`,
  ),
};

describe.for(Object.entries(KERNELS))('%s', ([, source]) => {
  test.for([
    [0, 2, [4, 4, 1]],
    [2, 4, [4, 1, 2]],
    [3, [2, 2], [2, 2, 2]],
    [1, [4, 1, 2], [1, 4, 1]],
  ])('at -O%s by %j gives the same words', async ([level, coarsen, size], context) => {
    const { code, diagnostics } = compile(source, { level, coarsen, verifyIr: true });
    expect(diagnostics).toMatchObject([{ severity: 'info', code: 'coarsened' }]);
    expect(diagnostics[0].message).toContain(`@workgroup_size(${size.join(', ')})`);
    expect(reflect(code).entryPoints[0].workgroupSize).toEqual(size);
    expect(wordsAfter(code)).toEqual(wordsAfter(source));
    await needDevice(context, 'null');
    expect(await dawnError(code), code).toBeUndefined();
  });
});

test('the invocations that become one share their loads', () => {
  const source = kernel(`var sum = 0u;
    for (var k = 0u; k < arrayLength(&out); k++) { sum += table[k] * table[id.y + k] * table[id.x + k + 9]; }
    out[me] = sum;`);
  const { code } = compile(source, { coarsen: [2, 2] });
  // One for all four, one for each row and one for each column, in place of twelve.
  expect(code.match(/table\[/g)).toHaveLength(5);
});

test.for([
  [kernel('out[me] = 1;'), 3, 'cannot be divided by 3'],
  [kernel('out[me] = 1;'), [1, 1, 4], 'cannot be divided by (1, 1, 4)'],
  [
    kernel('out[me] = 1;', 'override n = 4u;').replace('(4, 4, 2)', '(n, 4)'),
    2,
    'an override sets its workgroup size',
  ],
  [`enable subgroups; ${kernel('out[me] = subgroupAdd(i);')}`, 2, 'share a subgroup'],
  [
    kernel('big[table[i]] = 1; out[me] = big[i];', 'var<private> big: array<u32, 1500>;'),
    2,
    'private variables would take',
  ],
  [kernel('var big: array<u32, 1500>; big[table[i]] = 1; out[me] = big[i];'), 2, 'its variables would take'],
])('what cannot be coarsened is left as it was, with a warning: %#', ([source, coarsen, reason]) => {
  const { code, diagnostics } = compile(source, { coarsen });
  expect(diagnostics).toMatchObject([
    { severity: 'warning', code: 'not-coarsened', message: expect.stringContaining(reason) },
  ]);
  expect(reflect(code).entryPoints).toEqual(reflect(source).entryPoints);
});

test.for([0, 1.5, '2', [2, 2, 2, 2], [16, 16]])('the factor %j is refused', (coarsen) => {
  expect(() => compile(kernel(''), { coarsen })).toThrow(OptionError);
});
