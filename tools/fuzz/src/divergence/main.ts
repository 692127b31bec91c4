import { count as natural } from '@lanewise/conformance';
import { printModule } from '@lanewise/ir';
import { analyzeUniformity, printUniformity } from '@lanewise/uniformity';
import { Command } from 'commander';
import { divergentLoops, timeBoth } from './bench.js';
import { compareWithLlvm, OUTCOMES, type Outcome } from './compare.js';
import { checkGenerated } from './generated.js';
import { writeIr } from './ir.js';
import { writeLlvm } from './llvm.js';
import { randomSample } from './sample.js';

const BATCH = 500;

function compare({ count, seed }: { count: number; seed: number }): void {
  const seeds = new Map(
    Object.keys(OUTCOMES).map((outcome): [Outcome, number[]] => [outcome as Outcome, []]),
  );
  for (let start = seed; start < seed + count; start += BATCH) {
    const samples = Array.from({ length: Math.min(BATCH, seed + count - start) }, (_, index) =>
      randomSample(start + index),
    );
    for (const [index, { outcome }] of compareWithLlvm(samples).entries())
      seeds.get(outcome)?.push(start + index);
  }
  for (const [outcome, found] of seeds) {
    const { text, fails } = OUTCOMES[outcome];
    const examples =
      outcome === 'agree' || found.length === 0 ? '' : ` (seeds ${found.slice(0, 5).join(', ')})`;
    console.log(`${String(found.length).padStart(6)}  ${text}${examples}`);
    if (fails && found.length > 0) process.exitCode = 1;
  }
}

function show(seed: number): void {
  const sample = randomSample(seed);
  const [{ outcome, names }] = compareWithLlvm([sample]);
  console.log(writeLlvm([sample]));
  console.log(printModule(writeIr(sample).module));
  console.log(printUniformity(analyzeUniformity(sample.program), { value: (value) => `%v${value}` }));
  console.log([OUTCOMES[outcome].text, ...names].join(' '));
}

function soundness({ count, seed }: { count: number; seed: number }): void {
  let checks = 0;
  let faults = 0;
  for (let next = seed; next < seed + count; next++) {
    const result = checkGenerated(next);
    checks += result.checks;
    faults += result.faults.size;
    for (const fault of [...result.faults].slice(0, 3)) console.log(`seed ${next}, ${fault}`);
  }
  console.log(`${count} programs, ${checks} checks of something called uniform, ${faults} found to differ`);
  if (faults > 0) process.exitCode = 1;
}

function bench(): void {
  console.log(
    '| Blocks | opt (ms) | Lanewise, warm (ms) | Share | Lanewise, first run (ms) |\n|--:|--:|--:|--:|--:|',
  );
  for (const blockCount of [3000, 30_000]) {
    const { llvm, ours, first } = timeBoth(divergentLoops(blockCount), Math.max(9, 90_000 / blockCount));
    console.log(
      `| ${blockCount} | ${llvm.toFixed(2)} | ${ours.toFixed(2)} | ${(ours / llvm).toFixed(2)} | ${first.toFixed(1)} |`,
    );
  }
}

const program = new Command('fuzz divergence').description("Compare the uniformity analysis with LLVM's.");
program
  .command('compare', { isDefault: true })
  .description('check random graphs, half of them irreducible; exits 1 if one counts against us')
  .option('--count <graphs>', 'how many', natural, 10_000)
  .option('--seed <first>', 'the seed of the first', natural, 0)
  .action(compare);
program
  .command('soundness')
  .description(
    'run generated WGSL in the interpreter; exits 1 if something called uniform differs between lanes',
  )
  .option('--count <programs>', 'how many', natural, 2000)
  .option('--seed <first>', 'the seed of the first', natural, 0)
  .action(soundness);
program
  .command('show')
  .description('print one graph in both IRs, with the verdict')
  .argument('<seed>', 'its seed', natural)
  .action(show);
program
  .command('bench')
  .description('time dominators, cycles and uniformity on chains of small divergent loops')
  .action(bench);
program.parse();
