import type { DominatorTree } from '@lanewise/cfg';
import {
  type Block,
  BOOL,
  type IrFunction,
  isComparison,
  isInteger,
  NONE,
  Op,
  oppositeComparison,
  type Value,
} from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { type Outline, shortCircuitPhi } from '../outline.js';

/** One way that a branch can go. */
export interface BranchEdge {
  readonly from: Block;
  readonly to: Block;
}

/** A comparison of integer scalars, `value op other`, that is true once a branch has gone one way. */
export interface Condition extends BranchEdge {
  readonly value: Value;
  readonly op: Op;
  readonly other: Value;
  /** Whether the branch tests nothing else. */
  readonly isWhole: boolean;
}

/** How far `&&`, `||` and `!` are looked through, and how many earlier tests of a value are tried. */
const MAX_DEPTH = 4;
const MAX_TRIED = 12;

/** The comparison that says the same with its operands swapped. */
export function mirrorComparison(op: Op): Op {
  if (op === Op.Equal || op === Op.NotEqual) return op;
  if (op === Op.Less || op === Op.Greater) return op === Op.Less ? Op.Greater : Op.Less;
  return op === Op.LessEqual ? Op.GreaterEqual : Op.LessEqual;
}

/** What the branches of a function say about its integers. */
export class Conditions {
  /** In source order of their branches. */
  readonly #byValue = new Map<Value, Condition[]>();
  /** The edges on which a bool is known, in the same order. */
  readonly #byTest = new Map<Value, (BranchEdge & { readonly outcome: boolean })[]>();

  constructor(
    private readonly fn: IrFunction,
    private readonly shape: Outline,
    private readonly tree: DominatorTree,
  ) {
    for (const block of shape.order) {
      if (fn.op(fn.last(block)) !== Op.Branch) continue;
      const test = fn.arg(fn.last(block), 0);
      this.#add(test, true, block, fn.successors(block)[0], 0, true);
      this.#add(test, false, block, fn.successors(block)[1], 0, true);
    }
  }

  /** Conditions on `value` that hold in `block`, or on the edge from it to `next`. */
  on(value: Value, block: Block, next: Block = NONE): readonly Condition[] {
    const known = this.#byValue.get(value);
    return known ? this.#holding(known, block, next) : NO_CONDITIONS;
  }

  /** What the bool `test` is in `block`, if the branches that lead there have settled it. */
  outcomeOf(test: Value, block: Block): boolean | undefined {
    const known = this.#byTest.get(test);
    return known && this.#holding(known, block, NONE).at(0)?.outcome;
  }

  #holding<Edge extends BranchEdge>(known: readonly Edge[], block: Block, next: Block): Edge[] {
    const { fn, shape, tree } = this;
    const position = shape.position(block);
    let end = 0;
    for (let past = known.length; end < past; ) {
      const middle = (end + past) >> 1;
      if (shape.position(known[middle].from) <= position) end = middle + 1;
      else past = middle;
    }
    return known.slice(Math.max(0, end - 2 * MAX_TRIED), end).filter(({ from, to }) => {
      if (from === block) return to === next;
      return fn.predecessors(to).length === 1 && tree.dominates(to, block);
    });
  }

  #add(test: Value, outcome: boolean, from: Block, to: Block, depth: number, isWhole: boolean): void {
    const { fn } = this;
    const op = fn.op(test);
    if (depth > MAX_DEPTH || fn.type(test) !== BOOL) return;
    appendAt(this.#byTest, test, { from, to, outcome });
    if (op === Op.Not) {
      this.#add(fn.arg(test, 0), !outcome, from, to, depth + 1, isWhole);
    } else if (isComparison(op) && isInteger(fn.type(fn.arg(test, 0)).scalar)) {
      const [value, other] = fn.args(test);
      const holds = outcome ? op : oppositeComparison(op);
      this.#note({ value, op: holds, other, from, to, isWhole });
      this.#note({ value: other, op: mirrorComparison(holds), other: value, from, to, isWhole });
    } else {
      for (const part of this.#partsWith(test, outcome)) this.#add(part, outcome, from, to, depth + 1, false);
    }
  }

  /** Both sides of an `&&` that is true, or of an `||` that is false. */
  #partsWith(test: Value, outcome: boolean): Value[] {
    const { fn } = this;
    const op = fn.op(test);
    if (outcome ? op === Op.And || op === Op.LogicalAnd : op === Op.Or || op === Op.LogicalOr)
      return fn.args(test);
    const merge = op === Op.Phi ? fn.blockOf(test) : NONE;
    const header = merge === NONE ? NONE : this.shape.markedBy(merge);
    if (header === NONE || shortCircuitPhi(fn, header) !== test) return [];
    if (fn.successors(header)[outcome ? 1 : 0] !== merge) return [];
    return [fn.arg(fn.last(header), 0), fn.arg(test, 1 - fn.predecessors(merge).indexOf(header))];
  }

  #note(condition: Condition): void {
    if (this.fn.op(condition.value) !== Op.Const) appendAt(this.#byValue, condition.value, condition);
  }
}

const NO_CONDITIONS: readonly Condition[] = [];
