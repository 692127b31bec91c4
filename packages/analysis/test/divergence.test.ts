import { type IrFunction, Op, parseModule } from '@lanewise/ir';
import { readWgsl } from '@lanewise/wgsl';
import { expect, test } from 'vitest';
import {
  AnalysisCache,
  type DivergenceScope,
  divergence,
  explainControl,
  explainLoop,
  explainValue,
  ModuleDivergence,
} from '../src/index.js';

const PRELUDE = `enable subgroups;
diagnostic(off, subgroup_uniformity);
struct Pair { a: u32, b: vec2u }
@group(0) @binding(0) var<uniform> u: vec4u;
@group(0) @binding(1) var<storage, read_write> written: array<u32>;
@group(0) @binding(2) var<storage, read_write> untouched: array<u32>;
var<workgroup> tile: u32;
var<private> state: u32;
fn twice(x: u32) -> u32 { return x * 2; }
fn second(x: u32, y: u32) -> u32 { return y; }
fn setA(p: ptr<function, Pair>, x: u32) { (*p).a = x; }
fn bump() { state++; }
fn fetch() -> u32 { return written[0]; }
fn firstOver(x: u32) -> u32 { for (var i = 0u; ; i++) { if i > x { return subgroupAdd(1u); } } return 0; }
`;

function analyse(body: string) {
  const source = `${PRELUDE}@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32,
@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u, @builtin(subgroup_id) sub: u32) {
${body}
}`;
  const { module, diagnostics } = readWgsl(source);
  if (!module) throw new Error(diagnostics[0].message);
  const [main] = module.entryPoints;
  const store = main
    .insts()
    .filter((inst) => main.op(inst) === Op.Store)
    .reduce((a, b) => (main.spanStart(a) > main.spanStart(b) ? a : b));
  return { source, module, main, store, analysis: new AnalysisCache(module).getModule(divergence) };
}

/** The narrowest scope in which `result` varies after `code`. */
function variesIn(code: string, result: string) {
  const { main, store, analysis } = analyse(`${code}\nwritten[1] = ${result};`);
  const scopes: DivergenceScope[] = ['subgroup', 'workgroup', 'dispatch'];
  return (
    scopes.find((scope) =>
      analysis.of(main, scope).isDivergentUse(main.arg(store, 1), main.blockOf(store)),
    ) ?? 'nothing'
  );
}

test.each([
  ['', 'lane', 'subgroup'],
  ['', 'sub', 'workgroup'],
  ['', 'group.x', 'dispatch'],
  ['', 'id.y', 'dispatch'],
  ['', 'u.x + untouched[u.y]', 'nothing'],
  ['', 'written[0]', 'subgroup'],
  ['', 'untouched[lane]', 'subgroup'],
  ['', 'subgroupAdd(u.x)', 'workgroup'],
  ['', 'subgroupMax(u.x)', 'nothing'],
  ['', 'subgroupMax(lane)', 'workgroup'],
  ['', 'subgroupInclusiveAdd(u.x)', 'subgroup'],
  ['tile = lane;', 'workgroupUniformLoad(&tile)', 'dispatch'],
  // Members
  ['let v = vec2(lane, u.x) * 2 + u.zw;', 'v.y', 'nothing'],
  ['let v = normalize(vec2f(vec2(lane, u.x)));', 'u32(v.y)', 'subgroup'],
  ['var p = Pair(lane, u.xy); p.b.x = lane;', 'p.b.y', 'nothing'],
  ['var a = array(1u, 2u); a[lane] = 3;', 'a[0]', 'subgroup'],
  ['var a: array<u32, 100>; a[7] = lane; a[8] = 1;', 'a[7]', 'subgroup'],
  ['let v = u + u; var x = v.x; if lane > 1 { x = v.y; }', 'x', 'subgroup'],
  // Variables and control flow
  ['var x = lane; x = 1;', 'x', 'nothing'],
  ['var x = 0u; if lane > 1 { x = 1; }', 'x', 'subgroup'],
  ['var x = 0u; if u.x > 1 { x = 1; }', 'x', 'nothing'],
  ['var i = 0u; while i < lane { i++; }', 'i', 'subgroup'],
  ['var i = 0u; for (; i < u.x; i++) { if lane == i { continue; } written[lane] = i; }', 'i', 'nothing'],
  ['var x = 0u; for (var i = 0u; i < u.x; i++) { if lane == i { x = 1; break; } }', 'x', 'subgroup'],
  // By the marks, each lane runs the code before `break` in its own last iteration.
  [
    'var x = 0u; for (var i = 0u; ; i++) { if lane / 3 == i { x = subgroupAdd(1u); break; } }',
    'x',
    'subgroup',
  ],
  // Calls
  ['written[2] = twice(lane);', 'twice(u.x)', 'nothing'],
  ['', 'second(lane, group.x)', 'dispatch'],
  ['', 'fetch()', 'subgroup'],
  ['', 'firstOver(lane)', 'subgroup'],
  ['', 'firstOver(u.x)', 'workgroup'],
  ['var p: Pair; if lane > 1 { setA(&p, 1); }', 'p.a', 'subgroup'],
  ['var p: Pair; if lane > 1 { setA(&p, 1); }', 'p.b.x', 'nothing'],
  ['var a: array<Pair, 2>; setA(&a[lane], 1);', 'a[0].a', 'subgroup'],
  ['bump();', 'state', 'nothing'],
  ['if lane > 1 { bump(); }', 'state', 'subgroup'],
])('after `%s`, `%s` varies in: %s', (code, result, scope) => {
  expect(variesIn(code, result)).toBe(scope);
});

const blockWith = (fn: IrFunction, op: Op) =>
  fn.blockOf(fn.insts().find((inst) => fn.op(inst) === op) as number);

test('reasons lead from a callee out to its caller, and on to a builtin', () => {
  const { source, module, main, analysis } = analyse('written[0] = firstOver(lane + 1);');
  const callee = module.functions.find((fn) => fn.name === 'firstOver') as IrFunction;
  const inCallee = analysis.of(callee);
  const header = callee.successors(callee.entry)[0];
  expect(inCallee.isDivergentLoop(header)).toBe(true);
  expect(explainLoop(inCallee, header).map((reason) => [reason.kind, reason.fn.name])).toEqual([
    ['branch', 'firstOver'],
    ['operand', 'firstOver'],
    ['argument', 'main'],
    ['operand', 'main'],
    ['source', 'main'],
  ]);
  const [, , , sum, origin] = explainLoop(inCallee, header);
  expect(source.slice(sum.spanStart, sum.spanEnd)).toBe('lane + 1');
  expect(origin.message).toBe(
    '@builtin(local_invocation_index) differs between the invocations of a subgroup',
  );
  expect([...analysis.from(main).keys()]).toEqual([main, callee]);
});

test('reasons lead into a callee that reads shared memory', () => {
  const { main, store, analysis } = analyse('written[1] = fetch();');
  const reasons = explainValue(analysis.of(main), main.arg(store, 1));
  expect(reasons.map(({ message }) => message)).toEqual([
    "the call to 'fetch' yields a value that varies",
    "'written' can be written by other invocations",
  ]);
});

test('control is divergent under a divergent branch, in its callees too, and uniform after the merge', () => {
  const { module, main, store, analysis } = analyse('if lane > 1 { bump(); } written[0] = 1;');
  const bump = module.functions.find((fn) => fn.name === 'bump') as IrFunction;
  expect(analysis.of(main).isDivergentControl(blockWith(main, Op.Call))).toBe(true);
  expect(analysis.of(main).isDivergentControl(main.blockOf(store))).toBe(false);
  expect(explainControl(analysis.of(bump), bump.entry).map(({ kind }) => kind)).toEqual([
    'argument',
    'branch',
    'operand',
    'source',
  ]);
});

test('a function that others may call gets divergent inputs, and stacks hold what is pushed', () => {
  const module = parseModule(`lwir 1
fn @f(%x: u32) -> u32 {
entry:
  %a: stack<u32> = stackCreate
  %b: stack<u32> = stackCreate
  stackPush %a, %x
  stackPush %b, 1u
  %varying = stackTop %a
  %fixed = stackTop %b
  return %varying
}`);
  const [fn] = module.functions;
  const result = new ModuleDivergence(module).of(fn);
  expect(
    fn
      .insts()
      .filter((inst) => fn.op(inst) === Op.StackTop)
      .map((inst) => result.isDivergent(inst)),
  ).toEqual([true, false]);
  expect(result.isDivergent(fn.create(Op.Copy, fn.returnType, 0))).toBe(true);
});

test("the code before a loop's only break is divergent, though every invocation gets there", () => {
  const { main, store, analysis } = analyse(
    'for (var i = 0u; ; i++) { if i == lane { bump(); break; } } written[0] = 1;',
  );
  expect(analysis.of(main).isDivergentControl(blockWith(main, Op.Call))).toBe(true);
  expect(analysis.of(main).isDivergentControl(main.blockOf(store))).toBe(false);
});
