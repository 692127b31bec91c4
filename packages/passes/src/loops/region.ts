import { type Loop, latchOf, type Outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { type Escape, useBlock } from '../edit/escapes.js';

/** WGSL allows statements 127 deep, and a construct costs up to 3. Passes here add at most two constructs. */
export const MAX_DEPTH = 34;

/** The operand of `phi` on the edge from `from`. */
export const incoming = (fn: IrFunction, phi: Value, from: Block): Value =>
  fn.arg(phi, fn.predecessors(fn.blockOf(phi)).indexOf(from));

/** Whether the loop repeats, and its header and the targets of its marks each have just that one role. */
export function isOrdinary(fn: IrFunction, shape: Outline, { header, merge, continuing }: Loop): boolean {
  if (continuing === NONE || shape.markedBy(header) !== NONE) return false;
  return !fn.loop(continuing) && (merge === NONE || !fn.loop(merge));
}

/** Whether the continuing region is reached only by running off the end of the body. */
export function hasNoContinue(fn: IrFunction, shape: Outline, { header, merge, continuing }: Loop): boolean {
  const [last, other] = fn.predecessors(continuing);
  if (other !== undefined || shape.depth(last) !== shape.depth(header) || fn.merge(last) !== NONE)
    return false;
  const op = fn.op(fn.last(last));
  return op === Op.Jump || (op === Op.Branch && fn.successors(last).includes(merge));
}

/** Where the body starts, if the header ends in the test of a `for` or a `while`. Else `NONE`. */
export function bodyAfterTest(fn: IrFunction, { header, merge }: Pick<Loop, 'header' | 'merge'>): Block {
  if (fn.op(fn.last(header)) !== Op.Branch || fn.merge(header) !== NONE) return NONE;
  const [first, second] = fn.successors(header);
  return first === merge ? second : second === merge ? first : NONE;
}

/** A loop that is about to be edited. Unlike an outline, it stays true while other loops are. */
export class LoopRegion {
  readonly header: Block;
  readonly merge: Block;
  continuing: Block;
  latch: Block;
  /** In source order. */
  readonly blocks: Block[];

  constructor(
    readonly fn: IrFunction,
    shape: Outline,
    loop: Loop,
  ) {
    this.header = loop.header;
    this.merge = loop.merge;
    this.continuing = loop.continuing;
    this.latch = latchOf(fn, shape, loop);
    this.blocks = shape.blocksOf(loop);
  }

  get preheader(): Block {
    return this.fn.predecessors(this.header).find((block) => block !== this.latch) as Block;
  }

  /** Gives the loop a preheader that only jumps. */
  addPreheader(): Block {
    return this.fn.splitEdge(this.preheader, this.header);
  }
}

/** For each loop, the uses of its values that lie past its merge block's phis. */
export function findEscapes(fn: IrFunction, shape: Outline): Map<Loop, Escape[]> {
  const escapes = new Map<Loop, Escape[]>(shape.loops.map((loop) => [loop, []]));
  for (const block of shape.order) {
    for (let user = fn.first(block); user !== NONE; user = fn.next(user)) {
      for (let index = fn.argCount(user) - 1; index >= 0; index--) {
        const home = fn.blockOf(fn.arg(user, index));
        if (home === NONE || home === block) continue;
        const at = useBlock(fn, user, index);
        for (let loop = shape.loopOf(home); loop && !shape.contains(loop, at); loop = loop.parent)
          escapes.get(loop)?.push({ user, index });
      }
    }
  }
  return escapes;
}

/** Of the loops that `isReady` accepts, those with no such loop inside them. It is asked inner loops first. */
export function innermost(shape: Outline, isReady: (loop: Loop) => boolean): Loop[] {
  const holdsOne = new Set<Loop>();
  const chosen: Loop[] = [];
  for (const loop of shape.loops.toReversed()) {
    if (!holdsOne.has(loop)) {
      if (!isReady(loop)) continue;
      chosen.push(loop);
    }
    if (loop.parent) holdsOne.add(loop.parent);
  }
  return chosen;
}
