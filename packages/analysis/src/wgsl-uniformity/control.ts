import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import type { Outline } from '../outline.js';
import { Source, type TaintGraph } from './graph.js';

/** The nodes for control flow within each block, and on the edges that leave it. */
export interface ControlNodes {
  readonly inside: readonly number[];
  readonly leaving: readonly number[];
}

/** A statement that the walk is inside. */
interface Statement {
  /** The position of the first block after it. */
  readonly end: number;
  readonly merge: Block;
  /** The control flow before it, and the join of that at every way out of its body. */
  readonly before: number;
  readonly exits: number;
  /** The nesting depth of the outermost statement that one of those exits leaves. A return leaves depth 0. */
  outermost: number;
}

/**
 * Applies WGSL's rules for statements. Control flow after a statement is that before it if its behaviour is
 * just Next, which here means that no edge leaves it but for its own marks. Otherwise all its exits join.
 */
export function controlNodes(fn: IrFunction, outline: Outline, graph: TaintGraph): ControlNodes {
  const inside = intTable(fn.blockCount, NONE);
  const leaving = intTable(fn.blockCount, NONE);
  const markDepth = intTable(fn.blockCount, NONE);
  const open: Statement[] = [];

  const enter = (end: number, merge: Block, before: number): number => {
    const exits = graph.addNode();
    const depth = open.length;
    open.push({ end, merge, before, exits, outermost: depth });
    if (merge !== NONE) markDepth[merge] = depth;
    return exits;
  };
  const exit = (node: number, depth: number): void => {
    const statement = open[open.length - 1];
    graph.flow(node, statement.exits);
    if (depth < statement.outermost) statement.outermost = depth;
  };
  const close = (): void => {
    const { merge, before, exits, outermost } = open.pop() as Statement;
    const escapes = outermost < open.length;
    if (escapes) exit(exits, outermost);
    if (merge !== NONE) inside[merge] = escapes ? exits : before;
  };

  const { order } = outline;
  enter(order.length, NONE, NONE);
  inside[fn.entry] = graph.source(Source.Caller);
  for (let position = 0; position < order.length; position++) {
    const block = order[position];
    while (open[open.length - 1].end <= position) close();

    const loop = outline.loopOf(block);
    if (loop?.header === block) {
      const exits = enter(loop.end, loop.merge, inside[block]);
      if (loop.continuing !== NONE) {
        markDepth[loop.continuing] = open.length - 1;
        inside[loop.continuing] = exits;
        inside[block] = graph.join(inside[block], exits);
      }
    }

    const terminator = fn.last(block);
    const op = fn.op(terminator);
    // The terminator's own node joins the block's control flow with the condition.
    const node = op === Op.Branch || op === Op.Switch ? terminator : inside[block];
    leaving[block] = node;
    const merge = fn.merge(block);
    if (merge !== NONE) enter(outline.position(merge), merge, inside[block]);

    const successors = fn.successors(block);
    if (successors.length === 0) exit(node, 0);
    for (let i = 0; i < successors.length; i++) {
      const target = successors[i];
      if (outline.position(target) <= position) exit(node, open.length - 1);
      else if (markDepth[target] !== NONE) exit(node, markDepth[target]);
      else inside[target] = node;
    }
  }
  return { inside, leaving };
}
