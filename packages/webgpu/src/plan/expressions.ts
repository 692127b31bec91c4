import { derivesPointer, type Effects, type Outline } from '@lanewise/analysis';
import { intTable, zeroedInts } from '@lanewise/cfg';
import { type Block, type IrFunction, isHandle, NONE, Op, opInfo, Trait, type Value } from '@lanewise/ir';
import { continuesChain } from '../print/precedence.js';
import { Clobbers } from './clobbers.js';
import { type Counter, findCounters } from './counters.js';
import { findShortCircuits, isStatement, type ShortCircuit } from './short-circuits.js';

/**
 * How freely values are folded into the expressions that use them. 'faithful' keeps every named value as a
 * `let`, 'readable' keeps those that are long, and 'compact' does whatever needs the fewest tokens.
 */
export type Style = 'faithful' | 'readable' | 'compact';

const enum Mark {
  /** Written inside the expression that uses it. */
  Inline = 1,
  /** Has several uses, and is written out at each. */
  Repeated = 2,
  /** A phi reads it, so it lives in a variable. */
  PhiOperand = 4,
  /** Its tree reads memory or a variable, or is convergent, so it cannot leave its run of straight-line code. */
  Anchored = 8,
  Reads = 16,
  Writes = 32,
  Convergent = 64,
  /** On the right side of a short circuit. */
  Guarded = 128,
  UsedInOtherLoop = 256,
  UsedOutOfScope = 512,
  /** A store that is written with `+=` or the like. */
  Compound = 1024,
  /** A loop counter, its update, or a phi that is a short circuit: not a variable's ordinary business. */
  Special = 2048,
  /** The style wants it in a `let` under the author's name. */
  KeepsName = 4096,
  /** It is repeated, or has one use and no name to keep. */
  MayNest = 8192,
}

/** The words of one value's record. */
const enum Field {
  Marks,
  Position,
  /** The position of the first write that its tree must not be moved past. */
  Deadline,
  /** An estimate of its tree's tokens. */
  Tokens,
  FirstLeaf,
  EndLeaf,
  Stride,
}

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

const NEVER = 0x7fffffff;
/** A bracket costs 4 and a step along a chain 1. Tint allows 128 open brackets, of which 85 may be braces. */
const DEPTH_BUDGET = 156;
const LONG_TREE = 14;

/**
 * Decides which instructions are statements and which are nested in them.
 *
 * Nesting a value moves it down to the statement at the root of its tree. Roots are taken last to first and
 * operands right to left, so whatever is already nested runs after the operand at hand, as it did before.
 * The operand may move if it passes no conflicting access that is still a statement.
 */
export class ExpressionPlan {
  readonly useCounts: Int32Array;
  readonly shortCircuits: ReadonlyMap<Value, ShortCircuit>;
  readonly counters: readonly Counter[];
  /** For each root, between `firstLeaf` and `endLeaf`, the instructions that its tree names. */
  readonly leaves: Value[] = [];
  readonly #data: Int32Array;
  /** Straight-line code is one run, across jumps and short circuits. */
  readonly #runs: number[];
  /** The accesses ahead of the current root. Nested ones are dropped as they come to the top. */
  readonly #writes: Value[] = [];
  readonly #reads: Value[] = [];
  #rootBlock: Block = NONE;
  #rootPosition = 0;

  constructor(
    readonly fn: IrFunction,
    readonly outline: Outline,
    readonly effects: Effects,
    readonly style: Style,
  ) {
    this.useCounts = zeroedInts(fn.valueCount + 1);
    this.#data = zeroedInts(fn.valueCount * Field.Stride);
    this.#countUses();
    this.shortCircuits = findShortCircuits(fn, outline, effects, this.useCounts);
    this.counters = findCounters(fn, outline, this.useCounts);
    this.#runs = intTable(fn.blockCount, NONE);
    for (const phi of this.shortCircuits.keys()) this.#mark(phi, Mark.Special);
    for (const { phi, update } of this.counters) {
      this.#mark(phi, Mark.Special);
      this.#mark(update, Mark.Special);
    }
    this.#number();
    this.#findDeadlines();
    for (const block of outline.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) this.#measure(inst);
    }
    this.#nestAll();
  }

  isInline(value: Value): boolean {
    return this.#has(value, Mark.Inline);
  }

  isCompound(store: Value): boolean {
    return this.#has(store, Mark.Compound);
  }

  isPhiOperand(value: Value): boolean {
    return this.#has(value, Mark.PhiOperand);
  }

  /** Whether it is a counter, a counter's update or a short circuit. */
  isSpecial(value: Value): boolean {
    return this.#has(value, Mark.Special);
  }

  firstLeaf(root: Value): number {
    return this.#data[root * Field.Stride + Field.FirstLeaf];
  }

  endLeaf(root: Value): number {
    return this.#data[root * Field.Stride + Field.EndLeaf];
  }

  #marks(value: Value): number {
    return this.#data[value * Field.Stride + Field.Marks];
  }

  #has(value: Value, marks: number): boolean {
    return (this.#data[value * Field.Stride + Field.Marks] & marks) !== 0;
  }

  #mark(value: Value, marks: number): void {
    this.#data[value * Field.Stride + Field.Marks] |= marks;
  }

  #position(value: Value): number {
    return this.#data[value * Field.Stride + Field.Position];
  }

  #deadline(value: Value): number {
    return this.#data[value * Field.Stride + Field.Deadline];
  }

  #tokens(value: Value): number {
    return this.#data[value * Field.Stride + Field.Tokens];
  }

  /** Puts the instructions in order, splits them into runs and notes how each touches memory. */
  #number(): void {
    const { fn, outline } = this;
    let run = 0;
    let count = 0;
    let guardedUntil = 0;
    for (let position = 0; position < outline.order.length; position++) {
      const block = outline.order[position];
      const isGuarded = position < guardedUntil;
      if (position > guardedUntil && !this.#continuesRun(block)) run++;
      this.#runs[block] = run;
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        this.#data[inst * Field.Stride + Field.Position] = ++count;
        this.#data[inst * Field.Stride + Field.Deadline] = NEVER;
        if (isGuarded) this.#mark(inst, Mark.Guarded);
        else this.#classify(inst);
        if (fn.op(inst) === Op.Phi && !this.isSpecial(inst)) this.#markPhiOperands(inst);
      }
      const merge = fn.merge(block);
      if (!isGuarded && merge !== NONE && this.shortCircuits.has(fn.first(merge)))
        guardedUntil = outline.position(merge);
    }
  }

  #continuesRun(block: Block): boolean {
    const predecessors = this.fn.predecessors(block);
    if (predecessors.length !== 1 || this.fn.loop(block) || this.outline.markedBy(block) !== NONE)
      return false;
    return this.fn.op(this.fn.last(predecessors[0])) === Op.Jump;
  }

  #classify(inst: Value): void {
    const { fn } = this;
    const traits =
      fn.op(inst) === Op.Phi ? (this.shortCircuits.get(inst)?.traits ?? 0) : this.effects.traitsOf(fn, inst);
    if (traits & Trait.Convergent) this.#mark(inst, Mark.Convergent);
    if (traits & (Trait.Writes | Trait.Barrier | Trait.Atomic)) {
      this.#mark(inst, Mark.Writes | Mark.Anchored);
      this.#writes.push(inst);
    } else if (traits & (Trait.Reads | Trait.Convergent)) {
      this.#mark(inst, Mark.Reads | Mark.Anchored);
      this.#reads.push(inst);
    }
  }

  #markPhiOperands(phi: Value): void {
    const { fn } = this;
    for (let i = fn.argCount(phi) - 1; i >= 0; i--) {
      if (fn.isInstruction(fn.arg(phi, i))) this.#mark(fn.arg(phi, i), Mark.PhiOperand);
    }
  }

  #countUses(): void {
    const { fn, useCounts } = this;
    for (const block of this.outline.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        for (let i = fn.argCount(inst) - 1; i >= 0; i--) {
          const operand = fn.arg(inst, i);
          const home = fn.blockOf(operand);
          useCounts[operand]++;
          if (home !== block && home !== NONE) this.#noteDistantUse(operand, home, block);
        }
      }
    }
  }

  #noteDistantUse(value: Value, home: Block, block: Block): void {
    const { fn, outline } = this;
    if (outline.loopOf(home) !== outline.loopOf(block)) this.#mark(value, Mark.UsedInOtherLoop);
    if (outline.inScope(home, block)) return;
    this.#mark(value, Mark.UsedOutOfScope);
    for (let link = value; derivesPointer(fn.op(link)); link = fn.arg(link, 0))
      this.#mark(link, Mark.UsedOutOfScope);
  }

  #findDeadlines(): void {
    const writes = this.#writes;
    if (writes.length === 0) return;
    const clobbers = new Clobbers(this.fn, this.effects, writes);
    let next = 0;
    for (const read of this.#reads) {
      while (next < writes.length && this.#position(writes[next]) < this.#position(read)) next++;
      const at = clobbers.first(read, next);
      if (at < writes.length) this.#data[read * Field.Stride + Field.Deadline] = this.#position(writes[at]);
    }
    for (let i = 0; i < writes.length; i++) {
      if (i > 0) this.#data[writes[i - 1] * Field.Stride + Field.Deadline] = this.#position(writes[i]);
      if (this.fn.op(writes[i]) === Op.Store)
        this.#findCompound(writes[i], i > 0 ? this.#position(writes[i - 1]) : 0);
    }
  }

  /** `store p, (load p) op e`, with no write after the load, is `p op= e`. */
  #findCompound(store: Value, lastWrite: number): void {
    const { fn, useCounts } = this;
    const result = fn.arg(store, 1);
    if (useCounts[result] !== 1 || !hasCompoundForm(fn.op(result))) return;
    const load = fn.arg(result, 0);
    const pointer = fn.arg(store, 0);
    if (fn.op(load) !== Op.Load || fn.arg(load, 0) !== pointer || useCounts[load] !== 1) return;
    if (this.#position(load) < lastWrite || this.#runs[fn.blockOf(load)] !== this.#runs[fn.blockOf(store)])
      return;
    this.#mark(store, Mark.Compound);
    this.#mark(result, Mark.Inline);
    this.#mark(load, Mark.Inline);
    useCounts[pointer]--;
  }

  /** Works out what the tree of `inst` would be like if its operands were nested, and whether to repeat it. */
  #measure(inst: Value): void {
    const { fn } = this;
    const position = this.#position(inst);
    const op = fn.op(inst);
    const count = fn.argCount(inst);
    let tokens = ownTokens(op, count);
    let deadline = this.#deadline(inst);
    let isAnchored = op === Op.Phi || op === Op.Insert;
    for (let i = 0; i < count && op !== Op.Phi; i++) {
      const operand = fn.arg(inst, i);
      const marks = this.#marks(operand);
      if (!(marks & Mark.MayNest)) {
        tokens += fn.op(operand) === Op.Const && fn.type(operand).count > 0 ? 4 : 1;
        isAnchored ||= this.#isVariableOrPointer(operand);
        continue;
      }
      tokens += this.#tokens(operand);
      isAnchored ||= (marks & Mark.Anchored) !== 0;
      const limit = this.#deadline(operand);
      if (limit < deadline && limit >= position) deadline = limit;
    }
    this.#data[inst * Field.Stride + Field.Tokens] = Math.min(tokens, 0xffff);
    if (!this.#has(inst, Mark.Reads | Mark.Writes))
      this.#data[inst * Field.Stride + Field.Deadline] = deadline;
    if (isAnchored) this.#mark(inst, Mark.Anchored);
    const uses = this.useCounts[inst];
    if (this.#keepsName(inst)) this.#mark(inst, Mark.KeepsName);
    else if (uses === 1) this.#mark(inst, Mark.MayNest);
    if (uses > 1 && this.#shouldRepeat(inst, tokens)) this.#mark(inst, Mark.Repeated | Mark.MayNest);
  }

  #isVariableOrPointer(value: Value): boolean {
    const { fn } = this;
    if (fn.blockOf(value) === NONE) return false;
    const op = fn.op(value);
    if (op === Op.Phi) return !this.isSpecial(value);
    return (
      op === Op.Insert ||
      this.isPhiOperand(value) ||
      (op !== Op.Variable && fn.type(value).kind === 'pointer')
    );
  }

  #shouldRepeat(inst: Value, tokens: number): boolean {
    const { fn } = this;
    const uses = this.useCounts[inst];
    if (isStatement(fn, inst) || this.isPhiOperand(inst)) return false;
    if (isHandle(fn.type(inst))) return true;
    if (fn.type(inst).kind === 'pointer') {
      const isLetShorter = fn.nameOf(inst) !== '' && uses * tokens > tokens + 5 + uses * 4;
      return !isLetShorter || this.#has(inst, Mark.UsedOutOfScope) || pointsIntoVector(fn, inst);
    }
    if (this.#has(inst, Mark.Reads | Mark.Writes | Mark.UsedOutOfScope | Mark.KeepsName)) return false;
    const op = fn.op(inst);
    const isPart = op === Op.Extract || op === Op.Swizzle;
    if (this.style !== 'compact') return isPart && tokens <= 3 && fn.nameOf(inst) === '';
    if (!(isPart && tokens <= 3) && this.#has(inst, Mark.Anchored | Mark.UsedInOtherLoop)) return false;
    return uses * tokens <= tokens + 4 + uses;
  }

  #keepsName(inst: Value): boolean {
    if (this.style === 'compact' || this.fn.nameOf(inst) === '') return false;
    if (this.#has(inst, Mark.Guarded) || this.fn.type(inst).kind === 'pointer') return false;
    return (
      this.style === 'faithful' ||
      (this.#tokens(inst) > LONG_TREE && !this.outline.isCondition(this.fn.blockOf(inst)))
    );
  }

  #nestAll(): void {
    const { fn } = this;
    const initials: Value[] = [];
    for (const { preheader, initial } of this.counters) initials[preheader] = initial;
    for (const block of this.outline.order.toReversed()) {
      this.#rootBlock = block;
      for (let root = fn.last(block); root !== NONE; root = fn.previous(root)) {
        if (!this.#has(root, Mark.Inline | Mark.Guarded)) this.#nestInto(root, initials);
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
    this.#rootPosition = this.#position(root);
    this.#data[root * Field.Stride + Field.FirstLeaf] = this.leaves.length;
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
    this.#data[root * Field.Stride + Field.EndLeaf] = this.leaves.length;
  }

  #isNamedPointer(pointer: Value): boolean {
    return this.fn.nameOf(pointer) !== '' && !pointsIntoVector(this.fn, pointer);
  }

  /** Leaves out an address that nothing uses, which WGSL may have no way to write. */
  #drop(pointer: Value): void {
    this.#mark(pointer, Mark.Inline);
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
        via | Via.Conditional | (this.#has(inst, Mark.Writes) ? Via.AfterWrite : 0),
      );
      this.#visit(left, budget - 1, via);
      return;
    }
    let later = via;
    if (op === Op.LogicalAnd || op === Op.LogicalOr) later |= Via.Conditional;
    // `memory[f()]` would read the memory after the call.
    else if (op === Op.ExtractAt && this.#has(fn.arg(inst, 0), Mark.Anchored)) later |= Via.AfterRead;
    const count = fn.argCount(inst);
    if (count === 0) return;
    for (let i = count - 1; i > 0; i--) this.#visit(fn.arg(inst, i), budget - 4, later);
    const first = fn.arg(inst, 0);
    const isChain =
      op === Op.Load || op === Op.Field || op === Op.Extract || continuesChain(op, fn.op(first));
    this.#visit(first, budget - (isChain ? 1 : 4), via);
  }

  #visit(value: Value, budget: number, via: number): void {
    if (this.#position(value) === 0) return;
    const isRepeated = this.#has(value, Mark.Repeated);
    if (!isRepeated && !this.#canNest(value, budget, via)) {
      this.leaves.push(value);
      return;
    }
    this.#mark(value, Mark.Inline);
    this.#visitOperands(value, budget, isRepeated ? via | Via.Repeated : via);
  }

  #addLeaf(value: Value): void {
    if (this.#position(value) === 0) return;
    if (this.#has(value, Mark.Repeated)) this.#visit(value, DEPTH_BUDGET, Via.Plain);
    else this.leaves.push(value);
  }

  #canNest(value: Value, budget: number, via: number): boolean {
    const { fn, outline } = this;
    const marks = this.#marks(value);
    if (marks & Mark.Guarded) return true;
    if (this.useCounts[value] !== 1 || marks & Mark.PhiOperand) return false;
    if (isStatement(fn, value) && !this.shortCircuits.has(value)) return false;
    const type = fn.type(value);
    if (type.kind === 'pointer' || isHandle(type)) return true;
    if (budget < 0 || marks & Mark.KeepsName) return false;
    if (via & Via.Repeated)
      return this.style === 'compact' && !(marks & Mark.Anchored) && this.#tokens(value) <= 5;

    const home = fn.blockOf(value);
    if (this.#runs[home] !== this.#runs[this.#rootBlock]) {
      const isFree = !(marks & Mark.Anchored) && outline.inScope(home, this.#rootBlock);
      return isFree && outline.loopOf(home) === outline.loopOf(this.#rootBlock);
    }
    if (via & Via.Conditional && marks & (Mark.Writes | Mark.Convergent)) return false;
    if (via & Via.AfterRead && marks & Mark.Writes) return false;
    if (via & Via.AfterWrite && marks & Mark.Anchored) return false;
    const position = this.#position(value);
    const lastWrite = this.#lastStatement(this.#writes);
    if (marks & Mark.Writes) return lastWrite === position && this.#lastStatement(this.#reads) < position;
    return lastWrite < position || this.#deadline(value) >= this.#rootPosition;
  }

  /** The position of the last of `accesses` that is still a statement ahead of the root, or 0. */
  #lastStatement(accesses: Value[]): number {
    while (accesses.length > 0) {
      const last = accesses[accesses.length - 1];
      if (this.#position(last) < this.#rootPosition && !this.isInline(last)) return this.#position(last);
      accesses.pop();
    }
    return 0;
  }
}

export const hasCompoundForm = (op: Op): boolean => op >= Op.Add && op <= Op.ShiftRight;

/** WGSL has no pointer to a vector's component. */
function pointsIntoVector(fn: IrFunction, pointer: Value): boolean {
  const base = fn.type(fn.arg(pointer, 0));
  return base.kind === 'pointer' && base.element.kind === 'vector';
}

/** The tokens that an operation adds to those of its operands. */
function ownTokens(op: Op, operandCount: number): number {
  switch (op) {
    case Op.Load:
    case Op.Copy:
      return 0;
    case Op.Field:
    case Op.Index:
    case Op.Extract:
    case Op.ExtractAt:
    case Op.Swizzle:
      return 2;
    default:
      // An operator often needs brackets too.
      return opInfo(op).symbol === '' ? 2 + operandCount : 2;
  }
}
