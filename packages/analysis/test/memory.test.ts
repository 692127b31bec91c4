import { type IrFunction, Op, parseModule, printInstruction, verifyModule } from '@lanewise/ir';
import { describe, expect, test } from 'vitest';
import { AnalysisCache, aliases, bindingUsage, liveVariables, reachingDefinitions } from '../src/index.js';

/** The last function of a module, and a way to find its values by name. */
function load(text: string) {
  const module = parseModule(text);
  verifyModule(module);
  const fn = module.functions.at(-1) as IrFunction;
  const named = (name: string) => {
    const global = module.globals.find((each) => `@${each.name}` === name);
    const value = global
      ? fn.global(global)
      : [...fn.params, ...fn.insts()].find((v) => fn.nameOf(v) === name);
    if (value === undefined) throw new Error(`no value is named ${name}`);
    return value;
  };
  return { fn, named, analyses: new AnalysisCache(module) };
}

describe('aliases', () => {
  const { fn, named, analyses } = load(`
var<private> @read: u32
var<private> @written: u32
var<workgroup> @shared: u32
fn @f(%i: u32, %j: u32, %p: ptr<private, u32>, %q: ptr<function, u32>) {
entry:
  %a: ptr<function, array<vec2<u32>, 4>> = variable
  %b: ptr<function, u32> = variable
  %ai = index %a, %i
  %again = index %a, %i
  %aj = index %a, %j
  %next = add %i, 1u
  %beside = index %a, %next
  %a1 = index %a, 1u
  %field1 = field.1 %a
  %a2 = index %a, 2u
  %aix = field.0 %ai
  %ajy = field.1 %aj
  %ajx = field.0 %aj
  %x = load @read
  %y = load %p
  store @written, %y
  return
}`);

  test.each([
    ['ai', 'again', 'must'],
    ['a1', 'field1', 'must'],
    ['a1', 'a2', 'none'],
    ['ai', 'a1', 'may'],
    ['ai', 'aj', 'may'],
    ['ai', 'beside', 'none'],
    ['a', 'aix', 'contains'],
    ['aix', 'again', 'within'],
    ['aix', 'ajy', 'none'],
    ['aix', 'ajx', 'may'],
    ['aix', 'aj', 'may'],
    ['a', 'b', 'none'],
    ['b', 'q', 'none'],
    ['p', '@read', 'may'],
    ['p', '@written', 'none'],
    ['p', '@shared', 'none'],
    ['@read', '@written', 'none'],
  ])('%s and %s: %s', (a, b, expected) => {
    expect(analyses.get(aliases, fn).alias(named(a), named(b))).toBe(expected);
  });
});

describe('reaching definitions and live variables', () => {
  const { fn, named, analyses } = load(`
var<private> @g: u32
var<workgroup> @w: u32
fn @set() {
entry:
  store @g, 9u
  return
}
fn @f(%c: bool, %p: ptr<function, u32>) {
entry:
  %v: ptr<function, vec2<u32>> = variable
  %x = field.0 %v
  %y = field.1 %v
  store %x, 1u
  store %x, 2u
  %fromCaller = load @g
  branch %c, then, done merge done
then:
  store %x, 3u
  store %p, 4u
  jump done
done:
  %joined = load %x
  %zero = load %y
  %maybe = load %p
  call @set()
  %fromCallee = load @g
  store @w, 5u
  workgroupBarrier
  %fromOthers = load @w
  store %y, 6u
  return
}`);
  const text = (inst: number) => printInstruction(fn, inst).trim();

  test.each([
    ['fromCaller', [], true],
    ['joined', ['variable', 'store %x, 2u', 'store %x, 3u'], false],
    ['zero', ['variable'], false],
    ['maybe', ['store %p, 4u'], true],
    ['fromCallee', ['call @set()'], false],
    ['fromOthers', ['store @w, 5u', 'workgroupBarrier'], false],
  ])('what reaches %s', (name, writes, initial) => {
    const found = analyses.get(reachingDefinitions, fn).of(named(name));
    expect(found.writes.map((inst) => text(inst).replace(/.* = /, ''))).toEqual(writes);
    expect(found.initial).toBe(initial);
  });

  test('stores are live if they are read or outlive the function', () => {
    const live = analyses.get(liveVariables, fn);
    const dead = fn.insts().filter((inst) => fn.op(inst) === Op.Store && !live.isWriteLive(inst));
    expect(dead.map(text)).toEqual(['store %x, 1u', 'store %y, 6u']);
  });

  test('what is live on entry', () => {
    const roots = analyses.get(liveVariables, fn).liveIn(fn.entry);
    expect(roots.map((root) => root.global?.name ?? fn.nameOf(root.value))).toEqual(['g', 'p']);
  });

  test('results are cached until any function changes', () => {
    const first = analyses.get(liveVariables, fn);
    expect(analyses.get(liveVariables, fn)).toBe(first);
    analyses.invalidateModule();
    expect(analyses.get(liveVariables, fn)).not.toBe(first);
  });
});

test('binding usage', () => {
  const { fn, analyses } = load(`
var<storage, read> @input: u32 [group(0), binding(0)]
var<storage, read_write> @output: u32 [group(0), binding(1)]
var<storage, read_write> @temp: array<u32> [group(0), binding(2)]
var<storage, read_write> @sum: u32 [group(0), binding(3)]
var<storage, read_write> @cleared: u32 [group(0), binding(4)]
var<uniform> @unused: u32 [group(0), binding(5)]
fn @clear() {
entry:
  store @cleared, 0u
  return
}
fn @peek(%p: ptr<storage, u32, read_write>) -> u32 {
entry:
  %x = load %p
  return %x
}
fn @main() compute workgroup_size(1u) resources(@input, @output, @temp, @sum, @cleared) {
entry:
  %i = load @input
  %slot = index @temp, %i
  store %slot, 1u
  %back = load %slot
  call @clear()
  %zero = call @peek(@cleared)
  %old = call @peek(@sum)
  store @sum, %back
  store @output, %old
  return
}`);
  const usage = Object.entries(analyses.get(bindingUsage, fn));
  expect(
    Object.fromEntries(usage.map(([key, list]) => [key, list.map(({ name }) => name).join(' ')])),
  ).toEqual({
    reads: 'input temp sum cleared',
    writes: 'output temp sum cleared',
    untouched: 'unused',
    readBeforeWritten: 'input sum',
  });
});
