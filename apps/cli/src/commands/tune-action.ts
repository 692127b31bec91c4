import { compareSpeed, type Progress, tune, type Variant } from '@lanewise/tune';
import { Shader, withConstants } from '@lanewise/verify';
import { mayNeedProject } from '@lanewise/wgsl';
import { Exit, raiseExit, UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { readPair } from '../input/read.js';
import type { SourceFlags } from '../options/source.js';
import { fileKey } from '../output/overwrite.js';
import { checkWgslName, protectSources } from '../output/shader-output.js';
import { writeFiles, writeJson, writeStdout } from '../output/write.js';
import { withDevice } from '../running/device.js';
import { readJob, readShader, reportingFailures } from '../running/jobs.js';
import { dispatchFormula } from '../tuning/dispatch.js';
import { comparisonText, tuningText } from '../tuning/text.js';

export interface TuneFlags extends SourceFlags {
  job: string;
  seed: number;
  output?: string;
  inPlace?: boolean;
  sweep?: Record<string, number[]>;
  dispatch?: string;
  fastMath?: boolean;
  compare?: string;
  seconds?: number;
  constant?: Record<string, number>;
  json?: boolean;
  quiet?: boolean;
}

const ERASE_LINE = '\r\x1b[K';

/** On a terminal, one line that changes. In a log, a line for each variant. */
async function withProgress<T>(
  quiet: boolean | undefined,
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (quiet) return work(() => {});
  try {
    return await work(({ stage, subject }) => {
      const line = `${stage} ${subject}`;
      if (stderr.isTTY) stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
      else if (stage === 'checking') stderr.write(`${line}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write(ERASE_LINE);
  }
}

/** Where the fastest goes, or `undefined` for stdout. This is settled before any time is spent. */
function outputOf(path: string, input: Input, { output, inPlace, job }: TuneFlags): string | undefined {
  const target = output ?? (inPlace ? path : '-');
  if (target === '-') return undefined;
  if (fileKey(target) === fileKey(job)) throw new UsageError(`the output would replace the job ${job}`);
  const isInput = fileKey(target) === fileKey(path);
  if (isInput && !inPlace)
    throw new UsageError(`the output would replace ${path}; add --in-place to allow that`);
  checkWgslName('tune', target, isInput ? input.format : undefined);
  protectSources(input, target);
  return target;
}

/** A file that takes nothing from its project is timed, and kept, as its author wrote it. */
function asWritten(shader: Shader): Shader {
  const { text, format, module } = shader;
  const isPlain =
    format === 'wgsl' && module.sources.files.length === 1 && text !== undefined && !mayNeedProject(text);
  return isPlain ? new Shader(text) : shader;
}

/** The job's uniforms are left out of the options, as is the text of each loser. */
const variantJson = ({ code, options, ...rest }: Variant): object => ({
  ...rest,
  options: options && { ...options, expect: options.expect && true },
});

export function run(path: string, flags: TuneFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const { sweep, fastMath, seed, seconds } = flags;
    if (flags.dispatch !== undefined && !sweep) throw new UsageError('--dispatch is for use with --sweep');
    const inputs = await readPair(path, flags.compare, flags);
    const given = readJob(flags.job);
    const dispatch =
      sweep && flags.dispatch !== undefined ? dispatchFormula(flags.dispatch, sweep) : undefined;
    const shaders = inputs.map((input) => readShader(input, flags));
    if (shaders.includes(undefined)) return;
    const output = outputOf(path, inputs[0], flags);
    const [shader, other] = (shaders as Shader[]).map(asWritten);
    const job = withConstants(shader.module, given, flags.constant);

    if (other) {
      const names = [inputs[0].name, inputs[1].name] as const;
      const result = await withDevice((device) =>
        withProgress(flags.quiet, (onProgress) =>
          compareSpeed(device, shader, other, job, { names, seed, seconds, onProgress }),
        ),
      );
      if (result.verdict === 'rejected') raiseExit(Exit.Fault);
      if (flags.json) writeJson({ ...result, variants: result.variants.map(variantJson) });
      else writeStdout(comparisonText(result));
      return;
    }
    const result = await withDevice((device) =>
      withProgress(flags.quiet, (onProgress) =>
        tune(device, shader, job, { sweep, dispatch, fastMath, seed, seconds, onProgress }),
      ),
    );
    const { code, best, variants } = result;
    const isKeptInPlace = best === variants[0] && output !== undefined && fileKey(output) === fileKey(path);
    if (output !== undefined && !isKeptInPlace) writeFiles([[output, code]]);
    if (flags.json) {
      writeJson({
        ...result,
        code: output === undefined ? code : undefined,
        best: variantJson(best),
        variants: variants.map(variantJson),
      });
      return;
    }
    process.stderr.write(tuningText(result));
    if (output === undefined) writeStdout(code);
  });
}
