import { intTable } from '@lanewise/tables';
import type { IrFunction } from '../function.js';
import { Op, Trait } from '../op.js';
import { hasTrait } from '../ops/table.js';
import { type Block, NONE, type Value } from '../value-table.js';
import { IrError } from './error.js';

const isTerminator = (op: Op): boolean => hasTrait(op, Trait.Terminator);

function successorCount(fn: IrFunction, terminator: Value): number {
  const op = fn.op(terminator);
  if (op === Op.Switch) return fn.cases(terminator).selectors.length;
  return op === Op.Branch ? 2 : op === Op.Jump ? 1 : 0;
}

/** Returns an instruction that is out of its place: a late phi or an early terminator. */
function verifyList(fn: IrFunction, block: Block): Value {
  let previous: Value = NONE;
  let previousOp = Op.Phi;
  let misplaced: Value = NONE;
  // Checking each back link also rules out a cycle in the list, which could not even be printed.
  for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
    const op = fn.op(inst);
    if (fn.blockOf(inst) !== block || fn.previous(inst) !== previous || hasTrait(op, Trait.Unplaced))
      throw new IrError(`the instruction list of block ${block} is corrupt at value ${inst}`, fn);
    if (isTerminator(previousOp)) misplaced = previous;
    else if (op === Op.Phi && previousOp !== Op.Phi) misplaced = inst;
    previous = inst;
    previousOp = op;
  }
  if (previous !== fn.last(block)) throw new IrError(`the instruction list of block ${block} is corrupt`, fn);
  return misplaced;
}

function verifyBlock(fn: IrFunction, block: Block): void {
  const misplaced = verifyList(fn, block);
  if (misplaced !== NONE) {
    const rule =
      fn.op(misplaced) === Op.Phi ? 'phis come first in their block' : 'a terminator comes last in its block';
    throw new IrError(rule, fn, block, misplaced);
  }
  const last = fn.last(block);
  if (last === NONE || !isTerminator(fn.op(last)))
    throw new IrError('a block ends in a terminator', fn, block, last);
  for (let phi = fn.first(block); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    if (fn.argCount(phi) !== fn.predecessors(block).length || block === fn.entry)
      throw new IrError('a phi has one operand for each predecessor', fn, block, phi);
  }
  if (successorCount(fn, last) !== fn.successors(block).length)
    throw new IrError("a block's successors are its terminator's targets", fn, block, last);
}

function verifyEdges(fn: IrFunction): void {
  const sources: Block[][] = [];
  for (let block = 0; block < fn.blockCount; block++) sources.push([]);
  for (let block = 0; block < fn.blockCount; block++) {
    for (const to of fn.successors(block)) {
      if (!fn.hasBlock(to)) throw new IrError('an edge leads to a removed block', fn, block, fn.last(block));
      if (sources[to].at(-1) === block)
        throw new IrError("a block's successors are distinct", fn, block, fn.last(block));
      sources[to].push(block);
    }
  }
  const listedIn = intTable(fn.blockCount, NONE);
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
    if (fn.hasBlock(block)) verifyBlock(fn, block);
    else if (fn.first(block) !== NONE || fn.successors(block).length > 0)
      throw new IrError(`removed block ${block} still has instructions or edges`, fn);
  }
  if (fn.blockCount > 1 || fn.successors(fn.entry).length + fn.predecessors(fn.entry).length > 0)
    verifyEdges(fn);
}
