import { cycleForest, type DominatorTree, dominatorTree } from '@lanewise/cfg';
import {
  type Block,
  Builder,
  IrError,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  type Value,
} from '@lanewise/ir';

/** A new variable at the start of the function, to hold `value`. */
export function declareFor(fn: IrFunction, value: Value): Value {
  const variable = new Builder(fn).before(fn.first(fn.entry)).variable(fn.nameOf(value), fn.type(value));
  fn.setSpan(variable, fn.spanStart(value), fn.spanEnd(value));
  return variable;
}

/**
 * Mends the uses that their definitions no longer dominate. A test of a label adds paths to the graph that no
 * invocation takes, so each definition still runs first, and a variable can carry its value.
 * In `blocks`, each definition comes before its uses, but for phis.
 */
export function repairDominance(fn: IrFunction, blocks: readonly Block[]): void {
  const repairer = new Repairer(fn);
  for (const block of blocks)
    for (const inst of fn.insts(block)) if (fn.op(inst) !== Op.Phi) repairer.repair(inst);
  for (const inst of fn.insts()) if (fn.op(inst) === Op.Phi) repairer.repair(inst);
}

class Repairer {
  readonly #fn: IrFunction;
  readonly #builder: Builder;
  readonly #dominators: DominatorTree;
  readonly #carriers = new Map<Value, Value>();

  constructor(fn: IrFunction) {
    this.#fn = fn;
    this.#builder = new Builder(fn);
    this.#dominators = dominatorTree(fn);
  }

  repair(first: Value): void {
    const fn = this.#fn;
    const pending = [first];
    for (let inst = pending.pop(); inst !== undefined; inst = pending.pop()) {
      for (let index = 0; index < fn.argCount(inst); index++) {
        const value = fn.arg(inst, index);
        const user = fn.op(inst) === Op.Phi ? fn.last(fn.predecessors(fn.blockOf(inst))[index]) : inst;
        if (fn.blockOf(value) === NONE || this.#dominators.dominates(fn.blockOf(value), fn.blockOf(user)))
          continue;
        const type = fn.type(value);
        if (fn.op(value) === Op.Variable) {
          this.#hoistVariable(value);
        } else if (fn.op(value) === Op.StackCreate) {
          this.#hoistStack(value, this.#dominators.commonDominator(fn.blockOf(value), fn.blockOf(user)));
        } else if (!type.constructible) {
          // A pointer cannot be stored, so it is derived again.
          const copy = this.#builder
            .before(user)
            .emit(fn.op(value), type, fn.args(value), fn.immediate(value));
          fn.setFlags(copy, fn.flags(value));
          fn.setArg(inst, index, copy);
          pending.push(copy);
        } else if (type.kind === 'struct' && type.predeclared && fn.op(inst) === Op.Extract) {
          // WGSL cannot name this type, so the member travels instead.
          fn.place(inst, fn.blockOf(value), this.#after(value));
        } else {
          const carrier = this.#carrierOf(value);
          fn.setArg(inst, index, this.#builder.before(user).load(carrier));
        }
      }
    }
  }

  #after(value: Value): Value {
    const fn = this.#fn;
    return fn.op(value) === Op.Phi ? fn.afterPhis(fn.blockOf(value)) : fn.next(value);
  }

  #carrierOf(value: Value): Value {
    let variable = this.#carriers.get(value);
    if (variable === undefined) {
      variable = declareFor(this.#fn, value);
      this.#builder.before(this.#after(value)).store(variable, value);
      this.#carriers.set(value, variable);
    }
    return variable;
  }

  #hoistVariable(variable: Value): void {
    const fn = this.#fn;
    const builder = this.#builder.before(variable);
    const initial =
      fn.argCount(variable) > 0
        ? fn.arg(variable, 0)
        : builder.zero((fn.type(variable) as PointerType).element);
    builder.store(variable, initial);
    fn.setArgs(variable, []);
    fn.place(variable, fn.entry, fn.first(fn.entry));
  }

  /** Nothing empties a stack but making it anew, so it can move up only within one iteration of its loop. */
  #hoistStack(stack: Value, block: Block): void {
    const fn = this.#fn;
    const cycles = cycleForest(fn);
    const home = cycles.cycleOf(fn.blockOf(stack));
    if (home >= 0 && !cycles.contains(home, block)) {
      throw new IrError(
        'a stack that is made in a loop and used after it must be lowered first',
        fn,
        fn.blockOf(stack),
        stack,
      );
    }
    fn.place(stack, block, fn.last(block));
  }
}
