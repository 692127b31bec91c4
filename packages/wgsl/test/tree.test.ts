import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Analysis, analyzeWgsl, type Expr, readWgsl, type Semantics } from '../src/index.js';

const BLUR = readFileSync(new URL('../../../examples/blur.wgsl', import.meta.url), 'utf8');
const WORDS =
  'fn f a ( ) { } [ ] < > ; , . : = @ -- && * let var if else for loop continuing switch case struct 1 0x /* */ // \n \r\n é $ #if __a \0'.split(
    ' ',
  );
const soup = fc
  .array(fc.constantFrom(...WORDS), { maxLength: 40, size: 'max' })
  .map((words) => words.join(' '));
const spliced = fc
  .tuple(fc.nat(BLUR.length), fc.nat(30), fc.constantFrom('', ...WORDS))
  .map(([at, length, word]) => BLUR.slice(0, at) + word + BLUR.slice(at + length));
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  soup,
  soup.map((body) => `fn f() { ${body} }`),
  spliced,
);

/** Prints each item from its own leaves. Only comments and blank space may lie between items. */
function print({ tree }: Analysis): string {
  const [module] = tree.modules;
  let text = '';
  let item = 0;
  for (const { kind, start, end } of tree.leaves(module)) {
    const leaf = tree.sources.slice(start, end);
    while (module.items[item]?.end <= start) item++;
    const isInItem = module.items[item]?.start <= start && end <= module.items[item].end;
    if (kind === 'blank') text += leaf.replace(/[^\s\u0085\u200e\u200f]/g, '');
    else if (kind === 'comment' ? /^\/[/*]/.test(leaf) : isInItem) text += leaf;
  }
  return text;
}

test('a tree prints back to its text, and has an error for each error node', () => {
  fc.assert(
    fc.property(anyText, fc.boolean(), (text, fragment) => {
      const analysis = analyzeWgsl(text, { fragment });
      expect(print(analysis)).toBe(text);
      const hasErrorNode = analysis.tree.modules[0].items.some(({ kind }) => kind === 'error');
      expect(hasErrorNode && analysis.ok && !fragment).toBe(false);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const EXTENDED = [
  ...WORDS,
  ...'import package :: super as @if(A) @if(B) @elif(B) @else m \n#if \n#else \n#endif \n#define \n#import #{A}'.split(
    ' ',
  ),
];
const extended = fc
  .array(fc.constantFrom(...EXTENDED), { maxLength: 25, size: 'max' })
  .map((words) => words.join(' '));

test('any project gets a verdict, and each place is in one of its files', () => {
  const shapes = fc.oneof(
    extended,
    extended.map((body) => `fn f() { ${body} }`),
    spliced,
  );
  fc.assert(
    fc.property(shapes, shapes, (main, other) => {
      const files: Record<string, string> = {
        'main.wesl': `const z = package::m::a;\n${main}`,
        'm.wesl': other,
      };
      const source = {
        text: files['main.wesl'],
        fileName: 'main.wesl',
        readFile: (path: string) => files[path],
        defines: { A: 1 },
      };
      const { module, diagnostics } = readWgsl(source);
      expect(module === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
      for (const { file = '', line } of diagnostics)
        expect(line).toBeLessThanOrEqual((files[file] ?? '').split(/\r\n|\n|\r/).length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

function describe(analysis: Analysis): unknown {
  const { semantics, tree } = analysis;
  const expressions = Array.from({ length: tree.expressions.count - 1 }, (_, i) => (i + 1) as Expr);
  return [
    print(analysis),
    expressions.map((expr) => [
      tree.expressions.spanOf(expr),
      semantics?.typeOf(expr).name,
      semantics?.constantOf(expr)?.value,
    ]),
    [...(semantics?.references() ?? [])].map(({ start, target }) => [start, target.start]),
  ];
}

test('two open trees do not disturb each other', () => {
  fc.assert(
    fc.property(spliced, anyText, (first, second) => {
      const alone = [first, second].map((text) => describe(analyzeWgsl(text)));
      const open = [first, second].map((text) => analyzeWgsl(text));
      readWgsl(BLUR);
      expect(open.map(describe)).toEqual(alone);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('names, types and constants are known in a shader with errors', () => {
  const text = 'struct S { n: u32 } const k = 2 + 3; fn f(s: S) { let a = nope + k; _ = s.n; let b = s. }';
  const semantics = analyzeWgsl(text).semantics as Semantics;
  const references = [...semantics.references()].map(({ start, end, target }) => [
    text.slice(start, end),
    target.start,
  ]);
  expect(references).toEqual([
    ['S', 7],
    ['k', 26],
    ['s', 42],
    ['n', 11],
    ['s', 42],
  ]);
  expect(semantics.typeOf(semantics.expressionAt(text.lastIndexOf('s.')) as Expr).name).toBe('S');
  expect(semantics.constantOf(semantics.expressionAt(text.indexOf('+ 3')) as Expr)?.value).toBe(5n);
});
