import { dawnError, nagaError, runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile } from '../src/index.js';
import { chain, IO, kernel } from './shaders.js';

/** The different outputs of every level, minified and not. */
const outputsOf = (source) =>
  new Set(
    [0, 1, 2, 3, 's'].flatMap((level) =>
      [false, true].map((minify) => compile(source, { level, minify, verifyIr: true }).code),
    ),
  );

const BUMP = `
  var<private> g: vec4u;
  fn bump() -> u32 { for (var i = 0u; i < io[3]; i++) { g[i] += 100u + io[i] * io[i + 1]; } return io[1]; }`;

describe('the first word is right', () => {
  test.for([
    [
      'a copy of memory that is indexed by a call which changes that memory',
      5,
      kernel('g.y = io[5]; let old = g; io[0] = old[bump()]; io[1] = bump();', BUMP),
    ],
    [
      'such a copy on the right of `&&`',
      7,
      kernel(
        'var b = false; if io[2] > 1u { let old = g; b = old[bump()] > 50u; } io[0] = 7u + u32(b); io[1] = bump();',
        BUMP,
      ),
    ],
    [
      "a value whose last use is the start of a `for`, beside the loop's other variable",
      175,
      kernel(
        'let a = io[2] * 3u; io[1] = a; var s = 0u; for (var i = a; i < io[20]; i++) { s += i; } io[0] = s;',
      ),
    ],
    [
      'a value whose last use is in `break if`',
      2,
      kernel(
        'loop { io[0]++; let a = io[0] * 3; let b = a * a; continuing { break if b * b > a * 100 + b; } }',
      ),
    ],
  ])('%s', async ([, word, source], context) => {
    const device = await needDevice(context, 'lavapipe');
    for (const code of outputsOf(source)) expect((await runOnWords(device, code))[0], code).toBe(word);
  });
});

describe('Dawn accepts the output, and naga does if it accepts the input', () => {
  const main = (body) =>
    `@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) { ${body} }`;
  const huge = (access) => `
    @group(0) @binding(0) var<storage, read_write> a: array<array<u32, 70000>, 2>;
    @group(0) @binding(1) var<storage, ${access}> b: array<u32, 70000>;`;
  const UNIFORM = `${IO} @group(0) @binding(1) var<uniform> u: vec4u;`;
  const sum = (terms) => `${chain(terms, (i) => `x ${i % 2 ? '+' : '-'} `)}1`;
  const elseIfs = (condition) =>
    kernel(`let x = io[0]; if x == 0 {} ${chain(70, (i) => `else if ${condition} > ${i} { io[${i}]++; }`)}`);

  test.for(
    Object.entries({
      'a huge array that is copied twice': huge('read') + main('a[0] = b; a[1] = b;'),
      'a huge array that is copied and then read': huge('read_write') + main('a[0] = b; a[1][0] = a[0][1];'),
      "a builtin's result for an override": kernel(
        'var r = array(modf(o), p); r[io[1]] = modf(f32(io[3])); p = r[1]; io[0] = u32(p.whole + modf(o).fract);',
        'override o = 2.5; var<private> p = modf(o);',
      ),
      'a vector atomic that is no longer used': `enable atomic_vec2u_min_max;
        @group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
        ${main('if false { atomicStoreMax(&a, vec2u(1)); }')}`,
      'immediate data that is no longer used': `var<immediate> data: u32; ${main('let unused = data;')}`,
      'a `for` with a varying test that cannot repeat': `enable subgroups; ${UNIFORM}
        ${main('for (; subgroupExclusiveAdd(u.x) > 0;) { io[0] = 1; break; }')}`,
      'a varying value that is assigned on the way out of a loop':
        UNIFORM +
        main(
          'var x = 0u; for (;;) { if x > 0 { workgroupBarrier(); } if u.x > 0 { continue; } x = lane; break; } io[0] = x;',
        ),
      'a zero divisor that reaches `continuing` through a loop that runs once': `${IO}${main(`
        var divisor: u32;
        var count = 0u;
        loop {
          continuing {
            switch 1u { case default: { io[lane] |= 1u / divisor; } case 3u: { divisor = 1u; } }
            count++;
            break if !(count < 1u);
          }
        }`)}`,
      'an else-if chain of long sums': elseIfs(sum(45)),
      'an else-if chain of long sums after `&&`': elseIfs(`io[1] > 1 && io[x] + ${sum(70)}`),
    }),
  )('%s', async ([, source], context) => {
    await needDevice(context, 'null');
    expect(await dawnError(source)).toBeUndefined();
    const suitsNaga = nagaError(source) === undefined;
    for (const code of outputsOf(source)) {
      expect(await dawnError(code), code).toBeUndefined();
      if (suitsNaga) expect(nagaError(code), code).toBeUndefined();
    }
  });
});

test('a divisor that only passes turn into an override stays a run-time value', async (context) => {
  const source = kernel(
    'let odd = io[1] == 1; io[0] = u32(zero % select(zero, zero, odd) % select(zero, zero, odd)) + 7;',
    'override zero = 0;',
  );
  const codes = outputsOf(source);
  const device = await needDevice(context, 'lavapipe');
  for (const code of codes) expect((await runOnWords(device, code))[0], code).toBe(7);
});

test.for(['while atomicLoad(&flag) == 0 {}', 'wait();'])('a wait on an atomic stays: %s', (wait) => {
  const source = kernel(
    `${wait} io[0] = atomicLoad(&flag);`,
    `@group(0) @binding(1) var<storage, read_write> flag: atomic<u32>;
    fn wait() { while atomicLoad(&flag) == 0 {} }`,
  );
  for (const code of outputsOf(source)) expect(code).toMatch(/while atomicLoad/);
});

test('a test that reads an atomic is not made a second time ahead of its loop', () => {
  const source = kernel(
    'while atomicLoad(&busy) != 0 { io[0] += table[0]; }',
    `@group(0) @binding(1) var<storage, read_write> busy: atomic<u32>;
    @group(0) @binding(2) var<storage> table: array<u32>;`,
  );
  for (const code of outputsOf(source)) expect(code.match(/atomicLoad/g), code).toHaveLength(1);
});

test('an override-expression with many uses is written once, and still bounds its loop', () => {
  const source = kernel(
    `let n = size * 2u + 1u; ${chain(6, (i) => `io[${i}] += n;`)} for (var i = 0u; i < n; i++) { io[i]++; }`,
    'override size = 1u;',
  );
  const { code } = compile(source, { level: 1 });
  expect(code.match(/size \* 2u/g)).toHaveLength(2);
  expect(code).toContain('i < size * 2u + 1u');
});

test('what a device computes inexactly is not folded on the way to an invariant position', () => {
  const vertex = (attribute) => `
    fn turn(angle: f32) -> f32 { return sin(angle + 0.25); }
    @vertex fn main(@location(0) p: vec4f) -> ${attribute} @builtin(position) vec4f { return turn(0.25) * p; }`;
  expect(compile(vertex('')).code).not.toContain('sin(');
  expect(compile(vertex('@invariant')).code).toMatch(/= 0\.5;\s+return sin\(/);
});

test('a constant for an f16 override is rounded towards zero, as by Dawn', () => {
  const source = kernel('io[0] = u32(size);', 'enable f16; override size: f16;');
  expect(compile(source, { constants: { size: 4099 } }).code).toContain('io[0] = 4096u;');
});

test.for([
  'data[group.x * 4 + lane] = 1; storageBarrier(); if lane == 0 { atomicStore(&flags[group.x], 1); }',
  'if lane == 0 { atomicStore(&flags[1], 7); } storageBarrier(); if lane == 0 { atomicStore(&flags[0], 1); }',
  'let ready = atomicLoad(&flags[0]); storageBarrier(); if ready == 1 { data[lane]++; }',
])('a barrier that orders a message to another workgroup stays: %s', (body) => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> data: array<u32>;
    @group(0) @binding(1) var<storage, read_write> flags: array<atomic<u32>>;
    @compute @workgroup_size(4)
    fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) { ${body} }`;
  expect(compile(source, { level: 3 }).code).toContain('storageBarrier()');
});

test('a loop whose header is also a merge starts from whichever arm ran', async (context) => {
  const text = `
    var<storage, read_write> @io: array<u32> [group(0), binding(0)]
    fn @main() compute workgroup_size(1u) resources(@io) {
    entry:
      %first = index @io, 0u
      %x = load %first
      %isSet = greater %x, 0u
      branch %isSet, set, clear merge test
    set:
      jump test
    clear:
      jump test
    test: loop merge done continuing step
      %i: u32 = phi set: 0u, clear: 2u, step: %next
      %sum: u32 = phi set: 5u, clear: 100u, step: %more
      %bound = add %x, 4u
      %goesOn = less %i, %bound
      branch %goesOn, step, done
    step:
      %more = add %sum, %i
      %next = add %i, 1u
      jump test
    done:
      store %first, %sum
      return
    }`;
  const codes = [0, 2, 3].map((level) => compile(text, { format: 'ir', level, verifyIr: true }).code);
  const device = await needDevice(context, 'lavapipe');
  for (const code of codes) expect((await runOnWords(device, code))[0], code).toBe(105);
});

test.for(['0.0', '1e-40', 'vec2(2.0, 0.0)'])(
  'fast math leaves a division by %s, which has no reciprocal',
  (divisor) => {
    const source = kernel(`let d = ${divisor}; io[0] = u32((vec2f(f32(io[1]), f32(io[2])) / d).x);`);
    expect(compile(source, { fastMath: true, verifyIr: true }).code).toContain(' / ');
  },
);

test('a call goes once its callee has lost its effects, though the caller is unchanged', () => {
  const source = kernel('idle();', 'fn idle() { if false { io[0] = 1; } }');
  const { code } = compile(source, { passes: ['dce', 'simplify-cfg', 'dce'] });
  expect(code).not.toContain('idle();');
});
