import { count, listOf } from '@lanewise/conformance';
import { readApps, readCts, readTint } from '@lanewise/oracles';
import { Command } from 'commander';
import { type CaseMaker, flows, mutantsOf, runCampaign } from './campaign.js';

const corpus = (): string => options.corpus ?? command.error('error: mutating needs --corpus <dir>');

const sources = {
  apps: (): CaseMaker => mutantsOf(readApps(corpus())),
  tint: (): CaseMaker => mutantsOf(readTint(corpus())),
  cts: (): CaseMaker => mutantsOf(readCts(corpus()).filter(({ valid }) => valid)),
  flows: (): CaseMaker => flows,
};
type Source = keyof typeof sources;

const command = new Command('fuzz mutants')
  .description(
    "Mutate shaders and compare each verdict with Dawn's. Exits 1 on any disagreement or exception.",
  )
  .option('--corpus <dir>', 'the folder that holds apps/ and suites/')
  .option('--count <count>', 'how many mutants', count, 100_000)
  .option('--seed <seed>', 'the same seed gives the same mutants', count, 1)
  .option(
    '--from <list>',
    'any of apps, tint and cts to mutate, or flows for generated tests of uniformity',
    listOf(Object.keys(sources) as Source[]),
    ['apps', 'tint', 'cts'],
  )
  .option('--out <dir>', 'where failing mutants go (default: a new temporary folder)')
  .parse();
const options = command.opts<{
  corpus?: string;
  count: number;
  seed: number;
  from: Source[];
  out?: string;
}>();

const makers = options.from.map((source) => sources[source]());
const { failures, accepted, refused, notUniform, sameLine } = await runCampaign(
  makers,
  options.count,
  options.seed,
);
if (failures.count > 0) console.log(failures.write(options.out));
console.log(`Dawn accepts ${accepted} and refuses ${refused}, ${notUniform} of them for uniformity.`);
console.log(`First error on Dawn's line: ${sameLine} of ${refused}`);
console.log(`Disagreements and exceptions: ${failures.count}`);
process.exit(failures.count > 0 ? 1 : 0);
