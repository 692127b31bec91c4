import { describe, expect, test } from 'vitest';
import { parseJob, runJob, Sanitizer, Shader, sanitize } from '../src/index.js';

/** A kernel whose `body` starts on line 4. `i` is the global index and `lane` the local one. */
const kernel = (body: string, declarations = '', size = '16') =>
  `enable f16; enable subgroups; struct P { n: u32, width: u32, offset: u32 } @group(0) @binding(0) var<uniform> p: P;
@group(0) @binding(1) var<storage> a: array<f32>; @group(0) @binding(2) var<storage, read_write> out: array<f32>; var<workgroup> tile: array<f32, 16>; ${declarations}
@compute @workgroup_size(${size}) fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) { let i = id.x;
${body}
}`;

const COUNTS = '@group(0) @binding(3) var<storage, read_write> counts: array<u32>;';
const HALVES = '@group(0) @binding(3) var<storage, read_write> h: array<f16>;';
const BINS = 'var<workgroup> bins: array<atomic<u32>, 16>;';

const kinds = (source: string, options = {}) =>
  sanitize(source, options).findings.map(({ kind, line }) => `${kind} ${line}`);

const REDUCE = `tile[lane] = a[i];
workgroupBarrier();
for (var half = min(p.n, 8u); half > 0; half >>= 1) { if lane < half { tile[lane] += tile[lane + half]; }
workgroupBarrier(); }
if lane == 0 { out[group.x] = tile[0]; }`;

const TILED = `var sum = 0.0;
for (var t = 0u; t < p.n / 16; t++) { tile[lane] = a[t * 16 + lane]; workgroupBarrier();
for (var k = 0u; k < 16; k++) { sum += tile[k]; }
workgroupBarrier(); }
out[id.y * p.width + id.x] = sum;`;

describe('it finds', () => {
  test.each([
    ['a missing barrier', 'tile[lane] = a[i];\nout[i] = tile[15 - lane];', '', 'data-race 5'],
    [
      'a barrier of the wrong address space',
      'tile[lane] = a[i]; storageBarrier();\nout[i] = tile[15 - lane];',
      '',
      'data-race 5',
    ],
    [
      'a missing barrier before a tile is reused',
      TILED.replace('\nworkgroupBarrier(); }', '\n}'),
      '',
      'data-race 5',
    ],
    ['a sum that should be atomic', 'if lane == 0 { out[0] += a[i]; }', '', 'data-race 4'],
    ['a count that should be atomic', 'if i < p.n { counts[0] += 1; }', COUNTS, 'data-race 4'],
    ['a histogram that should be atomic', 'counts[u32(a[i] * 8)] += 1;', COUNTS, 'data-race 4'],
    [
      'a stencil that works in place',
      'if i + 1 < p.n { out[p.offset + i] = out[p.offset + i + 1]; }',
      '',
      'data-race 4',
    ],
    ['the local index where the global one belongs', 'out[lane] = a[i];', '', 'data-race 4'],
    [
      'atomics that are read too early',
      'atomicAdd(&bins[u32(a[i] * 8) % 16], 1);\nout[i] = f32(atomicLoad(&bins[lane]));',
      BINS,
      'data-race 5',
    ],
    [
      'an index past a tile',
      'tile[lane + 1] = a[i]; workgroupBarrier(); out[i] = tile[lane];',
      '',
      'out-of-bounds 4',
    ],
    ['a bound that is out by one', 'if i <= arrayLength(&out) { out[i] = 1; }', '', 'out-of-bounds 4'],
    ['an index below zero', 'if i < p.n { out[i] = a[i] - a[i - 1]; }', '', 'out-of-bounds 4'],
    [
      'a row above the first',
      'if i < p.width { out[id.y * p.width + i] = a[(id.y - 1) * p.width + i]; }',
      '',
      'out-of-bounds 4',
    ],
    ['an array that is counted from one', 'if i < p.n { out[i + 1] = a[i]; }', '', 'out-of-bounds 4'],
    [
      'a fault behind a guard',
      'if p.n == 4096 && p.width == 77 { out[i] = tile[lane + 1]; } else { out[i] = 1; }',
      '',
      'out-of-bounds 4',
    ],
    [
      'an overflow on the way to a small result',
      'let square = h[2 * i] * h[2 * i];\nh[2 * i + 1] = h[2 * i] / sqrt(square);',
      HALVES,
      'non-finite 4',
    ],
    [
      'a NaN that every input gives',
      'var sum = 0.0; for (var j = 0u; j < 16; j++) { let d = a[j] - a[lane];\nsum += d / abs(d); } out[i] = sum;',
      '',
      'non-finite 5',
    ],
    [
      'a barrier that some invocations skip',
      'if lane < 8 { workgroupBarrier(); } out[i] = 1;',
      '',
      'divergent-barrier 4',
    ],
  ])('%s', (_, body, declarations, finding) => {
    const source = kernel(body, declarations);
    const { findings } = sanitize(source);
    expect(findings.map(({ kind, line }) => `${kind} ${line}`)).toEqual([finding]);
    expect(kinds(source, { job: parseJob(JSON.stringify(findings[0].job)) })).toContain(finding);
  });

  test('an index before the first vertex, but not one that depends on how many are drawn', () => {
    const draw = (
      index: string,
    ) => `@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
      var corners = array(vec2(0.0, 1.0), vec2(-1.0), vec2(1.0, -1.0));
      return vec4(corners[${index}], 0, 1); }`;
    expect([kinds(draw('i - 1')), kinds(draw('i'))]).toEqual([['out-of-bounds 3'], []]);
  });

  test('a fault at one size of subgroup', () => {
    const body = `let size = subgroupAdd(1u); let sum = subgroupAdd(a[i]);
      if lane % size == 0 { tile[lane / size] = sum; }
      workgroupBarrier(); out[i] = tile[0];`;
    const source = kernel(body, '', '128');
    expect(sanitize(source).findings).toMatchObject([
      { kind: 'out-of-bounds', subgroupSize: 4, bounds: { index: 31, length: 16 } },
    ]);
    expect(kinds(source, { subgroupSize: 8 })).toEqual([]);
  });
});

describe('it does not report', () => {
  test.each([
    ['a reduction', REDUCE, ''],
    ['a tiled product, whatever the made-up width', TILED, ''],
    ['an output that the dispatch must fit', 'out[id.x] = a[id.x] * 2;', ''],
    ['a kernel for one workgroup', 'out[lane] += 1;', ''],
    ['a kernel for one invocation', 'if i < p.n { let x = out[1]; out[0] = x; out[1] = 2 * x; }', ''],
    ['a scatter', 'out[counts[i]] = a[i];', COUNTS],
    ['rows that start at offsets', 'if i < p.n { out[i] = f32(counts[i + 1] - counts[i]); }', COUNTS],
    ['a stencil that skips the ends', 'if i + 2 < p.n { out[i + 1] = a[i] + a[i + 2]; }', ''],
    ['an offset that may be zero', 'if i < p.n { out[i] = a[i - p.offset]; }', ''],
    ['a count that must fit an array', 'for (var k = 0u; k < p.n; k++) { out[i] += tile[k] + 1; }', ''],
    ['a read out of bounds that is thrown away', 'out[i] = select(0.5, tile[lane + 1], lane < 15);', ''],
    [
      'a racing read that is thrown away',
      'let x = tile[lane / 2]; if lane == 0 { tile[0] = 1; out[group.x] = x + 1; }',
      '',
    ],
    ['writes that all store one value', 'tile[0] = 2; workgroupBarrier(); out[i] = tile[0];', ''],
    ['an overflow that reaches its limit', 'out[i] = 1 / (1 + exp(-a[i]));', ''],
    ['a NaN that is thrown away', 'out[i] = select(sqrt(f32(lane) - 4), 0.0, lane < 4);', ''],
    ['a root of made-up data', 'out[i] = sqrt(a[i]);', ''],
  ])('%s', (_, body, declarations) => {
    expect(sanitize(kernel(body, declarations))).toMatchObject({ ok: true, findings: [] });
  });
});

test('a fault that depends on a made-up size is listed apart, until the size is given', () => {
  const source = kernel('out[i] = tile[p.n] + 1;');
  expect(sanitize(source).possible).toMatchObject([
    { kind: 'out-of-bounds', doubt: expect.stringContaining('p.n') },
  ]);
  expect(kinds(source, { values: { 'p.n': 16 } })).toEqual(['out-of-bounds 4']);
  expect(sanitize(source, { values: { 'p.n': 15 } })).toMatchObject({ findings: [], possible: [] });
});

test('a finding has both lines, the invocations, the calls, and a job that repeats it', () => {
  const source = kernel(
    'tile[lane] = a[i];\nout[i] = mirrored(lane);',
    'fn mirrored(k: u32) -> f32 { return tile[15 - k]; }',
  );
  const { findings } = sanitize(source);
  expect(JSON.parse(JSON.stringify(findings))).toEqual(findings);
  expect(findings).toMatchObject([
    {
      line: 2,
      message: "this read of tile[15] races with another invocation's write on line 4",
      other: { line: 4 },
      invocations: [{ local: [0, 0, 0], workgroup: [0, 0, 0] }, { local: [15, 0, 0] }],
      calls: [{ function: 'main', line: 5 }],
    },
  ]);
  expect(findings[0].job?.bindings).toMatchObject({ a: { length: expect.any(Number), fill: 'random' } });
  const job = parseJob(JSON.stringify(findings[0].job));
  expect(kinds(source, { job })).toEqual(['data-race 2']);
  expect(runJob(new Shader(source).module, job).faults[0].kind).toBe('data-race');
});

test.each([
  ['out[i] = tile[lane + 1]; // lanewise: ignore', []],
  ['// lanewise: ignore out-of-bounds, since the last is never used\nout[i] = tile[lane + 1];', []],
  ['out[i] = tile[lane + 1]; // lanewise: ignore data-race', ['out-of-bounds 4']],
  ['let x = 1; // lanewise: ignore\nout[i] = tile[lane + 1];', ['out-of-bounds 5']],
  ['tile[lane] = a[i]; // lanewise: ignore data-race\r\nout[i] = tile[15 - lane];', []],
])('a comment silences just what it should: %s', (body, expected) => {
  expect(kinds(kernel(body))).toEqual(expected);
});

test('it says what it did not reach, and is not ok if that is the output', () => {
  const hash = 'fn mixed(x: u32) -> u32 { let y = (x ^ (x >> 7)) * 2654435761u; return y ^ (y >> 13); }';
  expect(sanitize(kernel('if mixed(p.n) == 0x12345678u {\nout[i] = 1; }', hash))).toMatchObject({
    ok: false,
    findings: [],
    unreached: [{ first: 5, last: 5 }],
    entryPoints: [{ inconclusive: "no run reached a write to 'out'" }],
  });
});

test('a Sanitizer runs given inputs once, as far as the caller can tell', () => {
  const source = `enable f16; ${HALVES}
    @compute @workgroup_size(1) fn main() {
      let square = h[0] * h[0];
      h[1] = h[1] + h[0] / sqrt(square);
    }`;
  const run = (first: number) => {
    const data = Uint16Array.of(first, 0x3c00);
    let blocks = 0;
    const { findings } = new Sanitizer(new Shader(source).module).runCompute({
      buffers: [{ group: 0, binding: 3, data }],
      onBlock: () => blocks++,
    });
    return [data[1], blocks, ...findings.map(({ line, message }) => `${line}: ${message}`)];
  };
  expect(run(0x4000)).toEqual([0x4000, 1]);
  expect(run(0x5cb0)).toEqual([0x3c00, 1, '3: 300.0 * 300.0 overflows f16, and gives an infinity']);
});

test('a kernel that takes id.xy whole is not dispatched along z', () => {
  const { findings, possible } = sanitize(kernel('out[dot(id.xy, vec2u(1, 1024))] += 1;', '', '8, 8'));
  expect([...findings, ...possible]).toEqual([]);
});

test('a job that runs nothing is inconclusive, and an unknown override is refused', () => {
  const source = '@compute @workgroup_size(1) fn main() {}';
  expect(sanitize(source, { job: parseJob({ dispatch: [0] }) })).toMatchObject({
    ok: false,
    entryPoints: [{ inconclusive: 'the job runs no invocation of it' }],
  });
  expect(() => sanitize(source, { constants: { gain: 1 } })).toThrow("no override 'gain'");
});

test('a race is found though only a full mask would show it in the results', () => {
  const vote = (barrier: string) =>
    kernel(
      `masks[lane] = select(0u, 1u << lane, a[i] == f32(lane));
${barrier}
out[i] = select(0.0, 1.0, countOneBits(masks[lane] | masks[lane ^ 1]) == 32);`,
      'var<workgroup> masks: array<u32, 16>;',
    );
  expect(kinds(vote(''))).toEqual(['data-race 6']);
  expect(kinds(vote('workgroupBarrier();'))).toEqual([]);
});

test('a copy between elements that the data picks is only a possible race, and a count is a finding', () => {
  const picks = `${COUNTS} @group(0) @binding(4) var<storage> picks: array<u32>;`;
  const copy = sanitize(kernel('counts[picks[i]] = counts[picks[i + 1]] + i;', picks));
  expect(copy.findings).toEqual([]);
  expect(copy.possible.map(({ kind }) => kind)).toContain('data-race');
  expect(kinds(kernel('let old = counts[picks[i]]; counts[picks[i]] = old + 1;', picks))).toContain(
    'data-race 4',
  );
});

test('a run that hits the step limit does not make a finding of a read that is discarded', () => {
  const endless = (value: string) =>
    kernel(`tile[lane] = a[i]; workgroupBarrier(); loop { out[i] += ${value}; if out[i] == -1 { break; } }`);
  const options = { stepLimit: 20_000 };
  expect(kinds(endless('select(0.0, tile[lane - 1], lane > 0)'), options)).toEqual([]);
  expect(kinds(endless('tile[lane - 1]'), options)).toEqual(['out-of-bounds 4']);
});
