import type { ReadOptions, Source } from '@lanewise/compiler';
import { PipelineValues } from '@lanewise/interpreter';
import type { Diagnostic, IrFunction, IrModule, SourceLocation } from '@lanewise/ir';
import { type BlockCount, Coverage, everyBlock, type LineRange } from '../coverage.js';
import { Dependence } from '../inputs/dependence.js';
import { checkValueNames } from '../inputs/maker.js';
import { SUBGROUP_SIZES } from '../inputs/sensible.js';
import type { Job } from '../jobs/job.js';
import { withConstants } from '../jobs/job.js';
import { entriesOf } from '../jobs/progress.js';
import { runJob } from '../jobs/run.js';
import { checkNesting } from '../layout.js';
import { Shader } from '../shader.js';
import { chosenSubjects } from '../subjects.js';
import { keyOf } from './describe.js';
import type { Finding } from './finding.js';
import { findingsOf } from './findings.js';
import { Sanitizer } from './sanitizer.js';
import { Search, type SearchOptions } from './search.js';
import { Watcher } from './watch.js';

export interface SanitizeOptions extends SearchOptions, Omit<ReadOptions, 'allowNonUniform' | 'constants'> {
  /** Run only the entry point with this name. */
  readonly entryPoint?: string | undefined;
  /** Runs on this job's inputs instead of on made-up ones. Then no fault is in doubt. */
  readonly job?: Job | undefined;
}

export interface SanitizedEntry {
  readonly name: string;
  readonly runs: number;
  readonly blocks: BlockCount;
  /** Why it means little that these runs found nothing, if it does. */
  readonly inconclusive?: string;
}

/** Plain data that survives `JSON.stringify` and `postMessage`. */
export interface SanitizeReport {
  /** Whether there is no finding and no error, and no entry point is inconclusive. */
  readonly ok: boolean;
  /** What is wrong for any sensible input. */
  readonly findings: readonly Finding[];
  /** What went wrong for the made-up inputs, but may not for real ones. Each has a `doubt`. */
  readonly possible: readonly Finding[];
  /** The lines that hold code which no run reached. */
  readonly unreached: readonly LineRange[];
  readonly entryPoints: readonly SanitizedEntry[];
  /** Where the shader breaks WGSL's rules on uniformity. It is run all the same, to show who diverges. */
  readonly errors: readonly Diagnostic[];
}

interface Outcome {
  readonly fn: IrFunction;
  readonly findings: readonly Finding[];
  readonly reached: Coverage;
  readonly runs: number;
  readonly shortfall: string | undefined;
}

function onJob(
  module: IrModule,
  job: Job,
  { seed, stepLimit, subgroupSize, constants }: SanitizeOptions,
): Outcome[] {
  const entries = entriesOf(module, job);
  const runner = new Sanitizer(module);
  const reached = new Coverage();
  const sizes =
    subgroupSize === undefined && entries.some((fn) => new Dependence(fn).usesSubgroups)
      ? SUBGROUP_SIZES
      : [subgroupSize];
  const given = withConstants(module, job, constants);
  const runs = sizes.map((size) =>
    runJob(module, given, { runner, seed, stepLimit, subgroupSize: size, onBlock: reached.add }),
  );
  const cutShort = runs.every(({ finished }) => finished) ? undefined : 'the job hit the step limit';
  return entries.map((fn) => {
    const own = new Coverage();
    for (const [owner, block] of everyBlock([fn]).blocks())
      if (reached.has(owner, block)) own.add(owner, block);
    const shortfall = cutShort ?? (own.size === 0 ? 'the job runs no invocation of it' : undefined);
    return { fn, findings: runner.findings, reached: own, runs: runs.length, shortfall };
  });
}

function onMadeUpInputs(module: IrModule, options: SanitizeOptions): Outcome[] {
  const subjects = chosenSubjects(module, options.entryPoint);
  // This throws for a wrong override, which would otherwise only make each run refuse to start.
  new PipelineValues(module, options.constants);
  checkValueNames(module, subjects, options);
  const watcher = new Watcher(module);
  return subjects.map((fn) => {
    const search = new Search(watcher, fn, options);
    search.run();
    const { reached, samples, shortfall } = search;
    return { fn, findings: findingsOf(search), reached, runs: samples.length, shortfall };
  });
}

const byPlace = (a: SourceLocation, b: SourceLocation): number =>
  Number((a.file ?? '') > (b.file ?? '')) - Number((a.file ?? '') < (b.file ?? '')) ||
  a.line - b.line ||
  a.column - b.column;

/**
 * Runs each entry point of a shader in the interpreter, and finds its races, indices out of range, divergent barriers
 * and operations that make a NaN or an infinity. Throws a `CompileError` if the shader is invalid.
 */
export function sanitize(source: Source | Shader, options: SanitizeOptions = {}): SanitizeReport {
  const { module, diagnostics } =
    source instanceof Shader ? source : new Shader(source, { ...options, allowNonUniform: true });
  checkNesting(module);
  const outcomes = options.job ? onJob(module, options.job, options) : onMadeUpInputs(module, options);
  const reached = new Coverage();
  const unique = new Map<string, Finding>();
  for (const outcome of outcomes) {
    reached.addAll(outcome.reached);
    for (const finding of outcome.findings) {
      const known = unique.get(keyOf(finding));
      if (!known || (known.doubt && !finding.doubt)) unique.set(keyOf(finding), finding);
    }
  }
  const all = [...unique.values()].sort(byPlace);
  const findings = all.filter(({ doubt }) => !doubt);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return {
    ok: findings.length + errors.length === 0 && outcomes.every(({ shortfall }) => !shortfall),
    findings,
    possible: all.filter(({ doubt }) => doubt),
    unreached: reached.missedLines(
      outcomes.map(({ fn }) => fn),
      module.sources,
    ),
    entryPoints: outcomes.map(({ fn, runs, reached: own, shortfall }) => ({
      name: fn.name,
      runs,
      blocks: own.count([fn]),
      ...(shortfall && { inconclusive: shortfall }),
    })),
    errors,
  };
}
