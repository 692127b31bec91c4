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
import { SsaRewriter } from '@lanewise/ssa';

/**
 * Keeps values right while edges are rerouted. Phis become variables first, and those whose paths stayed
 * apart from other jumps become phis again. A value that crosses a test of a label stays in a variable: as
 * phis it would need one at every merge on the way, which is not linear.
 */
export class Values {
  readonly #fn: IrFunction;
  readonly #builder: Builder;
  /** The variables that are to become phis again, numbered, and the load that stands for each one's phi. */
  readonly #temporary = new Map<Value, number>();
  readonly #formerPhis: Value[] = [];
  /** For a value that no longer dominates all its uses, the variable that carries it. */
  readonly #carriers = new Map<Value, Value>();

  constructor(fn: IrFunction) {
    this.#fn = fn;
    this.#builder = new Builder(fn);
  }

  /** Stores on the other ways out of a predecessor do no harm: the variable is read only at the top of `block`. */
  demotePhis(block: Block, temporarily: boolean): void {
    const fn = this.#fn;
    for (let phi = fn.first(block); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
      const variable = this.#declare(phi);
      for (const [index, from] of fn.predecessors(block).entries())
        this.#builder.before(fn.last(from)).store(variable, fn.arg(phi, index));
      fn.rewrite(phi, Op.Load, [variable]);
      if (temporarily) this.#temporary.set(variable, this.#formerPhis.push(phi) - 1);
    }
  }

  /** After the edges have changed. In `blocks`, each definition comes before its uses. */
  repair(blocks: readonly Block[]): void {
    const dominators = dominatorTree(this.#fn);
    for (const block of blocks)
      for (const inst of this.#fn.insts(block)) this.#repairOperands(inst, dominators);
    this.#restorePhis(blocks, dominators);
  }

  #declare(value: Value): Value {
    const fn = this.#fn;
    const variable = this.#builder.before(fn.first(fn.entry)).variable(fn.nameOf(value), fn.type(value));
    fn.setSpan(variable, fn.spanStart(value), fn.spanEnd(value));
    return variable;
  }

  #repairOperands(first: Value, dominators: DominatorTree): void {
    const fn = this.#fn;
    const pending = [first];
    for (let inst = pending.pop(); inst !== undefined; inst = pending.pop()) {
      for (let index = 0; index < fn.argCount(inst); index++) {
        const value = fn.arg(inst, index);
        if (fn.blockOf(value) === NONE || dominators.dominates(fn.blockOf(value), fn.blockOf(inst))) continue;
        const type = fn.type(value);
        if (fn.op(value) === Op.Variable) {
          this.#hoistVariable(value);
        } else if (fn.op(value) === Op.StackCreate) {
          this.#hoistStack(value, dominators.commonDominator(fn.blockOf(value), fn.blockOf(inst)));
        } else if (!type.constructible) {
          // A pointer cannot be stored, so it is derived again.
          const copy = this.#builder
            .before(inst)
            .emit(fn.op(value), type, fn.args(value), fn.immediate(value));
          fn.setFlags(copy, fn.flags(value));
          fn.setArg(inst, index, copy);
          pending.push(copy);
        } else if (type.kind === 'struct' && type.predeclared && fn.op(inst) === Op.Extract) {
          // WGSL cannot name this type, so the member travels instead.
          fn.place(inst, fn.blockOf(value), fn.next(value));
        } else {
          const carrier = this.#carrierOf(value);
          fn.setArg(inst, index, this.#builder.before(inst).load(carrier));
        }
      }
    }
  }

  #carrierOf(value: Value): Value {
    let variable = this.#carriers.get(value);
    if (variable === undefined) {
      variable = this.#declare(value);
      this.#builder.before(this.#fn.next(value)).store(variable, value);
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
    if (cycles.cycleOf(block) !== cycles.cycleOf(fn.blockOf(stack))) {
      throw new IrError(
        'a stack that is made in a loop and used after it cannot be given merge marks here',
        fn,
        fn.blockOf(stack),
        stack,
      );
    }
    fn.place(stack, block, fn.last(block));
  }

  #restorePhis(blocks: readonly Block[], dominators: DominatorTree): void {
    const fn = this.#fn;
    const former = this.#formerPhis;
    const rewriter = new SsaRewriter(
      fn,
      {
        createPhi: (block, variable) => {
          const phi = this.#builder.phi(block, fn.type(former[variable]));
          fn.inheritName(phi, former[variable]);
          fn.setSpan(phi, fn.spanStart(former[variable]), fn.spanEnd(former[variable]));
          return phi;
        },
        setPhiOperands: (phi, operands) => fn.setArgs(phi, operands),
        replaceValue: (load, replacement) => fn.replace(load, replacement),
        initialValue: (variable) => this.#builder.zero(fn.type(former[variable])),
      },
      dominators,
    );
    for (const block of blocks) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const op = fn.op(inst);
        const variable = op === Op.Load || op === Op.Store ? this.#temporary.get(fn.arg(inst, 0)) : undefined;
        if (variable === undefined) continue;
        if (op === Op.Load) {
          rewriter.load(variable, block, inst);
        } else {
          rewriter.store(variable, block, fn.arg(inst, 1));
          fn.remove(inst);
        }
      }
    }
    rewriter.finish();
    for (const variable of this.#temporary.keys()) fn.remove(variable);
  }
}
