import { imageLayer } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import {
  type AnalyzeOptions,
  analysisToDot,
  analyze,
  CompileError,
  compile,
  OptionError,
} from '../src/index.js';

const HEAD = `struct Params { n: u32, m: mat4x4f }
@group(0) @binding(0) var<uniform> p: Params;
@group(0) @binding(1) var<storage, read_write> out: array<f32>;`;

/** A kernel whose `body` starts at line 5. `rest` follows it. */
const kernel = (body: string, rest = '') => `${HEAD}
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
${body}
}
${rest}`;
const analyzed = (source: string, options?: AnalyzeOptions) => analyze(source, options).entryPoints[0];
const linesOf = (places: { line: number }[]) => places.map(({ line }) => line);
const loads = (count: number) => Array.from({ length: count }, (_, i) => `let v${i} = out[lane + ${i}u];`);
const sum = (count: number) => `out[lane] = ${Array.from({ length: count }, (_, i) => `v${i}`).join(' + ')};`;

test('a divergent branch is placed at its condition, once, with reasons that end in a source', () => {
  const { divergentBranches, divergentLoops } = analyzed(
    kernel(`if p.n > 1u { out[0] = 1; }
let half = lane / 2u;
if
  half > 3u && out[0] > 0 { out[1] = 1; }
switch group.x { default { out[2] = 1; } case 1u {} }`),
  );
  expect(divergentLoops).toEqual([]);
  expect(divergentBranches).toMatchObject([{ line: 8, column: 3, function: 'main' }]);
  expect(divergentBranches[0].reasons.at(-1)).toMatch(/^line 4: .*local_invocation_index/);
  expect(divergentBranches[0].reasons.join()).toContain('line 6');
});

test('the scope decides whether a workgroup id varies', () => {
  const source = kernel('if group.x > 1u { out[0] = 1; }');
  expect(linesOf(analyzed(source, { scope: 'workgroup' }).divergentBranches)).toEqual([]);
  expect(linesOf(analyzed(source, { scope: 'dispatch' }).divergentBranches)).toEqual([5]);
});

test('a loop with a divergent exit makes its counter divergent afterwards, in reports and in registers', () => {
  const result = analyzed(
    kernel(`var i = 0u;
loop {
  i++;
  if i > lane { break; }
}
if i == 3u { out[0] = 1; }
for (var k = 0u; k < p.n; k++) { out[k] = 2; }`),
  );
  expect(linesOf(result.divergentLoops)).toEqual([6]);
  expect(linesOf(result.divergentBranches)).toEqual([8, 10]);
  expect(result.pressureByLine.find(({ line }) => line === 10)).toEqual({
    uniform: 0,
    divergent: 1,
    line: 10,
  });
});

test('a callee is judged for each entry point apart', () => {
  const source = kernel(
    'pick(lane);',
    `fn pick(x: u32) { if x > 1u { out[x] = 1; } }
@compute @workgroup_size(64) fn calm() { pick(p.n); }`,
  );
  const found = Object.fromEntries(
    analyze(source).entryPoints.map((e) => [e.name, linesOf(e.divergentBranches)]),
  );
  expect(found).toEqual({ main: [7], calm: [] });
  expect(analyze(source, { entryPoint: 'calm' }).entryPoints).toHaveLength(1);
});

test('the peak counts the scalars that are needed, uniform and divergent apart, and names them', () => {
  const { peakPressure, liveAtPeak, pressureByLine } = analyzed(
    kernel(`let n = p.n * 3u;
let unused = vec4f(out[lane]);
let a = vec4f(out[lane]) + vec4f(1, 2, 3, 4);
let b = sin(a);
out[n] = dot(b.xyz, a.xyz);`),
  );
  expect(peakPressure).toEqual({ uniform: 1, divergent: 6, line: 8 });
  expect(
    liveAtPeak.map(({ name, registers, line, divergent }) => [name, registers, line, divergent]),
  ).toEqual([
    ['a', 3, 7, true],
    ['b', 3, 8, true],
    ['n', 1, 5, false],
  ]);
  expect(linesOf(pressureByLine)).toEqual([5, 6, 7, 8, 9, 10]);
});

test("a struct's members live apart, and a caller's values count inside its callee", () => {
  const { peakPressure, peakCalls, liveAtPeak, pressureByLine } = analyzed(
    kernel(
      `let pair = make(f32(lane));
out[0] = pair.wide.x;
out[1] = heavy(out[lane]);
out[2] = pair.narrow;`,
      `struct Pair { wide: vec4f, narrow: f32 }
fn make(x: f32) -> Pair { return Pair(vec4f(x), x * 2); }
fn heavy(x: f32) -> f32 { let v = x * vec4f(2, 3, 4, 5); return dot(sin(v), v); }`,
    ),
  );
  expect(peakPressure).toEqual({ uniform: 0, divergent: 9, line: 12 });
  expect(peakCalls).toEqual([{ function: 'main', line: 7 }]);
  expect(pressureByLine).toContainEqual({ uniform: 0, divergent: 9, line: 7 });
  expect(liveAtPeak[0]).toMatchObject({ name: 'v', function: 'heavy', calls: peakCalls });
  expect(liveAtPeak.filter((value) => value.function === 'main').map(({ name }) => name)).toEqual([
    'pair.narrow',
  ]);
});

test('an indexed array and a private variable hold registers for as long as they are needed', () => {
  const { liveAtPeak } = analyzed(
    kernel(
      `var table: array<f32, 20>;
state = vec2f(f32(lane));
for (var i = 0u; i < p.n; i++) { fill(&table, i); }
out[0] = table[p.n];`,
      `var<private> state: vec2f;
fn fill(t: ptr<function, array<f32, 20>>, i: u32) { (*t)[i] = length(state); state *= vec2f(2, 3); }`,
    ),
  );
  expect(liveAtPeak[0]).toMatchObject({ name: 'table', registers: 20, line: 5 });
  expect(liveAtPeak).toContainEqual(expect.objectContaining({ name: 'state', divergent: true }));
});

test('equal values are merged across calls, and the peak is put where they are held, not in the helper', () => {
  const { peakPressure, liveAtPeak, findings, occupancy, details } = analyzed(imageLayer({ planes: 6 }), {
    details: true,
  });
  expect(peakPressure.divergent).toBeGreaterThan(216);
  expect(peakPressure.divergent).toBeLessThan(240);
  expect(occupancy).toMatchObject({ waves: 4, limitedBy: 'registers' });
  expect(findings[0]).toMatchObject({ kind: 'register-pressure', function: 'main', line: peakPressure.line });
  expect(findings[0].cause).toContain('216 for 54 copies of `textureLoad(');
  const texels = liveAtPeak.filter(({ name }) => name.startsWith('textureLoad'));
  expect(new Set(texels.map(({ calls }) => calls[0].line)).size).toBe(54);
  const drawn = details?.ranges
    .filter(({ atPeak }) => atPeak > 0)
    .map(({ name, atPeak }) => `${name} ${atPeak}`);
  expect(drawn?.sort()).toEqual(liveAtPeak.map(({ name, registers }) => `${name} ${registers}`).sort());
});

test('workgroup memory can be what limits occupancy', () => {
  const source = kernel(
    'tile[lane] = 1; workgroupBarrier(); out[lane] = tile[p.n];',
    'var<workgroup> tile: array<f32, 2048>;',
  );
  const { occupancy, findings } = analyzed(source);
  expect(occupancy).toMatchObject({ waves: 8, limitedBy: 'workgroup-memory', workgroupBytes: 8192 });
  expect(findings).toMatchObject([{ kind: 'workgroup-memory', line: 7 }]);
});

test('branches are ranked by the work under them and the loops around them, and a bounds guard comes last', () => {
  const { findings } = analyzed(
    kernel(`if lane < p.n && lane + 1u < arrayLength(&out) {
  var x = out[lane];
  if x > 1 { x = sin(x); }
  for (var i = 0u; i < p.n; i++) { if x > 2 { x = cos(x); } }
  if lane % 2u == 0u { x = sin(cos(sin(x))); } else { x = exp(x); }
  out[lane] = x;
}`),
  );
  expect(findings.map(({ kind, line }) => `${kind} ${line}`)).toEqual(
    [8, 9, 7, 5].map((line) => `divergent-branch ${line}`),
  );
  expect(findings.map(({ cost }) => cost > 0)).toEqual([true, true, true, false]);
  expect(findings[3].remedy).toMatch(/^None is needed/);
});

test('a loop whose length depends on data is a finding, and a strided loop is only a guard', () => {
  const { findings } = analyzed(
    kernel(`for (var i = lane; i < p.n; i += 64u) { out[i] = 1; }
var x = out[lane];
while x > 1 { x = sqrt(x); }
out[lane] = x;`),
  );
  expect(findings.map(({ kind, line, cost }) => [kind, line, cost > 0])).toEqual([
    ['divergent-loop', 7, true],
    ['divergent-loop', 5, false],
  ]);
});

test('an array is a finding only if an index is still computed once short loops are unrolled', () => {
  const source = (bound: string) =>
    kernel(`var a: array<f32, 16>;
for (var i = 0u; i < ${bound}; i++) { a[i] = out[lane + i]; }
out[lane] = a[3] * a[9];`);
  expect(analyzed(source('16u')).findings).toEqual([]);
  expect(analyzed(source('p.n')).findings).toMatchObject([
    {
      kind: 'indexed-array',
      line: 6,
      cause: expect.stringContaining('`a`'),
      remedy: expect.stringContaining('unroll'),
    },
  ]);
  const table = kernel('var a = array(1., 2, 3, 4, 5, 6, 7, 8); out[lane] = a[lane];');
  expect(analyzed(table).findings).toEqual([]);
});

test('a division by a uniform points to expect, with the calls that lead to it', () => {
  const helper = 'fn row(i: u32, n: u32) -> u32 { return i / n; }';
  expect(analyzed(kernel('out[row(lane, p.n + 1u)] = 1;', helper)).findings).toMatchObject([
    {
      kind: 'uniform-division',
      line: 7,
      function: 'row',
      calls: [{ function: 'main', line: 5 }],
      remedy: expect.stringContaining('expect'),
    },
  ]);
  expect(analyzed(kernel('out[row(lane, 7u)] = 1; out[row(p.n, lane)] = 2;', helper)).findings).toEqual([]);
});

test('an access is repeated only if its address stays the same, and no barrier lies between', () => {
  const kinds = (body: string) =>
    analyzed(kernel(`for (var i = 0u; i < p.n; i++) { ${body} }`)).findings.map(({ kind }) => kind);
  expect(kinds('out[lane * 2u] += f32(i);')).toEqual(['repeated-access']);
  expect(kinds('out[lane + i] += 1;')).toEqual([]);
  expect(kinds('out[lane] += 1; storageBarrier();')).toEqual([]);
});

test('spills begin where the registers run out', () => {
  const source = kernel([...loads(40), sum(40)].join('\n'));
  expect(analyzed(source).peakPressure).toMatchObject({ uniform: 0, divergent: 41 });
  expect(analyzed(source).spills).toBeUndefined();
  expect(analyzed(source, { registers: 41 }).spills).toMatchObject({ spilledRegisters: 0, cost: 0 });
  expect(analyzed(source, { registers: 32 }).spills).toMatchObject({
    spilledRegisters: 9,
    stores: 9,
    loads: 9,
  });
});

test('a level or a constant changes what is analysed', () => {
  const source = kernel('if wanted { if lane > 1u { out[0] = 1; } }', 'override wanted = true;');
  expect(linesOf(analyzed(source, { level: 2 }).divergentBranches)).toEqual([5]);
  expect(analyzed(source, { level: 2, constants: { wanted: false } }).divergentBranches).toEqual([]);
});

test('details are plain data with cycles, joins, reasons and all three kinds of segment', () => {
  const source = kernel(
    `var x = 0.0;
for (var i = 0u; i < lane; i++) { x += twice(x); }
if lane > 2u { x = 1; }
out[0] = x;`,
    'fn twice(x: f32) -> f32 { return x * 2; }',
  );
  const result = analyze(source, { details: true });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  const [{ details, peakPressure }] = result.entryPoints;
  if (details === undefined) throw new Error('no details');
  expect(details.functions.map(({ name }) => name)).toEqual(['twice', 'main']);
  const { blocks, cycles } = details.functions[1];
  expect(cycles).toMatchObject([{ header: 1, entries: [1], depth: 1, parent: -1, divergent: true }]);
  const fork = blocks.findLast((block) => block.divergentBranch);
  expect(fork?.joins).toEqual([blocks.length - 1]);
  const [phi] = blocks[blocks.length - 1].instructions;
  expect(phi).toMatchObject({ name: 'x', divergent: true });
  expect(phi.reasons.at(-1)).toMatchObject({ kind: 'source', line: 4 });
  const kinds = new Set(details.ranges.flatMap(({ segments }) => segments.map(({ kind }) => kind)));
  expect(kinds).toEqual(new Set(['strong', 'weak', 'phi-copy']));
  expect(details.positions[details.peakPosition]).toEqual(peakPressure);
  const dot = analysisToDot(result.entryPoints);
  expect(dot.match(/ -> \d/g)).toHaveLength(blocks.flatMap((block) => block.successors).length);
  expect(dot).toContain('divergent branch, line 7');
  expect(() => analysisToDot(analyze(source).entryPoints)).toThrow(OptionError);
});

test('the middle of a long chain of reasons is left out', () => {
  const steps = Array.from({ length: 100 }, () => 'x = x * 3u;');
  const [{ reasons }] = analyzed(
    kernel(['var x = lane;', ...steps, 'if x > 1u { out[0] = 1; }'].join('\n')),
  ).divergentBranches;
  expect(reasons.length).toBeLessThanOrEqual(33);
  expect(reasons).toContainEqual(expect.stringMatching(/^\d+ more steps$/));
  expect(reasons.at(-1)).toContain('local_invocation_index');
});

test('at a very wide join, the variables that are not followed are taken to vary, and the reason says so', () => {
  const each = (text: (i: number) => string) => Array.from({ length: 300 }, (_, i) => text(i)).join(' ');
  const { divergentBranches } = analyzed(
    kernel(`${each((i) => `var v${i} = p.n;`)}
switch p.n { ${each((i) => `case ${i}u: { v${i} *= 3u; }`)} default: {} }
if v0 > 1u { out[0] = 1; }
if v299 > 1u { out[1] = 1; }`),
  );
  expect(linesOf(divergentBranches)).toEqual([8]);
  expect(divergentBranches[0].reasons.at(-1)).toContain("'v299' is one of too many");
});

test('SPIR-V is reported against its listing', () => {
  const { code } = compile(kernel('if lane > 1u { out[0] = 1; }'), { target: 'spirv' });
  const { listing = '', entryPoints } = analyze(code);
  expect(listing.split('\n')[entryPoints[0].divergentBranches[0].line - 1]).toMatch(/^ +branch /);
});

test('bad shaders and bad options are refused', () => {
  expect(() => analyze('fn f( {')).toThrow(CompileError);
  expect(() => analyze(kernel(''), { entryPoint: 'nope' })).toThrow("no entry point 'nope'; it has main");
  expect(() => analyze(kernel(''), { registers: 0 })).toThrow(OptionError);
  expect(() => analyze(kernel(''), { scope: 'warp' as 'subgroup' })).toThrow(OptionError);
  expect(analyze('fn f() {}').entryPoints).toEqual([]);
});
