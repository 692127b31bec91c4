import { type Block, type IrFunction, Op } from '@lanewise/ir';

/** `roots` and all that they call, directly or not. */
function reachableFrom(roots: readonly IrFunction[]): Set<IrFunction> {
  const functions = new Set(roots);
  for (const fn of functions) {
    for (const inst of fn.insts()) if (fn.op(inst) === Op.Call) functions.add(fn.callee(inst));
  }
  return functions;
}

export interface BlockCount {
  readonly reached: number;
  readonly total: number;
}

/** Which blocks runs have entered. */
export class Coverage {
  readonly #reached = new Map<IrFunction, boolean[]>();
  #size = 0;

  /** Serves as the interpreter's `onBlock`. */
  readonly add = (fn: IrFunction, block: Block): void => {
    let blocks = this.#reached.get(fn);
    if (!blocks) {
      blocks = new Array<boolean>(fn.blockCount).fill(false);
      this.#reached.set(fn, blocks);
    }
    if (!blocks[block]) this.#size++;
    blocks[block] = true;
  };

  addAll(other: Coverage): void {
    for (const [fn, blocks] of other.#reached)
      for (let block = 0; block < blocks.length; block++) if (blocks[block]) this.add(fn, block);
  }

  has(fn: IrFunction, block: Block): boolean {
    return this.#reached.get(fn)?.[block] ?? false;
  }

  get size(): number {
    return this.#size;
  }

  /** The blocks reached, out of all in `roots` and the functions that they call. */
  count(roots: readonly IrFunction[]): BlockCount {
    let total = 0;
    for (const fn of reachableFrom(roots))
      for (let block = 0; block < fn.blockCount; block++) if (fn.hasBlock(block)) total++;
    return { reached: this.size, total };
  }
}
