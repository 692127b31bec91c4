import {
  type AnalysisCache,
  effects,
  type Outline,
  outline,
  uniformityRequired,
  wgslUniformity,
} from '@lanewise/analysis';
import {
  type Block,
  Builder,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  type Type,
  type Value,
} from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { type SsaHost, SsaRewriter } from '@lanewise/ssa';

export const promote = definePass({
  name: 'promote',
  summary: 'Turn local variables that are only loaded and stored at fixed places into SSA values.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses }) {
    const variables = fn.valuesOf(Op.Variable);
    return variables.length > 0 && new Promotion(fn, variables, analyses).run();
  },
});

/** Above this, a driver would copy the whole value for each part that is written. */
const MAX_BYTES_WITH_PARTS = 1024;
/** A join may always have this many edges, or this many operands of phis for each instruction ahead of it. */
const NARROW_JOIN = 64;
const OPERANDS_PER_INSTRUCTION = 8;

class Promotion implements SsaHost {
  /** For each pointer into a variable, one more than that variable's number. */
  readonly #slots: Int32Array;
  readonly #isPinned: boolean[];
  readonly #types: Type[];
  readonly #names: string[];
  /** The variables and the instructions that touch them, in source order. */
  readonly #accesses: Value[] = [];
  readonly #outline: Outline;
  readonly #builder: Builder;
  readonly #lastPhis = new Map<Block, Value>();

  constructor(
    readonly fn: IrFunction,
    readonly variables: readonly Value[],
    readonly analyses: AnalysisCache,
  ) {
    this.#slots = new Int32Array(fn.valueCount);
    this.#outline = analyses.get(outline, fn);
    this.#builder = new Builder(fn);
    this.#isPinned = variables.map(() => false);
    this.#types = variables.map((variable) => (fn.type(variable) as PointerType).element);
    this.#names = variables.map((variable) => fn.nameOf(variable));
    for (let slot = 0; slot < variables.length; slot++) this.#slots[variables[slot]] = slot + 1;
  }

  run(): boolean {
    const { fn } = this;
    for (const block of this.#outline.order) this.#scan(block);
    this.#pinForUniformity();
    this.#pinAtWideJoins();
    if (!this.#isPinned.includes(false)) return false;

    const rewriter = new SsaRewriter(fn, this);
    const spent: Value[] = [];
    for (const inst of this.#accesses) {
      const op = fn.op(inst);
      const slot = this.#slots[op === Op.Variable ? inst : fn.arg(inst, 0)] - 1;
      if (this.#isPinned[slot]) continue;
      if (op === Op.Load) this.#load(rewriter, slot, inst);
      else spent.push(inst);
      if (op === Op.Store) this.#store(rewriter, slot, inst);
      else if (op === Op.Variable)
        this.#define(rewriter, slot, inst, fn.argCount(inst) > 0 ? fn.arg(inst, 0) : this.initialValue(slot));
    }
    rewriter.finish();
    for (const inst of spent) fn.remove(inst);
    return true;
  }

  #scan(block: Block): void {
    const { fn } = this;
    const slots = this.#slots;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const op = fn.op(inst);
      if (op === Op.Variable) {
        this.#accesses.push(inst);
      } else if (op === Op.Load || op === Op.Store || op === Op.Field) {
        const slot = slots[fn.arg(inst, 0)];
        if (slot === 0) continue;
        this.#accesses.push(inst);
        if (op !== Op.Field) continue;
        slots[inst] = slot;
        if (this.#types[slot - 1].size > MAX_BYTES_WITH_PARTS) this.#isPinned[slot - 1] = true;
      } else if (op === Op.Call || op === Op.Index || op === Op.Copy) {
        for (let i = fn.argCount(inst) - 1; i >= 0; i--) {
          if (slots[fn.arg(inst, i)] !== 0) this.#isPinned[slots[fn.arg(inst, i)] - 1] = true;
        }
      }
    }
  }

  /**
   * A phi is written as an assignment on each edge. After `x = 1; if varying { break; }` in a switch, that
   * would move the assignment under the varying branch and make `x` vary by WGSL's rules, so `x` stays in
   * memory. A loop that repeats needs no such care: a varying exit already taints all its assignments.
   */
  #pinForUniformity(): void {
    const { fn } = this;
    const shape = this.#outline;
    let innermost: number[] | undefined;
    for (const header of shape.order) {
      const loop = fn.loop(header);
      const merge =
        loop?.continuing === NONE
          ? loop.merge
          : fn.op(fn.last(header)) === Op.Switch
            ? fn.merge(header)
            : NONE;
      if (merge === NONE || fn.predecessors(merge).length < 2 || !this.#hasVaryingBranch(header, merge))
        continue;
      // Outer constructs come first, so each block ends up with the start of the innermost.
      innermost ??= new Array<number>(shape.order.length).fill(NONE);
      innermost.fill(shape.position(header), shape.position(header), shape.position(merge));
    }
    if (!innermost) return;
    for (const store of this.#accesses) {
      if (fn.op(store) !== Op.Store) continue;
      const slot = this.#slots[fn.arg(store, 0)] - 1;
      if (shape.position(fn.blockOf(this.variables[slot])) <= innermost[shape.position(fn.blockOf(store))])
        this.#isPinned[slot] = true;
    }
  }

  /** Where each of many edges changes other variables, phis would have the product of the two counts as operands. */
  #pinAtWideJoins(): void {
    const { fn } = this;
    const shape = this.#outline;
    for (const join of shape.order) {
      const edges = fn.predecessors(join).length;
      if (edges <= NARROW_JOIN || shape.markedBy(join) === NONE) continue;
      const start = shape.position(shape.markedBy(join));
      const inside = shape.order.slice(start + 1, shape.position(join)).flatMap((block) => fn.insts(block));
      const changed = new Set<number>();
      for (const inst of inside) {
        const slot = fn.op(inst) === Op.Store ? this.#slots[fn.arg(inst, 0)] - 1 : NONE;
        if (slot !== NONE && shape.position(fn.blockOf(this.variables[slot])) <= start) changed.add(slot);
      }
      if (changed.size * edges > OPERANDS_PER_INSTRUCTION * inside.length)
        for (const slot of changed) this.#isPinned[slot] = true;
    }
  }

  #hasVaryingBranch(header: Block, merge: Block): boolean {
    const { fn, analyses } = this;
    const shape = this.#outline;
    const isNestedExit = (block: Block): boolean =>
      block !== header && (shape.headerOf(block) !== header || fn.successors(block).length > 1);
    if (!fn.predecessors(merge).some(isNestedExit) || !analyses.getModule(uniformityRequired)) return false;
    // The calls that a library will get are not known.
    if (analyses.module.isLibrary) return true;
    const rules = analyses.getModule(wgslUniformity);
    return fn.predecessors(merge).some((block) => {
      const terminator = fn.last(block);
      return (
        rules.controlMayVary(fn, block) ||
        (fn.op(terminator) === Op.Branch && rules.valueMayVary(fn, fn.arg(terminator, 0)))
      );
    });
  }

  /** The variable's value just ahead of `inst`. */
  #read(rewriter: SsaRewriter, slot: number, inst: Value): Value {
    const placeholder = this.fn.create(Op.Load, this.#types[slot], 0);
    rewriter.load(slot, this.fn.blockOf(inst), placeholder);
    return placeholder;
  }

  /** The part of `whole` that `pointer` points to. */
  #part(whole: Value, pointer: Value): Value {
    const { fn } = this;
    return fn.op(pointer) === Op.Field
      ? this.#builder.extract(this.#part(whole, fn.arg(pointer, 0)), fn.immediate(pointer))
      : whole;
  }

  #load(rewriter: SsaRewriter, slot: number, load: Value): void {
    const { fn } = this;
    const pointer = fn.arg(load, 0);
    if (fn.op(pointer) !== Op.Field) {
      rewriter.load(slot, fn.blockOf(load), load);
      return;
    }
    this.#builder.before(load);
    fn.rewrite(
      load,
      Op.Extract,
      [this.#part(this.#read(rewriter, slot, load), fn.arg(pointer, 0))],
      fn.immediate(pointer),
    );
  }

  #store(rewriter: SsaRewriter, slot: number, store: Value): void {
    const { fn } = this;
    let pointer = fn.arg(store, 0);
    let value = fn.arg(store, 1);
    const whole = fn.op(pointer) === Op.Field ? this.#read(rewriter, slot, store) : NONE;
    for (; fn.op(pointer) === Op.Field; pointer = fn.arg(pointer, 0)) {
      value = this.#builder
        .before(store)
        .insert(this.#part(whole, fn.arg(pointer, 0)), fn.immediate(pointer), value);
    }
    this.#define(rewriter, slot, store, value);
  }

  #define(rewriter: SsaRewriter, slot: number, inst: Value, value: Value): void {
    this.fn.inheritName(value, this.variables[slot]);
    rewriter.store(slot, this.fn.blockOf(inst), value);
  }

  createPhi(block: Block, slot: number): Value {
    const { fn } = this;
    const phi = this.#builder.phi(block, this.#types[slot]);
    // In the order of their variables, so that the output declares those as the author did.
    const last = this.#lastPhis.get(block);
    if (last !== undefined) fn.place(phi, block, fn.next(last));
    this.#lastPhis.set(block, phi);
    fn.setName(phi, this.#names[slot]);
    fn.setSpan(phi, fn.spanStart(this.variables[slot]), fn.spanEnd(this.variables[slot]));
    return phi;
  }

  setPhiOperands(phi: Value, operands: number[]): void {
    this.fn.setArgs(phi, operands);
  }

  replaceValue(value: Value, replacement: Value): void {
    this.fn.replace(value, replacement);
  }

  initialValue(slot: number): Value {
    return this.#builder.zero(this.#types[slot]);
  }
}
