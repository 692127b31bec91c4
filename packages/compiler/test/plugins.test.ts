import { Op } from '@lanewise/ir';
import { configure, definePass } from '@lanewise/pass-manager';
import { expect, test } from 'vitest';
import { compile, InternalError, OptionError } from '../src/index.js';
import { kernel } from './shaders.js';

const source = kernel('io[0] = io[1] + io[2];');
const idle = (name) => definePass({ name, summary: '', run: () => false });

function order(options) {
  const names = [];
  compile(source, { level: 1, ...options, onPass: ({ name }) => names.push(name) });
  return names.filter((name) => name !== 'structure' && name !== 'lower-stacks');
}

test('passes go where they ask, and keep their order within one place', () => {
  const passes = [
    idle('last'),
    { pass: idle('first'), before: 'all' },
    { pass: idle('second'), before: 'all' },
    { pass: idle('early'), before: 'promote' },
    { pass: idle('a'), after: 'simplify' },
    { pass: idle('b'), after: 'simplify' },
    { pass: idle('next-to-a-plugin'), before: 'last' },
    { pass: idle('only-at-3'), levels: [3] },
  ];
  expect(order({ plugins: [{ name: 'p', passes }] }).join(' ')).toBe(
    'first second localize early promote simplify a b simplify-cfg dce dead-declarations next-to-a-plugin last',
  );
});

test('a place that the level lacks means its start or its end, and `passes` may name a plugin pass', () => {
  const plugins = [
    {
      name: 'p',
      passes: [
        { pass: idle('b'), after: 'gvn' },
        { pass: idle('a'), before: 'gvn' },
      ],
    },
  ];
  expect(order({ plugins, level: 0 })).toEqual(['a', 'b']);
  expect(order({ plugins, passes: ['b', 'dce'] })).toEqual(['b', 'dce']);
});

test('a pass gets its options, changes the output and reports at source lines', () => {
  const swap = definePass({
    name: 'swap',
    summary: '',
    options: { to: Op.Subtract },
    run(fn, { options, report }) {
      const inst = fn.insts().find((candidate) => fn.op(candidate) === Op.Add);
      report({ severity: 'warning', message: 'swapped', at: { fn, inst } });
      fn.rewrite(inst, options.to, fn.args(inst));
      return true;
    },
  });
  const { code, diagnostics } = compile(source, {
    plugins: [{ name: 'p', passes: [configure(swap, { to: Op.Xor })] }],
  });
  expect(code).toContain('io[0] = io[1] ^ io[2];');
  expect(diagnostics).toMatchObject([{ severity: 'warning', message: 'swapped', line: 4, column: 9 }]);
});

test('IR that a plugin breaks is caught, even if it claims to have changed nothing', () => {
  const vandal = definePass({
    name: 'vandal',
    summary: '',
    run(fn) {
      fn.remove(fn.insts().find((inst) => fn.op(inst) === Op.Add));
      return false;
    },
  });
  const run = () => compile(source, { plugins: [{ name: 'p', passes: [{ pass: vandal, before: 'gvn' }] }] });
  expect(run).toThrow(InternalError);
  expect(run).toThrow(/pass 'vandal' left invalid IR/);
});

test.for([
  [() => ({}), /call it first/],
  [{ name: 'p', passes: [{ name: 'x' }] }, /needs a name, and a run/],
  [{ name: 'p', passes: [idle('gvn')] }, /that name is taken/],
  [{ name: 'p', passes: [{ pass: idle('x'), after: 'gnv' }] }, /no pass has that name/],
])('a malformed plugin is refused: %#', ([plugin, message]) => {
  expect(() => compile(source, { plugins: [plugin] })).toThrow(OptionError);
  expect(() => compile(source, { plugins: [plugin] })).toThrow(message);
});
