import { runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { Interpreter, RunError, runCompute } from '../src/index.js';
import { IO, kernel, moduleOf, run } from './support.js';

const PROGRAMS: Record<string, string> = {
  'divergent loops, switches and calls': kernel(
    64,
    `var total = 0u;
     for (var k = 0u; k < i % 7; k++) {
       switch (k + i) % 4 { case 0: { continue; } case 1, 2: { total += twice(&total, k); } default: { if total > 9 { break; } total++; } }
       if total > 40 { break; }
     }
     io[i] = total + calls;`,
    'var<private> calls = 100u; fn twice(p: ptr<function, u32>, k: u32) -> u32 { calls++; if k == 2 { return 1; } *p += k; return 2 * *p; }',
  ),
  'a reduction with barriers': kernel(
    64,
    `tile[i] = io[i] * 3;
     for (var half = 32u; half > 0; half >>= 1) { workgroupBarrier(); if i < half { tile[i] += tile[i + half]; } }
     io[i] = workgroupUniformLoad(&tile[0]) + i;`,
    'var<workgroup> tile: array<u32, 64>;',
  ),
  atomics: kernel(
    64,
    `atomicAdd(&cells[0], i32(i)); atomicMin(&cells[1], 5 - i32(i)); atomicXor(&cells[2], i32(i * i)); atomicSub(&cells[3], 2);
     workgroupBarrier();
     io[i] = u32(atomicLoad(&cells[i % 4]));`,
    'var<workgroup> cells: array<atomic<i32>, 4>;',
  ),
  'padding, matrices and halves in memory': `enable f16;
    struct Item { flag: u32, turn: mat2x3f, @size(10) halves: vec3h, last: f16 }
    struct All { count: u32, items: array<Item> }
    @group(0) @binding(0) var<storage, read_write> io: All;
    @compute @workgroup_size(1) fn main() {
      io.count = arrayLength(&io.items);
      io.items[1] = Item(7, mat2x3f(1, 2, 3, 4, 5, 6), vec3h(0.5, -2, 9), 3);
      io.items[2].turn[io.items[0].flag % 3].y = io.items[1].turn[1].z;
    }`,
};

describe('agrees with lavapipe on', () => {
  test.for(Object.keys(PROGRAMS))('%s', async (name, context) => {
    const device = await needDevice(context);
    const { words, kinds } = run(PROGRAMS[name], 64);
    expect(kinds).toEqual([]);
    expect(words).toEqual(await runOnWords(device, PROGRAMS[name]));
  });
});

describe('lanes reconverge', () => {
  const count = 'subgroupAdd(1u)';

  test('after a branch, within each subgroup', () => {
    const body = `var n = 0u; if i % 4 == 0 { n = ${count}; } else { n = ${count}; } io[i] = n * 10 + ${count};`;
    expect(run(kernel(6, body), 6, { subgroupSize: 4 }).words).toEqual([14, 34, 34, 34, 12, 12]);
  });

  test('at the end of a loop, but not in the arm that leaves it', () => {
    const body = `var n = 0u; for (var k = 0u; ; k++) { if k == i / 2 { n = ${count}; break; } } io[i] = n * 10 + ${count};`;
    expect(run(kernel(4, body), 4).words).toEqual([24, 24, 24, 24]);
  });

  test('in the continuing block, and after an early return from a call', () => {
    const body = `io[i] = 0; var k = 0; loop { if i == 0 { continue; } early(i); io[i] += 10 * ${count}; continuing { io[i] += ${count}; k++; break if k == 2; } }`;
    expect(run(kernel(4, body, 'fn early(i: u32) { if i == 1 { return; } io[i] += 100; }'), 4).words).toEqual(
      [8, 68, 268, 268],
    );
  });
});

describe('a data race', () => {
  const shared = 'var<workgroup> tile: array<u32, 4>;';
  const exchange = (between: string) => kernel(4, `tile[i] = i;\n${between}\nio[i] = tile[3 - i];`, shared);

  test('has the lines of both accesses', () => {
    const { faults, kinds } = run(exchange(''), 4);
    expect(kinds).toEqual(['data-race 5']);
    expect(faults[0].other?.location?.line).toBe(3);
  });

  test('is prevented only by the barrier of its address space', () => {
    expect(run(exchange('workgroupBarrier();'), 4).kinds).toEqual([]);
    expect(run(exchange('storageBarrier();'), 4).kinds).toEqual(['data-race 5']);
  });

  test('is found for a write after reads, by the last reader too', () => {
    expect(run(kernel(4, 'let x = tile[0];\nif i == 3 { tile[0] = x; }', shared), 4).kinds).toEqual([
      'data-race 4',
    ]);
  });

  test('is found between workgroups whatever the barriers, but not in workgroup memory', () => {
    const dispatch = [2];
    expect(
      run(kernel(1, 'storageBarrier(); io[0] = group.x; storageBarrier();'), 1, { dispatch }).kinds,
    ).toEqual(['data-race 3']);
    const own = run(kernel(1, 'tile[0] += 5; io[group.x] = tile[0];', shared), 2, { dispatch });
    expect([own.kinds, own.words]).toEqual([[], [5, 5]]);
  });
});

test('an access out of bounds is clamped and reported', () => {
  const shader = kernel(1, 'var a = array(1u, 2u, 3u); let far = io[3] + 5;\nio[0] = a[far];\nio[far] = 9;');
  expect(run(shader, 4)).toMatchObject({
    words: [3, 1, 2, 9],
    kinds: ['out-of-bounds 4', 'out-of-bounds 5'],
  });
  expect(run(shader, 4, { perturb: true }).words).toEqual([1, 1, 2, 3]);
});

test('the step limit stops an endless loop', () => {
  expect(run(kernel(2, 'while io[1] == 1 { }'), 2, { stepLimit: 1000 }).finished).toBe(false);
});

test('a chain of calls may be deep', () => {
  const chain = Array.from({ length: 5000 }, (_, n) => `fn f${n + 1}() -> u32 { return f${n}() + 1; }`).join(
    '\n',
  );
  expect(run(kernel(1, 'io[0] = f5000();', `fn f0() -> u32 { return 0; } ${chain}`), 1).words).toEqual([
    5000,
  ]);
});

test('overrides size workgroups and arrays', () => {
  const shader = `${IO} @id(7) override size: u32; override last = size * 2 - 1; var<workgroup> tile: array<u32, size * 2>;
    @compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) { tile[last - i] = 8; io[i] = tile[last - i] + last; }`;
  expect(run(shader, 4, { constants: { 7: 3 } })).toMatchObject({ words: [13, 13, 13, 3], kinds: [] });
  expect(() => run(shader, 4)).toThrow("the override 'size' needs a value");
  expect(() => run(shader, 4, { constants: { size: -1 } })).toThrow('cannot hold -1');
  expect(() => run(shader, 4, { constants: { size: 5000 } })).toThrow('the limit is 4096');
});

test('buffer views read the same bytes as other types', () => {
  const shader = `@group(0) @binding(0) var<storage, read_write> io: buffer;
    @compute @workgroup_size(1) fn main() {
      let odd = 18u;
      let tail = bufferArrayView<array<vec2u>>(&io, odd, odd);
      *bufferView<vec4u>(&io, 0) = vec4(bufferLength(&io), arrayLength(tail), tail[1]);
    }`;
  expect(run(shader, 10)).toMatchObject({ words: [40, 2, 6, 7, 4, 5, 6, 7, 8, 9], kinds: [] });
});

test('a NaN keeps its payload through memory and copies', () => {
  const shader = kernel(
    1,
    'var v = vec2(bitcast<f32>(0x7f800001u | io[0]), 1.0); v = v.yx; io[0] = bitcast<u32>(v.y);',
  );
  expect(run(shader, 1).words).toEqual([0x7f800001]);
});

test('a run that cannot start says why', () => {
  expect(() => runCompute(moduleOf(kernel(1, 'io[0] = 1;')))).toThrow(
    "no data is bound to 'io' at @group(0) @binding(0)",
  );
  expect(() => run(kernel(1, ''), 1, { entryPoint: 'mian' })).toThrow("the module has 'main'");
  expect(() =>
    run(kernel(1024, 'io[0] = big[i][i];', 'var<private> big: array<array<u32, 1024>, 1024>;'), 1),
  ).toThrow(RunError);
});

test('hooks see blocks and values with their converged lanes', () => {
  const seen: Record<string, unknown> = {};
  const widths: number[] = [];
  run(kernel(4, 'if i > 0 { let square = i * i; io[i] = square; }'), 4, {
    onBlock: (_fn, _block, lanes) => widths.push(lanes.length),
    onValue: (fn, value, lanes, values) => {
      seen[fn.nameOf(value)] = lanes.map((lane) => values[lane]);
    },
  });
  expect(widths).toEqual([4, 3, 4]);
  expect(seen).toMatchObject({ i: [0, 1, 2, 3], square: [1, 4, 9] });
});

test.each([
  ['io[1] = 64u / n;', 'cannot evaluate 64 / 0'],
  ['let unused = 64u / n;', 'cannot evaluate 64 / 0'],
  ['io[1] /= n;', 'cannot be divided by zero'],
  ['io[1] <<= n + 32;', 'not by 32'],
  ['tile[4] = 1;', 'the index must be from 0 to 1, but is 4'],
])('making the pipeline evaluates %s, though no run reaches it', (statement, message) => {
  const shader = kernel(
    1,
    `if io[0] == 99 { ${statement} }`,
    'override n: u32; var<workgroup> tile: array<u32, n + 2>;',
  );
  expect(() => run(shader, 2, { constants: { n: 0 } })).toThrow(message);
  if (!statement.includes('<<')) expect(run(shader, 2, { constants: { n: 8 } }).finished).toBe(true);
});

test('an incident has the invocation, the index and length, and the calls that led to it', () => {
  const interpreter = new Interpreter(
    moduleOf(kernel(4, 'put(&io[i + 1]);', 'fn put(p: ptr<storage, u32, read_write>) { *p = 1; }')),
  );
  const seen: unknown[] = [];
  interpreter.runCompute({
    buffers: [{ group: 0, binding: 0, data: new Uint32Array(4) }],
    detectRaces: false,
    onIncident: ({ invocation, badIndex }) =>
      seen.push(
        invocation,
        badIndex?.index,
        badIndex?.length,
        ...interpreter.calls().map(({ fn }) => fn.name),
      ),
  });
  expect(seen).toEqual([3, 4, 4, 'main']);
});
