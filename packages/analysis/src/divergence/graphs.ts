import { type Graph, ListGraph } from '@lanewise/cfg';
import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';
import { type Loop, Outline } from '../outline.js';

/** A function's graph with one more block, the last, to which every `return` jumps. */
export function graphWithExit(fn: IrFunction): ListGraph {
  const graph = ListGraph.copyOf(fn);
  const exit = graph.addBlock();
  for (let block = 0; block < exit; block++) {
    if (fn.last(block) !== NONE && fn.op(fn.last(block)) === Op.Return) graph.addEdge(block, exit);
  }
  return graph;
}

/**
 * A graph whose cycles are the loops that the marks describe.
 *
 * Code that ends in a `break` or a `return` is outside the cycle of its loop, so by the plain graph lanes
 * would wait for each other before it. By the marks they run it in the iteration that leaves. So each loop
 * gets an empty block on its back edge, and such code an edge to it that is never taken.
 */
export function convergenceGraph(fn: IrFunction, plain: Graph): Graph {
  if (!fn.structured) return plain;
  const graph = ListGraph.copyOf(plain);
  const outline = new Outline(fn);
  const latches = new Map<Block, Block>();
  const latchAround = (loop: Loop | undefined): Block => (loop ? (latches.get(loop.header) ?? NONE) : NONE);

  for (const block of outline.order) {
    const loop = outline.loopOf(block);
    const marks = fn.loop(block);
    if (marks) {
      const outer = latchAround(loop?.parent);
      const from = fn.predecessors(block).find((other) => outline.position(other) >= outline.position(block));
      const repeats = marks.continuing !== NONE && from !== undefined;
      const latch = repeats ? graph.splitEdge(from, fn.successors(from).indexOf(block)) : outer;
      latches.set(block, latch);
      if (repeats && marks.merge === NONE && outer !== NONE) graph.addEdge(latch, outer);
    }
    const successors = fn.successors(block);
    const breaks = successors.length === 1 && successors[0] === loop?.merge && loop.continuing !== NONE;
    if ((breaks || successors.length === 0) && latchAround(loop) !== NONE)
      graph.addEdge(block, latchAround(loop));
  }
  return graph;
}

/**
 * A convergence graph in which any iteration may be a loop's last. Otherwise the code before a loop's only
 * `break` would seem to be run by all lanes together, as every one of them gets there in the end.
 */
export function controlGraph(fn: IrFunction, convergence: Graph, exit: Block): Graph {
  const graph = ListGraph.copyOf(convergence);
  for (let latch = exit + 1; latch < graph.blockCount; latch++) {
    const merge = fn.loop(graph.successors(latch)[0])?.merge ?? NONE;
    graph.addEdge(latch, merge === NONE ? exit : merge);
  }
  return graph;
}
