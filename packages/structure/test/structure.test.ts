import { type Graph, graphFromSuccessors } from '@lanewise/cfg';
import { type GraphKind, randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { runCompute } from '@lanewise/interpreter';
import {
  constructTree,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  parseModule,
  verifyModule,
} from '@lanewise/ir';
import { writeWgsl } from '@lanewise/webgpu';
import { readWgsl } from '@lanewise/wgsl';
import { describe, expect, test } from 'vitest';
import { structure } from '../src/index.js';
import { jumpProgram } from '../src/testing.js';

const count = (fn: IrFunction, op: Op) => fn.insts().filter((inst) => fn.op(inst) === op).length;
const labelsOf = (fn: IrFunction) =>
  fn.insts().filter((inst) => fn.op(inst) === Op.Phi && fn.nameOf(inst) === 'next').length;

function run(module: IrModule) {
  const data = new Uint32Array(8);
  expect(runCompute(module, { buffers: [{ group: 0, binding: 0, data }] }).finished).toBe(true);
  return data;
}

/** Structures a module, and checks that it is valid and gives the same results. */
function structured(module: IrModule) {
  const before = run(module);
  for (const fn of module.functions) structure(fn);
  expect(module.functions.every((fn) => fn.structured)).toBe(true);
  verifyModule(module);
  expect(run(module)).toEqual(before);
  return module.entryPoints[0];
}

const programOf = (graph: Graph, seed = 1, subgroups = false) =>
  jumpProgram(graph, seededRandom(seed), { lanes: 8, subgroups });

function withoutMarks(body: string, keepLoops = false) {
  const { module, diagnostics } = readWgsl(`enable subgroups;
diagnostic(off, subgroup_uniformity);
@group(0) @binding(0) var<storage, read_write> o: array<u32, 8>;
fn total() -> u32 { return subgroupAdd(1u); }
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) n: u32) { ${body} }`);
  if (!module) throw new Error(diagnostics[0].message);
  const [original, results] = [writeWgsl(module).code, run(module)];
  const [main] = module.entryPoints;
  main.structured = false;
  for (let block = 0; block < main.blockCount; block++) {
    main.setMerge(block, NONE);
    if (!keepLoops) main.setLoop(block, undefined);
  }
  return { module, main, original, results };
}

test.each<GraphKind>(['acyclic', 'reducible', 'irreducible'])(
  '%s graphs keep their results and convergent operations',
  (kind) => {
    for (let seed = 0; seed < 150; seed++) {
      const random = seededRandom(seed);
      const module = programOf(
        randomGraph(random, 4 + random(seed % 10 ? 14 : 70), kind),
        seed,
        seed % 2 === 0,
      );
      const [fn] = module.functions;
      const [size, sums] = [fn.insts().length, count(fn, Op.SubgroupAdd)];
      structured(module);
      expect(count(fn, Op.SubgroupAdd)).toBe(sums);
      expect(fn.insts().length).toBeLessThan(4 * size);
    }
  },
);

test.each([
  'if n == 1 { o[n] = 2; } else if n == 2 { o[n] = 5; } else { o[n] = 7; } o[n]++;',
  'if n == 1 { return; } o[n] = 1; if n == 2 { return; } o[n] = 2;',
  'for (var i = 0u; i < n; i++) { if i == 2 || o[n] == 3 { o[n] = 7; break; } if i == 5 { return; } o[n] += i; } o[n]++;',
  'for (var i = 0u; i < n; i++) { for (var j = 0u; j < i; j++) { if j == 2 { o[n]++; break; } } o[n] += i; }',
  'if n > 1 { while o[n] < 9 { if o[n] == n { o[n] = 20; break; } o[n]++; } } o[n]++;',
  'switch n { case 1 { o[n] = 3; } case 2, 3 { o[n] = 9; } default { o[n] = 1; } } o[n]++;',
])('a graph that a compiler would emit comes back as it was written: %s', (body) => {
  const { module, original } = withoutMarks(body);
  structured(module);
  expect(writeWgsl(module).code).toBe(original);
});

test.each([
  ['a shared else', [[1, 3], [2, 3], [4], [4], []], 0],
  ['a jump past the code after a loop', [[1], [2, 4], [3, 5], [1], [5], []], 0],
  ['a continue of the outer loop', [[1], [2, 6], [3, 4], [2, 5], [5], [1], []], 0],
  ['a break from two loops', [[1], [2, 5], [3, 4], [2, 5], [1], []], 1],
  ['a case that falls through', [[1, 2, 3], [2], [4], [4], []], 1],
])('%s takes no more labels than it must', (_name, successors, labels) => {
  expect(labelsOf(structured(programOf(graphFromSuccessors(successors))))).toBe(labels);
});

describe('a convergent operation before a break', () => {
  const body = 'for (var i = 0u; i < 3; i++) { if n / 2 == i { o[n] = total(); break; } } o[n] += 10;';

  test('stays in its iteration if the loop has marks', () => {
    const { module, main, results } = withoutMarks(body, true);
    structure(main);
    verifyModule(module);
    expect(run(module)).toEqual(results);
    expect(results[0]).toBe(12);
  });

  test('is run by all who get there if it has none', () => {
    const { module } = withoutMarks(body);
    structured(module);
    expect(run(module)[0]).toBe(16);
  });
});

test('stacks, and structs that WGSL cannot name, cross a label test', () => {
  const module = parseModule(`lwir 1
var<storage, read_write> @o: array<u32, 8> [group(0), binding(0)]
fn @main(%n: u32 [builtin(local_invocation_index)]) unstructured compute workgroup_size(8u) resources(@o) {
entry:
  switch %n, 0 1 2: make, 3: shared, default: done
make:
  %s: stack<u32> = stackCreate
  stackPush %s, %n
  %x: f32 = convert %n
  %parts = frexp %x
  switch %n, 0: use, 1: also, default: shared
also:
  jump use
use:
  %top = stackTop %s
  %exponent = extract.1 %parts
  %bits: u32 = bitcast %exponent
  %sum = add %top, %bits
  %p = index @o, %n
  store %p, %sum
  jump done
shared:
  jump done
done:
  return
}`);
  const fn = structured(module);
  expect(
    fn
      .insts()
      .filter((inst) => fn.op(inst) === Op.Variable)
      .map((inst) => fn.nameOf(inst)),
  ).not.toContain('parts');
});

test.each<[string, (block: number, size: number) => number[]]>([
  ['early exits to one block', (b, size) => (b === size - 2 ? [b + 1] : [b + 1, size - 1])],
  ['a ladder of clean-ups', (b, size) => (b < size / 2 - 1 ? [b + 1, size - 1 - b] : [b + 1])],
  ['crossing jumps', (b, size) => (b + 3 < size ? [b + 1, b + 3] : [b + 1])],
  [
    'loops that can each leave the function',
    (b, size) =>
      b % 2 === 1 && b < size - 2 ? [b + 1, size - 1] : b % 2 === 0 && b > 0 ? [b - 1, b + 1] : [b + 1],
  ],
])('%s stay linear and shallow over 1,500 blocks', (_name, successorsOf) => {
  const size = 1500;
  const module = programOf(
    graphFromSuccessors(
      Array.from({ length: size }, (_, b) => (b === size - 1 ? [] : successorsOf(b, size))),
    ),
  );
  const before = module.functions[0].insts().length;
  const fn = structured(module);
  expect(fn.insts().length).toBeLessThan(3 * before);
  expect(Math.max(...constructTree(fn).constructs.map((construct) => construct?.depth ?? 0))).toBeLessThan(
    40,
  );
});

test('loops nested 3,000 deep need no deep stack', () => {
  const last = 6001;
  const graph = graphFromSuccessors(
    Array.from({ length: last + 1 }, (_, b) => (b === last ? [] : b <= 3000 ? [b + 1] : [last - b, b + 1])),
  );
  const [fn] = programOf(graph).functions;
  structure(fn);
  expect([constructTree(fn).fault, labelsOf(fn)]).toEqual([undefined, 0]);
});
