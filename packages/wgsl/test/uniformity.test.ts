import { expect, test } from 'vitest';
import { checkWgsl, readWgsl } from '../src/index.js';

const compute = (body: string, helpers = '') => `enable subgroups; var<workgroup> shared_: u32; ${helpers}
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) id: u32, @builtin(subgroup_id) sub: u32) { ${body} }`;
const barrierOn = (condition: string) => `if ${condition} { workgroupBarrier(); }`;

test.each([
  [true, `var a = id; a = 1; ${barrierOn('a > 0')}`],
  [false, `var a = vec2(id); a.x = 1; a.y = 1; ${barrierOn('a.x > 0')}`],
  [true, `var a = vec2(id); a.yx = vec2(1); ${barrierOn('a.x > 0')}`],
  [false, `var a = 0; if id > 0 { a = 1; } ${barrierOn('a > 0')}`],
  [true, `var a = 0u; loop { if a > 3 { break; } a++; workgroupBarrier(); }`],
  [false, `var a = 0u; loop { ${barrierOn('a > 0')} if true { break; } a = id; }`],
  [true, 'loop { if id > 0 { break; } } workgroupBarrier();'],
  [false, 'loop { if id > 0 { return; } break; } workgroupBarrier();'],
  [false, barrierOn('shared_ > 0')],
  [true, barrierOn('workgroupUniformLoad(&shared_) > 0')],
  [true, 'if sub > 0 { _ = subgroupElect(); }'],
  [false, barrierOn('sub > 0')],
  [true, 'if subgroupAny(sub > 0) { _ = subgroupElect(); }'],
  [false, '_ = subgroupShuffleXor(1, id);'],
  [false, '_ = id > 0 && subgroupElect();'],
])('valid is %s for %s', (ok, body) => {
  expect(checkWgsl(compute(body)).ok).toBe(ok);
});

test('summaries carry values through pointer parameters', () => {
  const store = 'fn store(p: ptr<function, u32>, v: u32) { *p = v; }';
  expect(checkWgsl(compute(`var a = id; store(&a, 1); ${barrierOn('a > 0')}`, store)).ok).toBe(true);
  expect(checkWgsl(compute(`var a = 1u; store(&a, id); ${barrierOn('a > 0')}`, store)).ok).toBe(false);
});

test.each(['error', 'warning', 'info', 'off'])(
  "a filter on the operation's own scope sets %s",
  (severity) => {
    const helper = `@diagnostic(${severity}, subgroup_uniformity) fn vote() { _ = subgroupElect(); }`;
    const { diagnostics } = checkWgsl(compute('if id > 0 { vote(); }', helper));
    expect(diagnostics.map((diagnostic) => diagnostic.severity)).toEqual(
      severity === 'off' ? [] : [severity],
    );
  },
);

const SAMPLING = `@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
fn shade(uv: vec2f, k: f32) -> vec4f {
  if k > 0.5 { return vec4f(); }
  return textureSample(t, s, uv);
}
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let d = length(uv);
  return shade(uv, d);
}`;

test('an error traces the varying value through calls and branches, and names a remedy', () => {
  const [{ line, notes }] = checkWgsl(SAMPLING).diagnostics;
  expect(line).toBe(4);
  expect(notes.map((note) => note.line)).toEqual([7, 7, 8, 3, 3, undefined, undefined]);
  expect(notes[5].message).toContain('textureSampleLevel');
});

test('the remedy suits the source', () => {
  const remedies = (source: string) =>
    checkWgsl(source)
      .diagnostics[0].notes.map(({ message }) => message)
      .join();
  expect(remedies(compute(barrierOn('shared_ > 0')))).toContain('workgroupUniformLoad(&shared_)');
  const struct = 'struct In { @builtin(workgroup_id) w: vec3u, @builtin(local_invocation_index) i: u32 }';
  expect(
    remedies(`${struct} @compute @workgroup_size(8) fn f(s: In) { ${barrierOn('s.w.x > 0')} }`),
  ).toContain('split the struct');
});

test('deferring lowers a module with only uniformity errors, and no other', () => {
  expect(readWgsl(SAMPLING).module).toBeUndefined();
  const { module, diagnostics, deferred } = readWgsl(SAMPLING, { uniformity: 'defer' });
  expect([module?.functions.length, diagnostics.length, deferred.length]).toEqual([2, 0, 1]);
  expect(readWgsl(`${SAMPLING} const a = b;`, { uniformity: 'defer' }).module).toBeUndefined();
});
