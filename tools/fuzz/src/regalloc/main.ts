import { count } from '@lanewise/conformance';
import { Option, program } from 'commander';
import { benchmark, type Clock } from './benchmark.js';
import { checkCorpus } from './corpus.js';
import { checkRandomPrograms, REGISTER_COUNTS } from './random-programs.js';

const SMALL = 10_000;
const LARGE = 100_000;
const MAX_SHARE_OF_LLVM = 0.5;
const MAX_GROWTH = 15;
const MIN_COPIES_REMOVED = 0.9;

function reportFailures(failures: readonly string[]): void {
  for (const failure of failures) console.error(failure);
  console.log(`failures: ${failures.length}`);
  if (failures.length > 0) process.exitCode = 1;
}

program.name('fuzz regalloc').description('Checks and times the register allocator.');

program
  .command('random')
  .description(
    `allocate and check random programs at ${REGISTER_COUNTS.join(', ')} registers, with planted faults`,
  )
  .option('--count <n>', 'how many programs', count, 10_000)
  .option('--seed <n>', 'the first seed', count, 0)
  .action((options: { count: number; seed: number }) => {
    const report = checkRandomPrograms(options.count, options.seed);
    console.log(
      `${report.programs} programs: ${report.withCalls} with calls, ${report.irreducible} irreducible`,
    );
    for (const [i, registers] of REGISTER_COUNTS.entries())
      console.log(`${registers} registers: ${report.spilled[i]} spill`);
    console.log(
      `planted faults that a run exposes: ${report.planted}; refused by the checker: ${report.caught}`,
    );
    reportFailures(report.failures);
  });

program
  .command('corpus')
  .description(
    "allocate and check every function of a corpus's apps, and count the phi copies that coalescing removes",
  )
  .requiredOption('--corpus <dir>', 'the folder that holds apps/')
  .action((options: { corpus: string }) => {
    const failures: string[] = [];
    const percent = (removed: number, all: number): string =>
      `${((100 * removed) / all).toFixed(1)}% (${removed} of ${all})`;
    for (const level of [1, 2] as const) {
      const report = checkCorpus(options.corpus, level);
      const { onEdge, beforeBranch } = report;
      console.log(
        `-O${level}: ${report.modules} modules, ${report.entryPoints} entry points, at ${REGISTER_COUNTS.join(', ')} registers`,
      );
      console.log(`  phi copies removed, on edges:        ${percent(onEdge.removed, onEdge.copies)}`);
      console.log(
        `  phi copies removed, before branches: ${percent(beforeBranch.removed, beforeBranch.copies)}`,
      );
      failures.push(...report.failures);
      if (onEdge.removed < MIN_COPIES_REMOVED * onEdge.copies)
        failures.push(`-O${level}: too many phi copies remain`);
    }
    reportFailures(failures);
  });

program
  .command('bench')
  .description("time ranges, coalescing and allocation beside llc's")
  .addOption(new Option('--clock <clock>', 'what to time by').choices(['wall', 'cpu']).default('wall'))
  .action(({ clock }: { clock: Clock }) => {
    const timings = benchmark([SMALL, LARGE], true, clock);
    const shares = timings.map(({ instructions, blocks, registers, milliseconds, llvm = new Map() }) => {
      const total = [...llvm.values()].reduce((sum, time) => sum + time, 0);
      const passes = [...llvm].map(([pass, time]) => `${pass} ${time.toFixed(1)}`).join(', ');
      console.log(`${instructions} instructions, ${blocks} blocks, ${registers} vector registers used`);
      console.log(`  Lanewise ${milliseconds.toFixed(1)} ms`);
      console.log(`  llc      ${total.toFixed(1)} ms (${passes})`);
      return milliseconds / total;
    });
    const growth = timings[1].milliseconds / timings[0].milliseconds;
    console.log(`share of llc's time at ${LARGE}: ${shares[1].toFixed(2)} (at most ${MAX_SHARE_OF_LLVM})`);
    console.log(`growth from ${SMALL}: ${growth.toFixed(1)}x (at most ${MAX_GROWTH}x)`);
    if (shares[1] > MAX_SHARE_OF_LLVM || growth > MAX_GROWTH) process.exitCode = 1;
  });

program.parse();
