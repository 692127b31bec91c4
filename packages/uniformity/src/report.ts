import { appendAt } from '@lanewise/tables';
import type { Reason } from './reason.js';
import type { Uniformity } from './uniformity.js';

/** How a report writes values and blocks: `%3` and `b3` by default. */
export interface Names {
  value?(value: number): string;
  block?(block: number): string;
}

/** One step of a chain, in words. */
export function describeReason(uniformity: Uniformity, reason: Reason, names: Names = {}): string {
  const { value, block } = withDefaults(names);
  switch (reason.kind) {
    case 'source':
      return `${value(reason.value)} is a source of divergence`;
    case 'operand':
      return `${value(reason.value)} uses ${value(reason.operand)}`;
    case 'branch':
      return `${block(reason.block)} branches on ${value(reason.condition)}`;
    case 'join':
      return `${value(reason.value)} merges paths that part at ${block(reason.branch)}`;
    case 'temporal':
      return `${value(reason.value)} comes from the cycle at ${block(uniformity.cycles.header(reason.cycle))}, which ${block(reason.branch)} makes lanes leave at different times`;
    case 'cycle':
      return `${value(reason.value)} is in the irreducible cycle at ${block(uniformity.cycles.header(reason.cycle))}, where ${block(reason.branch)} puts lanes out of step`;
  }
}

/** The verdict on every cycle, value and branch, block by block. */
export function printUniformity(uniformity: Uniformity, names: Names = {}): string {
  if (!uniformity.hasDivergence) return 'all values are uniform\n';
  const { program, cycles } = uniformity;
  const name = withDefaults(names);
  const verdict = (divergent: boolean): string => (divergent ? 'divergent' : 'uniform  ');
  const valuesIn = new Map<number, string[]>();
  for (let value = 0; value < program.valueCount; value++) {
    const block = program.blockOf(value);
    if (block < 0 && !uniformity.isDivergent(value)) continue;
    appendAt(valuesIn, block, `  ${verdict(uniformity.isDivergent(value))} ${name.value(value)}\n`);
  }

  let report = valuesIn.has(-1) ? `inputs:\n${valuesIn.get(-1)?.join('')}` : '';
  for (const block of cycles.order) {
    report += `${name.block(block)}:${cycles.isHeader(block) ? describeCycle(uniformity, cycles.cycleOf(block)) : ''}\n`;
    report += valuesIn.get(block)?.join('') ?? '';
    if (program.condition(block) >= 0) {
      report += `  ${verdict(uniformity.isDivergentBranch(block))} branch on ${name.value(program.condition(block))}\n`;
    }
  }
  return report;
}

function describeCycle(uniformity: Uniformity, cycle: number): string {
  const kind = uniformity.cycles.isReducible(cycle) ? 'a loop' : 'an irreducible cycle';
  const exit = uniformity.divergentExitBranch(cycle) >= 0 ? ' with a divergent exit' : '';
  return ` heads ${kind}${exit}${uniformity.isDivergentCycle(cycle) ? ', divergent throughout' : ''}`;
}

function withDefaults(names: Names): Required<Names> {
  return {
    value: (value) => names.value?.(value) ?? `%${value}`,
    block: (block) => names.block?.(block) ?? `b${block}`,
  };
}
