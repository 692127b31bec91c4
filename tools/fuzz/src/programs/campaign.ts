import { causeOf, inBatches } from '@lanewise/conformance';
import { generateProgram, type Program } from './grammar/program.js';
import { type Effort, planFor, type Variant } from './plan.js';
import { reduceProgram } from './reduce.js';
import { type Mismatch, type Outcome, runTrial } from './trial.js';

export interface Campaign extends Effort {
  seeds: readonly number[];
  size?: number;
}

export interface Finding extends Mismatch {
  seed: number;
}

export interface Results {
  failures: Finding[];
  driverFaults: Finding[];
  counts: Outcome['counts'] & { programs: number };
}

/** Generates and checks the program of each seed. */
export async function runCampaign(
  campaign: Campaign,
  onProgress?: (results: Results) => void,
): Promise<Results> {
  const counts = { programs: 0, outputs: 0, nagaChecks: 0, deviceRuns: 0, specialised: 0, coarsened: 0 };
  const results: Results = { failures: [], driverFaults: [], counts };
  await inBatches(campaign.seeds, 32, async (seed) => {
    const program = generateProgram(seed, campaign.size);
    const outcome = await runTrial(program, planFor(program, campaign));
    for (const list of ['failures', 'driverFaults'] as const) {
      for (const found of outcome[list]) results[list].push({ ...found, seed });
    }
    for (const name of ['outputs', 'nagaChecks', 'deviceRuns', 'specialised', 'coarsened'] as const)
      counts[name] += outcome.counts[name];
    counts.programs++;
    onProgress?.(results);
  });
  return results;
}

/** The same failure in as small a program, and with as few passes, as the reducer can find. */
export async function reduceFinding(finding: Finding, size?: number): Promise<Mismatch> {
  let best: Mismatch = finding;
  const recurs = async (program: Program, variant: Variant): Promise<boolean> => {
    const { failures, driverFaults } = await runTrial(program, [variant]);
    const again = [...failures, ...driverFaults].find((found) => causeOf(found) === causeOf(finding));
    best = again ?? best;
    return again !== undefined;
  };

  const program = generateProgram(finding.seed, size);
  let variant = { ...finding.variant, onDevice: /devices|lavapipe/.test(finding.check) };
  for (let index = (variant.options?.passes?.length ?? 0) - 1; index >= 0; index--) {
    const passes = variant.options?.passes?.toSpliced(index, 1);
    const fewer = { ...variant, options: { ...variant.options, passes } };
    if (await recurs(program, fewer)) variant = fewer;
  }
  await reduceProgram(program, (candidate) => recurs(candidate, variant));
  return best;
}
