import { AnalysisCache, outline, valueRanges } from '@lanewise/analysis';
import { type RunOptions, runCompute } from '@lanewise/interpreter';
import { type IrModule, isInteger } from '@lanewise/ir';
import { runPasses } from '@lanewise/pass-manager';
import { promote, simplify, simplifyCfg } from '@lanewise/passes';
import { describe, expect, test } from 'vitest';
import { check, compile, readSource } from '../src/index.js';
import { loopProgram, WORDS, workgroupProgram } from './kernel-programs.js';

const RUNS = Number(process.env.LANEWISE_RUNS ?? 40);
const read = (source: string) => readSource(source, {}).module;

function run(module: IrModule, seed: number, options: RunOptions = {}) {
  const data = new Uint32Array(WORDS);
  const given = Uint32Array.from(data, (_, i) => (seed + 7 * i * i + 5 * i) % 47);
  const buffers = [data, given].map((words, binding) => ({ group: 0, binding, data: words }));
  const { finished, faults } = runCompute(module, { buffers, ...options });
  return { finished, faults: faults.map(({ kind }) => kind), words: [...data] };
}

/** The programs of the first seeds that are valid and have one outcome, with that outcome. */
function* sample(write: (seed: number) => string) {
  for (let seed = 0, found = 0; found < RUNS; seed++) {
    const source = write(seed);
    const expected = check(source).ok ? run(read(source), seed, { stepLimit: 400_000 }) : undefined;
    if (!expected?.finished || expected.faults.length > 0) continue;
    found++;
    yield { seed, source, expected };
  }
}

describe('random programs', { timeout: 0 }, () => {
  test.each([
    ['loops', loopProgram],
    ['workgroup memory', workgroupProgram],
  ])('-O3 keeps the results of %s, and adds no race', (_, write) => {
    for (const { seed, source, expected } of sample(write)) {
      const { code } = compile(source, { level: 3, verifyIr: true });
      expect(run(read(code), seed), `seed ${seed}`).toEqual(expected);
    }
  });

  test('every integer is in its range, and every loop within its trip count', () => {
    let exact = 0;
    for (const { seed, source } of sample(loopProgram)) {
      const module = read(source);
      runPasses(module, [promote, simplify, simplifyCfg]);
      const analyses = new AnalysisCache(module);
      const [main] = module.functions;
      const [shape, ranges] = [analyses.get(outline, main), analyses.get(valueRanges, main)];
      const visits = new Map(shape.loops.map((loop) => [loop, [0, 0, 0, 0]]));
      const wrong: string[] = [];
      run(module, seed, {
        onValue(fn, value, lanes, values) {
          if (fn.type(value).kind !== 'scalar' || !isInteger(fn.type(value))) return;
          const { min, max } = ranges.of(value);
          for (const seen of lanes.map((lane) => values[lane] as number))
            if (seen < min || seen > max) wrong.push(`%${value} is ${seen}, outside ${min}..${max}`);
        },
        onBlock(_, block, lanes) {
          for (const [loop, counts] of visits) {
            const { repeats, isExact, hasOneExit } = ranges.trips(loop);
            for (const lane of lanes) {
              if (block === loop.header && counts[lane]++ > repeats)
                wrong.push(`more than ${repeats} repeats`);
              if (block !== loop.merge) continue;
              if (isExact && hasOneExit && counts[lane] !== repeats + 1) wrong.push(`not ${repeats} repeats`);
              exact += Number(isExact && hasOneExit);
              counts[lane] = 0;
            }
          }
        },
      });
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
    expect(exact).toBeGreaterThan(RUNS / 4);
  });
});

const kernel = (body: string, declarations = '') => `
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
${declarations}
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) t: u32) {
${body}
}`;
const atO3 = (source: string) => compile(source, { level: 3, verifyIr: true });
const count = (code: string, word: string) => code.split(word).length - 1;

describe("the author's wish", () => {
  const loop = (wish: string, bound: string) =>
    atO3(
      kernel(`// lanewise: ${wish}\nfor (var i = 0u; i < ${bound}; i++) { out[t] ^= out[64u + i] * 77u; }`),
    );

  test.each([
    ['unroll', '100u', 100],
    ['unroll 5', '100u', 5],
    ['unroll 5', '3u', 3],
    ['unroll 3', 'out[0]', 3],
    ['nounroll', '2u', 1],
  ])('%s, up to %s, gives %i copies', (wish, bound, copies) => {
    const { code, diagnostics } = loop(wish, bound);
    expect([count(code, '77u'), diagnostics]).toEqual([copies, []]);
  });

  test.each([
    ['arrayLength(&out)', /4294967295 copies would pass/],
    ['1000000u', /1000000 copies would pass/],
  ])('is refused with one warning for a loop up to %s', (bound, message) => {
    const { diagnostics } = loop('unroll', bound);
    expect(diagnostics).toMatchObject([
      { severity: 'warning', line: 6, column: 1, message: expect.stringMatching(message) },
    ]);
  });

  test('is refused for a loop with no bound', () => {
    const { diagnostics } = atO3(kernel('/* lanewise: unroll */ while out[t] > 9u { out[t] /= 3u; }'));
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'cannot unroll this loop: the number of its iterations has no known bound',
    ]);
  });
});

describe('the output stays bounded', { timeout: 0 }, () => {
  test('when calls double at each of 40 levels', () => {
    const levels = Array.from(
      { length: 40 },
      (_, n) => `fn f${n + 1}(x: u32) -> u32 { return f${n}(x) + f${n}(x * 3u + 1u); }`,
    );
    const source = kernel(
      'out[t] = f40(t);',
      `fn f0(x: u32) -> u32 { return out[x]; }\n${levels.join('\n')}`,
    );
    expect(atO3(source).code.length).toBeLessThan(200_000);
  });

  test.each(['', 'if out[t] == 1u { continue; } if out[t] == 2u { break; }'])(
    'in a nest of 30 loops with %j',
    (exits) => {
      const opening = Array.from(
        { length: 30 },
        (_, n) => `for (var i${n} = 0u; i${n} < 2u; i${n}++) { ${exits}`,
      );
      const { code } = atO3(
        kernel(`${opening.join('\n')} out[t] = out[t] * 3u + i0 + i29; ${'}'.repeat(30)}`),
      );
      expect(code.length).toBeLessThan(400_000);
      expect(check(code).diagnostics).toEqual([]);
    },
  );
});

test('a loop with a float counter is unrolled', () => {
  const { code } = atO3(
    kernel('for (var x = -1.0; x <= 1.0; x += 0.5) { out[t] ^= u32(f32(out[64]) * x) * 77u; }'),
  );
  expect([count(code, '77u'), count(code, 'for')]).toEqual([5, 0]);
});

test.each([
  ['u32', 'i < n; i += 3', 2 ** 32 - 40, 2 ** 32 - 1],
  ['u32', 'i > n; i -= 3', 39, 0],
  ['i32', 'i <= n; i += 2', 2 ** 31 - 31, 2 ** 31 - 2],
  ['i32', 'i >= n; i--', 30 - 2 ** 31, 1 - 2 ** 31],
  ['u32', 'i <= n; i++', 0, 0],
  ['i32', 'i < n; i++', -(2 ** 31), 2 - 2 ** 31],
])('groups of `%s: %s` do not wrap, from %i to %i', (type, header, start, bound) => {
  const source = kernel(`
    let n = ${type}(out[t] + ${bound >>> 0}u); var sum = 0u;
    // lanewise: unroll 8
    for (var i = ${type}(out[t] + ${start >>> 0}u); ${header}) { sum = sum * 31u + u32(i) + 1u; }
    out[t] = sum;`);
  const { code } = atO3(source);
  expect(count(code, 'for (')).toBe(2);
  expect(run(read(code), 0)).toEqual({ ...run(read(source), 0), finished: true });
});

test('a tree reduction keeps barriers only between its wide stages', () => {
  const source = kernel(
    `w[t] = out[t]; workgroupBarrier();
     for (var s = 32u; s > 0u; s >>= 1u) { if t < s { w[t] += w[t + s]; } workgroupBarrier(); }
     if t == 0u { out[64] = w[0]; }`,
    'var<workgroup> w: array<u32, 64>;',
  );
  expect(count(atO3(source).code, 'workgroupBarrier')).toBe(2);
});
