import {
  type AnalysisCache,
  type Loop,
  Outline,
  takenSuccessor,
  uniformityRequired,
} from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import {
  dissolvePhis,
  enterOnce,
  extendPhis,
  ONLY_DEFAULT,
  removeUnreachable,
  replaceTerminator,
} from '../edit/blocks.js';

export const simplifyCfg = definePass({
  name: 'simplify-cfg',
  summary: 'Fold constant branches, remove unreachable code and loops that cannot repeat, and join blocks.',
  run(fn, { analyses }) {
    const before = fn.graphVersion;
    if (fn.successors(fn.entry).length === 0) return false;
    if (foldBranches(fn, analyses)) removeUnreachable(fn);
    const isMarked = markTargets(fn);
    for (let block = 0, count = fn.blockCount; block < count; block++)
      if (fn.hasBlock(block)) dissolveRunOnce(fn, block, isMarked);
    for (let block = 0; block < fn.blockCount; block++)
      if (fn.hasBlock(block)) absorbSuccessors(fn, block, isMarked);
    for (let block = 0; block < fn.blockCount; block++)
      if (fn.successors(block).length === 2) skipEmptyArm(fn, block, isMarked);
    return fn.graphVersion !== before;
  },
});

function foldBranches(fn: IrFunction, analyses: AnalysisCache): boolean {
  const folds: [Block, Block][] = [];
  for (let block = 0; block < fn.blockCount; block++) {
    const selector = fn.successors(block).length > 1 ? fn.constantOf(fn.arg(fn.last(block), 0)) : undefined;
    if (selector) folds.push([block, takenSuccessor(fn, block, selector)]);
  }
  if (folds.length === 0) return false;
  const shape = new Outline(fn);
  const isPinned = loopsInContinuing(shape);
  if (shape.loops.length > 0 && analyses.getModule(uniformityRequired))
    for (const { start, end } of endlessLoops(shape, new Map(folds))) isPinned.fill(true, start, end);
  for (const [block, target] of folds) {
    if (isPinned[shape.position(block)]) continue;
    const terminator = fn.last(block);
    if (fn.op(terminator) === Op.Branch) {
      if (freeToLeave(fn, shape, block, target)) replaceTerminator(fn, block, target);
      continue;
    }
    // The switch stays, since the case may break.
    for (const other of fn.successors(block).toReversed()) if (other !== target) fn.removeEdge(block, other);
    fn.rewrite(terminator, Op.Switch, [fn.arg(terminator, 0)], fn.immediateFor(ONLY_DEFAULT));
  }
  return true;
}

/** By position, the continuing regions that hold a loop. Folding there could cut off the outer loop's back edge. */
function loopsInContinuing(shape: Outline): boolean[] {
  const isPinned = new Array<boolean>(shape.order.length).fill(false);
  for (const { parent, start } of shape.loops) {
    const from = parent && parent.continuing !== NONE ? shape.position(parent.continuing) : Infinity;
    if (start >= from && !isPinned[from]) isPinned.fill(true, from, parent?.end);
  }
  return isPinned;
}

/**
 * The loops that `folds` would leave with no way out. The writer would have to make one up, and by WGSL's
 * uniformity rules the loop's assignments would then reach code that they did not.
 */
function endlessLoops(shape: Outline, folds: ReadonlyMap<Block, Block>): Loop[] {
  return shape.loops.filter((loop) => {
    const reached = new Set([loop.header]);
    for (const block of reached) {
      const successors = shape.fn.successors(block);
      if (block === loop.merge || successors.length === 0) return false;
      for (const next of successors) reached.add(folds.get(block) ?? next);
    }
    return true;
  });
}

/** `break if true` can become a plain break only if the continuing block can join the body, as nothing continues. */
function freeToLeave(fn: IrFunction, shape: Outline, block: Block, target: Block): boolean {
  const loop = shape.loopOf(block);
  if (!loop || target !== loop.merge || !fn.successors(block).includes(loop.header)) return true;
  const [last, ...others] = fn.predecessors(loop.continuing);
  const isBodyEnd =
    last !== undefined && shape.depth(last) === shape.depth(loop.header) && fn.op(fn.last(last)) === Op.Jump;
  if (others.length > 0 || !isBodyEnd) return false;
  fn.setLoop(loop.header, { merge: loop.merge, continuing: NONE, unroll: 0 });
  return true;
}

function markTargets(fn: IrFunction): Set<Block> {
  const targets = new Set<Block>();
  for (let block = 0; block < fn.blockCount; block++) {
    const loop = fn.loop(block);
    if (fn.merge(block) !== NONE) targets.add(fn.merge(block));
    if (loop) targets.add(loop.merge).add(loop.continuing);
  }
  return targets;
}

/** Unwraps a loop that cannot repeat, or a switch with one case, if it is only left at its end. */
function dissolveRunOnce(fn: IrFunction, header: Block, isMarked: Set<Block>): void {
  if (fn.op(fn.last(header)) === Op.Switch && fn.successors(header).length === 1) {
    const merge = fn.merge(header);
    if (isLeftAtEnd(fn, fn.successors(header)[0], merge, isMarked)) {
      replaceTerminator(fn, header, fn.successors(header)[0]);
      isMarked.delete(merge);
    } else breakToIf(fn, header, isMarked);
  }
  const loop = fn.loop(header);
  if (loop?.continuing !== NONE) return;
  dissolvePhis(fn, header);
  fn.setLoop(header, undefined);
  if (isLeftAtEnd(fn, header, loop.merge, isMarked, true)) isMarked.delete(loop.merge);
  else enterOnce(fn, header, fn.splitBefore(fn.first(header)), loop.merge);
}

/** Writes `switch 0 { default { if c { break; } rest } }`, which unrolling makes of a `continue`, as `if !c { rest }`. */
function breakToIf(fn: IrFunction, header: Block, isMarked: Set<Block>): void {
  const merge = fn.merge(header);
  const [test] = fn.successors(header);
  if (fn.predecessors(merge).length !== 2 || fn.loop(test) || isMarked.has(test)) return;
  if (fn.op(fn.last(test)) !== Op.Branch) return;
  const breaks = (arm: Block): boolean =>
    arm === merge ||
    (!isMarked.has(arm) &&
      !fn.loop(arm) &&
      fn.op(fn.last(arm)) === Op.Jump &&
      fn.successors(arm)[0] === merge);
  const [first, second] = fn.successors(test);
  const isFirstRest = first === fn.merge(test) || second === merge || !breaks(first);
  const [rest, arm] = isFirstRest ? [first, second] : [second, first];
  if (rest === merge || !breaks(arm) || fn.predecessors(rest).length !== 1) return;
  const isRestNext = fn.merge(test) === NONE ? !isMarked.has(rest) : fn.merge(test) === rest;
  if (!isRestNext || !runsOutAt(fn, rest, merge, isMarked, true)) return;
  replaceTerminator(fn, header, test);
  fn.setMerge(test, merge);
  isMarked.delete(rest);
}

/** Whether the statements from `start` on reach `merge` by running out, and in no other way. */
function isLeftAtEnd(
  fn: IrFunction,
  start: Block,
  merge: Block,
  isMarked: ReadonlySet<Block>,
  isInside = false,
): boolean {
  return (
    merge === NONE || (fn.predecessors(merge).length === 1 && runsOutAt(fn, start, merge, isMarked, isInside))
  );
}

function runsOutAt(
  fn: IrFunction,
  start: Block,
  merge: Block,
  isMarked: ReadonlySet<Block>,
  isInside: boolean,
): boolean {
  let isByJump = !isInside;
  for (let block = start; block !== merge; ) {
    if (block === NONE || (isByJump && isMarked.has(block))) return false;
    const loop = fn.loop(block);
    isByJump = !loop && fn.op(fn.last(block)) === Op.Jump;
    block = loop ? loop.merge : isByJump ? fn.successors(block)[0] : fn.merge(block);
  }
  return true;
}

function absorbSuccessors(fn: IrFunction, block: Block, isMarked: ReadonlySet<Block>): void {
  const isAbsorbed = (next: Block): boolean =>
    fn.op(fn.last(fn.predecessors(next)[0])) === Op.Jump &&
    fn.predecessors(next).length === 1 &&
    !isMarked.has(next) &&
    !fn.loop(next);
  // Only the first block of a chain absorbs, so each instruction moves once.
  if (block !== fn.entry && isAbsorbed(block)) return;
  while (fn.op(fn.last(block)) === Op.Jump && isAbsorbed(fn.successors(block)[0])) {
    const [next] = fn.successors(block);
    dissolvePhis(fn, next);
    fn.remove(fn.last(block));
    fn.removeEdge(block, next);
    fn.moveInsts(fn.first(next), block);
    fn.moveSuccessors(next, block);
    fn.removeBlock(next);
  }
}

/** Sends a branch straight to its merge past an empty arm, and makes a loop's opening `if c { break; }` its test. */
function skipEmptyArm(fn: IrFunction, block: Block, isMarked: Set<Block>): void {
  const merge = fn.merge(block);
  if (merge === NONE || fn.op(fn.last(block)) !== Op.Branch) return;
  for (const arm of fn.successors(block).toReversed()) {
    if (fn.op(fn.first(arm)) !== Op.Jump || isMarked.has(arm) || fn.loop(arm)) continue;
    const [target] = fn.successors(arm);
    const skipsToMerge = fn.successors(block).includes(merge);
    const isTest =
      target === fn.loop(block)?.merge &&
      skipsToMerge &&
      fn.predecessors(merge).length === 1 &&
      !fn.loop(merge);
    if (!isTest && (target !== merge || skipsToMerge)) continue;
    const slot = fn.predecessors(target).indexOf(arm);
    fn.redirectEdge(block, arm, target);
    extendPhis(fn, target, (phi) => fn.arg(phi, slot));
    fn.removeBlock(arm);
    if (isTest) {
      fn.setMerge(block, NONE);
      isMarked.delete(merge);
      dissolvePhis(fn, merge);
      return;
    }
  }
}
