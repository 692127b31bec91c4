import {
  type AnalyzeOptions,
  type AnalyzeResult,
  analysisToDot,
  analyze,
  CompileError,
} from '@lanewise/compiler';
import { formatAnalysis } from '../analysis-text.js';
import { Exit, raiseExit } from '../exit.js';
import { type Format, type Input, readInput } from '../input.js';
import { writeJson, writeReport } from '../output.js';
import { reportDiagnostics, wantsColor } from '../report.js';

export interface AnalyzeFlags extends Pick<AnalyzeOptions, 'level' | 'scope' | 'registers' | 'details'> {
  entry?: string;
  maxRegisters?: number;
  constant?: Record<string, number>;
  format?: Format;
  output?: string;
  json?: boolean;
  dot?: boolean;
}

function render(result: AnalyzeResult, input: Input, flags: AnalyzeFlags): string {
  if (flags.json) return `${JSON.stringify(result, undefined, 2)}\n`;
  if (flags.dot) return analysisToDot(result.entryPoints);
  const colors = flags.output === undefined && wantsColor(process.stdout);
  return formatAnalysis(result, result.listing ?? String(input.source), colors);
}

function enforceBudget({ entryPoints }: AnalyzeResult, input: Input, budget: number): void {
  for (const { name, peakPressure } of entryPoints) {
    const { uniform, divergent, line } = peakPressure;
    if (uniform + divergent <= budget) continue;
    const peak = `${uniform + divergent} registers (${uniform} uniform, ${divergent} divergent)`;
    process.stderr.write(
      `${input.name}:${line}: error: '${name}' needs ${peak}, above the budget of ${budget}\n`,
    );
    raiseExit(Exit.Fault);
  }
}

function analyzeOrRefuse({ source }: Input, options: AnalyzeOptions): AnalyzeResult {
  try {
    return analyze(source, options);
  } catch (error) {
    if (error instanceof CompileError) return { entryPoints: [], diagnostics: error.diagnostics };
    throw error;
  }
}

export async function run(path: string, flags: AnalyzeFlags): Promise<void> {
  const input = await readInput(path, flags.format);
  const { level, scope, registers, entry, constant } = flags;
  const options: AnalyzeOptions = {
    level,
    scope,
    registers,
    entryPoint: entry,
    constants: constant,
    details: flags.details || flags.dot,
    format: input.format === 'ir' ? 'ir' : undefined,
  };
  const result = analyzeOrRefuse(input, options);
  if (!flags.json) reportDiagnostics(input, result.diagnostics);
  if (result.diagnostics.some(({ severity }) => severity === 'error')) {
    if (flags.json) writeJson(result);
    raiseExit(Exit.Fault);
    return;
  }
  writeReport(render(result, input, flags), flags.output, path);
  if (flags.maxRegisters !== undefined) enforceBudget(result, input, flags.maxRegisters);
}
