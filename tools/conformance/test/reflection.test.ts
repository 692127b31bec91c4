import { compile, originalPosition } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { interfaceFault } from '../src/reflection/facts.js';

const shader = (body: string, helpers = '') => `struct S { list: array<u32, 8> }
@group(0) @binding(0) var<storage, read_write> out: S;
@group(0) @binding(1) var<uniform> u: u32;
@id(7) override gain: u32 = 2;
${helpers}
@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) { ${body} }`;

const cases = {
  'a condition that starts with a bracket': shader('if ((i & 3) == u) { out.list[0] = 1; }'),
  'a literal taken from an element': shader('out.list[0] = out.list[i] - 1u;'),
  'a binding that ends up in an inner index': shader('let at = u; out.list[at] = gain;'),
  'a binding that ends up in a selector': shader(
    'let by = u; switch by { case 1 { out.list[0] = 1; } case 2 { out.list[1] = i; } default { out.list[2] = 3; } }',
  ),
  'a binding that ends up late in a case': shader(
    'switch i { case 1 { work(i); } default { out.list[2] = 3; } }',
    'fn work(i: u32) { out.list[i] = 1; out.list[i + 1] = 2; out.list[i + 2] = u; }',
  ),
};

test.each(Object.entries(cases))('wgsl_reflect reads the same from %s', (_, source) => {
  for (const minify of [false, true])
    expect(interfaceFault(source, compile(source, { minify }).code)).toBeUndefined();
});

test('a binding, a layout or an override that changes is a fault', () => {
  const source = shader('out.list[0] = u;');
  const changes = [
    ['= u;', '= 1;'],
    ['u32, 8', 'u32, 9'],
    ['@id(7)', '@id(8)'],
    ['binding(1)', 'binding(2)'],
  ];
  for (const [before, after] of changes)
    expect(interfaceFault(source, source.replace(before, after))).toBeDefined();
});

test('the source map allows for what is added', () => {
  const source = shader('let at = u;\nif ((i & 3) ==\nfirstLeadingBit(i)) { out.list[at] = 1; }');
  const { code, map } = compile(source, { level: 1, minify: true, sourceMap: true });
  expect(code).toMatch(/_=&u;if\(\(/);
  expect(
    originalPosition(map as never, { lineNum: 1, linePos: code.indexOf('firstLeadingBit') + 1 }),
  ).toMatchObject({ line: 8, column: 1 });
});
