import { dawnCheck, dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { check } from '../src/index.js';
import { IO, outputsOf } from './shaders.js';

/** A shader that is valid only if WGSL's rules find `subject` uniform after `body`. */
const shader = (subject, body, helpers = '') => `${IO} @group(0) @binding(1) var<uniform> u: vec4u; ${helpers}
  @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) {
    ${body}
    if ${subject} == 1 { workgroupBarrier(); }
    io[lane]++;
  }`;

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
)('the output is as uniform as the input: %s', async ([, source], context) => {
  await needDevice(context, 'null');
  expect(await dawnError(source)).toBeUndefined();
  for (const code of outputsOf(source)) expect(await dawnError(code), code).toBeUndefined();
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
  const source = shader('x', CALLS_TWICE, `fn f(p: ptr<function, u32>) -> u32 { ${body} }`);
  expect(check(source).ok).toBe((await dawnCheck(source)).valid);
});
