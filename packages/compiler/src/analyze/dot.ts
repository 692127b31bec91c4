import { type DotAttributes, graphFromSuccessors, toDot } from '@lanewise/cfg';
import { OptionError } from '../errors.js';
import type { BlockDetails, EntryPointAnalysis, FunctionDetails } from './result.js';

const DIVERGENT = 'red3';

/**
 * The control-flow graphs of entry points and their callees, as one Graphviz graph. A divergent branch and its
 * edges are red, a join has a double border, a block that only some invocations run is shaded, and `*` marks
 * a divergent value. The entry points must have been analysed with `details`.
 */
export function analysisToDot(entryPoints: readonly EntryPointAnalysis[]): string {
  const nodes: { successors: number[]; attributes: DotAttributes; forks: boolean }[] = [];
  for (const { name, details } of entryPoints) {
    if (details === undefined)
      throw new OptionError('a graph can only be drawn from an analysis with details');
    for (const fn of details.functions.toReversed()) {
      const first = nodes.length;
      const title = fn.name === name ? `fn ${name}` : `fn ${fn.name}, called from ${name}`;
      const joins = new Set(fn.blocks.flatMap((block) => block.joins));
      for (const [index, block] of fn.blocks.entries()) {
        const attributes = {
          label: (index === 0 ? `${title}\n` : '') + labelOf(fn, block, index),
          ...(block.divergentBranch && { color: DIVERGENT, penwidth: '2' }),
          ...(block.divergentControl && { style: 'filled', fillcolor: 'mistyrose' }),
          ...(joins.has(index) && { peripheries: '2' }),
        };
        nodes.push({
          successors: block.successors.map((to) => first + to),
          attributes,
          forks: block.divergentBranch,
        });
      }
    }
  }
  if (nodes.length === 0) return 'digraph "cfg" {\n}\n';
  return toDot(graphFromSuccessors(nodes.map((node) => node.successors)), {
    blockAttributes: (node) => nodes[node].attributes,
    edgeAttributes: (from): DotAttributes => (nodes[from].forks ? { color: DIVERGENT } : {}),
  });
}

function labelOf({ cycles }: FunctionDetails, block: BlockDetails, index: number): string {
  const cycle = cycles[block.cycle];
  const loop = cycle?.header !== index ? '' : cycle.divergent ? ' divergent loop' : ' loop';
  const lines = block.instructions.map(({ divergent, text }) => `${divergent ? '*' : ' '} ${text}`);
  if (block.divergentBranch) lines.push(`divergent branch, line ${block.instructions.at(-1)?.line}`);
  return [`${block.name}:${loop}`, ...lines].join('\n');
}
