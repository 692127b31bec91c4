import type { MemoryAccess, MemoryAccesses } from '@lanewise/analysis';
import { intTable } from '@lanewise/tables';

/**
 * Whether two accesses that pass `test` are to one location, or one lies inside the other. Without such a pair,
 * a function is spared the cost of a dataflow problem.
 */
export function hasNestedPair(memory: MemoryAccesses, test: (access: MemoryAccess) => boolean): boolean {
  const { all } = memory.locations;
  const counts = intTable(all.length, 0);
  for (let block = 0; block < memory.fn.blockCount; block++) {
    for (const access of memory.inBlock(block)) if (test(access)) counts[access.location.id]++;
  }
  for (const { id, parent } of all) {
    if (parent) counts[id] += counts[parent.id];
    if (counts[id] > 1) return true;
  }
  return false;
}
