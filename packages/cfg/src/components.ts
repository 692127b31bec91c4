import { intTable } from '@lanewise/tables';
import type { Graph } from './graph.js';

/**
 * The strongly connected components of all blocks, reachable or not (Tarjan, 1972).
 * Each component comes after every component that it has an edge to.
 */
export function stronglyConnectedComponents(graph: Pick<Graph, 'blockCount' | 'successors'>): number[][] {
  const count = graph.blockCount;
  const components: number[][] = [];
  // A block's position on `open` serves as its number; `count` marks a block whose component is out.
  const position = intTable(count, -1);
  const lowest = intTable(count, 0);
  const nextEdge = intTable(count, 0);
  const open: number[] = [];
  const path: number[] = [];
  for (let root = 0; root < count; root++) {
    if (position[root] < 0) path.push(root);
    while (path.length > 0) {
      const block = path[path.length - 1];
      if (position[block] < 0) position[block] = lowest[block] = open.push(block) - 1;
      const successors = graph.successors(block);
      if (nextEdge[block] < successors.length) {
        const successor = successors[nextEdge[block]];
        if (position[successor] < 0) {
          path.push(successor);
        } else {
          lowest[block] = Math.min(lowest[block], lowest[successor]);
          nextEdge[block]++;
        }
        continue;
      }
      path.pop();
      if (lowest[block] < position[block]) continue;
      const component = open.splice(position[block]);
      for (const member of component) lowest[member] = count;
      components.push(component);
    }
  }
  return components;
}
