import { runCompute } from '@lanewise/interpreter';
import { printModule } from '@lanewise/ir';
import { runPasses } from '@lanewise/pass-manager';
import { readWgsl } from '@lanewise/wgsl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dce,
  foldRanges,
  gvn,
  promote,
  reduceDivisions,
  scalarizeIndices,
  simplify,
  simplifyIndices,
} from '../src/index.js';
import { reciprocalOf } from '../src/indices/reduce-divisions.js';

const numRuns = Number(process.env.LANEWISE_RUNS ?? 200);
const LANES = 32;

const extent = fc.constantFrom(2, 3, 4, 4, 5, 6, 8, 12, 12, 24, 60, 64, 96, 768, 65536, 3 << 20, 1 << 30);
const earlier = fc.nat(5);

/** One more value, from earlier ones. `at(n)` names the nth latest. */
const step = fc.oneof(
  fc.tuple(earlier, fc.constantFrom('/', '%', '/', '%', '*', '+', '-'), extent).map(
    ([a, op, k]) =>
      (at) =>
        `${at(a)} ${op} ${k}`,
  ),
  fc.tuple(earlier, extent, earlier, fc.constantFrom('+', '-')).map(
    ([a, k, b, op]) =>
      (at) =>
        `${at(a)} * ${k} ${op} ${at(b)}`,
  ),
  fc.tuple(earlier, extent).map(
    ([a, k]) =>
      (at) =>
        `${at(a)} - ${at(a)} / ${k} * ${k}`,
  ),
  fc.tuple(earlier, fc.constantFrom('>> 1u', '>> 3u', '<< 2u', '<< 31u', '& 3', '& 63')).map(
    ([a, op]) =>
      (at) =>
        `${at(a)} ${op}`,
  ),
  fc.tuple(earlier, fc.constantFrom('i32', 'u32'), extent).map(
    ([a, type, k]) =>
      (at) =>
        `T(${type}(${at(a)}) / ${k})`,
  ),
  fc.tuple(earlier, earlier, extent).map(
    ([a, b, k]) =>
      (at) =>
        `dot(vec2(${at(a)}, ${at(b)}) - 1, vec2(${k}, 1))`,
  ),
);

/** What the steps are nested in. Each gives ranges, scopes or counters. */
const opening = fc.oneof(
  fc.constant(() => '{'),
  fc.tuple(earlier, fc.constantFrom('<', '>='), extent).map(
    ([a, op, k]) =>
      (at) =>
        `if ${at(a)} ${op} ${k} {`,
  ),
  earlier.map((a) => (at) => `if i32(${at(a)}) >= 0 {`),
);

const group = fc.record({
  opening,
  closes: fc.boolean(),
  steps: fc.array(step, { minLength: 1, maxLength: 5 }),
});

const programs = fc
  .record({
    type: fc.constantFrom('i32', 'u32'),
    bound: fc.constantFrom('', ' & 1023u', ' % 5000u', ' >> 1u', ' >> 9u'),
    stride: extent,
    groups: fc.array(group, { minLength: 1, maxLength: 4 }),
  })
  .map(({ type, bound, stride, groups }) => {
    const names = ['k', 't', 'lane', 'x'];
    const at = (n) => names[Math.max(0, names.length - 1 - n)];
    let body = '';
    let open = 0;
    for (const [index, { opening, closes, steps }] of groups.entries()) {
      const outer = names.length;
      body += `${opening(at)}\n`;
      for (const [position, make] of steps.entries()) {
        body += `let v${index}_${position} = ${make(at)};\n`;
        names.push(`v${index}_${position}`);
      }
      body += `seen = seen * 31u + u32(${at(0)}); if u32(${at(0)}) < 4096u { seen += table[${at(0)}]; }\n`;
      if (closes) names.length = outer;
      body += closes ? '}\n' : '';
      open += closes ? 0 : 1;
    }
    return `alias T = ${type};
      @group(0) @binding(0) var<storage, read_write> data: array<u32>;
      @group(0) @binding(1) var<storage> table: array<u32>;
      @compute @workgroup_size(${LANES}) fn main(@builtin(local_invocation_index) id: u32) {
        let lane = T(id);
        let x = T(data[id]${bound});
        var seen = 0u;
        var k = lane;
        for (var t: T = 0; t < 3; t++) { ${body}${'}'.repeat(open)} k += ${stride}; }
        data[id] = seen;
      }`;
  });

const EDGES = [0, 1, 59, 60, 767, 768, 1023, 4999, 65535, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32 - 61];
const table = Uint32Array.from({ length: 4096 }, (_, i) => Math.imul(i + 1, 0x9e3779b1));

function wordsAfter(module) {
  const data = Uint32Array.from({ length: LANES }, (_, i) => EDGES[i] ?? table[i] >>> ((i % 4) * 8));
  const buffers = [data, table].map((data, binding) => ({ group: 0, binding, data }));
  expect(runCompute(module, { buffers })).toMatchObject({ finished: true, faults: [] });
  return [...data];
}

test('index arithmetic keeps its results, through wrapping and negative values', { timeout: 0 }, () => {
  let changed = 0;
  fc.assert(
    fc.property(programs, (source) => {
      const { module, diagnostics } = readWgsl(source);
      if (!module) throw new Error(diagnostics[0].message);
      const expected = wordsAfter(module);
      runPasses(module, [promote, scalarizeIndices, simplify, gvn, dce], { verify: true });
      const before = printModule(module);
      runPasses(module, [simplifyIndices, dce], { verify: true });
      if (printModule(module) !== before) changed++;
      expect(wordsAfter(module)).toEqual(expected);
      runPasses(module, [foldRanges, simplify, gvn, simplifyIndices, reduceDivisions], { verify: true });
      expect(wordsAfter(module)).toEqual(expected);
    }),
    { seed: 1, numRuns },
  );
  expect(changed).toBeGreaterThan(numRuns / 2);
});

test('a reciprocal is exact for every dividend up to its bound', () => {
  let found = 0;
  for (const divisor of [3, 5, 7, 12, 14, 63, 96, 197, 1792, 49152, 100352]) {
    for (const max of [1, 100, 4095, 65535, 400_000]) {
      const reciprocal = reciprocalOf(divisor, max);
      if (!reciprocal) continue;
      found++;
      const { before, multiplier, after } = reciprocal;
      let x = 0;
      while (x <= max && Math.imul(x >>> before, multiplier) >>> after === Math.floor(x / divisor)) x++;
      expect(x, `dividing by ${divisor}`).toBe(max + 1);
    }
  }
  expect(found).toBeGreaterThan(40);
});
