import { reflect } from '@lanewise/compiler';
import { formatReflection } from '../analysis/reflection.js';
import type { Format } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import { readInput } from '../input/read.js';
import { reportDiagnostics, reportingRefusal } from '../output/report.js';
import { jsonText, writeReport } from '../output/write.js';

export interface ReflectFlags {
  entry?: string[];
  constant?: Record<string, number>;
  format?: Format;
  output?: string;
  json?: boolean;
}

export async function run(path: string, flags: ReflectFlags): Promise<void> {
  const input = await readInput(path, flags);
  const format = textFormatOf(input);
  const reflection = reportingRefusal(input, () =>
    reflect(input.source, { entryPoints: flags.entry, constants: flags.constant, format }),
  );
  if (!reflection) return;
  if (!flags.json) reportDiagnostics(input, reflection.diagnostics);
  const text = flags.json ? jsonText(reflection) : formatReflection(reflection);
  writeReport(text, flags.output, path);
}
