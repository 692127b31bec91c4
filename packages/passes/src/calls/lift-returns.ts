import { Outline } from '@lanewise/analysis';
import { type Block, BOOL, Builder, type IrFunction, NONE, Op, type Value, VOID } from '@lanewise/ir';
import { extendPhis, replaceTerminator } from '../edit/blocks.js';
import { type Breakable, breakableAround } from '../edit/breakables.js';
import { canCarry, carryInVariables, escapesAmong } from '../edit/escapes.js';

export function returnsOf(fn: IrFunction, outline: Outline): Block[] {
  return outline.order.filter((block) => fn.op(fn.last(block)) === Op.Return);
}

/** Whether `liftReturns` can work. It cannot split a merge block that heads a loop, nor put a pointer in a variable. */
export function canLiftReturns(fn: IrFunction, outline: Outline): boolean {
  if (outline.loops.some(({ header }) => outline.markedBy(header) !== NONE)) return false;
  return canCarry(fn, escapesAmong(fn, outline, fn.insts()));
}

/** Leaves no return inside a loop or a switch. */
export function liftReturns(fn: IrFunction, outline: Outline): void {
  // New exits from a construct would bypass the values that escape it.
  carryInVariables(fn, escapesAmong(fn, outline, fn.insts()));
  new FlaggedReturns(fn).liftAll();
}

/** Moves returns out of loops and switches: each sets a flag and breaks, and a test after the construct returns. */
class FlaggedReturns {
  readonly #builder: Builder;
  readonly #flag: Value;
  readonly #result: Value;
  /** The returns that this made, which have the flag and the result set already. */
  readonly #relayed = new Set<Block>();
  readonly #landings = new Set<Block>();

  constructor(readonly fn: IrFunction) {
    this.#builder = new Builder(fn).before(fn.first(fn.entry));
    this.#flag = this.#builder.variable('returned', BOOL);
    this.#result = fn.returnType === VOID ? NONE : this.#builder.variable('result', fn.returnType);
  }

  /** Each round lifts every return out of one construct. */
  liftAll(): void {
    const { fn } = this;
    for (let isDone = false; !isDone; ) {
      const outline = new Outline(fn);
      const groups = new Map<number, { around: Breakable; returns: Block[] }>();
      for (const block of returnsOf(fn, outline)) {
        const around = breakableAround(fn, outline, block);
        if (!around) continue;
        const key = outline.position(around.header) * 2 + Number(!around.isLoop);
        if (groups.get(key)?.returns.push(block) === undefined) groups.set(key, { around, returns: [block] });
      }
      // Making a landing splits a merge block, which may be a later header or return, so all jumps come first.
      const landings = [...groups.values()].map(({ around, returns }) => {
        const landing = this.#mergeOf(around);
        for (const block of returns) this.#breakTo(block, landing);
        return landing;
      });
      for (const landing of landings) this.#relay(landing);
      isDone = groups.size === 0;
    }
  }

  #mergeOf({ header, isLoop }: Breakable): Block {
    const { fn } = this;
    const loop = isLoop ? fn.loop(header) : undefined;
    const known = loop ? loop.merge : fn.merge(header);
    if (known !== NONE) return known;
    const merge = fn.addBlock();
    if (loop) fn.setLoop(header, { ...loop, merge });
    else fn.setMerge(header, merge);
    return merge;
  }

  /** Makes `landing` return if the flag is set, as it always is in a block that only returns reach. */
  #relay(landing: Block): void {
    const { fn } = this;
    const builder = this.#builder;
    if (this.#landings.has(landing)) return;
    this.#landings.add(landing);
    let exit = landing;
    if (fn.first(landing) !== NONE) {
      exit = fn.addBlock();
      const rest = fn.splitBefore(fn.afterPhis(landing));
      builder.appendTo(landing).branch(builder.load(this.#flag), exit, rest, rest);
    }
    builder.appendTo(exit).return(this.#result === NONE ? NONE : builder.load(this.#result));
    this.#relayed.add(exit);
  }

  #breakTo(block: Block, landing: Block): void {
    const { fn } = this;
    const terminator = fn.last(block);
    const builder = this.#builder.before(terminator);
    if (!this.#relayed.has(block)) {
      builder.store(this.#flag, builder.constant(BOOL, 1));
      if (this.#result !== NONE) builder.store(this.#result, fn.arg(terminator, 0));
    }
    replaceTerminator(fn, block, landing);
    extendPhis(fn, landing, (phi) => builder.zero(fn.type(phi)));
  }
}
