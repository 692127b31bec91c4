import { dawnCheck, dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { check, compile } from '../src/index.js';
import { IO, outputsOf } from './shaders.js';
import { uniformProgram } from './uniform-programs.js';

/** A shader that is valid only if WGSL's rules find `subject` uniform after `body`. */
const shader = (subject, body, helpers = '') => ({
  library: `${IO} @group(0) @binding(1) var<uniform> u: vec4u; ${helpers}`,
  main: `@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) {
    ${body}
    if ${subject} == 1 { workgroupBarrier(); }
    io[lane]++;
  }`,
});

/** Each output, of the whole and of the library alone with `main` joined to it afterwards. */
const allOutputsOf = ({ library, main }) =>
  new Set([...outputsOf(library + main), ...outputsOf(library).map((code) => code + main)]);

const CALLS_TWICE = 'var x = lane; io[lane] = f(&x); x = lane; io[lane + 4] = f(&x);';

test.for(
  Object.entries({
    'an assignment ahead of the one varying break of a switch': shader(
      'x',
      'var x = 0u; switch u.x { default { if u.y > 0 { x = 1; if lane == 0 { break; } } io[lane] = 5; } }',
    ),
    'the same in a loop that runs once': shader(
      'x',
      'var x = u.z; loop { if u.y > 0 { x = u.w; if lane == 0 { break; } } io[lane] = x; break; }',
    ),
    'the same ahead of a varying return': shader(
      'x',
      'var x = 0u; f(&x, lane);',
      'fn f(p: ptr<function, u32>, lane: u32) { if u.y > 0 { *p = 1; if lane == 0 { return; } } io[lane] = 5; }',
    ),
    'a local that varies only on the way to a return from a switch': shader(
      '1u',
      'io[lane] = f(lane);',
      `fn f(lane: u32) -> u32 {
        var x = 0u;
        switch u.x { case 1 { x = lane; io[x] = 1; return 1; } default { io[lane] = 2; } }
        if x == 0 { workgroupBarrier(); }
        return 2;
      }`,
    ),
    'a pointer parameter that is assigned before each return': shader(
      'x',
      'var x = lane; f(&x);',
      'fn f(p: ptr<function, u32>) { switch u.x { case 1 { *p = 1; return; } default { io[*p] = 2; } } *p = 2; }',
    ),
    'a pointer parameter that a final loop assigns': shader(
      'x',
      CALLS_TWICE,
      'fn f(p: ptr<function, u32>) -> u32 { loop { *p = 0; if u.y > 0 { return 1; } } }',
    ),
    'a pointer parameter that is assigned again in each case of a final switch': shader(
      'x',
      CALLS_TWICE,
      `fn f(p: ptr<function, u32>) -> u32 {
        *p = 0;
        switch u.x { case 1 { *p = 1; return 1; } default { *p = 2; return 3; } }
      }`,
    ),
    'a pointer parameter that a switch assigns, once it ends its function': shader(
      'x',
      CALLS_TWICE,
      `fn f(p: ptr<function, u32>) -> u32 {
        if true { switch u.x { case 0 { *p = 1; return 1; } default { *p = 2; return 3; } } }
        *p = 2;
        return 2;
      }`,
    ),
    'the same for a loop': shader(
      'x',
      CALLS_TWICE,
      `fn f(p: ptr<function, u32>) -> u32 {
        loop { if u.x > 0 { *p = 1; return 1; } if false { break; } }
        *p = 2;
        return 2;
      }`,
    ),
    'the same for an `if` whose arms each return twice, with no result': shader(
      'x',
      'var x = lane; f(&x); x = lane; f(&x);',
      `fn f(p: ptr<function, u32>) {
        if true {
          if u.x > 0 { switch u.y { case 0 { *p = 1; return; } default { *p = 2; return; } } }
          else { *p = 3; switch u.z { case 0 { io[0] = 1; return; } default { return; } } }
        }
        *p = 2;
      }`,
    ),
    'the same beside pointers that are assigned earlier, or only read and aliased': shader(
      'x + y',
      'var x = lane; var y = lane; var z = 1u; f(&x, &y, &z, &z); x = lane; f(&y, &x, &z, &z);',
      `fn f(p: ptr<function, u32>, q: ptr<function, u32>, r: ptr<function, u32>, s: ptr<function, u32>) {
        *q = *r;
        if true { switch u.x { case 0 { *p = *s; return; } default { *p = 2; return; } } }
        *p = 2;
      }`,
    ),
    'a pointer parameter that varies only within an `else` that ends its function': shader(
      'x',
      'var x = 0u; io[lane] = f(&x); io[lane + 4] = f(&x);',
      `fn f(p: ptr<function, u32>) -> u32 {
        if u.y > 0 { return 0; } else {
          *p = io[0];
          switch u.x { case 0 { io[1] = *p; *p = 1; return 1; } default { *p = 2; return 3; } }
        }
      }`,
    ),
    'a result that is assigned ahead of a break that varies with an argument': shader(
      'f(lane)',
      '',
      `fn f(lane: u32) -> u32 {
        var x = 0u;
        switch u.x { default { if u.y > 0 { x = 1; if lane == 0 { break; } } io[lane] = 5; } }
        return x;
      }`,
    ),
    'a result that is reset as a whole and then assigned by parts': shader(
      'f(lane)',
      '',
      `fn f(lane: u32) -> u32 {
        var a = array(lane, 0u);
        io[lane] = a[u.x];
        a = array(0u, 0u);
        a[0] = u.y;
        a[1] = u.z;
        return a[u.w];
      }`,
    ),
    'an array that is uniform where its loop is left, but not at the top': shader(
      'a[u.y]',
      `var a = array(0u, 1u);
      for (var i = 0u; ; i += 2) {
        a = array(u.x, i);
        if i >= (u.y & 1023) { break; }
        a[u.x] = lane;
        io[lane] += a[u.y];
      }`,
    ),
    'an array that is uniform at each break, but not at a continue': shader(
      'a[u.y]',
      `var a = array(0u, 1u);
      for (var i = 0u; ; i++) {
        a = array(u.x, i);
        if i >= 3 { break; }
        if u.z == i { a[u.x] = lane; io[lane] += a[u.y]; continue; }
        if u.w == i { break; }
        io[lane]++;
      }`,
    ),
    'a pointer parameter that is assigned after a loop whose way out is past another that never runs': shader(
      'x',
      CALLS_TWICE,
      `fn f(p: ptr<function, u32>) -> u32 {
        loop { switch 1u { case 1 { continue; } default { while u.x > 0 {} } } break; }
        *p = u.z;
        return 0;
      }`,
    ),
    'an array that varies only in a loop that never ends': shader(
      'a[u.x]',
      'var a = array(0u, 1u); if u.w > 3 { loop { a[0] = lane; io[0]++; if false { break; } } return; }',
    ),
  }),
)('the output is as uniform as the input: %s', async ([, parts], context) => {
  await needDevice(context, 'null');
  expect(await dawnError(parts.library + parts.main)).toBeUndefined();
  for (const code of allOutputsOf(parts)) expect(await dawnError(code), code).toBeUndefined();
});

test('random programs keep every barrier that the rules allow them', { timeout: 60_000 }, () => {
  for (let seed = 1; seed <= 100; seed++) {
    const { library, main } = uniformProgram(seed).write();
    const outputs = [0, 1, 2, 3].map((level) => compile(library + main, { level }).code);
    for (const code of [...outputs, compile(library, { level: 3 }).code + main])
      expect(check(code).ok, `seed ${seed}: ${code}`).toBe(true);
  }
});

test.for([
  ['assigns only parts', 'case 0 { (*p)[0] = 1; return 1; } default { (*p)[1] = 2; return 3; }'],
  ['leaves it alone on one path', 'case 0 { *p = array(1, 2); return 1; } default { return 3; }'],
])('a final switch needs no arm that never runs if it %s', ([, cases]) => {
  const { library } = shader(
    '',
    '',
    `fn f(p: ptr<function, array<u32, 2>>) -> u32 { switch u.x { ${cases} } }`,
  );
  for (const code of outputsOf(library)) expect(code).not.toContain('false');
});

test.for([
  'loop { *p = 0; if u.y > 0 { return 1; } }',
  'for (;;) { *p = 0; if u.y > 0 { return 1; } }',
  'loop { if u.y > 0 { *p = 0; return 1; } }',
  'loop { *p = 0; if u.y > 0 { continue; } return 1; }',
  'loop { if u.y > 0 { *p = 0; return 1; } continuing { *p = 1; } }',
  'loop { *p = 0; return 1; }',
])('Dawn and `check` agree on what a pointer parameter holds after: %s', async (body, context) => {
  await needDevice(context, 'null');
  const { library, main } = shader('x', CALLS_TWICE, `fn f(p: ptr<function, u32>) -> u32 { ${body} }`);
  const source = library + main;
  expect(check(source).ok).toBe((await dawnCheck(source)).valid);
});
