import { type AnalysisCache, registersOf } from '@lanewise/analysis';
import { type Block, type IrFunction, isHandle, NONE, Op, type PointerType, type Value } from '@lanewise/ir';
import { continuesChain } from '../print/precedence.js';
import { Field, Mark, pointsIntoVector, type Style, ValueFacts } from './facts.js';
import { isStatement, type ShortCircuit } from './short-circuits.js';

/** How an operand is reached from the root of its tree. */
const enum Via {
  Plain = 0,
  /** Only evaluated sometimes: the right side of `&&` or `||`. */
  Conditional = 1,
  /** Under a repeated value. */
  Repeated = 2,
  /** The right side of `+=`, or the index into a loaded value, which must run after that read. */
  AfterRead = 4,
  /** Inside the right side of a short circuit that writes. */
  AfterWrite = 8,
}

/** A bracket costs 4 and a step along a chain 1. Tint allows 128 open brackets, of which 85 may be braces. */
const DEPTH_BUDGET = 156;

/** A value may pass this many instructions whatever that costs in registers. */
const SHORT_MOVE = 4;
/** How far into a tree the cost of moving it is followed. */
const COST_DEPTH = 4;

/**
 * Decides which instructions are statements and which are nested in them.
 *
 * Nesting a value moves it down to the statement at the root of its tree. Roots are taken last to first and
 * operands right to left, so whatever is already nested runs after the operand at hand, as it did before.
 * The operand may move if it passes no conflicting access that is still a statement, and if what it is computed
 * from would then hold no more registers on the way than it does itself.
 */
export class ExpressionPlan extends ValueFacts {
  /** For each root, between `firstLeaf` and `endLeaf`, the instructions that its tree names. */
  readonly leaves: Value[] = [];
  #rootBlock: Block = NONE;
  #rootPosition = 0;
  /** Where the next operand would lie if nesting moved nothing. */
  #inOrder = 0;

  constructor(
    fn: IrFunction,
    analyses: AnalysisCache,
    style: Style,
    /** Whether a value moves only if nothing then has to wait for it, since passes have chosen the order. */
    private readonly keepsOrder: boolean,
  ) {
    super(fn, analyses, style);
    this.#nestAll();
  }

  firstLeaf(root: Value): number {
    return this.data[root * Field.Stride + Field.FirstLeaf];
  }

  endLeaf(root: Value): number {
    return this.data[root * Field.Stride + Field.EndLeaf];
  }

  #nestAll(): void {
    const { fn } = this;
    const initials: Value[] = [];
    for (const { preheader, initial } of this.counters) initials[preheader] = initial;
    for (const block of this.outline.order.toReversed()) {
      this.#rootBlock = block;
      for (let root = fn.last(block); root !== NONE; root = fn.previous(root)) {
        if (!this.has(root, Mark.Inline | Mark.Guarded)) this.#nestInto(root, initials);
      }
    }
  }

  /** `initials` has, by preheader, the first value of each counter. */
  #nestInto(root: Value, initials: readonly Value[]): void {
    const { fn } = this;
    const op = fn.op(root);
    if ((op === Op.Field || op === Op.Index) && this.useCounts[root] === 0 && !this.#isNamedPointer(root)) {
      this.#drop(root);
      return;
    }
    this.#rootPosition = this.position(root);
    this.#inOrder = this.#rootPosition - 1;
    this.data[root * Field.Stride + Field.FirstLeaf] = this.leaves.length;
    if (op === Op.Jump) {
      const initial = initials[this.#rootBlock];
      if (initial !== undefined) this.#visit(initial, DEPTH_BUDGET, Via.Plain);
    } else if (op === Op.Store && this.isCompound(root)) {
      this.#visit(fn.arg(fn.arg(root, 1), 1), DEPTH_BUDGET, Via.AfterRead);
      this.#visit(fn.arg(root, 0), DEPTH_BUDGET, Via.Plain);
    } else if (op === Op.Insert) {
      this.#visit(fn.arg(root, 1), DEPTH_BUDGET, Via.Plain);
      this.#addLeaf(fn.arg(root, 0));
    } else if (op === Op.Phi ? this.shortCircuits.has(root) : !this.endsInShortCircuit(root)) {
      this.#visitOperands(
        root,
        DEPTH_BUDGET,
        this.isSpecial(root) && op !== Op.Phi ? Via.Repeated : Via.Plain,
      );
    }
    this.data[root * Field.Stride + Field.EndLeaf] = this.leaves.length;
  }

  #isNamedPointer(pointer: Value): boolean {
    return this.fn.hasName(pointer) && !pointsIntoVector(this.fn, pointer);
  }

  /** Leaves out an address that nothing uses, which WGSL may have no way to write. */
  #drop(pointer: Value): void {
    this.mark(pointer, Mark.Inline);
    // A value is measured by the uses that it had at first.
    this.measure(pointer);
    for (const operand of this.fn.args(pointer)) this.useCounts[operand]--;
  }

  /** Whether `inst` is the branch of a short circuit. */
  endsInShortCircuit(inst: Value): boolean {
    if (this.fn.op(inst) !== Op.Branch) return false;
    const merge = this.fn.merge(this.fn.blockOf(inst));
    return merge !== NONE && this.shortCircuits.has(this.fn.first(merge));
  }

  #visitOperands(inst: Value, budget: number, via: number): void {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Phi) {
      const { left, right } = this.shortCircuits.get(inst) as ShortCircuit;
      this.#visit(
        right,
        budget - 4,
        via | Via.Conditional | (this.has(inst, Mark.Writes) ? Via.AfterWrite : 0),
      );
      this.#visit(left, budget - 1, via);
      return;
    }
    let later = via;
    if (op === Op.LogicalAnd || op === Op.LogicalOr) later |= Via.Conditional;
    // `memory[f()]` would read the memory after the call.
    else if (op === Op.ExtractAt && this.#isAnchored(fn.arg(inst, 0))) later |= Via.AfterRead;
    const count = fn.argCount(inst);
    if (count === 0) return;
    for (let i = count - 1; i > 0; i--) this.#visit(fn.arg(inst, i), budget - 4, later);
    const first = fn.arg(inst, 0);
    const isChain =
      op === Op.Load || op === Op.Field || op === Op.Extract || continuesChain(op, fn.op(first));
    this.#visit(first, budget - (isChain ? 1 : 4), via);
  }

  #visit(value: Value, budget: number, via: number): void {
    if (this.position(value) === 0) return;
    const isRepeated = this.#isRepeated(value);
    // Each root that writes out a repeated value reaches its operands, and the first choice must hold for all.
    const isDecided = this.has(value, Mark.Inline | Mark.NamedLater);
    if (!isRepeated && !(isDecided ? this.isInline(value) : this.#canNest(value, budget, via))) {
      this.leaves.push(value);
      this.mark(value, Mark.NamedLater);
      return;
    }
    this.#inOrder--;
    this.mark(value, Mark.Inline);
    this.#visitOperands(value, budget, isRepeated ? via | Via.Repeated : via);
  }

  #isRepeated(value: Value): boolean {
    const marks = this.useCounts[value] > 1 ? this.measure(value) : this.marks(value);
    return (marks & Mark.Repeated) !== 0;
  }

  #isAnchored(value: Value): boolean {
    return (this.measure(value) & Mark.Anchored) !== 0;
  }

  #addLeaf(value: Value): void {
    if (this.position(value) === 0) return;
    if (this.#isRepeated(value)) this.#visit(value, DEPTH_BUDGET, Via.Plain);
    else this.leaves.push(value);
  }

  #canNest(value: Value, budget: number, via: number): boolean {
    const { fn, outline } = this;
    const marks = this.marks(value);
    if (marks & Mark.Guarded) return true;
    if (this.useCounts[value] !== 1 || marks & Mark.PhiOperand) return false;
    if (isStatement(fn, value) && !this.shortCircuits.has(value)) return false;
    const type = fn.type(value);
    if (type.kind === 'pointer' || isHandle(type)) return true;
    const needed = fn.op(value) === Op.Phi ? 4 * (this.shortCircuits.get(value)?.depth ?? 0) : 0;
    if (budget < Math.min(needed, DEPTH_BUDGET) || this.keepsName(value)) return false;
    if (this.#raisesPressure(value)) return false;
    if (via & Via.Repeated)
      return this.style === 'compact' && !this.#isAnchored(value) && this.tokens(value) <= 5;

    const home = fn.blockOf(value);
    if (this.runs[home] !== this.runs[this.#rootBlock]) {
      const isFree = !this.#isAnchored(value) && outline.inScope(home, this.#rootBlock);
      return isFree && outline.loopOf(home) === outline.loopOf(this.#rootBlock);
    }
    if (via & Via.Conditional && marks & (Mark.Writes | Mark.Convergent)) return false;
    if (via & Via.AfterRead && marks & Mark.Writes) return false;
    if (via & Via.AfterWrite && this.#isAnchored(value)) return false;
    const position = this.position(value);
    const lastWrite = this.#lastStatement(this.writes);
    if (marks & Mark.Writes) return lastWrite === position && this.#lastStatement(this.reads) < position;
    return lastWrite < position || this.deadline(value) >= this.#rootPosition;
  }

  /** Whether moving `value` down to the root would keep more registers in use on the way than it frees. */
  #raisesPressure(value: Value): boolean {
    const { fn, outline } = this;
    if (this.#inOrder - this.position(value) <= (this.keepsOrder ? 0 : SHORT_MOVE)) return false;
    if (this.#keptAlive(value, COST_DEPTH) <= (this.keepsOrder ? 0 : registersOf(fn.type(value))))
      return false;
    // A statement would break up a condition or the update of a `for`.
    const home = fn.blockOf(value);
    return !outline.isCondition(home) && outline.loopOf(home)?.continuing !== home;
  }

  /** The fewest registers that would have to wait for `inst` to be computed at the root. */
  #keptAlive(inst: Value, depth: number): number {
    const { fn } = this;
    let total = 0;
    for (let i = fn.op(inst) === Op.Phi ? -1 : fn.argCount(inst) - 1; i >= 0; i--) {
      const operand = fn.arg(inst, i);
      if (this.position(operand) === 0 || this.has(operand, Mark.NamedLater | Mark.UsedInOtherLoop)) continue;
      const op = fn.op(operand);
      if (
        op === Op.Variable ||
        (op === Op.Load && (fn.type(fn.arg(operand, 0)) as PointerType).space === 'uniform')
      )
        continue;
      const size = registersOf(fn.type(operand));
      const isPart = op === Op.Extract || op === Op.Swizzle || op === Op.Field;
      const follows = depth > 0 && op !== Op.Phi && (isPart || this.useCounts[operand] === 1);
      total += follows ? Math.min(size, this.#keptAlive(operand, depth - 1)) : size;
    }
    return total;
  }

  /** The position of the last of `accesses` that is still a statement ahead of the root, or 0. It drops those after. */
  #lastStatement(accesses: Value[]): number {
    while (accesses.length > 0) {
      const last = accesses[accesses.length - 1];
      const position = this.position(last);
      if (position < this.#rootPosition && !this.isInline(last)) return position;
      accesses.pop();
    }
    return 0;
  }
}
