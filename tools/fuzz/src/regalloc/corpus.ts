import { AnalysisCache, pressureEstimate } from '@lanewise/analysis';
import { compile, type Level } from '@lanewise/compiler';
import { parseModule } from '@lanewise/ir';
import { liveRanges, type RangeTable } from '@lanewise/liveness';
import { readApps, readSpirvApps } from '@lanewise/oracles';
import { allocate, type Coalescing, coalesce } from '@lanewise/regalloc';
import { REGISTER_COUNTS, refusalOf } from './random-programs.js';

/** Phi copies between two values that are not constant. */
export interface CopyCount {
  copies: number;
  removed: number;
}

export interface CorpusReport {
  modules: number;
  entryPoints: number;
  /** With each copy on its edge, as when SSA is left for WGSL. */
  readonly onEdge: CopyCount;
  /** With each copy ahead of its branch, in a phi-copy segment, as on a GPU. */
  readonly beforeBranch: CopyCount;
  readonly failures: string[];
}

/** Allocates and checks every entry point of a corpus's apps, as a level leaves them. */
export function checkCorpus(corpus: string, level: Level): CorpusReport {
  const sources = [
    ...readApps(corpus),
    ...readSpirvApps(corpus).map(({ name, words }) => ({ name, source: words })),
  ];
  const [onEdge, beforeBranch] = [0, 1].map(() => ({ copies: 0, removed: 0 }));
  const report: CorpusReport = {
    modules: sources.length,
    entryPoints: 0,
    onEdge,
    beforeBranch,
    failures: [],
  };
  for (const { name, source } of sources) {
    const module = parseModule(compile(source, { level, target: 'ir' }).code);
    const analyses = new AnalysisCache(module);
    for (const entry of module.entryPoints) {
      const { layout, coalescing } = analyses.get(pressureEstimate, entry);
      for (const count of REGISTER_COUNTS) {
        const file = { categories: [{ count }, { count }] };
        const refusal = refusalOf(layout.program, file, allocate(layout.program, file).allocation);
        if (refusal !== undefined)
          report.failures.push(`${name}, ${entry.name}, ${count} registers: ${refusal}`);
      }
      countCopies(beforeBranch, coalescing);
      countCopies(onEdge, coalesce(liveRanges(layout.program, { phiCopies: 'on-edge' })));
      report.entryPoints++;
    }
  }
  return report;
}

function countCopies(count: CopyCount, coalescing: Coalescing<RangeTable>): void {
  for (const copy of coalescing.affinities) {
    if (copy.kind !== 'phi') continue;
    count.copies++;
    if (coalescing.removes(copy)) count.removed++;
  }
}
