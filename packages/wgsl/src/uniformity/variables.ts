import { NONE } from '@lanewise/ir';
import type { Variable } from '../syntax/ast.js';
import type { Graph, Node } from './graph.js';

/**
 * The node for each variable's contents at the current point of a walk, kept in `Variable.slot`.
 * Every change is logged, so a branch or a join costs what changed in it and not what is in scope.
 */
export class VariableStates {
  readonly changed: Variable[] = [];
  /** What each held before that change. */
  readonly previous: Node[] = [];

  get position(): number {
    return this.changed.length;
  }

  set(variable: Variable, node: Node): void {
    if (variable.slot === node) return;
    this.changed.push(variable);
    this.previous.push(variable.slot);
    variable.slot = node;
  }

  /** Goes back to how things stood at `position`. That is a change too, which open joins must see. */
  restore(position: number): void {
    if (position === this.position) return;
    const oldest = new Map<Variable, Node>();
    for (let i = this.position - 1; i >= position; i--) oldest.set(this.changed[i], this.previous[i]);
    for (const [variable, node] of oldest) this.set(variable, node);
  }
}

/** A point where paths meet. Only the variables that change after it is opened get a node there. */
export class Join {
  readonly #graph: Graph;
  readonly #states: VariableStates;
  /** Variables declared at or after this offset end before the join. */
  readonly #scopeEnd: number;
  #nodes: Map<Variable, Node> | undefined = undefined;
  #seen: number;
  #arrivals = 0;

  constructor(graph: Graph, states: VariableStates, scopeEnd: number) {
    this.#graph = graph;
    this.#states = states;
    this.#scopeEnd = scopeEnd;
    this.#seen = states.position;
  }

  /** Gives `variable` a node here in advance, as a loop's header must. */
  include(variable: Variable): void {
    if (variable.start >= this.#scopeEnd || this.#nodes?.has(variable)) return;
    const node = this.#graph.after(variable.slot);
    this.#nodes ??= new Map();
    this.#nodes.set(variable, node);
    this.#states.set(variable, node);
  }

  /** Adds the current path. */
  arrive(): void {
    const { changed, previous, position } = this.#states;
    for (let i = this.#seen; i < position; i++) {
      const variable = changed[i];
      if (variable.start >= this.#scopeEnd) continue;
      let node = this.#nodes?.get(variable);
      if (node === undefined) {
        // Each earlier path brought what it held before its first change.
        node =
          this.#arrivals > 0 && previous[i] !== NONE ? this.#graph.after(previous[i]) : this.#graph.add();
        this.#nodes ??= new Map();
        this.#nodes.set(variable, node);
      }
      if (variable.slot !== NONE) this.#graph.link(node, variable.slot);
    }
    this.#seen = position;
    this.#arrivals++;
  }

  /** Carries on from the join. */
  resume(): void {
    this.#states.restore(this.#seen);
    if (this.#nodes) for (const [variable, node] of this.#nodes) this.#states.set(variable, node);
  }
}
