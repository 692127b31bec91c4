import { type CompileOptions, compile, StageError } from '@lanewise/compiler';
import type { InputPath } from '../input/find.js';
import { readInput } from '../input/read.js';
import type { Settled } from '../options/settle.js';
import type { Outcomes } from '../output/outcomes.js';
import { forFile } from './compile.js';
import { deliver } from './deliver.js';
import { destinationOf, type OptFlags, optionsFor } from './flags.js';

/** `opt --pipeline`. The outputs fit only each other, so all are written or none. Returns what `--json` adds. */
export async function optimisePipeline(
  entries: readonly InputPath[],
  flags: Settled<OptFlags>,
  outcomes: Outcomes,
  onPass: CompileOptions['onPass'],
): Promise<object> {
  const inputs = await Promise.all(entries.map(({ path }) => readInput(path, flags)));
  const options = inputs.map((input, i) => optionsFor(input, destinationOf(entries[i], flags), flags));
  const sources = inputs.map(({ source }, i) => ({
    source,
    fileName: options[i].fileName,
    format: options[i].format,
  }));
  try {
    const { stages, ...mapping } = compile(sources, {
      ...options[0],
      entryPoints: flags.entryPoints,
      onPass,
    });
    const compiled = entries.map((entry, i) => {
      const result = forFile(stages[i], inputs[i], entry, flags);
      return [entry, { input: inputs[i], result }] as const;
    });
    const extras = deliver(compiled, flags, outcomes);
    return { ...(extras?.length === 1 && extras[0]), ...mapping };
  } catch (error) {
    if (!(error instanceof StageError)) throw error;
    outcomes.judge(inputs[error.stage], error.diagnostics);
    return {};
  }
}
