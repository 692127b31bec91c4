import { type Block, Builder, type IrFunction, Op, type Value } from '@lanewise/ir';
import { declareFor } from './repair.js';

/**
 * Turns the phis of a block into variables. That is for a block reached by way of a label: as phis, its
 * values would need one at every merge on the way, which is not linear.
 */
export function demotePhis(fn: IrFunction, block: Block): void {
  const builder = new Builder(fn);
  for (const phi of fn.phis(block)) {
    const variable = declareFor(fn, phi);
    // A store does no harm on a predecessor's other ways out, since only the top of `block` reads it.
    for (const [index, from] of fn.predecessors(block).entries())
      builder.before(fn.last(from)).store(variable, fn.arg(phi, index));
    fn.rewrite(phi, Op.Load, [variable]);
  }
}

/** The phis of a block, remembered while its incoming edges are rerouted through new blocks that lead nowhere else. */
export class SavedPhis {
  readonly #fn: IrFunction;
  readonly #block: Block;
  readonly #phis: Value[];
  /** By block: what each phi gets from there. */
  readonly #incoming = new Map<Block, Value[]>();

  constructor(fn: IrFunction, block: Block) {
    this.#fn = fn;
    this.#block = block;
    this.#phis = fn.phis(block);
    for (const [index, from] of fn.predecessors(block).entries())
      this.#incoming.set(
        from,
        this.#phis.map((phi) => fn.arg(phi, index)),
      );
  }

  /** The new blocks form a tree whose leaves are the old predecessors. Each of its joins gets phis of its own. */
  restore(): void {
    const fn = this.#fn;
    const tree = [this.#block];
    for (const block of tree)
      for (const from of fn.predecessors(block)) if (!this.#incoming.has(from)) tree.push(from);
    const operands = (block: Block, slot: number): Value[] =>
      fn.predecessors(block).map((from) => (this.#incoming.get(from) as Value[])[slot]);
    for (const block of tree.slice(1).reverse()) {
      this.#incoming.set(
        block,
        this.#phis.map((phi, slot) => this.#merge(block, phi, operands(block, slot))),
      );
    }
    for (const [slot, phi] of this.#phis.entries()) {
      const values = operands(this.#block, slot);
      if (values.length === 1) fn.replace(phi, values[0]);
      else fn.setArgs(phi, values);
    }
  }

  #merge(block: Block, original: Value, values: readonly Value[]): Value {
    if (values.every((value) => value === values[0])) return values[0];
    const phi = new Builder(this.#fn).before(original).phi(block, this.#fn.type(original), values);
    this.#fn.inheritName(phi, original);
    return phi;
  }
}
