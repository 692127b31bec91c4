import { join } from 'node:path';
import { causeOf, count, Failures } from '@lanewise/conformance';
import { Command } from 'commander';
import { type Finding, reduceFinding, runCampaign } from './campaign.js';
import { useHardware } from './execute.js';
import { generateProgram } from './grammar/program.js';
import { type Effort, fullEffort, quickEffort } from './plan.js';

interface Options extends Effort {
  count: number;
  seed: number;
  size?: number;
  thorough?: boolean;
  hardware?: boolean;
  reduce: number;
  print?: boolean;
  out?: string;
}

const options = new Command('fuzz programs')
  .description(
    'Run random programs before and after optimisation. Exits 1 on a miscompile or a refused output.',
  )
  .option('--count <n>', 'how many programs', count, 1000)
  .option('--seed <n>', 'the seed of the first program; the others follow it', count, 0)
  .option('--size <n>', 'about how many statements an entry point has', count)
  .option(
    '--configurations <n>',
    'levels and pass orders for each program',
    count,
    quickEffort.configurations,
  )
  .option(
    '--device-runs <n>',
    'how many texts of each program also run on lavapipe',
    count,
    quickEffort.deviceRuns,
  )
  .option('--device-every <n>', 'use lavapipe for only every nth program', count)
  .option('--kernels', 'compile only with expected uniforms, right and wrong, and with coarsening')
  .option('--hardware', "run on the machine's GPU instead of lavapipe")
  .option('--thorough', 'every level and two pass orders, and every text on lavapipe')
  .option('--reduce <n>', 'how many failures of each cause to shrink', count, 2)
  .option('--print', 'print the first program and stop')
  .option('--out <dir>', 'where failing programs go (default: a new temporary folder)')
  .parse()
  .opts<Options>();

/** Groups findings by cause, with the shortest few of each reduced. */
async function summarise(findings: Finding[], folder: string | undefined, reduce: number): Promise<string> {
  const failures = new Failures();
  const seen = new Map<string, number>();
  for (const finding of findings.sort((a, b) => a.input.length - b.input.length)) {
    const rank = seen.get(causeOf(finding)) ?? 0;
    seen.set(causeOf(finding), rank + 1);
    failures.add(rank < reduce ? await reduceFinding(finding, options.size) : finding);
  }
  return failures.write(folder);
}

if (options.print) {
  process.stdout.write(generateProgram(options.seed, options.size).source);
} else {
  const device = options.hardware ? await useHardware() : 'lavapipe';
  const seeds = Array.from({ length: options.count }, (_, index) => options.seed + index);
  const { failures, driverFaults, counts } = await runCampaign(
    { ...options, ...(options.thorough && fullEffort), seeds },
    ({ counts, failures }) => {
      if (counts.programs % 1000 === 0)
        console.error(`${counts.programs} programs, ${failures.length} failures`);
    },
  );
  const { user, system } = process.cpuUsage();
  console.log(
    `${counts.programs} programs in ${((user + system) / 1e6).toFixed(0)} s of CPU time: ${counts.outputs} outputs checked by Dawn and ` +
      `the interpreter, ${counts.nagaChecks} by naga, ${counts.deviceRuns} runs on ${device}. ` +
      `${counts.specialised} outputs were specialised and ${counts.coarsened} coarsened.`,
  );
  const { out } = options;
  if (driverFaults.length > 0) {
    console.log('Where lavapipe alone differs, and SwiftShader agrees with the interpreter:');
    console.log(await summarise(driverFaults, out && join(out, 'lavapipe'), 0));
  }
  if (failures.length > 0) console.log(await summarise(failures, out, options.reduce));
  console.log(`Failures: ${failures.length}`);
  process.exit(failures.length > 0 ? 1 : 0);
}
