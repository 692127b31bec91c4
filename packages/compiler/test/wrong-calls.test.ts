import { expect, test } from 'vitest';
import { check, compile, OptionError, reflect } from '../src/index.js';

const source = '@compute @workgroup_size(1) fn main() {}';

test.each([[undefined], [5], [new TextEncoder().encode(source)]])(
  'check refuses %s without throwing',
  (given) => {
    expect(check(given)).toMatchObject({ ok: false, diagnostics: [{ message: 'the source must be text' }] });
  },
);

test.each([
  ['passes', 'dce'],
  ['passes', [{}]],
  ['passes', [undefined]],
  ['plugins', {}],
  ['scratch', 'data'],
  ['constants', null],
  ['fastMath', 'false'],
  ['onPass', 1],
])('%s cannot be %j', (name, value) => {
  const call = () => compile(source, { [name]: value });
  expect(call).toThrow(OptionError);
  expect(call).toThrow(`${name} must be`);
});

test("reflect's entry points are a list", () => {
  expect(() => reflect(source, { entryPoints: 'main' })).toThrow(
    new OptionError('entryPoints must be a list'),
  );
});

test('an internal error says so in its name', () => {
  const passes = [{ name: 'broken', summary: '', run: () => JSON.parse('') }];
  expect(() => compile(source, { passes })).toThrow(expect.objectContaining({ name: 'InternalError' }));
});

test('IR text takes any line ends, and UTF-16 is named', () => {
  const text = `// A comment\n${compile(source, { target: 'ir' }).code}`;
  const read = (given: string) => compile(given, { format: 'ir' }).code;
  for (const end of ['\r', '\r\n']) expect(read(text.replaceAll('\n', end))).toBe(compile(source).code);
  expect(() => read(Buffer.from(`\ufeff${text}`, 'utf16le').toString())).toThrow('UTF-16');
});

test.each([
  'var<uniform> @g: bool [group(0), binding(0)]',
  'var<handle> @g: texture_storage_2d<nothing, write> [group(0), binding(0)]',
  'fn @main() compute workgroup_size(1i) {\nentry:\ndiscard\nreturn\n}',
])('IR that breaks a rule of WGSL is refused, not written: %s', (text) => {
  expect(() => compile(text, { format: 'ir' })).toThrow('this IR is not valid as WGSL');
});

test.each([
  ['fn @main() compute workgroup_size(1i) {\nentry:\ndiscard\nreturn\n}', 'discard'],
  ['fn @main() fragment {\nentry:\nworkgroupBarrier\nreturn\n}', 'workgroupBarrier'],
  ['fn @main() vertex {\nentry:\nreturn\n}', '@builtin(position)'],
])('IR that breaks a rule of its stage is not written as SPIR-V: %s', (text, rule) => {
  const write = () => compile(text, { format: 'ir', target: 'spirv' });
  expect(write).toThrow('this IR is not a valid shader');
  expect(write).toThrow(rule);
});
