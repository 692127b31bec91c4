import { type AnalysisCache, type BranchEdge, type Loop, type Outline, outline } from '@lanewise/analysis';
import { type Block, BOOL, Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { enterOnce, replaceTerminator } from '../edit/blocks.js';
import { Cloner } from '../edit/clone.js';
import { canCarry, carryThrough, type Escape } from '../edit/escapes.js';
import { mayJoinPaths } from '../edit/joins.js';
import { canRemoveContinues, removeContinues } from './continues.js';
import { hasNoContinue, incoming, isOrdinary, LoopRegion, MAX_DEPTH } from './region.js';

/** Why the iterations of `loop` cannot be written one after another, or `undefined` if they can. */
export function obstacleTo(
  fn: IrFunction,
  analyses: AnalysisCache,
  loop: Loop,
  escapes: readonly Escape[],
): string | undefined {
  const shape = analyses.get(outline, fn);
  if (!isOrdinary(fn, shape, loop)) return 'it shares a block with another loop';
  if (!canCarry(fn, escapes)) return 'a pointer that it computes is used after it';
  if (shape.maxDepth > MAX_DEPTH) return 'the function is nested too deeply';
  if (hasNoContinue(fn, shape, loop)) return undefined;
  if (!canRemoveContinues(fn, shape, loop))
    return "a 'continue' leaves a switch, or a pointer is kept for the continuing block";
  const body = shape.order.slice(loop.start + 1, shape.position(loop.continuing));
  const breaks = body.some((block) => fn.successors(block).includes(loop.merge));
  if (!breaks || mayJoinPaths(fn, analyses, shape.blocksOf(loop))) return undefined;
  return "its 'break' and 'continue' would meet, which could make a local variable non-uniform";
}

/** A loop's test: its branch, and the condition that lets the loop go on. */
export interface ExitTest {
  readonly branch: Value;
  readonly goesOnIf: boolean;
}

export const exitTestOf = (fn: IrFunction, { from, to }: BranchEdge): ExitTest => ({
  branch: fn.last(from),
  goesOnIf: fn.successors(from)[0] === to,
});

/** Reads what is needed of the outline now, and gives a function that later makes the loop fit to copy. */
export function prepareToCopy(
  fn: IrFunction,
  shape: Outline,
  loop: Loop,
  escapes: readonly Escape[],
): () => LoopRegion {
  const region = new LoopRegion(fn, shape, loop);
  const hasContinue = !hasNoContinue(fn, shape, loop);
  // At once, since a use may lie in another loop that is copied first.
  carryThrough(fn, loop.merge, escapes);
  return () => {
    if (hasContinue) removeContinues(region);
    return region;
  };
}

/** Copies of a loop's blocks, each of which runs on into the next. */
export class Iterations {
  /** The phis of the loop's header. */
  readonly phis: readonly Value[];
  readonly #copies: Cloner[] = [];
  readonly #builder: Builder;

  /** `exit` is where the copies break to. */
  constructor(
    readonly region: LoopRegion,
    readonly exit: Block = region.merge,
  ) {
    this.phis = region.fn.phis(region.header);
    this.#builder = new Builder(region.fn).before(region.fn.last(region.header));
  }

  get header(): Block {
    return this.#copies[0].block(this.region.header);
  }

  get #last(): Cloner {
    return this.#copies[this.#copies.length - 1];
  }

  /** What the phis hold when the loop is entered. */
  initialValues(): Value[] {
    const { fn, preheader } = this.region;
    return this.phis.map((phi) => incoming(fn, phi, preheader));
  }

  /** What they hold after the last copy. */
  nextValues(): Value[] {
    const { fn, latch } = this.region;
    return this.phis.map((phi) => this.#last.value(incoming(fn, phi, latch)));
  }

  /** Adds a copy in which the phis have `values`. */
  add(values: readonly Value[]): void {
    const { fn, header, latch, merge, blocks } = this.region;
    const copy = new Cloner(fn, fn);
    for (const [index, phi] of this.phis.entries()) copy.map(phi, values[index]);
    copy.cloneBlocks(blocks, (block) => (block === merge ? this.exit : block));
    fn.setLoop(copy.block(header), undefined);
    if (this.#copies.length > 0)
      fn.redirectEdge(this.#last.block(latch), this.#last.block(header), copy.block(header));
    this.#copies.push(copy);
  }

  /** Gives `test` a known outcome in the last copy. */
  settle({ branch, goesOnIf }: ExitTest, goesOn: boolean): void {
    const outcome = this.#builder.constant(BOOL, Number(goesOn === goesOnIf));
    this.region.fn.setArg(this.#last.value(branch), 0, outcome);
  }

  /** Puts the copies in the loop's place, to run once. The last of them must never come to repeat. */
  replaceLoop(): void {
    const { fn, header, latch, merge } = this.region;
    const end = this.#last.block(latch);
    if (merge === NONE) {
      fn.removeEdge(end, this.#last.block(header));
      fn.rewrite(fn.last(end), Op.Unreachable, []);
    } else replaceTerminator(fn, end, merge);
    this.#joinExits();
    const opening = this.#detachLoop();
    if (merge === NONE) this.#builder.appendTo(opening).jump(this.header);
    else enterOnce(fn, opening, this.header, merge);
  }

  /** Phis for a loop made of the copies, which `closeLoop` places. */
  newPhis(): Value[] {
    const { fn } = this.region;
    return this.phis.map((phi) => new Cloner(fn, fn).cloneInst(phi));
  }

  /** Makes the copies one loop, with `phis` from `newPhis`. Returns its continuing block, which only jumps. */
  closeLoop(phis: readonly Value[]): Block {
    const { fn, header, latch } = this.region;
    const [initial, next] = [this.initialValues(), this.nextValues()];
    const continuing = fn.addBlock();
    fn.redirectEdge(this.#last.block(latch), this.#last.block(header), continuing);
    if (this.exit === this.region.merge) {
      this.#joinExits();
      this.#builder.appendTo(this.#detachLoop()).jump(this.header);
    } else this.#runAhead(phis);
    this.#builder.appendTo(continuing).jump(this.header);
    for (const [index, phi] of phis.entries()) {
      fn.setArgs(phi, [initial[index], next[index]]);
      fn.place(phi, this.header, fn.afterPhis(this.header));
    }
    fn.setLoop(this.header, { merge: this.exit, continuing, unroll: 1 });
    return continuing;
  }

  /** Puts the copies ahead of the loop, which carries on from where `phis` stop. */
  #runAhead(phis: readonly Value[]): void {
    const { fn, header } = this.region;
    const opening = this.region.addPreheader();
    const slot = fn.predecessors(header).indexOf(opening);
    fn.moveInsts(fn.last(opening), this.exit);
    fn.moveSuccessors(opening, this.exit);
    this.#builder.appendTo(opening).jump(this.header);
    for (const [index, phi] of this.phis.entries()) fn.setArg(phi, slot, phis[index]);
  }

  /** Leaves the loop unreachable, and returns the open block that led to it. */
  #detachLoop(): Block {
    const { fn, header } = this.region;
    const opening = this.region.addPreheader();
    fn.remove(fn.last(opening));
    fn.removeEdge(opening, header);
    return opening;
  }

  /** Gives the phis of the merge their operands for the edges from the copies. */
  #joinExits(): void {
    const { fn, merge } = this.region;
    const results = fn.phis(merge);
    if (results.length === 0) return;
    const exits = fn.predecessors(merge).slice(0, fn.argCount(results[0]));
    const origins = new Map<Block, [Cloner, number]>();
    for (const copy of this.#copies)
      for (const [slot, from] of exits.entries()) origins.set(copy.block(from), [copy, slot]);
    for (const result of results) {
      const known = fn.args(result);
      const operands = fn.predecessors(merge).map((from, slot) => {
        const origin = origins.get(from);
        if (origin) return origin[0].value(known[origin[1]]);
        return known[slot] ?? this.#builder.zero(fn.type(result));
      });
      fn.setArgs(result, operands);
    }
  }
}
