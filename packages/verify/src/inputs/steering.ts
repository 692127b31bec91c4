import { type Block, type IrFunction, Op } from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { type Edge, guardsOf, sidesOf } from './guards.js';
import type { InputMaker, Recipe } from './maker.js';
import { dependOn } from './slice.js';
import { Solver } from './solver.js';

/** All the solving for one function may cost this many steps. */
const BUDGET = 30_000_000;

/** A run that has been made, with the blocks that it reached. */
interface Visit {
  readonly recipe: Recipe;
  readonly reached: Coverage;
}

/** Steers inputs toward the blocks of one function that runs have not reached. */
export class Steering {
  readonly #reached = new Coverage();
  /** The edges out of reached blocks, each with the first run that got there. */
  readonly #frontier: (Edge & Visit)[] = [];
  #next = 0;
  #solver: Solver | undefined;

  constructor(readonly maker: InputMaker) {}

  record(recipe: Recipe, reached: Coverage): void {
    for (const [fn, from] of reached.blocks()) {
      if (this.#reached.has(fn, from)) continue;
      this.#reached.add(fn, from);
      const successors = fn.successors(from);
      for (const to of successors.length > 1 ? successors : [])
        if (!reached.has(fn, to)) this.#frontier.push({ fn, from, to, recipe, reached });
    }
  }

  /** Inputs that reach a block which no recorded run has, for as long as any can be found. */
  next(): Recipe | undefined {
    while (this.#next < this.#frontier.length && (this.#solver?.cost ?? 0) < BUDGET) {
      const edge = this.#frontier[this.#next++];
      if (this.#reached.has(edge.fn, edge.to)) continue;
      this.#solver ??= new Solver(this.maker);
      const values = this.#solver.solve(edge, edge.recipe, edge.reached);
      if (values) return { seed: edge.recipe.seed, values };
    }
    return undefined;
  }

  /** By function, the edges out of reached blocks that no run has taken and no input could make lanes take. */
  #deadEdges(): Map<IrFunction, Set<string>> {
    const { maker } = this;
    const edges = this.#frontier.filter(({ fn, to }) => !this.#reached.has(fn, to));
    const isSteerable = dependOn(
      maker.dependence,
      edges.map((edge) => guardsOf(edge, maker.dependence).flatMap(sidesOf)),
      (input) => input.kind !== 'lane' && !maker.isFixed(input),
    );
    const dead = new Map<IrFunction, Set<string>>();
    for (const { fn, from, to } of edges.filter((_, i) => !isSteerable[i]))
      dead.set(fn, (dead.get(fn) ?? new Set<string>()).add(`${from} ${to}`));
    return dead;
  }

  /** The blocks that some input might reach, as far as the recorded runs and the conditions show. */
  liveBlocks(): Coverage {
    const dead = this.#deadEdges();
    const live = new Coverage();
    const pending: [IrFunction, Block][] = [[this.maker.fn, this.maker.fn.entry]];
    for (const [fn, from] of pending) {
      if (live.has(fn, from)) continue;
      live.add(fn, from);
      for (const inst of fn.insts(from))
        if (fn.op(inst) === Op.Call) pending.push([fn.callee(inst), fn.callee(inst).entry]);
      for (const to of fn.successors(from)) if (!dead.get(fn)?.has(`${from} ${to}`)) pending.push([fn, to]);
    }
    return live;
  }
}
