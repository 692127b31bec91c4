import type { Outline } from '@lanewise/analysis';
import {
  type Block,
  BOOL,
  Builder,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  Trait,
  type Value,
} from '@lanewise/ir';
import { enterOnce } from '../edit/blocks.js';
import type { Cloner } from '../edit/clone.js';
import { type Agreement, readsBuffer } from './agreement.js';
import { MAX_INSTRUCTIONS, Refusal, TOO_LARGE } from './refusal.js';

/** Where a run of statements is being written. */
interface Place {
  /** One for each original invocation that it is written for. */
  readonly copies: readonly Cloner[];
  /** The merges, continuing blocks and loop headers that may be jumped to, and what stands for each. */
  readonly exits: ReadonlyMap<Block, Block>;
  /** The merge of the innermost switch, unless a loop lies between. */
  readonly switchMerge: Block;
  /** How many more nested guards may be given a path for when all copies pass. */
  readonly guards: number;
}

/** Kernels test one or two coordinates against their bounds. Each such guard adds a copy of its body for each invocation. */
const MAX_GUARDS = 2;

/**
 * Writes the work of several invocations as one function. Where they agree on control flow it is written once, with
 * each instruction repeated, so `gvn` and `forward` can then merge the loads that they have in common. Where they may
 * not, the construct is written for one after another, which is a schedule that WGSL already allowed.
 */
export class Jam {
  readonly #builder: Builder;
  readonly #common: ReadonlySet<Value>;

  /** `source` has no phis and one `return`. The cloners read functions with its ids, and write to `target`. */
  constructor(
    readonly source: IrFunction,
    readonly shape: Outline,
    readonly agreement: Agreement,
    readonly target: IrFunction,
    readonly copies: readonly Cloner[],
  ) {
    this.#builder = new Builder(target);
    this.#common = agreement.commonValues();
  }

  run(): void {
    const { source, copies } = this;
    this.#statements(source.entry, { copies, exits: new Map(), switchMerge: NONE, guards: MAX_GUARDS });
  }

  /** Writes `start` and all that follows it, up to a jump to one of the place's exits. */
  #statements(start: Block, place: Place): void {
    for (let block = start; block !== NONE; ) {
      if (this.target.valueCount > MAX_INSTRUCTIONS) throw new Refusal(TOO_LARGE);
      block = this.source.loop(block) ? this.#loopAt(block, place) : this.#block(block, place);
    }
  }

  /** Carries on to `block` in the current block of the target. Returns it, or `NONE` if it is an exit. */
  #goTo(block: Block, { exits }: Place): Block {
    if (!exits.has(block)) return block;
    this.#builder.jump(exits.get(block) as Block);
    return NONE;
  }

  /** Carries on in `made`, which stands for the merge `block`. */
  #resume(block: Block, made: Block): Block {
    if (block !== NONE) this.#builder.appendTo(made);
    return block;
  }

  #addBlockFor(block: Block): Block {
    return block === NONE ? NONE : this.target.addBlock();
  }

  /** Writes one block, and the selection that it heads. Returns the block to write next. */
  #block(block: Block, place: Place): Block {
    const { source } = this;
    const terminator = source.last(block);
    for (let inst = source.first(block); inst !== terminator; inst = source.next(inst))
      this.#instruction(inst, place);
    this.#builder.spanStart = source.spanStart(terminator);
    this.#builder.spanEnd = source.spanEnd(terminator);
    if (source.op(terminator) === Op.Jump) return this.#goTo(source.successors(block)[0], place);
    if (source.op(terminator) !== Op.Return) return this.#selectionAt(block, place);
    if (place.copies !== this.copies) throw new Refusal('its invocations may return at different points');
    this.#builder.return();
    return NONE;
  }

  #instruction(inst: Value, { copies }: Place): void {
    const isBarrier = hasTrait(this.source.op(inst), Trait.Barrier);
    if (isBarrier && copies !== this.copies)
      throw new Refusal('it has a barrier that its invocations may reach by different paths');
    const isOnce = isBarrier || this.#common.has(inst);
    for (const copy of isOnce ? copies.slice(0, 1) : copies)
      this.target.place(copy.cloneInst(inst), this.#builder.block);
    if (isOnce) for (const copy of copies) copy.map(inst, copies[0].value(inst));
  }

  #loopAt(header: Block, place: Place): Block {
    if (this.agreement.onLoop(header)) return this.#loop(header, place);
    return this.#inTurn(place, (alone) => this.#loop(header, alone));
  }

  #inTurn(place: Place, write: (alone: Place) => Block): Block {
    let next: Block = NONE;
    for (const copy of place.copies) {
      next = write({ ...place, copies: [copy] });
      if (next === NONE) break;
    }
    return next;
  }

  #loop(header: Block, place: Place): Block {
    const { source, target } = this;
    const marks = source.loop(header);
    const { merge = NONE, continuing = NONE, unroll = 0 } = marks ?? {};
    const made = {
      header: target.addBlock(),
      merge: this.#addBlockFor(merge),
      continuing: this.#addBlockFor(continuing),
    };
    this.#builder.jump(made.header);
    target.setLoop(made.header, { merge: made.merge, continuing: made.continuing, unroll });
    const exits = new Map([
      [header, made.header],
      [merge, made.merge],
      [continuing, made.continuing],
    ]);
    const inner = { ...place, exits, switchMerge: NONE };
    this.#builder.appendTo(made.header);
    this.#statements(this.#block(header, inner), inner);
    this.#statements(this.#resume(continuing, made.continuing), inner);
    return this.#resume(merge, made.merge);
  }

  #selectionAt(block: Block, place: Place): Block {
    if (place.copies.length === 1 || this.agreement.onSelection(block)) return this.#selection(block, place);
    if (!this.agreement.isClosed(block)) return this.#restInTurn(block, place);
    const guarded = place.guards > 0 ? this.#guardedArm(block) : NONE;
    if (guarded !== NONE) return this.#guard(block, guarded, place);
    return this.#inTurn(place, (alone) => this.#selection(block, alone));
  }

  /** Writes a selection on which the copies agree, so the first decides. */
  #selection(block: Block, place: Place): Block {
    const { source, target } = this;
    const merge = source.merge(block);
    const madeMerge = this.#addBlockFor(merge);
    const isSwitch = source.op(source.last(block)) === Op.Switch;
    const inner = {
      ...place,
      exits: new Map(place.exits).set(merge, madeMerge),
      switchMerge: isSwitch ? merge : place.switchMerge,
    };
    const header = this.#builder.block;
    target.place(place.copies[0].cloneInst(source.last(block)), header);
    target.setMerge(header, madeMerge);
    for (const arm of source.successors(block)) {
      const made = inner.exits.get(arm) ?? target.addBlock();
      target.addEdge(header, made);
      if (!inner.exits.has(arm)) this.#statements(this.#resume(arm, made), inner);
    }
    return this.#resume(merge, madeMerge);
  }

  /** Some copies may break out of the switch, so each runs all the rest of it alone. An early `return` is such a break. */
  #restInTurn(block: Block, place: Place): Block {
    const { switchMerge } = place;
    if (switchMerge === NONE) throw new Refusal('some of its invocations may never end');
    for (const copy of place.copies) {
      const [body, merge] = [this.target.addBlock(), this.target.addBlock()];
      enterOnce(this.target, this.#builder.block, body, merge);
      this.#builder.appendTo(body);
      const alone = { ...place, copies: [copy], exits: new Map([[switchMerge, merge]]) };
      this.#statements(this.#selection(block, alone), alone);
      this.#builder.appendTo(merge);
    }
    return this.#goTo(switchMerge, place);
  }

  /** The arm of an `if` that holds its loops or its loads, if it has enough of those for the copies to share. */
  #guardedArm(block: Block): Block {
    const { source, shape } = this;
    if (source.op(source.last(block)) !== Op.Branch) return NONE;
    const merge = source.merge(block);
    const starts = [...source.successors(block), merge].map((start) => shape.position(start));
    // In a loop the test may often fail, as at the edge of a window, so the gain must be certain.
    const mayShare = (inst: Value): boolean =>
      readsBuffer(source, inst) && (!shape.loopOf(block) || this.#common.has(inst));
    const isWorthIt = (arm: Block): boolean => {
      const start = shape.position(arm);
      const blocks = shape.order.slice(start, Math.min(...starts.filter((other) => other > start)));
      return blocks.some((inside) => source.loop(inside) || source.insts(inside).some(mayShare));
    };
    const arms = source.successors(block).filter((arm) => arm !== merge && isWorthIt(arm));
    return arms.length === 1 ? arms[0] : NONE;
  }

  /** A bounds test passes nearly everywhere. So the copies go on together if all of them pass, and else in turn. */
  #guard(block: Block, arm: Block, place: Place): Block {
    const { source, target } = this;
    const builder = this.#builder;
    const merge = source.merge(block);
    const isTrueArm = source.successors(block)[0] === arm;
    const tests = place.copies.map((copy) => copy.value(source.arg(source.last(block), 0)));
    const joint = tests.reduce((a, b) => builder.binary(isTrueArm ? Op.And : Op.Or, BOOL, a, b));
    const [together, apart, madeMerge] = [target.addBlock(), target.addBlock(), target.addBlock()];
    builder.branch(joint, isTrueArm ? together : apart, isTrueArm ? apart : together, madeMerge);
    builder.appendTo(together);
    this.#statements(arm, { ...place, exits: new Map([[merge, madeMerge]]), guards: place.guards - 1 });
    builder.appendTo(apart);
    this.#inTurn(place, (alone) => this.#selection(block, alone));
    builder.jump(madeMerge);
    return this.#resume(merge, madeMerge);
  }
}
