import { type AnalysisCache, callOrder, effects } from '@lanewise/analysis';
import { type Global, type IrFunction, Op, Trait, type Value } from '@lanewise/ir';
import { isOpaque, stopsGradient } from '../activity.js';
import { hasFloats } from '../code.js';
import { refuse } from '../refusal.js';

/** Up to this many instructions, its own calls included, a function is inlined wherever it is called. */
const SMALL = 100;

/**
 * Decides which calls stay calls. Only a function of values, with no effects, can have a derivative of its own. Of
 * those, the large ones stay if that saves copies or if no derivative passes through them.
 */
export class CallPolicy {
  readonly #calls = new Map<IrFunction, number>();
  readonly #sizes = new Map<IrFunction, number>();
  /** These might be refused for a parameter that does not matter at this call, or hide floats in integers. */
  readonly #opaque = new Set<IrFunction>();

  constructor(
    readonly root: IrFunction,
    readonly analyses: AnalysisCache,
    readonly inputs: readonly Global[],
    readonly hasOwnDerivative: (callee: IrFunction) => boolean,
  ) {
    for (const fn of callOrder(root, analyses)) {
      let size = 0;
      for (const inst of fn.insts()) {
        const callee = fn.op(inst) === Op.Call ? fn.callee(inst) : undefined;
        if (callee) this.#calls.set(callee, (this.#calls.get(callee) ?? 0) + 1);
        if (callee ? this.#opaque.has(callee) : isOpaque(fn.op(inst))) this.#opaque.add(fn);
        size += callee ? (this.#sizes.get(callee) as number) : 1;
      }
      this.#sizes.set(fn, size);
    }
  }

  keeps(caller: IrFunction, call: Value): boolean {
    const callee = caller.callee(call);
    const stops = stopsGradient(callee);
    const isFunctionOfValues = this.#isFunctionOfValues(callee, stops ? [] : this.inputs);
    if (stops || this.hasOwnDerivative(callee)) {
      if (isFunctionOfValues) return true;
      refuse(
        caller,
        call,
        `'${callee.name}' ${stops ? 'stops gradients' : 'has a derivative of its own'}, so it must compute its result from its arguments alone`,
        'pass it values in place of pointers and of the variables that it reads, and move its stores to the caller',
      );
    }
    const carriesFloats =
      hasFloats(callee.returnType) && callee.params.some((param) => hasFloats(callee.type(param)));
    const isLarge = (this.#sizes.get(callee) as number) > SMALL;
    const isMixed =
      this.#opaque.has(callee) &&
      (hasFloats(callee.returnType) || callee.params.some((param) => hasFloats(callee.type(param))));
    return (
      isFunctionOfValues && isLarge && !isMixed && (!carriesFloats || (this.#calls.get(callee) as number) > 1)
    );
  }

  #isFunctionOfValues(fn: IrFunction, inputs: readonly Global[]): boolean {
    const known = this.analyses.getModule(effects);
    const { traits, reads } = known.of(fn);
    const { writes } = known.of(this.root);
    return (
      !(traits & (Trait.Writes | Trait.Convergent | Trait.Atomic)) &&
      takesValues(fn) &&
      [...reads].every((index) => !writes.has(index) && !inputs.includes(known.globals[index]))
    );
  }
}

export const takesValues = (fn: IrFunction): boolean =>
  fn.params.every((param) => fn.type(param).kind !== 'pointer');
