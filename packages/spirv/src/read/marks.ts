import { type Block, Builder, constructTree, type IrFunction, NONE, Op } from '@lanewise/ir';

/** A loop whose header is its own continue target gets a block that holds only the back edge. */
function separateContinuing(fn: IrFunction, header: Block): void {
  const marks = fn.loop(header);
  if (marks?.continuing !== header || !fn.successors(header).includes(header)) return;
  const continuing = fn.splitBefore(fn.last(header));
  new Builder(fn).appendTo(header).jump(continuing);
  fn.setLoop(header, { ...marks, continuing });
}

/** SPIR-V needs no merge on a branch that breaks or continues. Here the side that carries on is the merge. */
function markEarlyExits(fn: IrFunction): void {
  const exits = new Set<Block>();
  for (let block = 0; block < fn.blockCount; block++) {
    const loop = fn.loop(block);
    if (loop) exits.add(loop.merge).add(loop.continuing);
    if (fn.op(fn.last(block)) === Op.Switch) exits.add(fn.merge(block));
  }
  for (let block = 0, count = fn.blockCount; block < count; block++) {
    if (fn.op(fn.last(block)) !== Op.Branch || fn.merge(block) !== NONE || fn.loop(block)) continue;
    const onward = fn.successors(block).filter((target) => !exits.has(target));
    const isBackEdge =
      onward.length === 1 && fn.successors(block).includes(fn.loop(onward[0])?.merge ?? NONE);
    if (onward.length === 1 && !isBackEdge) fn.setMerge(block, fn.splitEdge(block, onward[0]));
  }
}

/** Brings SPIR-V's marks into line with the IR's rules where a local change does. Returns whether they now hold. */
export function mendMarks(fn: IrFunction): boolean {
  if (!constructTree(fn).fault) return true;
  for (let block = 0, count = fn.blockCount; block < count; block++) separateContinuing(fn, block);
  markEarlyExits(fn);
  return !constructTree(fn).fault;
}
