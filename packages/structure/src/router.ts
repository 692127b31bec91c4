import { type Block, type IrFunction, type LoopMarks, NONE, Op } from '@lanewise/ir';
import type { BlockItem, Item, LoopItem, OnceItem, Outline } from './outline.js';
import { isSingle, oneTarget, splitTargets } from './targets.js';
import { runTask, type Task } from './tasks.js';
import { type Exit, type Route, Wiring } from './wiring.js';

/** The exits that leave a construct by `break`, or by `continue`. */
interface Destination {
  readonly exits: Exit[];
  /** The first position that they may be bound for. */
  readonly position: number;
}

interface Context {
  /** The position that follows the current item or sequence. */
  readonly after: number;
  readonly breaks: Destination | undefined;
  readonly continues: Destination | undefined;
}

/**
 * Gives an outline edges that WGSL can write.
 *
 * A jump falls off the end of its arms, breaks or continues, whichever takes it furthest without passing its
 * target. Where jumps with different targets come together, a phi holds each one's target as a label. A test
 * of the label then breaks again, or steps round an item. Every item gets at most three tests, and no block
 * is copied, so the result is linear in size.
 */
export function route(fn: IrFunction, outline: Outline): Wiring {
  const router = new Router(fn, outline);
  runTask(router.sequence(outline.items, { after: -1, breaks: undefined, continues: undefined }));
  return router.wiring;
}

class Router {
  readonly wiring: Wiring;
  readonly #fn: IrFunction;
  readonly #outline: Outline;
  /** The exits that reach the current position. */
  #flow: Exit[] = [];
  /** If they come out of a construct: records its merge, the next block that they reach. */
  #markMerge: ((merge: Block) => void) | undefined;

  constructor(fn: IrFunction, outline: Outline) {
    this.wiring = new Wiring(fn);
    this.#fn = fn;
    this.#outline = outline;
  }

  *sequence(items: readonly Item[], outer: Context): Task {
    for (const [index, item] of items.entries()) {
      const context = { ...outer, after: items[index + 1]?.start ?? outer.after };
      if (this.#farthest() < item.end) {
        yield* this.#item(item, context);
        continue;
      }
      const [entering, passing] = this.#fork(item.end, 'before');
      this.#flow = [entering];
      yield* this.#item(item, context);
      this.#leaveSelection(passing.from, [...this.#takeFlow(), passing]);
    }
  }

  #item(item: Item, context: Context): Task {
    if (item.kind === 'block') return this.#block(item, context);
    return item.kind === 'loop' ? this.#loop(item, context) : this.#once(item, context);
  }

  *#block({ block, arms, end }: BlockItem, context: Context): Task {
    const fn = this.#fn;
    // The entry has nothing leading to it, and a header has been led to by its loop.
    if (this.#flow.length > 0) this.#land(block);
    const op = fn.op(fn.last(block));
    const exits: Exit[] = [];
    const inner = op === Op.Switch ? { ...context, breaks: { exits, position: end } } : context;
    for (const [index, arm] of arms.entries()) {
      const exit = this.#exitOf(block, index);
      if (arm.length > 0) {
        this.#flow = [exit];
        yield this.sequence(arm, inner);
      } else {
        this.#send(exit, inner);
      }
      exits.push(...this.#takeFlow());
    }
    if (op === Op.Jump) this.#flow = exits;
    else this.#leaveSelection(block, exits);
    if (op === Op.Switch) this.#sendOn(context);
  }

  *#once({ body, end }: OnceItem, context: Context): Task {
    const header = this.wiring.addBlock();
    const entry = this.#land(header);
    this.wiring.makeRunOnce(header);
    const exits: Exit[] = [];
    this.#flow = [{ ...entry, from: header, successorIndex: 0 }];
    yield this.sequence(body, { ...context, breaks: { exits, position: end } });
    this.#leaveSelection(header, [...exits, ...this.#takeFlow()]);
    this.#sendOn(context);
  }

  *#loop(item: LoopItem, context: Context): Task {
    const { wiring } = this;
    const [entry] = this.#takeFlow();
    const hasSideEntries = !isSingle(entry.targets);
    const header = hasSideEntries || item.body[0].kind !== 'block' ? wiring.addBlock() : item.header;
    wiring.connect(entry.from, entry.successorIndex, header);
    const label = hasSideEntries ? wiring.addLabel(header, new Map([[entry.from, entry]])) : NONE;
    if (header !== item.header)
      this.#flow = [{ from: header, successorIndex: 0, targets: entry.targets, label }];

    const breaks: Destination = { exits: [], position: item.end };
    const continues: Destination = { exits: [], position: item.continueAt };
    yield this.sequence(item.body, { after: item.continueAt, breaks, continues });
    this.#flow = [...continues.exits, ...this.#takeFlow()];
    const marks: LoopMarks = {
      merge: NONE,
      continuing: NONE,
      unroll: this.#fn.loop(item.header)?.unroll ?? 0,
    };
    wiring.setLoop(header, marks);
    this.#markMerge = (block) => {
      marks.continuing = block;
    };

    const last = item.continuing.at(-1) as BlockItem | undefined;
    const latch = last?.block ?? wiring.addBlock();
    if (last)
      yield this.sequence(item.continuing.slice(0, -1), {
        after: last.start,
        breaks: undefined,
        continues: undefined,
      });
    this.#land(latch);
    const successors = last ? this.#fn.successors(latch) : [item.header];
    for (const [index, successor] of successors.entries()) {
      if (successor === item.header) wiring.connect(latch, index, header);
      else breaks.exits.push(this.#exitOf(latch, index));
    }
    if (hasSideEntries)
      wiring.extendLabel(label, latch, {
        targets: oneTarget(this.#outline.positionOf(item.header)),
        label: NONE,
      });

    this.#leave(breaks.exits, (merge) => {
      marks.merge = merge;
    });
    this.#sendOn(context);
  }

  #exitOf(from: Block, successorIndex: number): Exit {
    const target = this.#outline.target(from, this.#fn.successors(from)[successorIndex]);
    return { from, successorIndex, targets: oneTarget(target), label: NONE };
  }

  /** Where a jump to `target` goes at once, unless it just falls onward. */
  #destination(target: number, { after, breaks, continues }: Context): Destination | undefined {
    if (target === after) return undefined;
    if (target === continues?.position) return continues;
    return breaks !== undefined && target >= breaks.position ? breaks : undefined;
  }

  #send(exit: Exit, context: Context): void {
    (this.#destination(exit.targets.first, context)?.exits ?? this.#flow).push(exit);
  }

  /** After a loop or a switch: those that left it on their way further out break or continue again. */
  #sendOn(context: Context): void {
    while (this.#flow.length > 0) {
      const farthest = this.#farthest();
      const nearest = this.#flow.reduce((least, exit) => Math.min(least, exit.targets.first), farthest);
      let destination = this.#destination(farthest, context);
      if (destination === undefined) return;
      // In a switch, one `break` serves both those that would continue and those that stop short of that.
      if (
        nearest < farthest &&
        context.breaks !== undefined &&
        context.breaks.position < destination.position
      )
        destination = context.breaks;
      if (nearest >= destination.position) {
        destination.exits.push(...this.#takeFlow());
        return;
      }
      const [staying, leaving] = this.#fork(destination.position, 'from');
      destination.exits.push(leaving);
      this.#leaveSelection(staying.from, [staying]);
    }
  }

  /** Parts the flow into those bound before `limit` and the rest. `taken` is the side that the test names. */
  #fork(limit: number, taken: 'before' | 'from'): [Exit, Exit] {
    const from = this.wiring.addBlock();
    const { targets, label } = this.#land(from);
    const [before, rest] = splitTargets(targets, limit);
    const named = taken === 'before' ? before : rest;
    if (isSingle(named)) this.wiring.makeTest(from, Op.Equal, label, named.first);
    else this.wiring.makeTest(from, taken === 'before' ? Op.Less : Op.GreaterEqual, label, limit);
    return [
      { from, successorIndex: taken === 'before' ? 0 : 1, targets: before, label },
      { from, successorIndex: taken === 'before' ? 1 : 0, targets: rest, label },
    ];
  }

  #farthest(): number {
    return this.#flow.reduce((most, exit) => Math.max(most, exit.targets.last), -1);
  }

  #land(block: Block): Route {
    const joined = this.wiring.gather(this.#flow, block);
    this.#markMerge?.(block);
    this.#markMerge = undefined;
    this.#flow = [];
    return joined;
  }

  /** The flow as at most one exit. A construct that it has just left gets a merge block of its own. */
  #takeFlow(): Exit[] {
    if (this.#markMerge === undefined) return this.#flow.splice(0);
    const from = this.wiring.addBlock();
    return [{ ...this.#land(from), from, successorIndex: 0 }];
  }

  #leave(exits: Exit[], markMerge: (merge: Block) => void): void {
    this.#flow = exits;
    this.#markMerge = exits.length > 0 ? markMerge : undefined;
  }

  #leaveSelection(header: Block, exits: Exit[]): void {
    this.#leave(exits, (merge) => this.wiring.setMerge(header, merge));
  }
}
