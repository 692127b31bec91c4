import {
  type AnalysisCache,
  derivesPointer,
  type Effects,
  effects,
  isWritableView,
  type Outline,
  outline,
  uniformityRequired,
} from '@lanewise/analysis';
import {
  type Block,
  hasTrait,
  type IrFunction,
  isHandle,
  NONE,
  Op,
  opInfo,
  Trait,
  type Value,
} from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { Clobbers } from './clobbers.js';
import { type Counter, findCounters } from './counters.js';
import { findShortCircuits, isStatement, type ShortCircuit } from './short-circuits.js';

/**
 * How freely values are folded into the expressions that use them. 'faithful' keeps every named value as a
 * `let`, 'readable' keeps those that are long, and 'compact' does whatever needs the fewest tokens.
 */
export type Style = 'faithful' | 'readable' | 'compact';

export const enum Mark {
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
  /** Its tree has been measured, which settles `Repeated`, `Anchored` and `MayNest`. */
  Measured = 4096,
  /** It is repeated, or has one use and no name to keep. */
  MayNest = 8192,
  /** The root at hand or a later one names it. */
  NamedLater = 16384,
}

/** The words of one value's record. */
export const enum Field {
  Marks,
  Position,
  /** The position of the first write that its tree must not be moved past. Until an access is measured, the index of the next write. */
  Deadline,
  /** An estimate of its tree's tokens. */
  Tokens,
  FirstLeaf,
  EndLeaf,
  Stride,
}

const NEVER = 0x7fffffff;
const LONG_TREE = 14;
const ORDERED = Trait.Reads | Trait.Writes | Trait.Barrier | Trait.Atomic | Trait.Convergent;

/**
 * What is known of a function's values before any is nested: their uses, their order and their effects.
 * Most are nested with no need to know the size or the reach of their trees, so those are measured on demand.
 */
export class ValueFacts {
  readonly outline: Outline;
  readonly effects: Effects;
  readonly useCounts: Int32Array;
  readonly shortCircuits: ReadonlyMap<Value, ShortCircuit>;
  readonly counters: readonly Counter[];
  /** The operands that are no instructions, once each. */
  readonly outsiders: Value[] = [];
  readonly calls: Value[] = [];
  /** The inserts and the ordinary phis, in order. Each is written as assignments to a variable. */
  readonly assigned: Value[] = [];
  protected readonly data: Int32Array;
  /** Straight-line code is one run, across jumps and short circuits. */
  protected readonly runs: number[];
  /** The accesses to memory, in order. */
  protected readonly writes: Value[] = [];
  protected readonly reads: Value[] = [];
  readonly #clobbers: Clobbers;
  readonly #unmeasured: Value[] = [];

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly style: Style,
  ) {
    this.outline = analyses.get(outline, fn);
    this.effects = analyses.getModule(effects);
    this.useCounts = new Int32Array(fn.valueCount);
    this.data = new Int32Array(fn.valueCount * Field.Stride);
    this.#countUses();
    this.shortCircuits = findShortCircuits(fn, this.outline, this.effects, this.useCounts);
    this.counters = findCounters(fn, this.outline, this.useCounts);
    this.runs = intTable(fn.blockCount, NONE);
    for (const phi of this.shortCircuits.keys()) this.mark(phi, Mark.Special);
    for (const { phi, update } of this.counters) {
      this.mark(phi, Mark.Special);
      this.mark(update, Mark.Special);
    }
    this.#number();
    this.#clobbers = new Clobbers(fn, this.effects, this.writes.slice());
  }

  isInline(value: Value): boolean {
    return this.has(value, Mark.Inline);
  }

  isCompound(store: Value): boolean {
    return this.has(store, Mark.Compound);
  }

  isPhiOperand(value: Value): boolean {
    return this.has(value, Mark.PhiOperand);
  }

  /** Whether it is a counter, a counter's update or a short circuit. */
  isSpecial(value: Value): boolean {
    return this.has(value, Mark.Special);
  }

  protected marks(value: Value): number {
    return this.data[value * Field.Stride + Field.Marks];
  }

  protected has(value: Value, marks: number): boolean {
    return (this.data[value * Field.Stride + Field.Marks] & marks) !== 0;
  }

  protected mark(value: Value, marks: number): void {
    this.data[value * Field.Stride + Field.Marks] |= marks;
  }

  protected position(value: Value): number {
    return this.data[value * Field.Stride + Field.Position];
  }

  protected deadline(value: Value): number {
    this.measure(value);
    return this.data[value * Field.Stride + Field.Deadline];
  }

  protected tokens(value: Value): number {
    this.measure(value);
    return this.data[value * Field.Stride + Field.Tokens];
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
      this.runs[block] = run;
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        this.data[inst * Field.Stride + Field.Position] = ++count;
        if (isGuarded) this.mark(inst, Mark.Guarded);
        else this.#classify(inst);
        const op = fn.op(inst);
        if (op === Op.Call) this.calls.push(inst);
        else if (op === Op.Insert) this.assigned.push(inst);
        else if (op === Op.Phi && !this.isSpecial(inst)) this.#addPhi(inst);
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
    if (!(traits & ORDERED)) return;
    if (traits & Trait.Convergent) this.mark(inst, Mark.Convergent);
    if (traits & (Trait.Writes | Trait.Barrier | Trait.Atomic)) {
      this.mark(inst, Mark.Writes | Mark.Anchored);
      if (fn.op(inst) === Op.Store) this.#findCompound(inst);
      this.writes.push(inst);
    } else {
      this.mark(inst, Mark.Reads | Mark.Anchored);
      this.reads.push(inst);
    }
    this.data[inst * Field.Stride + Field.Deadline] = this.writes.length;
  }

  #addPhi(phi: Value): void {
    const { fn } = this;
    this.assigned.push(phi);
    for (let i = fn.argCount(phi) - 1; i >= 0; i--) {
      if (fn.isInstruction(fn.arg(phi, i))) this.mark(fn.arg(phi, i), Mark.PhiOperand);
    }
  }

  #countUses(): void {
    const { fn, useCounts } = this;
    for (const block of this.outline.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        for (let i = fn.argCount(inst) - 1; i >= 0; i--) {
          const operand = fn.arg(inst, i);
          const home = fn.blockOf(operand);
          const isFirst = useCounts[operand]++ === 0;
          if (home === block) continue;
          if (home !== NONE) this.#noteDistantUse(operand, home, block);
          else if (isFirst) this.outsiders.push(operand);
        }
      }
    }
  }

  #noteDistantUse(value: Value, home: Block, block: Block): void {
    const { fn, outline } = this;
    if (outline.loopOf(home) !== outline.loopOf(block)) this.mark(value, Mark.UsedInOtherLoop);
    if (outline.inScope(home, block)) return;
    this.mark(value, Mark.UsedOutOfScope);
    for (let link = value; derivesPointer(fn.op(link)); link = fn.arg(link, 0))
      this.mark(link, Mark.UsedOutOfScope);
  }

  /** `store p, (load p) op e`, with no write after the load, is `p op= e`. */
  #findCompound(store: Value): void {
    const { fn, useCounts } = this;
    const result = fn.arg(store, 1);
    if (useCounts[result] !== 1 || !hasCompoundForm(fn.op(result))) return;
    const load = fn.arg(result, 0);
    const pointer = fn.arg(store, 0);
    if (fn.op(load) !== Op.Load || fn.arg(load, 0) !== pointer || useCounts[load] !== 1) return;
    const hasWriteBetween = this.position(this.writes.at(-1) ?? load) > this.position(load);
    if (hasWriteBetween || this.runs[fn.blockOf(load)] !== this.runs[fn.blockOf(store)]) return;
    this.mark(store, Mark.Compound);
    this.mark(result, Mark.Inline);
    this.mark(load, Mark.Inline);
    useCounts[pointer]--;
  }

  /** Settles the marks of `value`, and returns them. */
  protected measure(value: Value): number {
    if (this.#needsMeasuring(value)) this.#measureFromLeaves(value);
    return this.marks(value);
  }

  #needsMeasuring(value: Value): boolean {
    return !this.has(value, Mark.Measured) && this.position(value) > 0;
  }

  #measureFromLeaves(root: Value): void {
    const { fn } = this;
    const stack = this.#unmeasured;
    for (let inst: Value | undefined = root; inst !== undefined; inst = stack.pop()) {
      if (!this.#needsMeasuring(inst)) continue;
      const height = stack.push(inst);
      for (let i = fn.op(inst) === Op.Phi ? -1 : fn.argCount(inst) - 1; i >= 0; i--) {
        if (this.#needsMeasuring(fn.arg(inst, i))) stack.push(fn.arg(inst, i));
      }
      if (stack.length === height) this.#measureTree(stack.pop() as Value);
    }
  }

  /** Works out what the tree of `inst` would be like if its operands were nested, and whether to repeat it. */
  #measureTree(inst: Value): void {
    const { fn } = this;
    const position = this.position(inst);
    const op = fn.op(inst);
    const count = fn.argCount(inst);
    let tokens = ownTokens(op, count);
    let deadline = NEVER;
    let isAnchored = op === Op.Phi || op === Op.Insert;
    for (let i = 0; i < count && op !== Op.Phi; i++) {
      const operand = fn.arg(inst, i);
      const marks = this.marks(operand);
      if (!(marks & Mark.MayNest)) {
        tokens += fn.op(operand) === Op.Const && fn.type(operand).count > 0 ? 4 : 1;
        isAnchored ||= this.#isVariableOrPointer(operand);
        continue;
      }
      tokens += this.tokens(operand);
      isAnchored ||= (marks & Mark.Anchored) !== 0;
      const limit = this.deadline(operand);
      if (limit < deadline && limit >= position) deadline = limit;
    }
    this.data[inst * Field.Stride + Field.Tokens] = Math.min(tokens, 0xffff);
    this.data[inst * Field.Stride + Field.Deadline] = this.has(inst, Mark.Reads | Mark.Writes)
      ? this.#ownDeadline(inst)
      : deadline;
    this.mark(inst, isAnchored ? Mark.Measured | Mark.Anchored : Mark.Measured);
    const uses = this.useCounts[inst];
    if (uses === 1 && !this.keepsName(inst)) this.mark(inst, Mark.MayNest);
    if (uses > 1 && this.#shouldRepeat(inst, tokens)) this.mark(inst, Mark.Repeated | Mark.MayNest);
  }

  #ownDeadline(access: Value): number {
    const { writes } = this.#clobbers;
    const next = this.data[access * Field.Stride + Field.Deadline];
    const at = this.has(access, Mark.Writes) ? next : this.#clobbers.first(access, next);
    return at < writes.length ? this.position(writes[at]) : NEVER;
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
      if (isWritableView(fn, inst) && this.analyses.getModule(uniformityRequired)) return true;
      const isLetShorter = fn.hasName(inst) && uses * tokens > tokens + 5 + uses * 4;
      return !isLetShorter || this.has(inst, Mark.UsedOutOfScope) || pointsIntoVector(fn, inst);
    }
    if (this.has(inst, Mark.Reads | Mark.Writes | Mark.UsedOutOfScope) || this.keepsName(inst)) return false;
    const op = fn.op(inst);
    const isPart = op === Op.Extract || op === Op.Swizzle;
    if (this.style !== 'compact') return isPart && tokens <= 3 && !fn.hasName(inst);
    if (!(isPart && tokens <= 3) && this.has(inst, Mark.Anchored | Mark.UsedInOtherLoop)) return false;
    return uses * tokens <= tokens + 4 + uses;
  }

  protected keepsName(inst: Value): boolean {
    if (this.style === 'compact' || !this.fn.hasName(inst)) return false;
    if (this.has(inst, Mark.Guarded) || this.fn.type(inst).kind === 'pointer') return false;
    return (
      this.style === 'faithful' ||
      (this.tokens(inst) > LONG_TREE && !this.outline.isCondition(this.fn.blockOf(inst)))
    );
  }
}

export const hasCompoundForm = (op: Op): boolean => hasTrait(op, Trait.Compound);

/** WGSL has no pointer to a vector's component. */
export function pointsIntoVector(fn: IrFunction, pointer: Value): boolean {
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
