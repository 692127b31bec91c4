import {
  type AnalyzeOptions,
  type AnalyzeResult,
  analysisToDot,
  analyze,
  CompileError,
  OptionError,
} from '@lanewise/compiler';
import { type Analyzed, formatReport } from '../analysis/report.js';
import { Exit, raiseExit } from '../exit.js';
import type { Format, Input } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import { expandArguments } from '../input/find.js';
import { readInput } from '../input/read.js';
import { reportDiagnostics, reportError, wantsColor } from '../output/report.js';
import { jsonText, writeReport } from '../output/write.js';

export interface AnalyzeFlags
  extends Pick<AnalyzeOptions, 'level' | 'fastMath' | 'scope' | 'registers' | 'details'> {
  entry?: string;
  maxRegisters?: number;
  constant?: Record<string, number>;
  format?: Format;
  output?: string;
  json?: boolean;
  dot?: boolean;
  source?: boolean;
}

const isRefused = ({ result }: Analyzed): boolean =>
  result.diagnostics.some(({ severity }) => severity === 'error');

/** One file, named as such, has its own result for JSON. Anything else has a list of them. */
function render(files: readonly Analyzed[], isOneFile: boolean, flags: AnalyzeFlags): string {
  if (flags.json) {
    const all = { files: files.map(({ input, result }) => ({ file: input.name, ...result })) };
    return jsonText(isOneFile ? files[0].result : all);
  }
  if (flags.dot) return analysisToDot(files.flatMap(({ result }) => result.entryPoints));
  const colors = flags.output === undefined && wantsColor(process.stdout);
  return formatReport(
    files.filter((file) => !isRefused(file)),
    flags.source ?? false,
    colors,
  );
}

function enforceBudget({ input, result }: Analyzed, budget: number): void {
  for (const { name, peakPressure } of result.entryPoints) {
    const { uniform, divergent, line, file = input.name } = peakPressure;
    if (uniform + divergent <= budget) continue;
    const peak = `${uniform + divergent} registers (${uniform} uniform, ${divergent} divergent)`;
    process.stderr.write(`${file}:${line}: error: '${name}' needs ${peak}, above the budget of ${budget}\n`);
    raiseExit(Exit.Fault);
  }
}

function analyzeOrRefuse(input: Input, flags: AnalyzeFlags): AnalyzeResult {
  const { level, fastMath, scope, registers, entry, constant } = flags;
  try {
    return analyze(input.source, {
      level,
      fastMath,
      scope,
      registers,
      entryPoint: entry,
      constants: constant,
      details: flags.details || flags.dot,
      format: textFormatOf(input),
    });
  } catch (error) {
    if (error instanceof CompileError) return { entryPoints: [], diagnostics: error.diagnostics };
    throw error;
  }
}

export async function run(args: string[], flags: AnalyzeFlags): Promise<void> {
  const paths = (await expandArguments(args, (_, error) => reportError(error))).map(({ path }) => path);
  const isOneFile = args.length === 1 && paths[0] === args[0];
  const files: Analyzed[] = [];
  for (const path of paths) {
    try {
      const input = await readInput(path, flags);
      const result = analyzeOrRefuse(input, flags);
      if (!flags.json) reportDiagnostics(input, result.diagnostics);
      files.push({ input, result });
    } catch (error) {
      if (!isOneFile && error instanceof OptionError) error.message = `${path}: ${error.message}`;
      reportError(error);
    }
  }
  if (files.some(isRefused)) raiseExit(Exit.Fault);
  if (flags.json ? files.length === 0 : files.every(isRefused)) return;
  writeReport(render(files, isOneFile, flags), flags.output, ...paths);
  for (const file of files) if (flags.maxRegisters !== undefined) enforceBudget(file, flags.maxRegisters);
}
