import { join } from 'node:path';
import { compile } from '@lanewise/compiler';
import { runCompute } from '@lanewise/interpreter';
import { openDevice, readApps, readKernels, readTraps } from '@lanewise/oracles';
import {
  compareJobOutputs,
  formatReport,
  parseJob,
  runJob,
  runJobOnDevice,
  Shader,
  verify,
} from '@lanewise/verify';
import { select } from '../cases.js';
import { flagsOf } from '../configurations.js';
import { difference } from '../failures.js';
import { type Suite, type SuiteOptions, share } from './suite.js';

const MIN_COVERAGE = 0.8;

/** The most workgroups along an axis when a kernel is interpreted. */
const KERNEL_DISPATCH = 2;

/** A shader as written, then as each configuration compiles it. */
function versionsOf({
  configurations,
}: SuiteOptions): [label: string, version: (source: string) => string][] {
  return [
    ['as written', (source) => source],
    ...configurations.map((options): [string, (source: string) => string] => [
      flagsOf(options),
      (source) => compile(source, options).code as string,
    ]),
  ];
}

/** The interpreter gives each trap's expected words, and reports no fault. */
export const traps: Suite = (options) => {
  const cases = select(readTraps(options.corpus), options);
  return versionsOf(options).flatMap(([label, version]) => {
    const failures = cases.flatMap(({ name, source, expected }) => {
      const data = Uint32Array.from(expected, (_, i) => i);
      const { finished, faults } = runCompute(new Shader(version(source)).module, {
        buffers: [{ group: 0, binding: 0, data }],
      });
      const wrong = difference(expected, data);
      if (wrong) return `${name} ${label}: ${wrong}`;
      return finished
        ? faults.map(({ message }) => `${name} ${label}: ${message}`).slice(0, 1)
        : `${name} ${label}: hit the step limit`;
    });
    console.log(
      `traps ${label}: ${share(cases.length - failures.length, cases.length)} give the expected words`,
    );
    return failures;
  });
};

/** The interpreter agrees with what lavapipe makes of each kernel as written. */
export const kernels: Suite = async (options) => {
  const device = await openDevice('lavapipe');
  const cases = await Promise.all(
    select(readKernels(join(options.corpus, 'kernels')), options).map(async ({ name, source, job: full }) => {
      const job = parseJob(
        JSON.stringify({ ...full, dispatch: full.dispatch.map((count) => Math.min(count, KERNEL_DISPATCH)) }),
      );
      return {
        name,
        source,
        job,
        expected: await runJobOnDevice(device, new Shader(source).module, source, job),
      };
    }),
  );
  return versionsOf(options).flatMap(([label, version]) => {
    const failures = cases.flatMap(({ name, source, job, expected }) => {
      const { finished, faults, outputs } = runJob(new Shader(version(source)).module, job);
      const mismatch = compareJobOutputs(expected, outputs);
      if (!finished || faults.length > 0)
        return `${name} ${label}: ${faults[0]?.message ?? 'hit the step limit'}`;
      return mismatch
        ? `${name} ${label}: ${mismatch.where} is ${mismatch.b}, but ${mismatch.a} on lavapipe`
        : [];
    });
    console.log(
      `kernels ${label}: ${share(cases.length - failures.length, cases.length)} agree with lavapipe`,
    );
    return failures;
  });
};

/** `verify` passes on each real shader, and reaches most blocks. */
export const apps: Suite = (options) => {
  const cases = select(readApps(options.corpus), options);
  return options.configurations.flatMap((configuration) => {
    const label = flagsOf(configuration);
    const failures: string[] = [];
    let reached = 0;
    let total = 0;
    for (const { name, source } of cases) {
      try {
        const report = verify(source, undefined, { ...configuration, seed: options.seed });
        reached += report.blocks.reached;
        total += report.blocks.total;
        if (report.verdict !== 'same') failures.push(`${name} ${label}: ${formatReport(report)}`);
        if (options.verbose) console.log(`${name} ${label}: ${formatReport(report).split('\n')[0]}`);
      } catch (error) {
        failures.push(`${name} ${label}: ${error}`);
      }
    }
    console.log(
      `apps ${label}: ${share(cases.length - failures.length, cases.length)} verified, ${share(reached, total)} blocks reached`,
    );
    return reached < MIN_COVERAGE * total
      ? [...failures, `apps ${label}: too few blocks were reached`]
      : failures;
  });
};
