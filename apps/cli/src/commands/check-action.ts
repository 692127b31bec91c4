import { check, compile } from '@lanewise/compiler';
import { CompileError, type Diagnostic } from '@lanewise/ir';
import { expandArguments } from '../find-inputs.js';
import { type Format, type Input, readInput } from '../input.js';
import { Outcomes, type ReportFlags } from '../outcomes.js';
import { type ProjectFlags, type Settled, settle } from '../project.js';

export interface CheckFlags extends ReportFlags, Omit<ProjectFlags, keyof ReportFlags> {
  format?: Format;
}

function diagnose(
  { source, format }: Input,
  { plugins, level, passes, fastMath }: Settled<CheckFlags>,
): readonly Diagnostic[] {
  if (!plugins && format === 'wgsl' && typeof source === 'string') return check(source).diagnostics;
  // A plugin's lint runs where it would in `opt`, so that it sees the same code.
  const pipeline = plugins ? { plugins, level, passes, fastMath } : { level: 0 as const };
  try {
    return compile(source, { ...pipeline, format: format === 'ir' ? format : undefined, target: 'ir' })
      .diagnostics;
  } catch (error) {
    if (error instanceof CompileError) return error.diagnostics;
    throw error;
  }
}

export async function run(args: string[], given: CheckFlags): Promise<void> {
  const flags = await settle(given);
  const outcomes = new Outcomes(flags);
  for (const { path } of await expandArguments(args, (argument, error) => outcomes.fail(argument, error))) {
    try {
      const input = await readInput(path, flags.format);
      outcomes.judge(input, diagnose(input, flags));
    } catch (error) {
      outcomes.fail(path, error);
    }
  }
  outcomes.finish('Checked');
}
