import { controlDependence } from '@lanewise/cfg';
import { type Block, type IrFunction, NONE, Op, partType, type Value } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { controlGraph } from './graphs.js';
import type { Caller, FunctionState, Models } from './solution.js';

/**
 * What can differ between the invocations that run one function together. A value or a block that was
 * made after the analysis counts as divergent, and has no reasons. `explainValue` and its like give those.
 */
export class FunctionDivergence {
  readonly models: Models;
  readonly state: FunctionState;
  readonly #fn: IrFunction;
  readonly #blockCount: number;
  /** A call that only some invocations may make. */
  readonly divergentCall: (Caller & { readonly from: FunctionDivergence }) | undefined;
  #controllers: number[] | undefined;

  constructor(models: Models, state: FunctionState, callerOf: (fn: IrFunction) => FunctionDivergence) {
    this.models = models;
    this.state = state;
    this.#fn = state.model.fn;
    this.#blockCount = state.model.exit;
    this.divergentCall = state.callers
      .map((caller) => ({ ...caller, from: callerOf(caller.state.model.fn) }))
      .find(({ from, site }) => from.isDivergentControl(site.block));
  }

  /** Whether a value, or the member of it that `path` leads to, can differ where it is computed. */
  isDivergent(value: Value, path: readonly number[] = []): boolean {
    return this.isDivergentUse(value, this.#fn.blockOf(value), path);
  }

  /** Whether it can differ as an operand in `block`. After a loop with a divergent exit, a uniform value can. */
  isDivergentUse(value: Value, block: Block, path: readonly number[] = []): boolean {
    const op = this.#fn.op(value);
    if (op === Op.Const || op === Op.Pipeline || op === Op.Global) return false;
    if (block >= this.#blockCount || this.state.model.leavesOf(value) === undefined) return true;
    return this.divergentLeaves(value, block, path).length > 0;
  }

  /** Whether invocations can leave a block by different edges. */
  isDivergentBranch(block: Block): boolean {
    return block >= this.#blockCount || this.state.uniformity.isDivergentBranch(block);
  }

  /** Whether invocations can leave the loop that a block heads in different iterations. */
  isDivergentLoop(header: Block): boolean {
    return header >= this.#blockCount || this.exitBranch(header) !== NONE;
  }

  /** Whether a block can be run by only some of the invocations that began the entry point together. */
  isDivergentControl(block: Block): boolean {
    if (block >= this.#blockCount || this.state.isOpen || this.divergentCall !== undefined) return true;
    return this.controllingBranch(block) !== NONE;
  }

  /** The nearest block of this function whose divergent branch decides whether `block` runs, or `NONE`. */
  controllingBranch(block: Block): Block {
    this.#controllers ??= this.#findControllers();
    return block < this.#blockCount ? this.#controllers[block] : NONE;
  }

  /** The values of the model that make up what diverges. */
  divergentLeaves(value: Value, block: Block, path: readonly number[]): number[] {
    const { leaves: layout } = this.models;
    let leaves = this.state.model.leavesOf(value) ?? [];
    let type = this.#fn.type(value);
    for (const index of path) {
      const offset = layout.offset(type, index);
      if (offset < 0) break;
      type = partType(type, index);
      leaves = leaves.slice(offset, offset + layout.count(type));
    }
    return leaves.filter((leaf) => this.state.uniformity.isDivergentUse(leaf, block));
  }

  /** The block whose branch makes invocations leave a loop in different iterations, or `NONE`. */
  exitBranch(header: Block): Block {
    const { uniformity } = this.state;
    return uniformity.cycles.isHeader(header)
      ? uniformity.divergentExitBranch(uniformity.cycles.cycleOf(header))
      : NONE;
  }

  #findControllers(): number[] {
    const { uniformity } = this.state;
    const { cycles } = uniformity;
    const graph = controlGraph(this.#fn, uniformity.program.graph, this.#blockCount);
    const controlled = Array.from({ length: graph.blockCount }, (): number[] => []);
    for (const [block, branches] of controlDependence(graph).entries()) {
      for (const branch of branches) controlled[branch].push(block);
    }
    const controllers = intTable(graph.blockCount, NONE);
    for (const block of cycles.order) {
      if (cycles.cycleOf(block) >= 0)
        controllers[block] = uniformity.divergentCycleBranch(cycles.cycleOf(block));
    }
    const queue = cycles.order.filter(
      (block) => uniformity.isDivergentBranch(block) || controllers[block] !== NONE,
    );
    for (const branch of queue) {
      for (const block of controlled[branch]) {
        if (controllers[block] !== NONE) continue;
        controllers[block] = uniformity.isDivergentBranch(branch) ? branch : controllers[branch];
        queue.push(block);
      }
    }
    return controllers;
  }
}
