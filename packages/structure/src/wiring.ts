import {
  type Block,
  BOOL,
  Builder,
  type IrFunction,
  type LoopMarks,
  NONE,
  Op,
  U32,
  type Value,
  VOID,
} from '@lanewise/ir';
import { isSingle, joinTargets, type Targets } from './targets.js';

/** Where some invocations are bound. If there are several targets, `label` holds each invocation's. */
export interface Route {
  readonly targets: Targets;
  readonly label: Value;
}

/** An edge that does not lead anywhere yet. */
export interface Exit extends Route {
  readonly from: Block;
  readonly successorIndex: number;
}

/** The new edges, marks and blocks of a function. Its old edges stay readable until `apply`. */
export class Wiring {
  /** The positions that invocations reach by way of a label. */
  readonly labelled = new Set<number>();
  readonly #fn: IrFunction;
  readonly #builder: Builder;
  readonly #successors: Block[][] = [];
  readonly #merges = new Map<Block, Block>();
  readonly #loops = new Map<Block, LoopMarks>();
  readonly #labels = new Map<Value, Map<Block, Value>>();

  constructor(fn: IrFunction) {
    this.#fn = fn;
    this.#builder = new Builder(fn);
  }

  /** A new block that only jumps, until `makeTest` or `makeRunOnce` says otherwise. */
  addBlock(): Block {
    const block = this.#fn.addBlock();
    this.#builder.appendTo(block).emit(Op.Jump, VOID, []);
    return block;
  }

  /** Makes a new block take its first successor if `label` compares so with `position`. */
  makeTest(block: Block, comparison: Op, label: Value, position: number): void {
    const terminator = this.#fn.last(block);
    const builder = this.#builder.before(terminator);
    this.#fn.rewrite(terminator, Op.Branch, [
      builder.binary(comparison, BOOL, label, builder.constant(U32, position)),
    ]);
  }

  makeRunOnce(block: Block): void {
    const cases = this.#fn.immediateFor({ selectors: [[]], defaultIndex: 0 });
    this.#fn.rewrite(this.#fn.last(block), Op.Switch, [this.#builder.constant(U32, 0)], cases);
  }

  setMerge(header: Block, merge: Block): void {
    this.#merges.set(header, merge);
  }

  setLoop(header: Block, marks: LoopMarks): void {
    this.#loops.set(header, marks);
  }

  connect(from: Block, successorIndex: number, to: Block): void {
    this.#successors[from] ??= [];
    this.#successors[from][successorIndex] = to;
  }

  /** Leads exits to a block, and gives the route that they make together. */
  gather(exits: readonly Exit[], block: Block): Route {
    const incoming = new Map<Block, Route>();
    let { targets } = exits[0];
    for (const exit of exits) {
      if (exit !== exits[0]) targets = joinTargets(targets, exit.targets);
      // A block's successors are distinct.
      const last = incoming.has(exit.from) ? this.addBlock() : exit.from;
      if (last !== exit.from) this.connect(last, 0, block);
      this.connect(exit.from, exit.successorIndex, last === exit.from ? block : last);
      incoming.set(last, exit);
    }
    return {
      targets,
      label: isSingle(targets) || exits.length === 1 ? exits[0].label : this.addLabel(block, incoming),
    };
  }

  /** A phi of the labels of the routes that come to a block from each predecessor. */
  addLabel(block: Block, incoming: ReadonlyMap<Block, Route>): Value {
    const phi = this.#builder.phi(block, U32);
    this.#fn.setName(phi, 'next');
    this.#labels.set(phi, new Map());
    for (const [from, route] of incoming) this.extendLabel(phi, from, route);
    return phi;
  }

  extendLabel(phi: Value, from: Block, { targets, label }: Route): void {
    if (isSingle(targets)) this.labelled.add(targets.first);
    this.#labels.get(phi)?.set(from, isSingle(targets) ? this.#builder.constant(U32, targets.first) : label);
  }

  /** Replaces the function's edges and marks. Phis other than labels lose their operands. */
  apply(): void {
    const fn = this.#fn;
    // An edge is searched for from the end of both its lists, so each long list is emptied from its end.
    for (let block = 0; block < fn.blockCount; block++) {
      const successors = fn.successors(block);
      while (successors.length > 2) fn.removeEdge(block, successors[successors.length - 1]);
    }
    for (let block = 0; block < fn.blockCount; block++) {
      const predecessors = fn.predecessors(block);
      while (predecessors.length > 0) fn.removeEdge(predecessors[predecessors.length - 1], block);
    }
    for (let block = 0; block < fn.blockCount; block++) {
      for (const successor of this.#successors[block] ?? []) fn.addEdge(block, successor);
      fn.setMerge(block, this.#merges.get(block) ?? NONE);
      fn.setLoop(block, this.#loops.get(block));
    }
    for (const [phi, incoming] of this.#labels) {
      fn.setArgs(
        phi,
        fn.predecessors(fn.blockOf(phi)).map((from) => incoming.get(from) as Value),
      );
    }
  }
}
