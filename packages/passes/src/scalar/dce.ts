import { type Effects, effects, type Loop, type Outline, outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { removeUnreachable, replaceTerminator } from '../edit/blocks.js';

export const dce = definePass({
  name: 'dce',
  summary: 'Remove the instructions, selections and loops that nothing observable depends on.',
  run: (fn, { analyses }) => new Liveness(fn, analyses.get(outline, fn), analyses.getModule(effects)).sweep(),
});

/**
 * Marks from the effects backwards, so everything is dead until shown otherwise. In structured code a block
 * is control dependent on the constructs around it, and on every `break` and `continue` of those.
 */
class Liveness {
  readonly #isLive: Uint8Array;
  readonly #isBlockLive: boolean[];
  /** The blocks whose incoming edges are marked. One may have thousands, and as many phis. */
  readonly #areEdgesLive: boolean[];
  readonly #liveLoops = new Set<Loop>();
  readonly #pending: Value[] = [];

  constructor(
    readonly fn: IrFunction,
    readonly shape: Outline,
    known: Effects,
  ) {
    this.#isLive = new Uint8Array(fn.valueCount);
    this.#isBlockLive = new Array<boolean>(fn.blockCount).fill(false);
    this.#areEdgesLive = this.#isBlockLive.slice();
    for (const block of shape.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        // A loop that only reads an atomic, here or in a callee, may be waiting for another invocation.
        const bits = known.traitsOf(fn, inst);
        const mayWait = bits & Trait.Atomic && (fn.op(inst) === Op.Call || shape.loopOf(block));
        if (mayWait || bits & (Trait.Writes | Trait.Barrier)) this.#mark(inst);
      }
      if (fn.successors(block).length === 0) this.#mark(fn.last(block));
    }
    for (const loop of shape.loops) if (loop.merge === NONE) this.#markBlock(loop.header);
    while (this.#pending.length > 0) this.#markDependencies(this.#pending.pop() as Value);
  }

  #mark(value: Value): void {
    if (this.#isLive[value]) return;
    this.#isLive[value] = 1;
    if (this.fn.isInstruction(value)) this.#pending.push(value);
  }

  #markDependencies(inst: Value): void {
    const { fn } = this;
    for (let i = fn.argCount(inst) - 1; i >= 0; i--) this.#mark(fn.arg(inst, i));
    const block = fn.blockOf(inst);
    if (!this.#isBlockLive[block]) this.#markBlock(block);
    const op = fn.op(inst);
    if (op === Op.Phi) this.#markEdgesInto(block);
    else if (op === Op.Switch) this.#markEdgesInto(fn.merge(block));
  }

  #markEdgesInto(block: Block): void {
    if (block === NONE || this.#areEdgesLive[block]) return;
    this.#areEdgesLive[block] = true;
    for (const from of this.fn.predecessors(block)) this.#mark(this.fn.last(from));
  }

  #markBlock(block: Block): void {
    const { fn, shape } = this;
    this.#isBlockLive[block] = true;
    const header = shape.headerOf(block);
    if (header !== NONE && shape.depth(block) > shape.depth(header)) this.#mark(fn.last(header));
    const loop = shape.loopOf(block);
    if (!loop || this.#liveLoops.has(loop)) return;
    this.#liveLoops.add(loop);
    for (const target of [loop.header, loop.continuing, loop.merge]) this.#markEdgesInto(target);
  }

  sweep(): boolean {
    const { fn, shape } = this;
    let changed = false;
    const skips: [Block, Block][] = [];
    for (const block of shape.order) {
      const terminator = fn.last(block);
      for (let inst = fn.first(block); inst !== terminator; inst = fn.next(inst)) {
        if (this.#isLive[inst]) continue;
        fn.remove(inst);
        changed = true;
      }
      const loop = shape.loopOf(block);
      if (loop?.header === block && !this.#liveLoops.has(loop)) skips.push([block, loop.merge]);
      else if (!this.#isLive[terminator] && fn.merge(block) !== NONE) skips.push([block, fn.merge(block)]);
    }
    for (const [header, merge] of skips) {
      if (fn.loop(header)?.merge === merge) fn.setLoop(header, undefined);
      replaceTerminator(fn, header, merge);
    }
    if (skips.length > 0) removeUnreachable(fn);
    return changed || skips.length > 0;
  }
}
