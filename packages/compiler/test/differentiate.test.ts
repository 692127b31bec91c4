import { runCompute, runFunction } from '@lanewise/interpreter';
import { allOps, derivativeRule, hasTrait, opInfo, Trait } from '@lanewise/ir';
import { describe, expect, test } from 'vitest';
import {
  CompileError,
  check,
  compile,
  differentiate,
  OptionError,
  readSource,
  reflect,
} from '../src/index.js';

function call(code: string, name: string, ...args) {
  const { module } = readSource(code, { roots: 'all' });
  const fn = module.functions.find((each) => each.name === name);
  const { result, faults, finished } = runFunction(module, fn, args, { stepLimit: 1e9 });
  expect({ faults, finished }).toEqual({ faults: [], finished: true });
  return result;
}

const backward = (source, ...args) =>
  call(differentiate(source, { function: 'f' }).code, 'f_backward', ...args);
const forward = (source: string, ...args) =>
  call(differentiate(source, { function: 'f', mode: 'forward' }).code, 'f_forward', ...args);
const generated = (source: string, name = 'f') =>
  differentiate(source, { function: name }).code.split(`fn ${name}_backward`)[1];

function refusal(source: string, options = {}) {
  try {
    differentiate(source, { function: 'f', ...options });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const [{ code, line, message }] = error.diagnostics;
    return `${code} ${line}: ${message}`;
  }
}

describe('functions', () => {
  test.each([
    ['abs(x)', 0, 0],
    ['sqrt(x)', 0, 0],
    ['length(vec2(x, x))', 0, 0],
    ['atan2(x, x)', 0, 0],
    ['max(x, 0)', 0, 1],
    ['max(2 * x, x)', 0, 2],
    ['min(x, 3 * x)', 0, 1],
    ['clamp(x, 0, 1)', 1, 1],
    ['saturate(x)', 0, 1],
    ['fract(x)', 1, 1],
    ['floor(x) + step(1, x)', 1, 0],
    ['pow(x, 2)', 0, 0],
    ['pow(x, 1)', 0, 1],
    ['pow(x - x, x)', 2, 0],
    ['f32(f16(x) * f16(x))', 3, 6],
    ['select(0, sqrt(x), x > 0)', -1, 0],
    ['select(x, x * log(x), x > 0)', -1, 1],
    ['select(1 / x, x, x == 0)', 0, 1],
    ['sqrt(max(x, 0))', -1, 0],
    ['acos(clamp(x, -1, 1))', 2, 0],
    ['sqrt(vec2(x, -x)).x', 4, 0.25],
    ['select(x, dot(normalize(vec2(x)), vec2(x)), x != 0)', 0, 1],
  ])('%s at %d has the derivative %d in both modes', (expression, x, slope) => {
    const source = `enable f16; fn f(x: f32) -> f32 { return ${expression}; }`;
    expect(backward(source, x, 1)[0] + 0).toBe(slope);
    expect(forward(source, x, 1)[1] + 0).toBe(slope);
  });

  test('a NaN from ahead of a branch that is not taken adds nothing', () => {
    const source =
      'fn f(x: f32, w: f32) -> f32 { let root = sqrt(x) * w; if x > 0 { return root; } return 2 * x; }';
    expect(backward(source, -4, 3, 1)).toEqual([2, 0]);
  });

  test('every operation on floats has a derivative, but for those that the manual names', () => {
    const lacking = allOps().filter((op) => {
      const takesAndGives = /float|number|signed|scalar|f32/.test(`${opInfo(op).overloads}`);
      return (
        takesAndGives &&
        !hasTrait(op, Trait.Comparison | Trait.Texture | Trait.Packing | Trait.Writes) &&
        !derivativeRule(op)
      );
    });
    expect(lacking.map((op) => opInfo(op).name).sort()).toEqual([
      'quadBroadcast',
      'subgroupExclusiveMul',
      'subgroupInclusiveMul',
      'subgroupMul',
    ]);
  });

  test.each([0, 1, 31, 32, 33, 64, 65, 700, 5000])(
    'a loop with no bound is right after %d iterations',
    (n) => {
      const source = `fn f(x: f32, k: f32, n: i32) -> f32 {
      var y = x;
      for (var i = 0; i < n; i++) { y += k * sin(y + f32(i % 3)); }
      return y;
    }`;
      const [byX, byK] = backward(source, 0.5, 1e-4, n, 1);
      expect(byX / forward(source, 0.5, 1e-4, n, 1, 0)[1]).toBeCloseTo(1, 3);
      expect((byK + 1) / (forward(source, 0.5, 1e-4, n, 0, 1)[1] + 1)).toBeCloseTo(1, 3);
    },
  );

  test('only what the reverse sweep needs is saved', () => {
    const loop = (bound: string, step: string) =>
      generated(
        `fn f(x: f32, n: i32) -> f32 { var y = x; var idle = x; for (var i = 0; i < ${bound}; i++) { ${step} idle = cos(idle); } return y; }`,
      );
    expect(loop('n', 'y += x * f32(i);')).not.toContain('array');
    expect(loop('10', 'y = sin(y);').match(/array<.*>/g)).toEqual(['array<f32, 10>']);
    expect(loop('100000', 'y = sin(y);').match(/array<.*>/g)).toEqual(['array<f32, 64>', 'array<u32, 64>']);
  });

  test.each([
    ['max(best, v[i])', [0, [0, 1, 0, 0]]],
    ['max(v[i], best)', [0, [0, 0, 0, 1]]],
    ['min(best, v[i])', [1, [0, 0, 0, 0]]],
  ])('a search by %s saves only where it ended', (update, gradient) => {
    const source = `fn f(start: f32, v: vec4f, n: i32) -> f32 {
      var best = start;
      for (var i = 0; i < n; i++) { best = ${update}; }
      return best;
    }`;
    expect(backward(source, 1, [1, 5, 2, 5], 4, 1)).toEqual(gradient);
    expect(generated(source)).not.toContain('array');
  });

  test('inputs choose the members of the result', () => {
    const { code } = differentiate('fn f(x: f32, y: f32) -> f32 { return exp(x) * y; }', {
      function: 'f',
      inputs: ['y'],
    });
    expect(code).toMatch(/struct f_backward_result \{\s+y: f32\s+\}/);
    expect(call(code, 'f_backward', 0, 5, 2)).toEqual([2]);
  });

  test('a function that returns nothing has its pointers for results', () => {
    const source = 'fn f(p: ptr<function, vec2f>, k: f32) { p.x *= p.y * k; }';
    expect(backward(source, [2, 3], 5, [1, 1])).toEqual([[15, 11], 6]);
    expect(forward(source, [2, 3], 5, [1, 0], 0)).toEqual([
      [30, 3],
      [15, 0],
    ]);
  });

  test('a derivative changes nothing outside itself', () => {
    const source = `var<private> total = 1.0;
      @group(0) @binding(0) var<storage, read_write> log: f32;
      fn f(p: ptr<function, f32>) -> f32 { total += *p; *p *= total; log = total; return *p; }`;
    const { code } = differentiate(source, {
      function: 'f',
      mode: 'forward',
      derivatives: [{ function: 'f' }],
    });
    const user = `${code} fn g() -> vec4f { var x = 2.0; return vec4f(f_backward(&x, 1).p, f_forward(&x, 1).derivative, x, total); }`;
    expect(call(compile(user, { roots: ['g'] }).code, 'g')).toEqual([5, 5, 2, 1]);
  });

  test('the output can be differentiated again', () => {
    const source =
      'fn f(x: f32, n: i32) -> f32 { var y = 1.0; for (var i = 0; i < n; i++) { y *= x; } return y; }';
    const once = differentiate(source, { function: 'f' }).code;
    const twice = (mode) =>
      differentiate(once, { function: 'f_backward', inputs: ['x'], name: 'curve', mode }).code;
    expect(call(twice('reverse'), 'curve', 1, 40, 1, [1])).toEqual([40 * 39]);
    expect(call(twice('forward'), 'curve', 1, 40, 1, 1)).toEqual([[40], [40 * 39]]);
  });

  test('stop_gradient stops it', () => {
    const source =
      'fn stop_gradient(x: f32) -> f32 { return x; } fn f(x: f32) -> f32 { return x * stop_gradient(x); }';
    expect([backward(source, 3, 1), forward(source, 3, 1)]).toEqual([[3], [9, 3]]);
  });

  test("an author's derivative is used, and one of the wrong form is reported", () => {
    const source = (type: string) => `fn g(x: f32) -> f32 { return round(x); }
      struct G { x: f32 }
      fn g_backward(x: f32, seed: ${type}) -> G { return G(f32(seed) * 7); }
      fn f(x: f32) -> f32 { return 2 * g(x); }`;
    expect(backward(source('f32'), 1.2, 1)).toEqual([14]);
    const [warning] = differentiate(source('i32'), { function: 'f' }).diagnostics;
    expect(warning).toMatchObject({ code: 'unused-derivative', line: 3 });
    expect(warning.notes[0].message).toBe(
      'it must take (x: f32, seed: f32) and return a struct with { x: f32 }',
    );
  });

  test('an imported function brings its derivative, under any name', () => {
    const library = `fn stop_gradient(x: f32) -> f32 { return x; }
      fn g(x: f32) -> f32 { return round(x); }
      struct G { x: f32 }
      fn g_backward(x: f32, seed: f32) -> G { return G(100 * seed); }`;
    const text = `import package::lib::{stop_gradient as held, g as h};
      fn g(x: f32) -> f32 { return 1000 * x; }
      fn f(x: f32) -> f32 { return x * held(x) + h(x) + g(x); }`;
    const readFile = (path: string) => (path === '/p/lib.wesl' ? library : undefined);
    expect(backward({ text, fileName: '/p/main.wesl', readFile }, 3, 1)).toEqual([1103]);
  });

  test('one that needs more memory than WGSL guarantees says so', () => {
    const source = `fn f(x: f32, i: i32) -> f32 { var a: array<f32, 1500>; a[i] = x; for (var j = 1; j < i; j++) { a[j] *= a[j - 1]; } return a[9]; }`;
    expect(differentiate(source, { function: 'f' }).diagnostics).toMatchObject([
      { severity: 'warning', code: 'beyond-limits' },
    ]);
  });

  test('a call tree that doubles at each level stays small', () => {
    const levels = Array.from(
      { length: 30 },
      (_, i) => `fn g${i + 1}(x: f32) -> f32 { return g${i}(x) * g${i}(sin(x)); }`,
    );
    const { code } = differentiate(`fn g0(x: f32) -> f32 { return x; } ${levels.join('')}`, {
      function: 'g30',
    });
    expect(code.length).toBeLessThan(30_000);
    expect(check(code).ok).toBe(true);
  });

  test('a derivative replaces its placeholder, in a shader that calls it', () => {
    const source = `fn field(p: vec2f, r: f32) -> f32 { return length(p) - r; }
      struct Slope { p: vec2f }
      fn field_backward(p: vec2f, r: f32, seed: f32) -> Slope { return Slope(); }
      @group(0) @binding(0) var<storage, read_write> point: vec2f;
      @compute @workgroup_size(1) fn main() { point = field_backward(point, 1, 5).p; }`;
    const { code } = compile(source, { derivatives: [{ function: 'field' }] });
    const data = Float32Array.of(3, 4);
    runCompute(readSource(code).module, { buffers: [{ group: 0, binding: 0, data }] });
    expect([...data]).toEqual([3, 4]);
    expect(code).not.toContain('fn field');
    expect(() => differentiate(source.replace('seed: f32', 'seed: i32'), { function: 'field' })).toThrow(
      "'field_backward' must be declared to take (p: vec2<f32>, r: f32, seed: f32)",
    );
  });

  test.each([
    ['return bitcast<f32>(bitcast<u32>(x) + 1u);', 'bitcast cannot be differentiated'],
    ['return unpack2x16float(pack2x16float(vec2(x))).x;', 'unpack2x16float cannot be differentiated'],
    [
      'return textureSampleLevel(image, filtering, vec2(x), 0).x;',
      'textureSampleLevel cannot be differentiated',
    ],
    ['return dpdx(x);', 'dpdx can be differentiated only in forward mode'],
    [
      'data[0] = x; data[u32(x)] = 1; return data[0];',
      "the derivative would pass through 'data', which has no gradient",
    ],
    [
      'return x * f32(atomicAdd(&count, 1));',
      'the derivative needs the result of this atomic, which could differ if it ran again',
    ],
  ])('%s is refused at its line', (body, message) => {
    const source = `@group(0) @binding(0) var image: texture_2d<f32>; @group(0) @binding(1) var filtering: sampler;
      @group(0) @binding(2) var<storage, read_write> data: array<f32>; @group(0) @binding(3) var<storage, read_write> count: atomic<u32>;
      fn f(x: f32) -> f32 {\n${body}\n}`;
    expect(refusal(source)).toBe(`not-differentiable 4: ${message}`);
  });

  test('what no derivative passes through is not refused', () => {
    const source =
      'fn f(x: f32) -> f32 { return select(x, 2 * x, (bitcast<u32>(x) >> 31) == 1) + bitcast<f32>(u32(x)); }';
    expect(backward(source, -1, 1)).toEqual([2]);
  });

  test.each([
    [{ function: 'g' }, "'g' is not a function of the shader; choose from f"],
    [{ inputs: ['n'] }, "'n' is not a parameter of 'f' that holds floats; choose from x"],
    [{ name: 'f' }, "the shader already declares 'f': give the derivative another name"],
    [{ name: 'a(){} fn b' }, '"a(){} fn b" cannot be the name of a WGSL function'],
    [{ mode: 'back' }, 'mode must be "reverse" or "forward", not "back"'],
  ])('%j is a wrong call', (options, message) => {
    const wrong = () =>
      differentiate('fn f(x: f32, n: i32) -> f32 { return x; }', { function: 'f', ...options });
    expect(wrong).toThrow(new OptionError(message));
  });
});

describe('kernels', () => {
  const kernel = (body: string, { type = 'f32', size = '4' } = {}) => `enable f16, subgroups;
    @group(0) @binding(0) var<storage> a: array<${type}>;
    @group(0) @binding(1) var<storage, read_write> out: array<f32>;
    @group(0) @binding(2) var<uniform> n: u32;
    var<workgroup> tile: array<f32, 4>;
    @compute @workgroup_size(${size})
    fn f(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) { _ = n;
      ${body}
    }`;

  /** The gradient of `a`, and what is left of that of `out`. */
  function run(source: string, a: ArrayBufferView, seed: number[]) {
    const { code, name, bindings } = differentiate(source, { function: 'f' });
    const data = {
      a,
      n: Uint32Array.of(2),
      out: new Float32Array(seed.length),
      d_a: new Float32Array(a.byteLength / 4),
      d_out: Float32Array.from(seed),
    };
    const buffers = bindings.map((binding) => ({ ...binding, data: data[binding.name] }));
    expect(
      runCompute(readSource(code).module, { entryPoint: name, buffers, subgroupSize: 4 }).faults,
    ).toEqual([]);
    return [[...data.d_a], [...data.d_out]];
  }
  const numbers = Float32Array.of(1, 2, 3, 4);

  test("the backward kernel takes the original's bindings, though it needs no output", () => {
    const source = `fn twice(x: f32) -> f32 { return 2 * x; } ${kernel('out[id.x] = twice(a[id.x]);').replace('enable f16, subgroups;', '')}`;
    const { code, bindings } = differentiate(source, { function: 'f' });
    const used = reflect(code).entryPoints[1].bindings.map(({ name }) => name);
    expect(used).toEqual(['a', 'out', 'n', 'd_a', 'd_out']);
    expect(bindings.map(({ name }) => name).sort()).toEqual(used.sort());
  });

  test('the result describes the bindings', () => {
    expect(differentiate(kernel('out[id.x] = a[0];'), { function: 'f' })).toMatchObject({
      name: 'f_backward',
      gradients: [
        { name: 'd_a', of: 'a', role: 'input', group: 1, binding: 0, atomic: true },
        { name: 'd_out', of: 'out', role: 'output', group: 1, binding: 1, atomic: false },
      ],
    });
  });

  test.each([
    ['out[id.x] = a[id.x];', false],
    ['out[id.x] = a[2 * id.x] * a[2 * id.x + 1];', false],
    ['for (var j = 0u; j < n; j++) { out[id.x] += a[id.x * n + j]; }', false],
    ['if id.x < n { out[id.y * n + id.x] = a[id.y * n + id.x]; }', false],
    ['out[id.x] = a[id.x] * a[id.x + 1];', true],
    ['out[id.x] = a[id.x / 2];', true],
    ['out[id.x] = a[id.x * n];', true],
    ['out[id.x] = a[lane];', true],
    ['out[id.y * n + id.x] = a[id.x];', true],
    ['out[id.x + 64 * id.y] = a[id.y * n + id.x];', true],
    ['for (var j = 0u; j <= n; j++) { out[id.x] += a[id.x * n + j]; }', true],
  ])('%s adds atomically: %s', (body, atomic) => {
    expect(differentiate(kernel(body), { function: 'f' }).gradients[0].atomic).toBe(atomic);
  });

  test.each([
    ['out[id.x] = a[id.x]; out[id.x * n / 2] = 3 * a[id.x];', [3, 6, 9, 12], [0, 0, 0, 0]],
    ['out[id.x] += a[0] * a[id.x];', [31, 2, 3, 4], [1, 2, 3, 4]],
    ['out[id.x] = subgroupAdd(a[id.x]);', [10, 10, 10, 10], [0, 0, 0, 0]],
    ['out[id.x] = subgroupInclusiveAdd(a[id.x]);', [10, 9, 7, 4], [0, 0, 0, 0]],
    ['out[id.x] = subgroupExclusiveAdd(a[id.x]);', [9, 7, 4, 0], [0, 0, 0, 0]],
    ['out[id.x] = subgroupMax(min(a[id.x], 3.5) - f32(id.x / 3) / 2);', [0, 0, 5, 0], [0, 0, 0, 0]],
    [
      'out[id.x] = subgroupBroadcast(a[id.x], 2) + subgroupBroadcastFirst(a[id.x]);',
      [10, 0, 10, 0],
      [0, 0, 0, 0],
    ],
    ['out[id.x] = subgroupShuffleXor(a[id.x], 1) + quadSwapY(a[id.x]);', [5, 5, 5, 5], [0, 0, 0, 0]],
    [
      `tile[lane] = a[id.x]; workgroupBarrier();
      for (var half = n; half > 0; half /= 2) { if lane < half { tile[lane] *= tile[lane + half]; } workgroupBarrier(); }
      out[id.x] = tile[0];`,
      [240, 120, 80, 60],
      [0, 0, 0, 0],
    ],
  ])('%s has the right gradient', (body, gradient, left) => {
    expect(run(kernel(body), numbers, [1, 2, 3, 4])).toEqual([gradient, left]);
  });

  test('halves that share a word are added apart', () => {
    const halves = Uint16Array.of(0x3c00, 0x4000);
    const [[word]] = run(
      kernel('out[id.x] = f32(a[id.x % 2] * a[id.x % 2]);', { type: 'f16' }),
      halves,
      [1, 1, 1, 1],
    );
    expect([...new Uint16Array(Float32Array.of(word).buffer)]).toEqual([0x4400, 0x4800]);
  });

  test('a tile that each iteration fills is not saved', () => {
    const tiled = `var sum = 0.0;
      for (var t = 0u; t < n; t++) {
        if t * 4 + lane < 7 { tile[lane] = a[t * 4 + lane]; } else { tile[lane] = 0; }
        workgroupBarrier();
        for (var k = 0u; k < 4; k++) { sum += tile[k] * tile[lane]; }
        workgroupBarrier();
      }
      out[id.x] = sum;`;
    expect(generated(kernel(tiled))).not.toContain('_tape');
  });

  test('one that overwrites its input, or needs an output back, is refused at the line', () => {
    expect(refusal(kernel('out[id.x] *= a[id.x];'), { inputs: ['out'] })).toMatch(
      /^not-differentiable 8: the kernel overwrites its input 'out'/,
    );
    expect(refusal(kernel('out[id.x] *= a[id.x];'))).toMatch(
      /^not-differentiable 8: the derivative needs this value of 'out'/,
    );
  });
});
