import type { IrFunction } from '../function.js';
import { Op } from '../op.js';
import { type Block, NONE, type Value } from '../value-table.js';
import { IrError } from './error.js';

const isTerminator = (op: Op): boolean => op >= Op.Jump && op <= Op.Unreachable;

function successorCount(fn: IrFunction, terminator: Value): number {
  const op = fn.op(terminator);
  if (op === Op.Switch) return fn.cases(terminator).selectors.length;
  return op === Op.Branch ? 2 : op === Op.Jump ? 1 : 0;
}

function verifyList(fn: IrFunction, block: Block): void {
  let previous: Value = NONE;
  // Checking each back link also rules out a cycle in the list, which could not even be printed.
  for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
    if (fn.blockOf(inst) !== block || fn.previous(inst) !== previous || !fn.isInstruction(inst))
      throw new IrError(`the instruction list of block ${block} is corrupt at value ${inst}`, fn);
    previous = inst;
  }
  if (previous !== fn.last(block)) throw new IrError(`the instruction list of block ${block} is corrupt`, fn);
  if (previous === NONE || !isTerminator(fn.op(previous)))
    throw new IrError('a block ends in a terminator', fn, block, previous);
}

function verifyOrder(fn: IrFunction, block: Block): void {
  const body = fn.afterPhis(block);
  for (let phi = fn.first(block); phi !== body; phi = fn.next(phi)) {
    if (fn.argCount(phi) !== fn.predecessors(block).length || block === fn.entry)
      throw new IrError('a phi has one operand for each predecessor', fn, block, phi);
  }
  const last = fn.last(block);
  for (let inst = body; inst !== last; inst = fn.next(inst)) {
    if (fn.op(inst) === Op.Phi) throw new IrError('phis come first in their block', fn, block, inst);
    if (isTerminator(fn.op(inst))) throw new IrError('a terminator comes last in its block', fn, block, inst);
  }
  if (successorCount(fn, last) !== fn.successors(block).length)
    throw new IrError("a block's successors are its terminator's targets", fn, block, last);
}

function verifyEdges(fn: IrFunction): void {
  const sources = Array.from({ length: fn.blockCount }, (): Block[] => []);
  for (let block = 0; block < fn.blockCount; block++) {
    for (const to of fn.successors(block)) {
      if (!fn.hasBlock(to)) throw new IrError('an edge leads to a removed block', fn, block, fn.last(block));
      if (sources[to].at(-1) === block)
        throw new IrError("a block's successors are distinct", fn, block, fn.last(block));
      sources[to].push(block);
    }
  }
  const listedIn = new Array<Block>(fn.blockCount).fill(NONE);
  for (let block = 0; block < fn.blockCount; block++) {
    const predecessors = fn.predecessors(block);
    for (const from of predecessors) listedIn[from] = block;
    if (
      predecessors.length !== sources[block].length ||
      sources[block].some((from) => listedIn[from] !== block)
    )
      throw new IrError("a block's predecessors are the blocks that lead to it", fn, block);
  }
  if (sources[fn.entry].length > 0) throw new IrError('the entry block has no predecessors', fn, fn.entry);
}

/** Checks instruction lists, terminators, phis and edges: all that later checks take for granted. */
export function verifyStructure(fn: IrFunction): void {
  if (!fn.hasBlock(fn.entry)) throw new IrError('the entry block was removed', fn);
  for (let block = 0; block < fn.blockCount; block++) {
    if (fn.hasBlock(block)) verifyList(fn, block);
    else if (fn.first(block) !== NONE || fn.successors(block).length > 0)
      throw new IrError(`removed block ${block} still has instructions or edges`, fn);
  }
  verifyEdges(fn);
  for (let block = 0; block < fn.blockCount; block++) if (fn.hasBlock(block)) verifyOrder(fn, block);
}
