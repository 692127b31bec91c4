// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts
import { expect, test } from 'vitest';
import { checkScript, findShaders } from '../src/index.js';

const found = (script: string, file = 'a.js') =>
  findShaders(script, file).shaders.map(({ kind, text }) => `${kind}: ${text}`);
const create = (code: string) => `device.createShaderModule({ code: ${code} });`;
const entry = (body = '') => `@compute @workgroup_size(1) fn main() { ${body} }`;

test.for([
  ['a = /* wgsl */ `A`; b = wgsl`B`; c = `C`; d = glsl`D`;', ['alone: A', 'alone: B']],
  ["a = '/* wgsl */ `A`'; // /* wgsl */ `B`", []],
  ['const code = /* wgsl */ `A`; gpu?.createShaderModule({ label: "x", code });', ['whole: A']],
  ['const d = { "code": "A" + `B` }; device.createShaderModule(d);', ['whole: AB']],
  [create("['A', 'B'].join(' ').trim()"), ['whole: A B']],
  [create('imported'), []],
  [
    `const n = 4, size = [n * 2, 1], o = { on: true }; ${create('`${size} ${o.on} ${-size[0]}`')}`,
    ['whole: 8,1 true -8'],
  ],
  [
    `const lib = /* wgsl */ \`L\`; ${create('`${lib} A`')} ${create('lib + " B"')}`,
    ['whole: L A', 'whole: L B'],
  ],
  ['const a = /* wgsl */ `A`, b = /* wgsl */ `B`; use(a + b); log("text: " + a);', ['alone: AB']],
  ['let a = /* wgsl */ `A`; a += more;', ['fragment: A']],
  ['const a = /* wgsl */ `A`; use(a.replace(/A/, b));', ['patched: A']],
  [create('`vec${n}f(1.${m}, a.${x}, b_${i}${j})`'), ['fragment: $($, a.$, $)']],
  [create('1 + 2 + `A`'), ['fragment: $']],
] as const)('%s', ([script, expected]) => {
  expect(found(script)).toEqual(expected);
});

test.for([
  'function f(n) { USE }',
  'function f({ a: [n = 1] }) { USE }',
  'function f() { USE if (a) { var n = g(); } }',
  'try {} catch (n) { USE }',
  'for (const n of list) USE',
  '{ let n = 2; USE [n] = list; }',
  '{ let n = 2; function later() { n++; } USE }',
  '{ const n = [1]; n.push(2); USE }',
  '{ const n = n + 1; USE }',
])('the n of %s is not the constant outside', (script) => {
  expect(found(`const n = 1; ${script.replace('USE', create('`A ${n}`'))}`)).toEqual(['fragment: A $']);
});

test('TypeScript, JSX and pages are read', () => {
  expect(found(`const n = <number>2 as const; ${create('`${n!}`')}`, 'a.ts')).toEqual(['whole: 2']);
  expect(found("a = <P<T> code={/* wgsl */ `A`}>it's /* wgsl */ `B`</P>;", 'a.tsx')).toEqual(['alone: A']);
  const page = `<!-- <script>${create('`no`')}</script> --><pre>${create('`no`')}</pre>
    <script>const n = 1;</script><script type="importmap">{ "a": 1 }</script>
    <script type=module>const m = 2; await ${create('`${n} ${m} &lt;`')}</script>
    <SCRIPT type="module">${create('`${m} A`')}</SCRIPT><script type="text/wgsl">B</script>`;
  expect(found(page, 'a.html')).toEqual(['whole: 1 2 &lt;', 'fragment: $ A', 'alone: B']);
});

test('a literal gives the text that JavaScript gives', () => {
  const written = '\\u{1F600}\\u0041\\x41\\\\\\`\\${\\0\\t\\é\\😀\\\r\nA\r\nB\rC\\\u2028';
  expect(findShaders(create(`\`${written}\``), 'a.js').shaders[0].text).toBe(
    new Function(`return \`${written}\``)(),
  );
});

test.for(['a.js', 'a.html'])(
  'a fault in %s is at its own place, after escapes, CRLF and non-ASCII text',
  (fileName) => {
    const lines = [
      fileName === 'a.js' ? '// 😀' : '<p>größe 😀</p><script type="module">',
      'const N = 1000, lib = `fn größe() { /* \\u{1F600}\\n */ _ = first; }`;',
      'device.createShaderModule({ code: `${lib}\\',
      '  /* 😀 \\` */ @compute @workgroup_size(1) fn main() {\\t_ = ${N}; _ = second; }` });',
      fileName === 'a.js' ? '' : '</script>',
    ];
    const { diagnostics, shaders } = checkScript(lines.join('\r\n'), { fileName });
    expect(shaders).toBe(1);
    expect(diagnostics).toMatchObject([
      { file: fileName, line: 2, column: lines[1].indexOf('first') + 1, length: 5 },
      { file: fileName, line: 4, column: lines[3].indexOf('second') + 1, length: 6 },
    ]);
  },
);

test('a fragment has only the faults that nothing could mend', () => {
  const verdict = (script: string, neighbours: string[] = []) => {
    const { diagnostics, shaders, fragments } = checkScript(script, {
      fileName: 'a.js',
      neighbours: () => neighbours,
    });
    return [shaders, fragments, ...diagnostics.map(({ code }) => code)];
  };
  const mismatch = 'let a: u32 = 1.5f;';
  expect(verdict(create(`\`\${lib} ${entry('helper(${x}); ${more}')}\``))).toEqual([0, 1]);
  expect(verdict(create(`\`\${lib} ${entry(mismatch)}\``))).toEqual([0, 1, 'type-mismatch']);
  expect(verdict('a = /* wgsl */ `let x = y;`; b = /* wgsl */ `fn f() { g(); }`')).toEqual([0, 2]);
  expect(verdict(`a = /* wgsl */ \`${entry('_ = {{N}};')}\`.replace('{{N}}', n)`)).toEqual([0, 1]);
  for (const dialect of ['varying uv: vec2f;', '#include "chunk"', 'const n = {COUNT};'])
    expect(verdict(`a = /* wgsl */ \`${dialect}\n${entry('_ = given;')}\``), dialect).toEqual([0, 1]);
  const alone = `export const a = /* wgsl */ \`${entry('helper();')}\`;`;
  expect(verdict(alone)).toEqual([1, 0, 'unknown-name']);
  expect(verdict(alone, ['fn helper() {}'])).toEqual([0, 1]);
});

test('a script that does not parse gets a warning, and constants that explode are not known', () => {
  expect(checkScript(`${create('`A`')} }`, { fileName: 'a.js' })).toMatchObject({
    ok: true,
    diagnostics: [{ severity: 'warning', code: 'skipped-literal' }],
  });
  const doubling = Array.from({ length: 60 }, (_, i) => `const c${i + 1} = c${i} + c${i};`).join('');
  expect(found(`const c0 = 'A'; ${doubling} ${create('`B ${c60}`')}`)).toEqual(['fragment: B $']);
  expect(found(create(Array(2000).fill("'A'").join('+')))).toEqual([`whole: ${'A'.repeat(2000)}`]);
});
