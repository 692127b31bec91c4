import { Outline } from '@lanewise/analysis';
import { type Block, Builder, type IrFunction, NONE, Op, VOID } from '@lanewise/ir';
import { enterOnce, replaceTerminator } from '../edit/blocks.js';
import { breakableAround } from '../edit/breakables.js';
import { canLiftReturns, liftReturns, returnsOf } from './lift-returns.js';

/** What it takes to leave a function with one return, at its end. */
export const enum Exits {
  Single,
  /** Each early return ends an arm of an `if`, and what follows can become the other arm. */
  Arms,
  /** The returns can break out of a region that runs once. */
  Breaks,
  /** Some are inside a loop or a switch, and need a flag to get further. */
  Flagged,
  Impossible,
}

export function classifyExits(fn: IrFunction, outline: Outline): Exits {
  const returns = returnsOf(fn, outline);
  if (returns.length === 0 || outline.order.some((block) => fn.op(fn.last(block)) === Op.Unreachable))
    return Exits.Impossible;
  if (returns.length === 1 && outline.depth(returns[0]) === 0) return Exits.Single;
  if (returns.some((block) => breakableAround(fn, outline, block) !== undefined)) {
    return canLiftReturns(fn, outline) ? Exits.Flagged : Exits.Impossible;
  }
  return new Arms(fn, outline, returns).fits(fn.entry, 0) ? Exits.Arms : Exits.Breaks;
}

/** Rewrites `fn` so that its one return is at the end of its outermost scope. */
export function makeSingleExit(fn: IrFunction, outline: Outline, exits: Exits): void {
  if (exits === Exits.Arms) new Arms(fn, outline, returnsOf(fn, outline)).join(fn.entry);
  else if (exits !== Exits.Single) breakOut(fn, outline, exits === Exits.Flagged);
}

/** Turns each return that ends `blocks` into a jump to `join`, which then returns what they did. */
function joinReturns(fn: IrFunction, blocks: readonly Block[], join: Block): void {
  const builder = new Builder(fn).appendTo(join);
  const results = fn.returnType === VOID ? [] : blocks.map((block) => fn.arg(fn.last(block), 0));
  builder.spanStart = fn.spanStart(fn.last(blocks[0]));
  builder.spanEnd = fn.spanEnd(fn.last(blocks[0]));
  for (const block of blocks) replaceTerminator(fn, block, join);
  builder.return(results.length > 0 ? builder.phi(join, fn.returnType, results) : NONE);
}

/** Each nested `else` costs statement depth. */
const MAX_ARM_DEPTH = 12;

class Arms {
  /** The headers of the selections that hold a return. */
  readonly #returning = new Set<Block>();

  constructor(
    readonly fn: IrFunction,
    readonly outline: Outline,
    returns: readonly Block[],
  ) {
    for (const block of returns) {
      for (
        let header = outline.headerOf(block);
        header !== NONE && !this.#returning.has(header);
        header = outline.headerOf(header)
      ) {
        this.#returning.add(header);
      }
    }
  }

  /** The first block from `start` on, stepping over constructs, that returns or holds a return. */
  #nextReturning(start: Block): Block {
    const { fn } = this;
    let block = start;
    while (block !== NONE && fn.op(fn.last(block)) !== Op.Return && !this.#returning.has(block)) {
      block =
        fn.loop(block)?.merge ??
        (fn.op(fn.last(block)) === Op.Jump ? fn.successors(block)[0] : fn.merge(block));
    }
    return block;
  }

  fits(start: Block, depth: number): boolean {
    const { fn } = this;
    const block = this.#nextReturning(start);
    if (block === NONE || depth > MAX_ARM_DEPTH) return false;
    if (fn.op(fn.last(block)) === Op.Return) return true;
    const merge = fn.merge(block);
    if (merge !== NONE && fn.predecessors(merge).length > 1) return false;
    return fn.successors(block).every((arm) => this.fits(arm, depth + 1));
  }

  /** Returns the one block that returns afterwards. */
  join(start: Block): Block {
    const { fn } = this;
    const block = this.#nextReturning(start);
    if (fn.op(fn.last(block)) === Op.Return) return block;
    const ends = fn.successors(block).map((arm) => this.join(arm));
    const join = fn.addBlock();
    joinReturns(fn, ends, join);
    fn.setMerge(block, join);
    return join;
  }
}

function breakOut(fn: IrFunction, outline: Outline, needsFlag: boolean): void {
  if (needsFlag) liftReturns(fn, outline);
  const returns = returnsOf(fn, new Outline(fn));
  const join = fn.addBlock();
  joinReturns(fn, returns, join);
  enterOnce(fn, fn.entry, fn.splitBefore(fn.first(fn.entry)), join);
}
