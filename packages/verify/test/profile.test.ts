import { expect, test } from 'vitest';
import { parseJob, profile } from '../src/index.js';

const BINDINGS = `@group(0) @binding(0) var<storage> source: array<f32>;
@group(0) @binding(1) var<storage, read_write> result: array<f32>;
@group(0) @binding(2) var<uniform> width: u32;`;

const HEAD = `@compute @workgroup_size(32, 8)
fn main(@builtin(local_invocation_id) l: vec3u, @builtin(workgroup_id) g: vec3u) {`;

const NAIVE = `${BINDINGS}
${HEAD}
  for (var j = 0u; j < 32; j += 8) {
    result[(g.x * 32 + l.x) * width + g.y * 32 + l.y + j] = source[(g.y * 32 + l.y + j) * width + g.x * 32 + l.x];
  }
}`;

const tiled = (row: number) => `${BINDINGS}
var<workgroup> tile: array<array<f32, ${row}>, 32>;
${HEAD}
  for (var j = 0u; j < 32; j += 8) { tile[l.y + j][l.x] = source[(g.y * 32 + l.y + j) * width + g.x * 32 + l.x]; }
  workgroupBarrier();
  for (var j = 0u; j < 32; j += 8) { result[(g.x * 32 + l.y + j) * width + g.y * 32 + l.x] = tile[l.x][l.y + j]; }
}`;

/** Sectors or bank conflicts, by access. */
const figures = (source: string, options = {}) =>
  Object.fromEntries(
    profile(source, options)
      .entryPoints[0].lines.flatMap(({ accesses }) => accesses)
      .filter(({ space }) => space !== 'uniform')
      .map(({ kind, variable, sectors, bankConflicts }) => [`${kind} ${variable}`, sectors ?? bankConflicts]),
  );

const problems = (source: string, options = {}) =>
  profile(source, options).entryPoints[0].lines.flatMap((line) => line.problems);

const job = parseJob(`{ "dispatch": [2, 2], "buffers": [
  { "binding": 0, "type": "f32", "length": 4096 }, { "binding": 1, "type": "f32", "length": 4096 },
  { "binding": 2, "usage": "uniform", "type": "u32", "fill": [64] }] }`);

test.each([{}, { job }])('the three transposes have the textbook figures', (options) => {
  expect(figures(NAIVE, options)).toEqual({ 'read source': 4, 'write result': 32 });
  const coalesced = { 'read source': 4, 'write result': 4, 'write tile': 1 };
  expect(figures(tiled(32), options)).toEqual({ ...coalesced, 'read tile': 32 });
  expect(figures(tiled(33), options)).toEqual({ ...coalesced, 'read tile': 1 });
});

test('the worst line comes first, with its counts and a remedy', () => {
  const [worst] = profile(NAIVE, { job }).entryPoints[0].lines;
  expect(worst).toMatchObject({ line: 7, executions: 128, invocations: 4096, activeLanes: 1, sectors: 32 });
  expect(worst.problems).toMatchObject([
    { kind: 'uncoalesced', remedy: expect.stringContaining('256 bytes apart') },
  ]);
  expect(problems(tiled(32))).toMatchObject([
    { kind: 'bank-conflict', line: 9, remedy: expect.stringContaining('Pad each row') },
  ]);
  expect(problems(tiled(33))).toEqual([]);
});

const kernel = (body: string, declarations = '', size = 64) => `${BINDINGS} ${declarations}
@compute @workgroup_size(${size}) fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
${body}
}`;

test.each([
  ['tile[0]', 1],
  ['tile[lane / 2]', 1],
  ['tile[2 * lane]', 2],
  ['tile[3 * lane]', 1],
  ['tile[8 * lane]', 8],
  ['wide[lane].x', 4],
  ['dot(wide[lane], vec4(1))', 1],
])('%s has a %i-way bank conflict', (read, ways) => {
  const source = kernel(
    `result[id.x] = ${read};`,
    'var<workgroup> tile: array<f32, 512>; var<workgroup> wide: array<vec4f, 64>;',
  );
  expect(profile(source).entryPoints[0].lines.find(({ line }) => line === 5)?.bankConflicts).toBe(ways);
});

test('sectors follow alignment, stride and the size of a subgroup', () => {
  const sectors = (index: string, options = {}) =>
    figures(kernel(`result[id.x] = source[${index}];`), options)['read source'];
  expect([
    sectors('7'),
    sectors('id.x + 1'),
    sectors('2 * id.x'),
    sectors('id.x', { subgroupSize: 64 }),
  ]).toEqual([1, 5, 8, 8]);
  const particles =
    'struct P { position: vec3f, mass: f32, velocity: vec4f } @group(1) @binding(0) var<storage> all: array<P>;';
  expect(problems(kernel('result[id.x] = all[id.x].mass;', particles))[0].remedy).toContain(
    '4 bytes of an element of 32',
  );
});

test('it counts active lanes and atomic contention', () => {
  const counter = '@group(1) @binding(0) var<storage, read_write> counts: array<atomic<u32>>;';
  const { lines } = profile(
    kernel('if lane % 4 == 0 {\natomicAdd(&counts[0], id.x); }\natomicAdd(&counts[id.x], 1);', counter),
  ).entryPoints[0];
  expect(lines[0]).toMatchObject({ line: 6, activeLanes: 0.25, contention: 8, accesses: [{ hottest: 32 }] });
  expect(lines.find(({ line }) => line === 7)).toMatchObject({ activeLanes: 1, contention: 1, problems: [] });
  expect(problems(kernel('result[id.x] = 1;', '', 8))).toMatchObject([
    { kind: 'idle-lanes', remedy: expect.stringContaining('multiple of 32') },
  ]);
});

test('made-up sizes get past a guard, and are reported', () => {
  const [entry] = profile(kernel('if width != 1000 { return; }\nresult[id.x * width] = 1;')).entryPoints;
  expect(entry).toMatchObject({ values: { width: 1000 }, finished: true });
  expect(entry.lines[0]).toMatchObject({ line: 6, sectors: 32 });
  expect(JSON.parse(JSON.stringify(entry))).toEqual(entry);
});

test('a kernel that does nothing wastes nothing', () => {
  const [{ lines }] = profile('@compute @workgroup_size(1) fn main() {}').entryPoints;
  expect(lines.flatMap(({ problems }) => problems)).toEqual([]);
});
