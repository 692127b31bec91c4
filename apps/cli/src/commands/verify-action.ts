import { CompileError } from '@lanewise/ir';
import { formatReport, type VerifyOptions, verify, verifyOnDevice } from '@lanewise/verify';
import { Exit, raiseExit } from '../exit.js';
import type { Format } from '../input/file.js';
import { readPair } from '../input/read.js';
import type { ProjectFlags } from '../options/settle.js';
import { minifyOf } from '../options/settle.js';
import { reportDiagnostics } from '../output/report.js';
import { writeJson, writeStdout } from '../output/write.js';
import { withDevice } from '../running/device.js';
import { readJob, readShader, reportingFailures } from '../running/jobs.js';

export interface VerifyFlags
  extends Pick<VerifyOptions, 'plugins' | 'seed' | 'runs' | 'tolerance' | 'ignoreNames' | 'stepLimit'>,
    ProjectFlags {
  device: 'cpu' | 'gpu';
  entry?: string;
  set?: VerifyOptions['values'];
  portable?: boolean;
  job?: string;
  format?: Format;
  json?: boolean;
}

function optionsOf(flags: VerifyFlags): VerifyOptions {
  const { level, passes, fastMath, portable, seed, runs, tolerance, scratch, ignoreNames } = flags;
  const job = flags.job === undefined ? undefined : readJob(flags.job);
  return {
    ...{ level, passes, fastMath, portable, seed, runs, tolerance, scratch, ignoreNames, job },
    minify: minifyOf(flags),
    entryPoint: flags.entry,
    values: flags.set,
    constants: flags.constant,
    plugins: flags.plugins,
    stepLimit: flags.stepLimit,
  };
}

export function compare(first: string, second: string | undefined, flags: VerifyFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const inputs = await readPair(first, second, flags);
    const options = optionsOf(flags);
    const shaders = inputs.map((input) => readShader(input, flags));
    const [a, b] = shaders;
    if (!a || shaders.includes(undefined)) return;
    try {
      const report =
        flags.device === 'gpu'
          ? await withDevice((device) => verifyOnDevice(device, a, b, options))
          : verify(a, b, options);
      if (flags.json) writeJson(report);
      else writeStdout(formatReport(report));
      if (report.verdict !== 'same') raiseExit(Exit.Fault);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      reportDiagnostics(inputs[0], error.diagnostics);
      raiseExit(Exit.Fault);
    }
  });
}
