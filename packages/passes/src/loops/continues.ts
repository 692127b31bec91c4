import type { Loop, Outline } from '@lanewise/analysis';
import { type Block, BOOL, Builder, I32, type IrFunction, type LoopMarks, NONE, Op } from '@lanewise/ir';
import { ONLY_DEFAULT } from '../edit/blocks.js';
import { isInSwitch } from '../edit/breakables.js';
import { canCarry, carryThrough, type Escape, useBlock } from '../edit/escapes.js';
import { bodyAfterTest, incoming, type LoopRegion } from './region.js';

/** Whether `removeContinues` can work. A `break` leaves only one switch, and a pointer is never a phi. */
export function canRemoveContinues(fn: IrFunction, shape: Outline, loop: Loop): boolean {
  if (fn.predecessors(loop.continuing).some((block) => isInSwitch(fn, shape, loop, block))) return false;
  return canCarry(fn, usesPastBody(fn, shape.blocksOf(loop), loop));
}

/**
 * Makes the body a region that runs once, so that each `continue` becomes a `break` from it. A real `break`
 * leaves that region too, with a flag, and a test of the flag then leaves the loop. Values that are used after
 * the loop must already go through the phis of its merge.
 */
export function removeContinues(region: LoopRegion): void {
  const { fn, header, merge, blocks } = region;
  const join = region.continuing;
  let start = bodyAfterTest(fn, region);
  if (start === join) return;
  if (start === NONE) {
    start = fn.splitBefore(fn.afterPhis(header));
    new Builder(fn).appendTo(header).jump(start);
    blocks.splice(1, 0, start);
  }
  const breaks = blocks
    .slice(1, blocks.indexOf(join))
    .filter((block) => fn.successors(block).includes(merge));
  carryThrough(fn, join, usesPastBody(fn, blocks, region));

  const opening = fn.splitEdge(header, start);
  fn.rewrite(fn.last(opening), Op.Switch, [new Builder(fn).zero(I32)], fn.immediateFor(ONLY_DEFAULT));
  fn.setMerge(opening, join);
  blocks.splice(1, 0, opening);

  const continuing = fn.splitBefore(fn.afterPhis(join));
  blocks.splice(blocks.indexOf(join) + 1, 0, continuing);
  fn.setLoop(header, { ...(fn.loop(header) as LoopMarks), continuing });
  region.continuing = continuing;
  if (region.latch === join) region.latch = continuing;
  if (breaks.length > 0) relayBreaks(region, breaks, join);
  else new Builder(fn).appendTo(join).jump(continuing);
}

function relayBreaks({ fn, merge, continuing }: LoopRegion, breaks: readonly Block[], join: Block): void {
  const builder = new Builder(fn).before(fn.last(breaks[0]));
  const continues = [...fn.predecessors(join)];
  for (const phi of fn.phis(join))
    fn.setArgs(phi, [...fn.args(phi), ...breaks.map(() => builder.zero(fn.type(phi)))]);
  const results = fn.phis(merge);
  const relayed = results.map((result) => {
    const unused = continues.map(() => builder.zero(fn.type(result)));
    return builder.phi(join, fn.type(result), [
      ...unused,
      ...breaks.map((from) => incoming(fn, result, from)),
    ]);
  });
  const [no, yes] = [builder.constant(BOOL, 0), builder.constant(BOOL, 1)];
  const isDone = builder.phi(join, BOOL, [...continues.map(() => no), ...breaks.map(() => yes)]);
  fn.setName(isDone, 'done');
  for (const from of breaks) fn.redirectEdge(from, merge, join);
  builder.appendTo(join).branch(isDone, merge, continuing);
  for (const [index, result] of results.entries()) fn.setArgs(result, [...fn.args(result), relayed[index]]);
}

/** The uses of the body's values in the continuing region, and on the edges that leave it. */
function usesPastBody(
  fn: IrFunction,
  blocks: readonly Block[],
  { header, merge, continuing }: Pick<Loop, 'header' | 'merge' | 'continuing'>,
): Escape[] {
  const split = blocks.indexOf(continuing);
  const body = new Set(blocks.slice(bodyAfterTest(fn, { header, merge }) === NONE ? 0 : 1, split));
  const tail = new Set(blocks.slice(split));
  const users = [...fn.phis(header), ...fn.phis(merge), ...[...tail].flatMap((block) => fn.insts(block))];
  const escapes: Escape[] = [];
  for (const user of users) {
    for (const [index, value] of fn.args(user).entries()) {
      const at = useBlock(fn, user, index);
      const isCarried = fn.op(value) === Op.Phi && fn.blockOf(value) === header;
      if (tail.has(at) && body.has(fn.blockOf(value)) && !isCarried) escapes.push({ user, index });
    }
  }
  return escapes;
}
