import { AnalysisCache, stackDepths } from '@lanewise/analysis';
import { runCompute } from '@lanewise/interpreter';
import { Builder, type IrFunction, type IrModule, Op, parseModule, stackType, U32 } from '@lanewise/ir';
import { configure, runPasses } from '@lanewise/pass-manager';
import { readWgsl } from '@lanewise/wgsl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deadStores, forward, lowerStacks, promote } from '../src/index.js';

const OPS = {
  push: Op.StackPush,
  pop: Op.StackPop,
  top: Op.StackTop,
  adjoint: Op.StackTopAdjoint,
  add: Op.StackAccumulate,
};

/** WGSL has no stacks, so calls to empty functions stand for the operations on one. */
function withStack(body: string): IrModule {
  const module = readWgsl(`@group(0) @binding(0) var<storage, read_write> io: array<u32>;
    fn create() {} fn push(x: u32) {} fn pop() {} fn add(x: u32) {}
    fn top() -> u32 { return 0; } fn adjoint() -> u32 { return 0; }
    @compute @workgroup_size(1) fn main() { ${body} }`).module as IrModule;
  const main = module.entryPoints[0];
  const calls = main.insts().filter((inst) => main.op(inst) === Op.Call);
  const create = calls.find((call) => main.callee(call).name === 'create') as number;
  const stack = new Builder(main).before(create).emit(Op.StackCreate, stackType(U32), []);
  main.setName(stack, 'tape');
  for (const call of calls) {
    if (call === create) main.remove(call);
    else main.rewrite(call, OPS[main.callee(call).name as keyof typeof OPS], [stack, ...main.args(call)]);
  }
  module.functions = [main];
  runPasses(module, [promote], { verify: true });
  return module;
}

const depthOf = (module: IrModule) =>
  new AnalysisCache(module).get(stackDepths, module.functions[0] as IrFunction)[0].depth;

const times = (count: number | string, body: string) => `for (var i = 0u; i < ${count}; i++) { ${body} }`;

test.each([
  ['create();', 0],
  ['create(); push(1); push(2); pop(); push(3);', 2],
  ['create(); if io[0] > 0 { push(1); push(2); } else { push(3); } push(4);', 3],
  [`create(); ${times(5, 'push(1);')}`, 5],
  [`create(); ${times(5, 'push(1); push(2); pop();')}`, 6],
  [`create(); ${times(3, times(4, 'push(1);'))} push(2);`, 13],
  [`create(); ${times('io[0]', 'push(1); pop();')}`, 1],
  [`create(); ${times('io[0]', times(4, 'push(1);') + times(4, 'pop();'))}`, 4],
  [`create(); ${times('min(io[0], 7u)', 'push(1);')}`, 7],
  [times('io[0]', 'create(); push(1); push(2);'), 2],
  ['create(); var i = 0u; loop { push(1); continuing { i++; break if i == 4u; } }', 4],
  ['create(); while io[0] > 0 { push(1); }', Infinity],
])('%s reaches %d', (body, depth) => {
  expect(depthOf(withStack(body))).toBe(depth);
});

test('a stack with no bound is refused, since it could overflow', () => {
  const module = withStack('create(); while io[0] > 0 { push(1); }');
  expect(() => runPasses(module, [lowerStacks])).toThrow(/'tape'.*give it a capacity/);
});

test('a stack with no bound takes the configured size, with a warning', () => {
  const module = withStack('create(); while io[0] > 0 { push(1); }');
  const diagnostics = runPasses(module, [configure(lowerStacks, { size: 5 })], { verify: true });
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/'tape'.* 5 entries/) },
  ]);
  const [main] = module.functions;
  expect(main.type(main.first(main.entry)).name).toBe('ptr<function, array<u32, 5>>');
});

test('a stack that is too deep, or is passed to a call, is an error', () => {
  expect(() => runPasses(withStack(`create(); ${times(70000, 'push(1);')}`), [lowerStacks])).toThrow(
    /70000 entries/,
  );
  const passed = parseModule(`
fn @grow(%s: stack<f32>) {
entry:
  stackPush %s, 1.0f
  return
}
fn @f() {
entry:
  %s: stack<f32> = stackCreate
  call @grow(%s)
  return
}`);
  expect(() => runPasses(passed, [lowerStacks])).toThrow(/passed to 'grow'/);
});

/** Statements that never leave the stack shallower than they found it. */
const { statements } = fc.letrec<{ statements: string; statement: string }>((tie) => ({
  statements: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((list) => list.join(' ')),
  statement: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.constantFrom(
      'push(io[0]);',
      'push(top() + 1u);',
      'add(3u);',
      'io[0] = io[0] * 3u + top();',
      'io[1] += adjoint();',
      'if io[0] % 7u == 0u { return; }',
    ),
    tie('statements').map((body) => `push(5u); ${body} pop();`),
    tie('statements').map((body) => `if io[0] % 2u == 1u { ${body} }`),
    fc.tuple(fc.nat(3), tie('statements')).map(([count, body]) => times(count, body)),
    tie('statements').map((body) => times(3, `${body} if io[0] % 3u == 0u { break; }`)),
    tie('statements').map((body) => `${times(2, 'push(i);')} ${body} ${times(2, 'pop();')}`),
  ),
}));

test('lowered stacks never overflow, and give the same results', () => {
  const run = (module: IrModule) => {
    const data = Uint32Array.of(1, 2);
    expect(runCompute(module, { buffers: [{ group: 0, binding: 0, data }] }).faults).toEqual([]);
    return [...data];
  };
  fc.assert(
    fc.property(statements, fc.boolean(), (body, optimise) => {
      const module = withStack(`create(); push(1u); ${body}`);
      const expected = run(module);
      const passes = optimise ? [forward, deadStores, lowerStacks] : [lowerStacks];
      expect(runPasses(module, passes, { verify: true })).toEqual([]);
      expect(run(module)).toEqual(expected);
    }),
    { seed: 1, numRuns: Number(process.env.LANEWISE_RUNS ?? 200) },
  );
});
