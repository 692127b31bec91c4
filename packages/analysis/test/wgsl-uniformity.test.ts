import { type IrFunction, type IrModule, opInfo, parseModule } from '@lanewise/ir';
import { dawnError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { readWgsl } from '@lanewise/wgsl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  AnalysisCache,
  requiresUniformity,
  uniformityViolations,
  verifyUniformity,
  WgslScope,
  wgslUniformity,
} from '../src/index.js';

function lower(source: string): IrModule {
  const { module, diagnostics } = readWgsl(source, { uniformity: 'defer' });
  if (!module) throw new Error(diagnostics[0].message);
  return module;
}

const compute = (body: string, declarations = '') => `enable subgroups;
@group(0) @binding(0) var<uniform> u: u32;
${declarations}
@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) lid: u32) { ${body} }`;

const faults = (source: string) =>
  uniformityViolations(lower(source)).map(
    ({ fn, inst, severity }) => `${severity}: ${opInfo(fn.op(inst)).name} in ${fn.name}`,
  );

const BARRIER = ['error: workgroupBarrier in main'];

test.each([
  ['if lid > 0 { } workgroupBarrier();', []],
  ['if lid > 0 { return; } workgroupBarrier();', BARRIER],
  ['loop { if lid > 0 { break; } } workgroupBarrier();', []],
  ['loop { workgroupBarrier(); if lid > 0 { break; } }', BARRIER],
  ['loop { workgroupBarrier(); if lid > 0 { break; } break; }', []],
  ['switch u { default { if lid > 0 { break; } } } workgroupBarrier();', []],
  ['var x = vec2(lid); x = vec2(u); if x.x > 0 { workgroupBarrier(); }', []],
  ['var x = vec2(lid); x.x = u; if x.x > 0 { workgroupBarrier(); }', BARRIER],
  ['var x = 0; if lid > 0 { x = 0; } if x > 0 { workgroupBarrier(); }', BARRIER],
  ['if u > 0 && lid > 0 { workgroupBarrier(); }', BARRIER],
  ['if subgroupAdd(u) > 0 { _ = subgroupElect(); }', []],
  ['if subgroupAdd(u) > 0 { workgroupBarrier(); }', BARRIER],
  ['_ = subgroupShuffleUp(u, lid);', ['error: subgroupShuffleUp in main']],
  [
    'if lid > 0 @diagnostic(info, subgroup_uniformity) { _ = subgroupElect(); }',
    ['info: subgroupElect in main'],
  ],
  ['if lid > 0 @diagnostic(off, subgroup_uniformity) { _ = subgroupElect(); }', []],
])('%s', (body, expected) => {
  expect(faults(compute(body))).toEqual(expected);
});

test('a violation is named at the builtin, whichever of many parameters causes it', () => {
  const names = Array.from({ length: 40 }, (_, i) => `p${i}`);
  const helper = `fn helper(${names.map((name) => `${name}: u32`)}) { if p33 > 0 { workgroupBarrier(); } }`;
  const call = (varying: string) => `helper(${names.map((name) => (name === varying ? 'lid' : 'u'))});`;
  expect(faults(compute(call('p33'), helper))).toEqual(['error: workgroupBarrier in helper']);
  expect(faults(compute(call('p34'), helper))).toEqual([]);
});

test('queries tell a uniform call from the calls that are made', () => {
  const module = lower(compute('if lid > 0 { _ = twice(u); }', 'fn twice(x: u32) -> u32 { return x + x; }'));
  const facts = new AnalysisCache(module).getModule(wgslUniformity);
  const twice = module.functions[0];
  const sum = twice.first(twice.entry);
  expect([facts.valueVariesWithin(twice, sum), facts.controlVariesWithin(twice, twice.entry)]).toEqual([
    false,
    false,
  ]);
  expect([
    facts.valueMayVary(twice, sum),
    facts.controlMayVary(twice, twice.entry, WgslScope.Subgroup),
  ]).toEqual([true, true]);
  expect(requiresUniformity(module)).toBe(false);
});

test('a phi is assigned on its edges, and a function without marks is skipped', () => {
  const module = parseModule(`
fn @main(%i: u32 [builtin(local_invocation_index)]) compute workgroup_size(8u) {
entry:
  %low = less %i, 4u
  branch %low, then, join merge join
then:
  jump join
join:
  %go: bool = phi entry: true, then: true
  branch %go, wait, done merge done
wait:
  workgroupBarrier
  jump done
done:
  return
}`);
  expect(() => verifyUniformity(module)).toThrow(
    /control flow at workgroupBarrier .* 'main' may not be uniform/,
  );
  (module.functions[0] as IrFunction).structured = false;
  expect(() => verifyUniformity(module)).not.toThrow();
});

const value = fc.constantFrom('u', 'u', 'u', 'lid', 'x', 'x', 'v.x', 'read(&x)');
const condition = fc.oneof(
  value.map((v) => `${v} > 1`),
  fc.tuple(value, value).map(([a, b]) => `${a} > 1 && ${b} > 2`),
);

/** Statements that may leave by `exits`. */
function statements(depth: number, exits: string[]): fc.Arbitrary<string> {
  const simple = fc.oneof(
    fc.constant('workgroupBarrier();'),
    fc
      .tuple(
        fc.constantFrom('x = #;', 'v.y = #;', 'v = vec2(#);', 'write(&x, #);', 'write(&x, u + #);'),
        value,
      )
      .map(([form, v]) => form.replace('#', v)),
    fc.tuple(condition, fc.constantFrom(...exits)).map(([c, exit]) => `if ${c} { ${exit}; }`),
  );
  if (depth === 0) return simple;
  const inner = statements(depth - 1, exits);
  const inLoop = statements(depth - 1, ['break', 'continue', 'return']);
  const statement = fc.oneof(
    simple,
    fc.tuple(condition, inner, inner).map(([c, a, b]) => `if ${c} { ${a} } else { ${b} }`),
    fc
      .tuple(value, statements(depth - 1, [...exits, 'break']), inner)
      .map(([v, a, b]) => `switch ${v} { case 0 { ${a} } default { ${b} } }`),
    fc.tuple(condition, inLoop).map(([c, body]) => `for (; ${c}; x++) { ${body} }`),
    fc.tuple(condition, inLoop).map(([c, body]) => `loop { ${body} continuing { break if ${c}; } }`),
  );
  return fc.array(statement, { minLength: 1, maxLength: 2 }).map((list) => list.join('\n'));
}

test('it agrees with Dawn on random programs', async (context) => {
  await needDevice(context, 'null');
  const helpers = `fn read(p: ptr<function, u32>) -> u32 { return *p; }
    fn write(p: ptr<function, u32>, value: u32) { *p = value; }`;
  const numRuns = Number(process.env.LANEWISE_RUNS ?? 400);
  const sources = fc
    .sample(statements(3, ['return']), { seed: 1, numRuns })
    .map((body) => compute(`var x = u; var v = vec2(u); ${body} if x > v.x { storageBarrier(); }`, helpers));
  const errors = await Promise.all(sources.map((source) => dawnError(source)));
  expect(sources.filter((source, i) => faults(source).length > 0 !== (errors[i] !== undefined))).toEqual([]);
  expect(errors.filter((error) => error === undefined).length).toBeGreaterThan(numRuns / 10);
});
