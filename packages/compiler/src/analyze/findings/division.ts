import { type MachineNode, NodeKind } from '@lanewise/analysis';
import { counted, type Global, Op } from '@lanewise/ir';
import type { Finding } from '../result.js';
import { type Evidence, findingAt, grouped, sourceOf } from './context.js';
import { isIntegerDivision } from './work.js';

/** For each node that is computed from nothing but constants and uniform buffers, one of those buffers. */
function uniformSources({ report: { estimate } }: Evidence): Map<MachineNode, Global> {
  const sources = new Map<MachineNode, Global>();
  for (const [node, global] of estimate.memory.globals)
    if (global.space === 'uniform') sources.set(node, global);
  for (const node of estimate.layout.nodes) {
    const { kind, op, args } = node;
    const isKnown = (arg: MachineNode): boolean =>
      sources.has(arg) || (arg.kind === NodeKind.Fixed && op !== Op.Load);
    const first = args.find((arg) => sources.has(arg));
    if (first && kind !== NodeKind.Phi && args.every(isKnown))
      sources.set(node, sources.get(first) as Global);
  }
  return sources;
}

/** GPUs have no instruction for integer division. By a constant it is a multiplication and a shift. */
export function uniformDivisions(evidence: Evidence): Finding[] {
  const { work, report } = evidence;
  const sources = uniformSources(evidence);
  const divisions = report.estimate.layout.nodes.filter(
    (node) => isIntegerDivision(node) && sources.has(node.args[1]),
  );
  const bufferOf = ({ args }: MachineNode): Global => sources.get(args[1]) as Global;
  return grouped(divisions, bufferOf, (node) => work.of(node)).map(({ items, work: total }) => {
    const [{ costliest }] = grouped(
      items,
      ({ site }) => sourceOf(site),
      (node) => work.of(node),
    ).sort((a, b) => b.work - a.work);
    const { name } = bufferOf(costliest);
    const where = items.length > 1 ? ', of which this is the costliest' : '';
    return findingAt(evidence, costliest.site, {
      kind: 'uniform-division',
      cost: total / work.total,
      cause: `The shader has ${counted(items.length, 'integer division')} by a value from \`${name}\`${where}. Each takes about 20 instructions.`,
      remedy: `If \`${name}\` usually holds the same values, give them as \`expect\` (opt --expect job.json), which makes the divisors constants.`,
    });
  });
}
