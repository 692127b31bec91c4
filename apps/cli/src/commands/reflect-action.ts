import { reflect } from '@lanewise/compiler';
import type { Format } from '../input.js';
import { writeReport } from '../output.js';
import { readInput } from '../read-input.js';
import { formatReflection } from '../reflection-text.js';
import { reportDiagnostics, reportingRefusal } from '../report.js';

export interface ReflectFlags {
  entry?: string[];
  constant?: Record<string, number>;
  format?: Format;
  output?: string;
  json?: boolean;
}

export async function run(path: string, flags: ReflectFlags): Promise<void> {
  const input = await readInput(path, flags);
  const format = input.format === 'ir' ? 'ir' : undefined;
  const reflection = reportingRefusal(input, () =>
    reflect(input.source, { entryPoints: flags.entry, constants: flags.constant, format }),
  );
  if (!reflection) return;
  if (!flags.json) reportDiagnostics(input, reflection.diagnostics);
  const text = flags.json ? `${JSON.stringify(reflection, undefined, 2)}\n` : formatReflection(reflection);
  writeReport(text, flags.output, path);
}
