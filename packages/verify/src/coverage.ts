import { type Block, type IrFunction, Op } from '@lanewise/ir';

/** `root` and all that it calls, directly or not. */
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
  readonly #reached = new Map<IrFunction, Set<Block>>();

  /** Serves as the interpreter's `onBlock`. */
  readonly add = (fn: IrFunction, block: Block): void => {
    const blocks = this.#reached.get(fn);
    if (blocks) blocks.add(block);
    else this.#reached.set(fn, new Set([block]));
  };

  addAll(other: Coverage): void {
    for (const [fn, blocks] of other.#reached) for (const block of blocks) this.add(fn, block);
  }

  has(fn: IrFunction, block: Block): boolean {
    return this.#reached.get(fn)?.has(block) ?? false;
  }

  get size(): number {
    let size = 0;
    for (const blocks of this.#reached.values()) size += blocks.size;
    return size;
  }

  /** The blocks reached, out of all in `roots` and the functions that they call. */
  count(roots: readonly IrFunction[]): BlockCount {
    let total = 0;
    for (const fn of reachableFrom(roots))
      for (let block = 0; block < fn.blockCount; block++) if (fn.hasBlock(block)) total++;
    return { reached: this.size, total };
  }
}
