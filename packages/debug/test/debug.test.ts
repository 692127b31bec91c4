import { parseJob, runJob } from '@lanewise/verify';
import { describe, expect, test } from 'vitest';
import { DebugError, Debugger, debugJob, formatTrace, Program, Tracer } from '../src/index.js';

const SOURCE = `struct Ray { origin: vec2f, hits: u32 }
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
var<workgroup> tile: array<f32, 2>;
const LIMIT = 3; override gain = 2.0;
fn advance(ray: ptr<function, Ray>, by: f32) -> bool {
  ray.origin.y += by;
  return ray.origin.y > LIMIT;
}
@compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) {
  var ray = Ray(vec2f(1, data[id.x]), 0);
  let first = ray;
  tile[i] = data[id.x];
  workgroupBarrier();
  for (var k = 0u; k < 2; k++) {
    let i = tile[k];
    if i > 0 && advance(&ray, i) { ray.hits++; }
  }
  data[id.x] = ray.origin.y * gain;
}`;
const JOB = parseJob({ dispatch: [2], bindings: { data: [0, 1, 2, 3] } });

function traced(source: string, options: object) {
  const tracer = new Tracer(new Program(source), options);
  const { outputs } = runJob(tracer.program.module, JOB, { runner: tracer });
  expect([...outputs[0].values]).toEqual([2, 4, 14, 16]);
  tracer.checkInvocations();
  return { tracer, lines: tracer.entries.map((entry) => formatTrace(entry)) };
}
const trace = (...subjects: (string | number)[]) =>
  traced(SOURCE, { trace: subjects, invocations: [[2]] }).lines;

describe('a trace', () => {
  test('of a line shows what each statement there wrote and read', () => {
    expect(trace(18)).toEqual([
      'line 18 (2,0,0): data[id.x] = 14.0  ← id = (2, 0, 0), gain = 2.0, ray.origin.y = 7.0',
    ]);
    expect(trace(7)[0]).toBe('line 7 (2,0,0): return = true  ← ray.origin.y = 4.0');
    expect(trace(15)[1]).toBe('line 15 (2,0,0): i = 3.0  ← k = 1, tile[k] = 3.0');
    expect(trace(16).slice(0, 2)).toEqual([
      'line 16 (2,0,0): i > 0 && advance(&ray, i) = true  ← i = 2.0',
      'line 16 (2,0,0): ray.hits = 1  ← ray.hits = 0',
    ]);
  });

  test('of a name follows it through members, pointers and scopes', () => {
    expect(trace('ray.origin.y').map((line) => line.replace(/ \(.*=/, ':'))).toEqual(
      ['10: 2.0', '5: 2.0', '6: 4.0', '16: 4.0', '5: 4.0', '6: 7.0', '16: 7.0'].map((each) => `line ${each}`),
    );
    expect(trace('i').map((line) => line.split(': ')[1])).toEqual(['i = 0', 'i = 2.0', 'i = 3.0']);
    expect(trace('tile')).toEqual([
      'line 12 (2,0,0): tile[i] = 2.0  ← i = 0, id = (2, 0, 0), data[id.x] = 2.0',
    ]);
    expect(trace('gain')).toEqual(['line 18 (2,0,0): gain = 2.0']);
  });

  test('stops at its limit, and counts the rest', () => {
    const { tracer, lines } = traced(SOURCE, { trace: ['first'], limit: 3 });
    expect(lines[2]).toBe('line 11 (2,0,0): first = { origin: (1.0, 2.0), hits: 0 }');
    expect(tracer.omitted).toBe(1);
  });

  test.each([
    [{ trace: [3] }, 'line 3 has no statement'],
    [{ trace: ['rya'] }, "no variable 'rya'"],
    [{ trace: ['ray.tip'] }, "Ray has no member 'tip'"],
    [{ trace: ['ray + 1'] }, 'must be a name'],
    [{ invocations: [[4]] }, 'there is no invocation 4; the dispatch has 4 × 1 × 1'],
  ])('is refused for %j', (options, message) => {
    expect(() => traced(SOURCE, options)).toThrow(DebugError);
    expect(() => traced(SOURCE, options)).toThrow(message);
  });
});

test.each(['\n', '\r\n'])('a comment prints where control passes it, with lines that end in %j', (ending) => {
  const source = SOURCE.replace('k++) {', 'k++) { // lanewise: print k, i, tile[k]')
    .replace('> LIMIT;', '> LIMIT; /* lanewise: print (*ray).origin.yx, LIMIT */')
    .replace('* gain;', '* gain; // lanewise: print first.origin, data[i], tile[id.x]')
    .replace('let first = ray;', 'let first = ray; // lanewise: print k')
    .replaceAll('\n', ending);
  const { tracer, lines } = traced(source, { invocations: [[3]] });
  expect(lines).toEqual([
    'line 14 (3,0,0): k = 0, i = 1, tile[k] = 2.0',
    'line 7 (3,0,0): (*ray).origin.yx = (5.0, 1.0), LIMIT = 3',
    'line 14 (3,0,0): k = 1, i = 1, tile[k] = 3.0',
    'line 7 (3,0,0): (*ray).origin.yx = (8.0, 1.0), LIMIT = 3',
    'line 18 (3,0,0): first.origin = (1.0, 3.0), data[i] = 4.0, tile[id.x] = <the index 3 is out of bounds for the length 2>',
  ]);
  expect(tracer.diagnostics).toMatchObject([
    { line: 11, message: "this comment prints nothing: no variable 'k' is in scope" },
  ]);
});

describe('the debugger', () => {
  const start = (x: number) => debugJob(new Program(SOURCE), JOB, { invocation: [x] });
  const shown = (session: Debugger, viewpoint = {}) =>
    Object.fromEntries(session.variables(viewpoint).map(({ name, value }) => [name, value]));

  test('steps into, over, out of and back through the statements of one invocation', () => {
    const session = start(1);
    const lines = [session.stop?.line];
    for (let stop = session.step(); stop; stop = session.step()) lines.push(stop.line);
    expect(lines).toEqual([10, 11, 12, 13, 14, 14, 15, 16, 14, 14, 15, 16, 6, 7, 14, 14, 18, 19]);
    expect(session.stepBack()?.line).toBe(19);
    expect(shown(session).data).toEqual([2, 4, 2, 3]);
    session.goTo(11);
    expect(session.stepOver()?.line).toBe(14);
    session.goTo(0);
    expect(session.continueTo(6)).toMatchObject({
      function: 'advance',
      calls: [{ function: 'main', line: 16 }],
    });
    expect(session.stepOut()).toMatchObject({ line: 14, calls: [] });
    expect(session.continueTo(6)).toBeUndefined();
    expect(() => session.variables()).toThrow('has ended');
  });

  test('shows the variables of any frame and of any lane that is there', () => {
    const session = start(3);
    expect(session.continueTo(7)?.active).toEqual([
      [2, 0, 0],
      [3, 0, 0],
    ]);
    expect(shown(session)).toEqual({ ray: { origin: [1, 5], hits: 0 }, by: 2, LIMIT: 3 });
    expect(shown(session, { frame: 1, invocation: [2] })).toEqual({
      id: [2, 0, 0],
      ray: { origin: [1, 4], hits: 0 },
      first: { origin: [1, 2], hits: 0 },
      k: 0,
      i: 2,
      data: [2, 4, 2, 3],
      tile: [2, 3],
      gain: 2,
    });
    expect(() => session.evaluate('by', { invocation: [0] })).toThrow('is not at this statement');
  });

  test('steps a fragment', () => {
    const program = new Program(`@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
      let slope = dpdx(x);
      return slope;
    }`);
    const session = new Debugger(program, { invocations: 4, input: (n) => n * 3 }, [1]);
    session.step();
    expect(shown(session)).toEqual({ x: 3, slope: 3 });
  });
});
