import { profile } from '@lanewise/verify';
import { readInput } from '../input/read.js';
import { jsonText, writeReport } from '../output/write.js';
import { type KernelFlags, kernelOptionsOf, readShader, reportingFailures } from '../running/jobs.js';
import { kernelText } from '../running/profile-text.js';

export interface ProfileFlags extends KernelFlags {
  all?: boolean;
  output?: string;
}

export function run(path: string, flags: ProfileFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const input = await readInput(path, flags);
    const options = kernelOptionsOf(flags);
    const shader = readShader(input, flags);
    if (!shader) return;
    const report = profile(shader, options);
    const text = flags.json
      ? jsonText({ file: input.name, ...report })
      : report.entryPoints
          .map((kernel) => kernelText(kernel, input.name, shader.module.sources, flags.all ?? false))
          .join('\n');
    writeReport(text, flags.output, path, ...(flags.job === undefined ? [] : [flags.job]));
  });
}
