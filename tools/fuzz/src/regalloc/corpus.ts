import { AnalysisCache, type RegisterProgram, registerProgram } from '@lanewise/analysis';
import { compile, type Level } from '@lanewise/compiler';
import { type IrFunction, parseModule } from '@lanewise/ir';
import { liveRanges } from '@lanewise/liveness';
import { readApps, readSpirvApps } from '@lanewise/oracles';
import { allocate, coalesce } from '@lanewise/regalloc';
import { REGISTER_COUNTS, refusalOf } from './random-programs.js';

/** Phi copies between two values that are not constant. */
export interface CopyCount {
  copies: number;
  removed: number;
}

export interface CorpusReport {
  modules: number;
  functions: number;
  /** With every value in one category, as when SSA is left for WGSL. */
  readonly oneFile: CopyCount;
  /** With uniform and divergent values apart, so that a copy from one kind to the other has to stay. */
  readonly twoFiles: CopyCount;
  readonly failures: string[];
}

/** Allocates and checks every function of a corpus's apps, as a level leaves them. */
export function checkCorpus(corpus: string, level: Level): CorpusReport {
  const sources = [
    ...readApps(corpus),
    ...readSpirvApps(corpus).map(({ name, words }) => ({ name, source: words })),
  ];
  const [oneFile, twoFiles] = [0, 1].map(() => ({ copies: 0, removed: 0 }));
  const report: CorpusReport = { modules: sources.length, functions: 0, oneFile, twoFiles, failures: [] };
  for (const { name, source } of sources) {
    const module = parseModule(compile(source, { level, target: 'ir' }).code);
    const analyses = new AnalysisCache(module);
    const done = new Set<IrFunction>();
    // Callers come last, so this starts from every function that nothing calls.
    for (const root of module.functions.toReversed()) {
      if (done.has(root)) continue;
      const lowered = registerProgram(root, analyses);
      for (const count of REGISTER_COUNTS) {
        const file = { categories: [{ count }, { count }] };
        const refusal = refusalOf(lowered.program, file, allocate(lowered.program, file).allocation);
        if (refusal !== undefined)
          report.failures.push(`${name}, ${root.name}, ${count} registers: ${refusal}`);
      }
      countCopies(twoFiles, lowered, done);
      countCopies(
        oneFile,
        registerProgram(root, analyses, { isDivergent: () => true, nameOf: () => '' }),
        done,
      );
      for (const fn of lowered.functions) done.add(fn);
    }
    report.functions += done.size;
  }
  return report;
}

function countCopies(
  count: CopyCount,
  { program, origins }: RegisterProgram,
  counted: ReadonlySet<IrFunction>,
): void {
  const coalescing = coalesce(liveRanges(program, { phiCopies: 'on-edge' }));
  for (const copy of coalescing.affinities) {
    if (copy.kind !== 'phi' || counted.has(origins[copy.to].fn)) continue;
    count.copies++;
    if (coalescing.removes(copy)) count.removed++;
  }
}
