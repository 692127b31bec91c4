import { check, compile } from '@lanewise/compiler';
import { CompileError, type Diagnostic } from '@lanewise/ir';
import type { Command } from 'commander';
import { expandArguments, type Format, type Input, readInput } from '../input.js';
import { formatOption } from '../options.js';
import { Outcomes, type ReportFlags } from '../outcomes.js';

interface CheckFlags extends ReportFlags {
  format?: Format;
}

function diagnose({ source, format }: Input): readonly Diagnostic[] {
  if (format === 'wgsl' && typeof source === 'string') return check(source).diagnostics;
  try {
    return compile(source, { format: format === 'ir' ? format : undefined, level: 0, target: 'ir' })
      .diagnostics;
  } catch (error) {
    if (error instanceof CompileError) return error.diagnostics;
    throw error;
  }
}

async function checkAll(args: string[], flags: CheckFlags): Promise<void> {
  const outcomes = new Outcomes(flags);
  for (const { path } of await expandArguments(args, (argument, error) => outcomes.fail(argument, error))) {
    try {
      const input = await readInput(path, flags.format);
      outcomes.judge(input, diagnose(input));
    } catch (error) {
      outcomes.fail(path, error);
    }
  }
  outcomes.finish('Checked');
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("give Chrome's verdict on shaders")
    .argument('<inputs...>', 'files, folders or globs; - reads stdin')
    .addOption(formatOption())
    .option('--deny-warnings', 'fail on a warning too')
    .option('--json', 'print the verdicts as JSON on stdout')
    .action(checkAll);
}
