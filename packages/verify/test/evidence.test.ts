/** `same` needs evidence: each case here once passed with none. */
import { CompileError } from '@lanewise/ir';
import { describe, expect, test } from 'vitest';
import { formatReport, parseJob, verify } from '../src/index.js';

/** A kernel whose `body` starts on line 6. */
const kernel = (
  body: string,
  declarations = '',
) => `struct P { width: u32, heads: u32, size: u32, shape: vec3u, scale: f32 }
@group(0) @binding(0) var<uniform> p: P;
@group(0) @binding(1) var<storage, read_write> o: array<f32>;
${declarations}
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) { _ = p.width;
${body}
}`;

function changed(source: string, from: string, to: string, options = {}) {
  expect(source).toContain(from);
  return verify(source, source.replace(from, to), options);
}

const HASH = 'fn mixed(x: u32) -> u32 { let y = (x ^ (x >> 7)) * 2654435761u; return y ^ (y >> 13); }';

describe('inputs are steered past', () => {
  test.each([
    ['p.width != 512u', ''],
    ['p.width != 0xdeadbeefu', ''],
    ['p.heads != 12 || p.size != 640 || p.width != p.heads * p.size', ''],
    ['p.width != p.heads * p.size || p.size != 1280 || p.heads < 700', ''],
    ['p.width < 1000 || p.width % 384 != 0', ''],
    ['3 * p.width + 7 != 3007', ''],
    ['p.width / 64 != 90', ''],
    ['any(p.shape != vec3(1920, 1080, 1))', ''],
    ['p.scale < 1000.0 || p.scale > 2000.0', ''],
    ['arrayLength(&o) != 777', ''],
    ['group.x != 40', ''],
    ['o[i + 8] != 12345.0', ''],
    ['!fits(p.size)', 'fn fits(n: u32) -> bool { var ok = n > 4000; return ok && n < 4002; }'],
    ['!(A && B)', 'override A = false; override B = false;'],
    ['N != 4096 || p.size != N + 1', 'override N = 1u;'],
  ])('%s', (guard, declarations) => {
    const source = kernel(`if ${guard} { return; }\no[i] = o[i] + 1.0;`, declarations);
    expect(changed(source, '+ 1.0', '+ 2.0', { runs: 3 }).verdict).toBe('different');
    expect(verify(source, source, { runs: 3 })).toMatchObject({
      verdict: 'same',
      entryPoints: [{ unreached: [] }],
    });
  });

  test('a case of a switch, a stage input and an argument', () => {
    for (const source of [
      kernel('switch p.size { case 9000: { o[i] = 1.5; } default: { o[i] = 0; } }'),
      '@fragment fn main(@location(0) uv: vec2f) -> @location(0) f32 { if uv.y > 5000 { return 1.5; } return 0; }',
      'fn f(n: i32) -> f32 { if n == -8000 { return 1.5; } return 0; }',
    ])
      expect(changed(source, '1.5', '2.5', { runs: 2 }).verdict).toBe('different');
  });

  test('a guard that only the second shader has, and the values show the difference again', () => {
    const edit = ['o[i] = 1;', 'o[i] = 1; if p.width == 7777 { o[i] = 2; }'] as const;
    const report = changed(kernel(edit[0]), ...edit, { runs: 2 });
    const { difference } = report.entryPoints[0];
    expect(formatReport(report)).toContain('seed 0 with p.width = 7777: o[0]');
    const again = changed(kernel(edit[0]), ...edit, { runs: 1, values: difference?.values });
    expect(again.entryPoints[0].difference).toMatchObject({ where: 'o[0]', a: '1.0', b: '2.0', values: {} });
  });
});

describe('the verdict is inconclusive', () => {
  const locked = kernel('if mixed(p.width) != 0x12345678u { return; }\no[i] += 1.0;\no[i] *= 3.0;', HASH);

  test('when no run reaches the output, and it names the lines', () => {
    expect(formatReport(verify(locked, undefined, { runs: 3 }))).toBe(
      "main (compute): inconclusive\n  no run reached a write to 'o'\n  not reached: lines 7-9\n",
    );
  });

  test('unless the caller gives the value', () => {
    const open = locked.replace('0x12345678u', 'mixed(98765u + group.z / 9)');
    expect(changed(open, '3.0', '4.0', { runs: 1, values: { 'p.width': 98765 } }).verdict).toBe('different');
    expect(() => verify(open, open, { values: { 'p.widht': 1 } })).toThrow("no input is named 'p.widht'");
  });

  test('when the only edit is in code that was not reached', () => {
    const source = kernel(
      'o[i] = sin(o[i]) * 2 + cos(o[i]);\nif mixed(p.width) == 0x12345678u { o[i] = 1.5; }',
      HASH,
    );
    expect(changed(source, '1.5', '2.5', { runs: 3 }).entryPoints[0].reason).toBe(
      'the shaders differ only in code that no run reached',
    );
    expect(verify(source, undefined, { runs: 3 }).entryPoints[0]).toMatchObject({
      verdict: 'same',
      unreached: [{ first: 7, last: 7 }],
    });
  });

  test('when every result is a NaN', () => {
    const source = kernel('o[i] = sqrt(-1 - abs(o[i])) * 2.0;');
    expect(changed(source, '2.0', '3.0', { runs: 3 }).entryPoints[0].reason).toContain('NaN');
  });

  test('when every result depends on a race', () => {
    const racy = kernel('t[i] = f32(i);\no[i] = t[7 - i];', 'var<workgroup> t: array<f32, 8>;');
    expect(verify(racy, undefined, { runs: 3 }).entryPoints[0]).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('line 7: this read of'),
      runs: { agreed: 0, undefined: 3 },
    });
    const job = parseJob(
      '{"buffers":[{"binding":0,"usage":"uniform","type":"u32","length":8},{"binding":1,"type":"f32","length":8}]}',
    );
    expect(verify(racy, undefined, { job }).verdict).toBe('inconclusive');
  });

  test.for([
    ['i', 'same'],
    ['p.width', 'inconclusive'],
  ])('two unreached branches on one variable, which comes from %s, give %s', ([start, verdict]) => {
    const source = kernel(
      `var even = ${start}; even *= 2;
      o[i] = 1; if even == 101 { o[i] = 2; } if even == 103 { log[i] = 1; }`,
      '@group(0) @binding(2) var<storage, read_write> log: array<u32>;',
    );
    expect(verify(source, undefined, { runs: 2 }).verdict).toBe(verdict);
  });

  test('but not for code that no input can reach, nor for a racing read that is thrown away', () => {
    const dead = kernel(
      'o[i] = 1; if DEBUG { log[i] = 1; }',
      'const DEBUG = false; @group(0) @binding(2) var<storage, read_write> log: array<u32>;',
    );
    expect(verify(dead, undefined, { runs: 2 }).verdict).toBe('same');
    const unused = kernel(
      't[i] = 1; let x = t[7 - i]; o[i] = select(2.0, x, i > 8);',
      'var<workgroup> t: array<f32, 8>;',
    );
    expect(verify(unused, unused, { runs: 1 }).entryPoints[0].runs.agreed).toBe(1);
    expect(changed(unused, '2.0', '3.0', { runs: 1 }).verdict).toBe('different');
  });
});

test('a run whose results come of an index out of range is not agreement, and is mentioned', () => {
  const report = verify(kernel('var a = array(1.0, 2.0, 3.0, 4.0); o[i] = a[p.heads];'), undefined, {
    runs: 5,
  });
  const { agreed, undefined: open } = report.entryPoints[0].runs;
  expect([report.verdict, agreed + open, open > 0]).toEqual(['same', 5, true]);
  expect(formatReport(report)).toContain(
    "had undefined results: line 6: this read of 'a' is out of bounds: the index is 4",
  );
});

test.each([
  [
    'private state',
    'var<private> seed: u32; fn next() -> u32 { let r = seed; seed = seed * 5 + 1; return r; }',
    '* 5',
    '* 7',
  ],
  [
    'state that is only read',
    'var<private> gain: f32; fn scaled(x: f32) -> f32 { return x + gain * 2; }',
    '* 2',
    '* 3',
  ],
  ['an initial value', 'var<private> seed = 5u;', '5u', '6u'],
  ['a constant', 'const GRAVITY = 9.81;', '9.81', '1.62'],
  ['the end of a long constant', 'const TAPS = array(1, 2, 3, 4, 5, 6, 7);', '7', '8'],
  ['a struct', 'struct Light { colour: vec3f, range: f32 }', 'range: f32', 'range: u32'],
  ['an alias', 'alias Index = u32;', 'u32', 'i32'],
  ['workgroup memory', 'var<workgroup> tile: array<f32, 4>; fn put(x: f32) { tile[1] = x; }', '[1]', '[2]'],
  [
    'an array that an override sizes',
    'override n = 4u; var<workgroup> tile: array<f32, n + 2>; fn put(x: f32) { tile[1] = x * 2; }',
    '* 2',
    '* 3',
  ],
  [
    'a write to a large array',
    'var<workgroup> t: array<f32, 8192>; fn put(x: f32) { t[1] = x; }',
    '[1]',
    '[2]',
  ],
  [
    'a read of a large array',
    'var<workgroup> t: array<f32, 8192>; fn at() -> f32 { return t[1]; }',
    '[1]',
    '[2]',
  ],
  [
    'a read of an untyped buffer',
    'var<workgroup> words: buffer<64>; fn at() -> u32 { return *bufferView<u32>(&words, 4); }',
    ', 4',
    ', 8',
  ],
  [
    'one of two variables at a slot',
    `@group(0) @binding(0) var<storage, read_write> many: array<u32, 4>;
    @group(0) @binding(0) var<storage, read_write> one: u32;
    fn put() { many[2] = 7; }`,
    '= 7',
    '= 8',
  ],
  ['an atomic', 'var<workgroup> count: atomic<u32>; fn bump() { atomicAdd(&count, 1); }', 'Add', 'Sub'],
  ['discard', 'fn clip(a: f32) { if a < 0.5 { discard; } }', 'discard;', ''],
  ['a derivative', 'fn slope(x: f32) -> f32 { return dpdx(x); }', 'dpdx', 'dpdy'],
  [
    'a texture',
    '@group(0) @binding(0) var t: texture_storage_2d<r32float, write>; fn paint() { textureStore(t, vec2(1), vec4(0.5)); }',
    '0.5',
    '0.25',
  ],
  [
    'a texture argument',
    'fn paint(t: texture_storage_2d<r32float, write>) { textureStore(t, vec2(1), vec4(0.5)); }',
    '0.5',
    '0.25',
  ],
  [
    'an array behind a pointer',
    'fn put(p: ptr<storage, array<f32>, read_write>) { p[3] = 0.5; }',
    '0.5',
    '0.25',
  ],
])('libraries that differ in %s are different', (_, source, from, to) => {
  expect(changed(source, from, to, { runs: 8 }).verdict).toBe('different');
  for (const options of [{ level: 2 }, { level: 's', minify: true }] as const)
    expect(verify(source, undefined, { ...options, runs: 4 }).verdict).toBe('same');
});

test('a tolerance follows the size of the results', () => {
  const small =
    '@group(0) @binding(0) var<storage, read_write> d: array<f32, 4>; @compute @workgroup_size(1) fn main() { d[0] = d[1] * 0.00009; }';
  const job = parseJob('{"buffers":[{"binding":0,"type":"f32","length":4,"fill":"random"}]}');
  expect(changed(small, '0.00009', '0.0', { job }).verdict).toBe('different');
  expect(changed(small, '0.00009', '0.0', { tolerance: 1e-3 }).verdict).toBe('different');
  expect(changed(small, '0.00009', '0.000090001', { job }).verdict).toBe('same');
});

test('invalid output of the compiler is an internal error with a message', () => {
  const sabotage = {
    name: 'sabotage',
    description: 'Gives two variables one binding',
    runModule: (module) => {
      module.globals[1].binding = 0;
      return true;
    },
  };
  const attempt = () =>
    verify(kernel('o[i] = p.scale;'), undefined, {
      plugins: [{ name: 'bad', passes: [sabotage] }],
      passes: ['sabotage'],
    });
  expect(attempt).toThrow(CompileError);
  expect(attempt).toThrow('internal error');
});
