import { formatDiagnostic } from '@lanewise/ir';
import { readShaders } from '@lanewise/oracles';
import { analyzeWgsl, checkWgsl } from '@lanewise/wgsl';
import { Command } from 'commander';

const STRANGERS = '; , ( ) { } [ ] < > = . : @ $ + let fn if else return stranger 1'.split(' ');

/** Each gives the text to put in place of a token, from that token and another. */
const DAMAGES: Record<string, (token: string, other: string) => string> = {
  delete: () => ' ',
  repeat: (token) => `${token} ${token}`,
  insert: (token, other) => ` ${other} ${token}`,
  replace: (_, other) => ` ${other} `,
  misspell: (token) => (token.length > 2 ? token[0] + token[2] + token[1] + token.slice(3) : token),
};

const { corpus, count, show } = new Command('recovery')
  .description('Damage one token of each valid shader at a time, and count the errors that are reported.')
  .requiredOption('--corpus <folder>', 'holds .wgsl files, at any depth')
  .option('--count <n>', 'tokens to damage in each file, in each way', Number, 10)
  .option('--show', 'print each case that gives several errors')
  .parse()
  .opts<{ corpus: string; count: number; show?: boolean }>();

const tally = new Map(Object.keys(DAMAGES).map((name) => [name, { refused: 0, 'one error': 0 }]));
let turn = 0;
for (const { name, source: text } of readShaders(corpus)) {
  const { ok, tree } = analyzeWgsl(text);
  const tokens = [...tree.leaves(tree.modules[0])].filter(({ kind }) => kind === 'token');
  if (!ok || tokens.length === 0) continue;
  for (const [damage, counts] of tally) {
    for (let i = 0; i < count; i++) {
      // Multiples of the golden ratio spread evenly, and are the same in every run.
      const { start, end } = tokens[Math.floor(((++turn * 0.6180339887) % 1) * tokens.length)];
      const changed = DAMAGES[damage](text.slice(start, end), STRANGERS[turn % STRANGERS.length]);
      const damaged = text.slice(0, start) + changed + text.slice(end);
      const errors = checkWgsl(damaged).diagnostics.filter(({ severity }) => severity === 'error');
      if (errors.length > 0) counts.refused++;
      if (errors.length === 1) counts['one error']++;
      if (!show || errors.length < 2) continue;
      console.log(`# ${name}: '${text.slice(start, end)}' to '${changed}' gives ${errors.length} errors`);
      for (const error of errors.slice(0, 2)) console.log(formatDiagnostic({ ...error, notes: [] }, damaged));
    }
  }
}
console.table(Object.fromEntries(tally));
const total = (key: 'refused' | 'one error'): number =>
  [...tally.values()].reduce((sum, counts) => sum + counts[key], 0);
console.log(
  `${((100 * total('one error')) / total('refused')).toFixed(1)}% of ${total('refused')} give exactly one error`,
);
