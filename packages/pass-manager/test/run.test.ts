import { defineAnalysis } from '@lanewise/analysis';
import { CompileError, Op, parseModule } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { configure, definePass, PassError, placementsOf, runPasses } from '../src/index.js';
import { runFileTest } from '../src/testing.js';

const TEXT = `fn @a(%x: f32) -> f32 {
entry:
  %same = copy %x
  return %same
}
fn @b(%x: f32) -> f32 {
entry:
  return %x
}`;

const dropCopies = definePass({
  name: 'drop-copies',
  summary: 'Replace each copy by its operand.',
  run(fn) {
    const copies = fn.insts().filter((inst) => fn.op(inst) === Op.Copy);
    for (const copy of copies) fn.replace(copy, fn.arg(copy, 0));
    return copies.length > 0;
  },
});

const observer = (run, more = {}) =>
  definePass({ name: 'observer', summary: '', run: (...args) => Boolean(run(...args)), ...more });

test('a pass runs again only on functions that have changed since', () => {
  const seen = [];
  const watch = observer((fn) => void seen.push(fn.name));
  runPasses(parseModule(TEXT), [watch, dropCopies, watch, watch]);
  expect(seen).toEqual(['a', 'b', 'a']);
});

test('a pass runs again on all that call a changed function, directly or not', () => {
  const caller = (name, callee) =>
    `fn @${name}(%x: f32) -> f32 {\nentry:\n  %y = call @${callee}(%x)\n  return %y\n}`;
  const seen = [];
  const watch = observer((fn) => void seen.push(fn.name));
  const module = parseModule([TEXT, caller('c', 'a'), caller('d', 'c'), caller('e', 'b')].join('\n'));
  runPasses(module, [watch, dropCopies, watch, watch]);
  expect(seen.join('')).toBe('abcde' + 'acd');
});

test('an analysis is kept until its function changes, unless the pass preserves it', () => {
  const computedFor = (change) => {
    const computed = [];
    const analysis = defineAnalysis({
      name: 'spy',
      dependsOn: 'code',
      compute: (fn) => computed.push(fn.name),
    });
    const ask = () => observer((fn, { analyses }) => void analyses.get(analysis, fn));
    runPasses(parseModule(TEXT), [ask(), change(analysis), ask()]);
    return computed;
  };
  expect(computedFor(() => dropCopies)).toEqual(['a', 'b', 'a']);
  expect(computedFor((analysis) => ({ ...dropCopies, preserves: [analysis] }))).toEqual(['a', 'b']);
});

test('each pass is reported with whether it changed anything', () => {
  const events = [];
  runPasses(parseModule(TEXT), [dropCopies, dropCopies], { onPass: (event) => events.push(event) });
  expect(events).toMatchObject([
    { name: 'drop-copies', changed: true },
    { name: 'drop-copies', changed: false },
  ]);
});

test('configure changes some options and keeps the rest', () => {
  const seen = [];
  const pass = observer((_, { options }) => void seen.push(options), { options: { a: 1, b: 2 } });
  runPasses(parseModule(TEXT), [configure(pass, { b: 3 })]);
  expect(seen[0]).toEqual({ a: 1, b: 3 });
});

test('IR that a pass breaks is blamed on it', () => {
  const breaker = observer((fn) => !void fn.remove(fn.last(fn.entry)), { name: 'breaker' });
  const run = () => runPasses(parseModule(TEXT), [dropCopies, breaker], { verify: true });
  expect(run).toThrow(PassError);
  expect(run).toThrow(/^pass 'breaker' left invalid IR/);
});

test('a report is placed at its instruction, and an error stops the pipeline', () => {
  const reporter = (severity) =>
    observer((fn, { report }) =>
      report({ severity, message: fn.name, at: { fn, inst: fn.first(fn.entry) } }),
    );
  expect(runPasses(parseModule(TEXT), [reporter('warning')])).toMatchObject([
    { message: 'a', line: 3 },
    { message: 'b', line: 8 },
  ]);
  expect(() => runPasses(parseModule(TEXT), [reporter('error')])).toThrow(CompileError);
});

test('a file test fails when the passes give something else', () => {
  const stale = runFileTest(`// pipeline: drop-copies\n${TEXT}\n// expect: unchanged\n`, [dropCopies]);
  expect(stale.actual).not.toBe(stale.expected);
  const fresh = runFileTest(stale.updated, [dropCopies]);
  expect(fresh.actual).toBe(fresh.expected);
  expect(() => runFileTest(stale.updated, [])).toThrow("no pass is named 'drop-copies'");
});

test.each(['run', 'runModule'])(
  'a %s that returns nothing counts as a change, and an async one fails',
  (key) => {
    const seen = [];
    const watch = observer((fn) => void seen.push(fn.name));
    const passWith = (body) => ({ name: 'loose', summary: '', [key]: body });
    runPasses(parseModule(TEXT), [watch, passWith(() => {}), watch]);
    expect(seen).toEqual(['a', 'b', 'a', 'b']);
    expect(() => runPasses(parseModule(TEXT), [passWith(async () => true)])).toThrow(
      /'loose'.*cannot be async/,
    );
  },
);

test("a plugin's pass that is only a name is refused in words", () => {
  expect(() => placementsOf([{ name: 'p', passes: ['dce'] }], [])).toThrow(/needs a name, and a run/);
});
