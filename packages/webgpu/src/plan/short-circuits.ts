import { type Effects, type Outline, shortCircuitPhi } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { isEarly } from '../prepare/guards.js';
import { continuesChain } from '../print/precedence.js';

/** A branch and a phi that are written as `left && right` or `left || right`. */
export interface ShortCircuit {
  readonly op: Op.LogicalAnd | Op.LogicalOr;
  readonly header: Block;
  readonly left: Value;
  readonly right: Value;
  /** The `Trait` bits of everything on the right. */
  readonly traits: number;
  /** How many brackets the right side may hold open. */
  readonly depth: number;
}

/** The right side cannot be broken up by a `let`, so it must leave room for the expression around it. */
const MAX_RIGHT_DEPTH = 40;

/** Finds the selections whose one arm is a single expression, by their phis. It corrects `useCounts`. */
export function findShortCircuits(
  fn: IrFunction,
  outline: Outline,
  effects: Effects,
  useCounts: Int32Array,
): Map<Value, ShortCircuit> {
  const found = new Map<Value, ShortCircuit>();
  for (let position = outline.order.length - 1; position >= 0; position--) {
    const header = outline.order[position];
    const phi = shortCircuitPhi(fn, header);
    if (phi === NONE) continue;
    const merge = fn.blockOf(phi);
    const skipped = fn.predecessors(merge).indexOf(header);
    const left = fn.arg(fn.last(header), 0);
    const right = fn.arg(phi, 1 - skipped);
    const isOr = fn.successors(header)[0] === merge;
    // WGSL would evaluate the whole early: `false && x` is a const-expression whatever `x` is.
    if (fn.constantOf(left)?.value === Number(isOr) || (isEarly(fn, left) && isEarly(fn, right))) continue;
    const arm = new ArmCheck(fn, outline, effects, useCounts, found, header);
    const traits = arm.traitsIfExpression(right);
    if (traits === NONE) continue;
    useCounts[fn.arg(phi, skipped)]--;
    found.set(phi, {
      op: isOr ? Op.LogicalOr : Op.LogicalAnd,
      header,
      left,
      right,
      traits,
      depth: arm.depth,
    });
  }
  return found;
}

/** Checks that writing an arm's result as one tree runs exactly its instructions, in an order as good as theirs. */
class ArmCheck {
  depth = 0;
  readonly #start: number;
  readonly #end: number;
  readonly #evaluated: Value[] = [];

  constructor(
    readonly fn: IrFunction,
    readonly outline: Outline,
    readonly effects: Effects,
    readonly useCounts: Int32Array,
    readonly found: ReadonlyMap<Value, ShortCircuit>,
    header: Block,
  ) {
    this.#start = outline.position(header) + 1;
    this.#end = outline.position(fn.merge(header));
  }

  traitsIfExpression(result: Value): number {
    const { fn, effects } = this;
    const written = this.#instructions();
    if (!written || !this.#evaluate(result, 0, false) || this.#evaluated.length !== written.length)
      return NONE;
    const touchesMemory = (inst: Value): boolean =>
      (effects.traitsOf(fn, inst) & (Trait.Reads | Trait.Writes)) !== 0;
    const traits = written.reduce<number>((all, inst) => all | effects.traitsOf(fn, inst), 0);
    if (!(traits & Trait.Writes)) return traits;
    const order = this.#evaluated.filter(touchesMemory);
    return written.filter(touchesMemory).every((inst, i) => inst === order[i]) ? traits : NONE;
  }

  #instructions(): Value[] | undefined {
    const { fn, outline } = this;
    const insts: Value[] = [];
    for (let position = this.#start; position < this.#end; position++) {
      const block = outline.order[position];
      const terminator = fn.last(block);
      if (fn.loop(block)) return undefined;
      if (fn.op(terminator) !== Op.Jump && !this.found.has(shortCircuitPhi(fn, block))) return undefined;
      for (let inst = fn.first(block); inst !== terminator; inst = fn.next(inst)) insts.push(inst);
    }
    return insts;
  }

  /**
   * `mayBeSkipped` holds on the right of a `logicalAnd` or `logicalOr`, whose operands must both have run. The index
   * into a loaded value must have no effect either, since `memory[f()]` reads the memory after the call.
   */
  #evaluate(value: Value, depth: number, mayBeSkipped: boolean): boolean {
    const { fn } = this;
    const block = fn.blockOf(value);
    if (block === NONE || this.outline.position(block) < this.#start) return true;
    if (depth > MAX_RIGHT_DEPTH || this.useCounts[value] !== 1) return false;
    this.depth = Math.max(this.depth, depth);
    const nested = this.found.get(value);
    if (!nested && isStatement(fn, value)) return false;
    if (mayBeSkipped && this.effects.traitsOf(fn, value) & (Trait.Writes | Trait.Convergent)) return false;
    const op = fn.op(value);
    const isFragile =
      op === Op.LogicalAnd ||
      op === Op.LogicalOr ||
      (op === Op.ExtractAt && fn.isInstruction(fn.arg(value, 0)));
    const step = (operand: Value, i: number): number =>
      i === 0 && continuesChain(op, fn.op(operand)) ? 0.25 : 1;
    const operands = nested ? [nested.left, nested.right] : fn.args(value);
    if (
      !operands.every((operand, i) =>
        this.#evaluate(operand, depth + step(operand, i), mayBeSkipped || (isFragile && i > 0)),
      )
    )
      return false;
    this.#evaluated.push(value);
    return true;
  }
}

/** Whether an instruction with a result can only be written as a declaration or an assignment. */
export function isStatement(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  return (
    op === Op.Phi ||
    op === Op.Variable ||
    op === Op.Insert ||
    (op === Op.Copy && isEarly(fn, fn.arg(inst, 0)))
  );
}
