import { parseModule, Trait } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { AnalysisCache, dominators, effects, outline, pressureEstimate } from '../src/index.js';

const module = parseModule(`
var<private> @count: u32
fn @bump(%p: ptr<function, u32>) {
entry:
  %n = load @count
  store %p, %n
  return
}
fn @f(%c: bool) {
entry:
  %x = variable 0u
  jump head
head: loop merge done continuing step
  branch %c, body, done
body:
  branch %c, arm, join merge join
arm:
  call @bump(%x)
  jump join
join:
  jump step
step:
  jump head
done:
  return
}`);
const [bump, fn] = module.functions;
const analyses = new AnalysisCache(module);
const shape = analyses.get(outline, fn);
const [entry, head, body, arm, join, step, done] = shape.order;

test('blocks come in source order, with each loop contiguous', () => {
  expect(fn.successors(body)).toEqual([arm, join]);
  expect(shape.loops).toMatchObject([
    { header: head, merge: done, continuing: step, start: 1, end: 6, depth: 1 },
  ]);
  expect(shape.order.map((block) => shape.depth(block))).toEqual([0, 1, 1, 2, 1, 1, 0]);
});

test('scope is stricter than dominance', () => {
  const tree = analyses.get(dominators, fn);
  const visibleFrom = (block) => shape.order.filter((use) => shape.inScope(block, use));
  expect(visibleFrom(entry)).toEqual(shape.order);
  expect(visibleFrom(head)).toEqual([head, body, arm, join]);
  expect(visibleFrom(arm)).toEqual([arm]);
  expect(tree.dominates(head, done)).toBe(true);
});

test("a write through a pointer to the caller's own variable does not show outside it", () => {
  const known = analyses.getModule(effects);
  expect(known.of(bump)).toMatchObject({ traits: Trait.Reads | Trait.Writes, params: [Trait.Writes] });
  expect(known.of(fn).traits).toBe(Trait.Reads);
  expect(known.callAccess(fn, fn.first(arm), fn.first(entry))).toBe(Trait.Writes);
  expect(known.callAccess(fn, fn.first(arm), fn.global(module.globals[0]))).toBe(Trait.Reads);
});

test('an analysis that asks about each callee survives a very long chain of calls', () => {
  const link = (i) => `fn @f${i + 1}(%x: f32) -> f32 {\nentry:\n  %y = call @f${i}(%x)\n  return %y\n}\n`;
  const chain = parseModule(
    `fn @f0(%x: f32) -> f32 {\nentry:\n  return %x\n}\n${Array.from({ length: 8000 }, (_, i) => link(i)).join('')}`,
  );
  expect(new AnalysisCache(chain).get(pressureEstimate, chain.functions.at(-1)).peak).toBe(1);
});
