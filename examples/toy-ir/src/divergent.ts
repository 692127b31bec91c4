import { analyzeUniformity, Behaviour } from '@lanewise/uniformity';
import type { Node } from './to-ssa.js';
import type { Toy } from './toy.js';

/** With `@lanewise/uniformity`: each value that can differ between lanes, and why. The nodes are not copied. */
export function divergentValues(toy: Toy, nodes: readonly Node[]): string[] {
  const uniformity = analyzeUniformity({
    graph: toy,
    valueCount: nodes.length,
    blockOf: (id) => nodes[id].block,
    isPhi: (id) => nodes[id].op === 'phi',
    operandCount: (id) => nodes[id].operands.length,
    operand: (id, index) => nodes[id].operands[index],
    behaviour: (id) => (nodes[id].op === 'lane' ? Behaviour.Divergent : Behaviour.Operands),
    condition: (block) =>
      nodes.find((node) => node.block === block && node.op === 'branch')?.operands[0] ?? -1,
  });
  return nodes.flatMap(({ name }, id) =>
    name && uniformity.isDivergent(id)
      ? [
          `${name}: ${uniformity
            .explain(id)
            .map(({ kind }) => kind)
            .join(', ')}`,
        ]
      : [],
  );
}
