import type { Finding } from '../result.js';
import { divergenceFindings } from './branches.js';
import type { Evidence } from './context.js';
import { uniformDivisions } from './division.js';
import { indexedArrays, repeatedAccesses } from './memory.js';
import { occupancyFindings } from './occupancy.js';
import { Work } from './work.js';

/** Everything that may be worth changing in an entry point, costliest first. */
export function rankedFindings(known: Omit<Evidence, 'work'>): Finding[] {
  const evidence = { ...known, work: new Work(known.report.estimate, known.analyses) };
  return [occupancyFindings, divergenceFindings, indexedArrays, uniformDivisions, repeatedAccesses]
    .flatMap((find) => find(evidence))
    .sort((a, b) => b.cost - a.cost || a.line - b.line)
    .map((finding) => ({ ...finding, cost: Number(Math.min(finding.cost, 1).toPrecision(2)) }));
}
