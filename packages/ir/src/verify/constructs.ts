import { intTable } from '@lanewise/tables';
import type { IrFunction } from '../function.js';
import { Op } from '../op.js';
import { type Block, NONE } from '../value-table.js';

/**
 * A region that merge marks delimit. A loop holds its header, and its continuing region is a child of it.
 * A selection or a switch holds only its arms. A `branch` with no merge heads a selection too, unless it is
 * a `break if`.
 */
export interface Construct {
  readonly kind: 'function' | 'selection' | 'switch' | 'loop' | 'continuing';
  /** The block that carries the marks; for a continuing region, its loop's header. */
  readonly header: Block;
  readonly merge: Block;
  readonly parent: Construct | undefined;
  /** How many constructs enclose it. */
  readonly depth: number;
  /** The innermost loop or continuing region, which may be itself. */
  readonly loop: Construct | undefined;
  /** The innermost switch, loop or continuing region, which may be itself. */
  readonly breakable: Construct | undefined;
  /** Whether it is, or lies at any depth inside, a continuing region. */
  readonly inContinuing: boolean;
}

/** Why a function's marks do not describe its control flow. */
export interface MarkFault {
  readonly block: Block;
  readonly rule: string;
}

export interface ConstructTree {
  /** The innermost construct of each block, by id. Incomplete when there is a fault. */
  readonly constructs: readonly (Construct | undefined)[];
  /** The blocks as WGSL would list them: arms in order, then the continuing region, then the merge. */
  readonly order: readonly Block[];
  readonly fault: MarkFault | undefined;
}

class Region implements Construct {
  readonly depth: number;
  readonly loop: Construct | undefined;
  readonly breakable: Construct | undefined;
  readonly inContinuing: boolean;

  constructor(
    readonly kind: Construct['kind'],
    readonly header: Block,
    readonly merge: Block,
    readonly parent: Construct | undefined,
  ) {
    const repeats = kind === 'loop' || kind === 'continuing';
    this.depth = parent ? parent.depth + 1 : 0;
    this.loop = repeats ? this : parent?.loop;
    this.breakable = repeats || kind === 'switch' ? this : parent?.breakable;
    this.inContinuing = kind === 'continuing' || parent?.inContinuing === true;
  }
}

const enum Bit {
  Marked = 1,
  Reached = 2,
  HasBackEdge = 4,
}

class Walk implements ConstructTree {
  readonly constructs: (Construct | undefined)[];
  readonly order: Block[] = [];
  fault: MarkFault | undefined = undefined;
  readonly #bits: number[];
  readonly #pending: Block[] = [];

  constructor(readonly fn: IrFunction) {
    this.constructs = new Array(fn.blockCount);
    this.#bits = intTable(fn.blockCount, 0);
  }

  run(): void {
    const { fn } = this;
    for (let block = 0; block < fn.blockCount; block++) if (fn.hasBlock(block)) this.#noteMarks(block);
    this.#enter(fn.entry, new Region('function', fn.entry, NONE, undefined));
    this.#bits[fn.entry] |= Bit.Reached;
    while (this.#pending.length > 0 && !this.fault) this.#visit(this.#pending.pop() as Block);
    for (const block of this.order) {
      const continuing = fn.loop(block)?.continuing ?? NONE;
      if (continuing !== NONE && !(this.#bits[block] & Bit.HasBackEdge))
        this.#fail(block, 'its continuing region has no back edge');
    }
  }

  #fail(block: Block, rule: string): void {
    this.fault ??= { block, rule };
  }

  #noteMarks(block: Block): void {
    const loop = this.fn.loop(block);
    this.#noteMark(block, this.fn.merge(block));
    if (!loop) return;
    this.#noteMark(block, loop.merge);
    this.#noteMark(block, loop.continuing);
  }

  #noteMark(header: Block, target: Block): void {
    if (target === NONE) return;
    if (!this.fn.hasBlock(target)) this.#fail(header, 'a mark names a block that does not exist');
    else if (target === header) this.#fail(header, 'a header is not its own merge or continuing block');
    else if (target === this.fn.entry) this.#fail(header, 'the entry block is not the target of a mark');
    else if (this.#bits[target] & Bit.Marked) this.#fail(target, 'no block is the target of two marks');
    else this.#bits[target] |= Bit.Marked;
  }

  #enter(block: Block, construct: Construct): void {
    if (block === NONE) return;
    this.constructs[block] = construct;
    this.#pending.push(block);
  }

  /** A mark's target waits on the stack under its construct, so every edge to it is seen before it is. */
  #visit(block: Block): void {
    const { fn } = this;
    if (!(this.#bits[block] & Bit.Reached))
      this.#fail(block, 'it is the target of a mark, but nothing in that construct reaches it');
    this.order.push(block);
    let construct = this.constructs[block] as Construct;
    const marks = fn.loop(block);
    if (marks) {
      this.#enter(marks.merge, construct);
      construct = this.constructs[block] = new Region('loop', block, marks.merge, construct);
      if (marks.continuing !== NONE)
        this.#enter(marks.continuing, new Region('continuing', block, marks.merge, construct));
    }
    const op = fn.op(fn.last(block));
    const merge = fn.merge(block);
    const successors = fn.successors(block);
    if (construct.kind === 'continuing' && successors.includes(construct.header)) {
      this.#endContinuing(block, construct);
      return;
    }
    if (op === Op.Branch || op === Op.Switch) {
      this.#enter(merge, construct);
      construct = new Region(op === Op.Branch ? 'selection' : 'switch', block, merge, construct);
    } else if (merge !== NONE) this.#fail(block, 'only a branch or a switch has a merge');
    else if (op === Op.Return && construct.inContinuing)
      this.#fail(block, 'a continuing region has no return');
    for (let i = successors.length - 1; i >= 0; i--) this.#follow(block, successors[i], construct);
  }

  #endContinuing(block: Block, region: Construct): void {
    const { fn } = this;
    const op = fn.op(fn.last(block));
    const isBreakIf = op === Op.Branch && fn.successors(block).includes(region.merge);
    if (fn.merge(block) !== NONE || !(op === Op.Jump || isBreakIf))
      this.#fail(
        block,
        "a back edge is a jump, or a branch with no merge whose other target is the loop's merge",
      );
    this.#bits[region.header] |= Bit.HasBackEdge;
    if (isBreakIf) this.#bits[region.merge] |= Bit.Reached;
  }

  #follow(from: Block, to: Block, construct: Construct): void {
    const { loop, breakable } = construct;
    const bits = this.#bits[to];
    this.#bits[to] |= Bit.Reached;
    if (to === loop?.header) {
      this.#fail(from, "a back edge comes only from the end of the loop's continuing region");
    } else if (bits & Bit.Marked) {
      const leavesArm = construct.kind === 'selection' && to === construct.merge;
      const breaks = to === breakable?.merge && breakable.kind !== 'continuing';
      const continues = loop?.kind === 'loop' && to === this.fn.loop(loop.header)?.continuing;
      if (!(leavesArm || breaks || continues))
        this.#fail(from, 'an edge to the target of a mark must leave the innermost arm, break or continue');
    } else if (bits & Bit.Reached) {
      this.#fail(to, 'a block where paths join must be the target of a mark');
    } else this.#enter(to, construct);
  }
}

/**
 * Walks the merge marks of `fn` in linear time, whatever `fn.structured` says. Every block must end in a
 * terminator. The marks are valid exactly when the result has no `fault`.
 */
export function constructTree(fn: IrFunction): ConstructTree {
  const walk = new Walk(fn);
  walk.run();
  return walk;
}
