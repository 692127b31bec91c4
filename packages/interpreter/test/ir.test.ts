import { parseModule, verifyModule } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { runFunction } from '../src/index.js';
import { run } from './support.js';

function parsed(text: string) {
  const module = parseModule(text);
  verifyModule(module);
  return module;
}

const compute = (body: string, marks = '') =>
  parsed(`var<storage, read_write> @io: array<u32> [group(0), binding(0)]
fn @main(%i: u32 [builtin(local_invocation_index)]) ${marks} compute workgroup_size(4u) resources(@io) {
entry:
  %slot = index @io, %i
${body}
}`);

function call(body: string, ...args: number[]) {
  const module = parsed(`fn @f(%a: u32, %b: u32) -> u32 {\nentry:\n${body}\n}`);
  const { result, faults } = runFunction(module, module.functions[0], args);
  return [result, ...faults.map(({ kind }) => kind)];
}

test('an irreducible cycle runs, and its lanes meet again after it', () => {
  const body = `  %odd = and %i, 1u
  %isOdd = equal %odd, 1u
  branch %isOdd, a, b
a:
  %x: u32 = phi entry: %i, b: %tripled
  %more = add %x, 1u
  jump b
b:
  %y: u32 = phi entry: %i, a: %more
  %tripled = multiply %y, 3u
  %small = less %tripled, 20u
  branch %small, a, done
done:
  %count = subgroupAdd 100u
  %sum = add %tripled, %count
  store %slot, %sum
  return`;
  expect(run(compute(body, 'unstructured'), 4).words).toEqual([439, 421, 421, 439]);
});

test('lanes that take different back edges of an unmarked cycle start the next turn together', () => {
  const body = `  jump head
head:
  %k: u32 = phi entry: 0u, head2: %next, tail: %next
  %count = subgroupAdd 1u
  %next = add %k, %count
  %again = less %next, 12u
  branch %again, head2, done
head2:
  %first = equal %i, 0u
  branch %first, head, tail
tail:
  jump head
done:
  store %slot, %k
  return`;
  expect(run(compute(body, 'unstructured'), 4).words).toEqual([8, 8, 8, 8]);
});

test('a barrier that only some lanes reach is reported', () => {
  const body =
    '  %some = less %i, 2u\n  branch %some, arm, done merge done\narm:\n  workgroupBarrier\n  jump done\ndone:\n  return';
  expect(run(compute(body), 4).faults).toMatchObject([
    { kind: 'divergent-barrier', message: expect.stringContaining('2 of 4') },
  ]);
});

test('phis swap', () => {
  const body = `  jump head
head: loop merge done continuing step
  %x: u32 = phi entry: %a, step: %y
  %y: u32 = phi entry: %b, step: %x
  %ordered = less %x, %y
  branch %ordered, done, step
step:
  jump head
done:
  return %y`;
  expect(call(body, 9, 4)).toEqual([9]);
});

test('an unguarded instruction is a fault only where it needs a guard', () => {
  const divide = (flags: string) => `  %q = divide %a, %b ${flags}\n  return %q`;
  expect(call(divide(''), 6, 0)).toEqual([6]);
  expect(call(divide('[unguarded]'), 6, 2)).toEqual([3]);
  expect(call(divide('[unguarded]'), 6, 0)).toEqual([6, 'undefined-behavior']);
});

test('stacks hold values and adjoints, up to their capacity', () => {
  const body = (capacity: number) => `  %s: stack<u32> = stackCreate.${capacity}
  stackPush %s, %a
  stackAccumulate %s, 100u
  stackAccumulate %s, 200u
  stackPush %s, %b
  stackAccumulate %s, 5000u
  stackPop %s
  %top = stackTop %s
  %adjoint = stackTopAdjoint %s
  %sum = add %top, %adjoint
  return %sum`;
  expect(call(body(2), 1, 2)).toEqual([301]);
  expect(call(body(1), 1, 2)).toEqual([301, 'out-of-bounds']);
});
