import { compile } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { rewriteScript, shaderModule } from '../src/transform.js';

const rewrite = (script: string, file = 'a.js') => rewriteScript(script, file, {});
const marked = (text: string) => `/* wgsl:module */ \`${text}\``;

test.for([
  ['a string', `a = '${marked('bad')}';`],
  ['a line comment', `// ${marked('bad')}`],
  ['a regular expression', 'if (a) /[/* wgsl:module */ `bad`]/.test(b);'],
  ['another literal', 'a = `/* wgsl:module */ `; b = `bad`;'],
  ['JSX text', `a = <p>${marked('bad')}</p>;`],
])('a mark in %s is no mark', ([, script]) => {
  expect(rewrite(script)).toMatchObject({ code: script, diagnostics: [] });
});

test.for([
  ['a.js', `a = \`\${${marked('const a = 1;')}}\`;`],
  ['a.jsx', `a = <p b={${marked('const a = 1;')}}>it's</p>;`],
  ['a.tsx', `@b class A<T> { c?: T = /*wgsl:module*/\n\`const a = 1;\`; }`],
  ['a.cjs', `if (a) return ${marked('const a = 1;')};`],
])('a mark is found in %s', ([file, script]) => {
  expect(rewrite(script, file).code).toContain(JSON.stringify(compile('const a = 1;').code));
});

test.for([
  [`a = tag ${marked('bad')};`, 'has a tag'],
  ['a = /* wgsl:module */ tag`bad`;', 'no untagged template literal'],
  [`a = ${marked('bad')} +;`, 'cannot be searched'],
])('%s is left, with a warning', ([script, problem]) => {
  expect(rewrite(script)).toMatchObject({
    code: script,
    diagnostics: [{ severity: 'warning', message: expect.stringContaining(problem) }],
  });
});

test('places count escapes and line ends as the script has them, in notes too', () => {
  const line = String.raw`/* \u{1F600} 😀 \u0041\x41\\ \` */\n const twin = 1;\t const twin = 2;`;
  const [error] = rewrite(`a = ${marked(`\r\n\\\r\n${line}`)};`).diagnostics;
  expect(error).toMatchObject({ line: 3, column: line.lastIndexOf('twin') + 1, length: 4 });
  expect(error.notes).toMatchObject([{ line: 3, column: line.indexOf('twin') + 1 }]);
});

test('a module is safe inside a script element or a template literal', () => {
  const source = `// \` \${a} </script> <!--\nconst a = 1;`;
  const { code } = shaderModule(source, 'a.wgsl', { sourceMap: true });
  expect(code).toContain('script>');
  expect(code).not.toMatch(/`|\$\{|<\/|<!/);
});
