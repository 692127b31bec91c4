import { differentiate, type GradientBinding } from '@lanewise/compiler';
import { UsageError } from '../exit.js';
import type { Format } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import { readInput } from '../input/read.js';
import { fileKey } from '../output/overwrite.js';
import { reportDiagnostics, reportingRefusal } from '../output/report.js';
import { checkWgslName, protectSources } from '../output/shader-output.js';
import { writeFiles, writeJson, writeStdout } from '../output/write.js';

export interface GradFlags {
  function: string;
  forward?: boolean;
  inputs?: string[];
  outputs?: string[];
  name?: string;
  constant?: Record<string, number>;
  format?: Format;
  output?: string;
  json?: boolean;
}

const describe = ({ name, of, role, group, binding }: GradientBinding): string =>
  `@group(${group}) @binding(${binding}) ${name}: ${role === 'input' ? 'gains' : 'must hold'} the gradient of ${of}\n`;

export async function run(path: string, flags: GradFlags): Promise<void> {
  const output = flags.output === '-' ? undefined : flags.output;
  if (output !== undefined && fileKey(output) === fileKey(path))
    throw new UsageError(`the output would replace the input ${path}`);
  if (output !== undefined) checkWgslName('grad', output);
  const input = await readInput(path, flags);
  const result = reportingRefusal(input, () =>
    differentiate(input.source, {
      function: flags.function,
      mode: flags.forward ? 'forward' : 'reverse',
      inputs: flags.inputs,
      outputs: flags.outputs,
      name: flags.name,
      constants: flags.constant,
      format: textFormatOf(input),
    }),
  );
  if (!result) return;
  if (output !== undefined) {
    protectSources(input, output);
    writeFiles([[output, result.code]]);
  }
  if (flags.json) {
    writeJson(output === undefined ? result : { ...result, code: undefined });
    return;
  }
  reportDiagnostics(input, result.diagnostics);
  process.stderr.write(result.gradients.map(describe).join(''));
  if (output === undefined) writeStdout(result.code);
}
