import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Analysis, analyzeWgsl, type Expr, ExprKind } from '@lanewise/wgsl';

interface LinkCase {
  readonly name: string;
  readonly weslSrc: Record<string, string>;
  readonly expectedWgsl?: string;
}

/** The linked program as a sorted list of its items' tokens. Many cases are not valid WGSL, so they cannot be compiled. */
function linkedItems({ tree, semantics }: Analysis): string[] {
  const { expressions, sources } = tree;
  const declarations = new Set(semantics?.program.declarations);
  const renamed = new Map(
    [...declarations].map(({ start, end, linkedName }) => [start, { end, linkedName }]),
  );
  for (let expr = 1 as Expr; expr < expressions.count; expr++) {
    const isGlobal = expressions.kindOf(expr) === ExprKind.Identifier && !expressions.localOf(expr);
    const { linkedName } = (isGlobal ? expressions.nameOf(expr).global : undefined) ?? {};
    if (linkedName)
      renamed.set(expressions.startOf(expr), { end: expressions.nameSpanOf(expr).end, linkedName });
  }
  return tree.modules
    .flatMap((module) => {
      const tokens = [...tree.leaves(module)].filter(
        ({ kind, start }) =>
          kind === 'token' && !module.inactive.some((span) => span.start <= start && start < span.end),
      );
      const kept = module.items.filter(({ kind, declaration }) =>
        declaration ? declarations.has(declaration) : kind === 'directive' || kind === 'error',
      );
      return kept.map((item) => {
        let text = '';
        let next = item.start;
        for (const { start, end } of tokens) {
          if (start < next || end > item.end) continue;
          text += `${renamed.get(start)?.linkedName || sources.slice(start, end)} `;
          next = renamed.get(start)?.end ?? end;
        }
        return text.replace(/(?:, )+([)}])/g, '$1').replace(/([({] )(?:, )+/g, '$1');
      });
    })
    .sort();
}

/** Runs the cases of wgsl-tooling-wg/wesl-testsuite, and gives what is wrong with each, or `undefined`. */
export function runTestsuite(folder: string): Map<string, string | undefined> {
  const read = <Case>(name: string): Case[] =>
    JSON.parse(readFileSync(join(folder, 'src/test-cases-json', `${name}.json`), 'utf8'));
  const results = new Map<string, string | undefined>();
  for (const { src, fails = false } of read<{ src: string; fails?: boolean }>('importSyntaxCases'))
    results.set(
      src,
      analyzeWgsl({ text: src }).ok === fails ? `should ${fails ? 'fail' : 'parse'}` : undefined,
    );
  for (const { name, weslSrc, expectedWgsl = '' } of [
    ...read<LinkCase>('importCases'),
    ...read<LinkCase>('conditionalTranslationCases'),
  ]) {
    const [[fileName, text]] = Object.entries(weslSrc);
    const found = linkedItems(analyzeWgsl({ text, fileName, readFile: (path) => weslSrc[`./${path}`] })).join(
      '\n',
    );
    const expected = linkedItems(analyzeWgsl(expectedWgsl)).join('\n');
    results.set(name, found === expected ? undefined : `gives\n${found}\nand not\n${expected}`);
  }
  return results;
}
