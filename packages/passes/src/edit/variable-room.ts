import { bytesDeclaredBy, variableBytes } from '@lanewise/analysis';
import { type Block, type IrFunction, TARGET } from '@lanewise/ir';

/** Keeps a pass that adds variables within the bytes that WGSL guarantees to each function. */
export class VariableRoom {
  readonly #used = new Map<IrFunction, number>();

  /** The bytes that `fn` had when it was first asked about, and all that it has taken since. */
  usedBy(fn: IrFunction): number {
    const used = this.#used.get(fn) ?? variableBytes(fn);
    this.#used.set(fn, used);
    return used;
  }

  /** Takes room for `bytes` more in each of `functions`, unless one of them lacks it. */
  take(functions: readonly IrFunction[], bytes: number): boolean {
    if (bytes === 0) return true;
    if (functions.some((fn) => this.usedBy(fn) + bytes > TARGET.limits.functionBytes)) return false;
    for (const fn of functions) this.#used.set(fn, this.usedBy(fn) + bytes);
    return true;
  }

  /** Takes room for more copies of some blocks of `fn`. */
  takeCopies(fn: IrFunction, blocks: readonly Block[], copies: number): boolean {
    let bytes = 0;
    for (const block of blocks) for (const inst of fn.insts(block)) bytes += bytesDeclaredBy(fn, inst);
    return this.take([fn], bytes * copies);
  }
}
