import type { Loop, Outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';

/** A statement that `break` leaves. */
export interface Breakable {
  readonly header: Block;
  readonly isLoop: boolean;
}

/** The innermost loop or switch around `block`. */
export function breakableAround(fn: IrFunction, outline: Outline, block: Block): Breakable | undefined {
  let inner = block;
  for (
    let header = outline.headerOf(inner);
    header !== NONE;
    inner = header, header = outline.headerOf(inner)
  ) {
    const isArm = outline.depth(inner) > outline.depth(header);
    if (isArm && fn.op(fn.last(header)) === Op.Switch) return { header, isLoop: false };
    if (fn.loop(header)) return { header, isLoop: true };
  }
  return undefined;
}

/** Whether a `break` on an edge from `block`, which is directly in `loop`, would leave a switch instead. */
export function isInSwitch(fn: IrFunction, outline: Outline, loop: Loop, block: Block): boolean {
  if (fn.op(fn.last(block)) === Op.Switch) return true;
  return block !== loop.header && breakableAround(fn, outline, block)?.isLoop !== true;
}
