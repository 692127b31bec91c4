import {
  type Block,
  Builder,
  I32,
  type IrFunction,
  NONE,
  Op,
  type SwitchCases,
  type Value,
} from '@lanewise/ir';

/** Removes the blocks that the entry does not reach, and the marks that named them. */
export function removeUnreachable(fn: IrFunction): boolean {
  const isReached = new Array<boolean>(fn.blockCount).fill(false);
  const reached = [fn.entry];
  isReached[fn.entry] = true;
  for (const block of reached) {
    for (const successor of fn.successors(block)) {
      if (!isReached[successor]) reached.push(successor);
      isReached[successor] = true;
    }
  }
  let changed = false;
  // Later blocks first: each edge is then at the end of its target's list, and is found at once.
  for (let block = fn.blockCount - 1; block >= 0; block--) {
    if (isReached[block] || !fn.hasBlock(block)) continue;
    fn.removeBlock(block);
    changed = true;
  }
  if (!changed) return false;
  const kept = (block: Block): Block => (block !== NONE && isReached[block] ? block : NONE);
  for (const block of reached) {
    fn.setMerge(block, kept(fn.merge(block)));
    const loop = fn.loop(block);
    if (loop) fn.setLoop(block, { ...loop, merge: kept(loop.merge), continuing: kept(loop.continuing) });
  }
  return true;
}

/** Makes `block` end in a jump to `target`. If that was not a successor, the caller gives its phis their operands. */
export function replaceTerminator(fn: IrFunction, block: Block, target: Block): void {
  const successors = [...fn.successors(block)];
  for (const successor of successors.reverse()) if (successor !== target) fn.removeEdge(block, successor);
  if (!successors.includes(target)) fn.addEdge(block, target);
  fn.rewrite(fn.last(block), Op.Jump, []);
  fn.setMerge(block, NONE);
}

/** The cases of a switch with one successor. */
export const ONLY_DEFAULT: SwitchCases = { selectors: [[]], defaultIndex: 0 };

/** Ends the open block `header` by entering `body` as a region that runs once and that `break` leaves to `merge`. */
export function enterOnce(fn: IrFunction, header: Block, body: Block, merge: Block): void {
  const builder = new Builder(fn).appendTo(header);
  builder.switch(builder.zero(I32), [body], ONLY_DEFAULT, merge);
}

/** Puts an empty `if` ahead of `before`, and returns the jump that ends its arm. */
export function insertIf(fn: IrFunction, before: Value, test: Value, runsIf: boolean): Value {
  const builder = new Builder(fn).before(before);
  const block = fn.blockOf(before);
  const rest = fn.splitBefore(before);
  const arm = fn.addBlock();
  builder.appendTo(block).branch(test, runsIf ? arm : rest, runsIf ? rest : arm, rest);
  return builder.appendTo(arm).jump(rest);
}

/** Gives each phi of `block` an operand for the edge that was just added to it. */
export function extendPhis(fn: IrFunction, block: Block, operandFor: (phi: Value) => Value): void {
  for (let phi = fn.first(block); phi !== NONE && fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    fn.setArgs(phi, [...fn.args(phi), operandFor(phi)]);
  }
}

/** Replaces the phis of a block that has one predecessor by their operands. */
export function dissolvePhis(fn: IrFunction, block: Block): void {
  for (let phi = fn.first(block); fn.op(phi) === Op.Phi; phi = fn.next(phi)) fn.replace(phi, fn.arg(phi, 0));
}
