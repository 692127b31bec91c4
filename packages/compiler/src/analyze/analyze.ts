import {
  type AnalysisCache,
  callOrder,
  type DivergenceScope,
  divergence,
  type FunctionDivergence,
  outline,
  PressureEstimate,
} from '@lanewise/analysis';
import { type EntryPoint, type IrFunction, printModule } from '@lanewise/ir';
import { localize, promote, split } from '@lanewise/passes';
import { MAX_REGISTERS } from '@lanewise/regalloc';
import { compileToIr } from '../compile.js';
import { inStage, OptionError } from '../errors.js';
import { chosenEntryPoints } from '../names.js';
import type { CompileOptions, Source } from '../options.js';
import { readSource } from '../read.js';
import { divergentBranches, divergentLoops, functionDetails } from './divergence.js';
import { rankedFindings } from './findings/index.js';
import { Drawing } from './ranges.js';
import { RegisterReport } from './registers.js';
import type { AnalyzeResult, EntryPointAnalysis } from './result.js';
import { SourceView } from './source.js';
import { Trials } from './trials.js';

export interface AnalyzeOptions extends Pick<CompileOptions, 'format' | 'constants' | 'passes' | 'fastMath'> {
  /** Analyses the code that this level gives. By default it is what a driver makes of the code as written. */
  readonly level?: CompileOptions['level'];
  /** The only entry point to analyse. */
  readonly entryPoint?: string | undefined;
  /** Among which invocations a value must agree to be uniform. The default is 'subgroup'. */
  readonly scope?: DivergenceScope | undefined;
  /** Estimates the spills with this many uniform registers and as many divergent ones. */
  readonly registers?: number | undefined;
  /** Adds control-flow graphs, each value's reasons and live ranges. */
  readonly details?: boolean | undefined;
}

/** These only take variables out of memory, as any driver would, so every branch and line stays. */
const AS_WRITTEN = [localize, split, promote];

const SCOPES: readonly DivergenceScope[] = ['subgroup', 'workgroup', 'dispatch'];

/**
 * Finds what diverges in each entry point and why, estimates its register pressure, and ranks what is worth changing. It throws what
 * `compile` throws.
 */
export function analyze(source: Source, options: AnalyzeOptions = {}): AnalyzeResult {
  checkAnalyzeOptions(options);
  if (ArrayBuffer.isView(source)) {
    const listing = inStage('the front end', () =>
      printModule(readSource(source, { constants: options.constants }).module),
    );
    return { ...analyze(listing, { ...options, format: 'ir' }), listing };
  }
  const { level, format, constants, fastMath, entryPoint } = options;
  const passes = options.passes ?? (level === undefined ? AS_WRITTEN : undefined);
  const { shader, analyses } = compileToIr(source, {
    level,
    format,
    constants,
    fastMath,
    passes,
    target: 'ir',
  });
  const chosen = chosenEntryPoints(shader.module, entryPoint);
  const view = new SourceView(shader.module.sources);
  const trials = new Trials(source, options);
  const entryPoints = inStage('the analysis', () =>
    chosen.map((fn) => analyzeEntryPoint(fn, analyses, view, options, trials)),
  );
  return { entryPoints, diagnostics: shader.diagnostics };
}

function checkAnalyzeOptions({ scope, registers }: AnalyzeOptions): void {
  if (scope !== undefined && !SCOPES.includes(scope)) {
    throw new OptionError(`scope must be one of ${SCOPES.join(', ')}, not ${JSON.stringify(scope)}`);
  }
  if (
    registers !== undefined &&
    !(Number.isInteger(registers) && registers >= 1 && registers <= MAX_REGISTERS)
  ) {
    throw new OptionError(`registers must be a whole number from 1 to ${MAX_REGISTERS}, not ${registers}`);
  }
}

function analyzeEntryPoint(
  fn: IrFunction,
  analyses: AnalysisCache,
  source: SourceView,
  { scope, registers, details }: AnalyzeOptions,
  trials: Trials,
): EntryPointAnalysis {
  const found = analyses.getModule(divergence).from(fn, scope);
  const estimate = new PressureEstimate(fn, analyses, { scope });
  const report = new RegisterReport(estimate, source);
  const [branches, loops] = [divergentBranches(found, source), divergentLoops(found, source)];
  const result: EntryPointAnalysis = {
    name: fn.name,
    stage: (fn.entryPoint as EntryPoint).stage,
    findings: rankedFindings({ analyses, report, branches, loops, trials }),
    occupancy: estimate.occupancy,
    divergentBranches: branches.map(({ place }) => place),
    divergentLoops: loops.map(({ place }) => place),
    peakPressure: report.peak,
    peakCalls: source.callsTo(report.peakSite.frame),
    pressureByLine: report.byLine(),
    liveAtPeak: report.atPeak.map((held) => report.describe(held, held.atPeak)),
  };
  if (registers !== undefined) result.spills = report.spills(registers);
  if (details) {
    const drawing = new Drawing(report);
    const functions = callOrder(fn, analyses).map((callee) => {
      const blocks = drawing.blocksOf(analyses.get(outline, callee));
      return functionDetails(callee, found.get(callee) as FunctionDivergence, blocks, source);
    });
    result.details = {
      functions,
      ranges: drawing.ranges(),
      calls: drawing.calls(),
      positions: report.positions(),
      peakPosition: estimate.peakPosition,
    };
  }
  return result;
}
