import type { Graph } from '@lanewise/cfg';
import { appendAt } from '@lanewise/tables';
import type { SsaHost } from './host.js';
import { Lookup } from './lookup.js';
import { type Definition, PhiWeb } from './phi-web.js';

/**
 * How many edges one read may search. Past that, its phis stay incomplete until `finish`, when the whole
 * graph is known and the search can skip ahead. So the cost follows the reads, not variables × blocks.
 */
const SEARCH_BUDGET = 32;

/**
 * Builds SSA form while code is being generated: Braun, Buchwald, Hack, Leißa, Mallon and Zwinkau,
 * "Simple and Efficient Construction of Static Single Assignment Form" (2013).
 *
 * `graph` is a live view of the function being built. Finish a block's reads and writes before adding its
 * outgoing edges, and seal a block once it has all its incoming ones. A value that `read` returned stays
 * good until `finish`, which replaces it if it is a phi that proved needless.
 */
export class SsaBuilder {
  readonly #graph: Graph;
  readonly #web: PhiWeb;
  /** For each variable: its latest definition in the blocks that write it, or that a search has stopped in. */
  readonly #definitions = new Map<number, Map<number, Definition>>();
  readonly #sealed = new Set<number>();
  readonly #awaitingSeal = new Map<number, Definition[]>();
  readonly #awaitingFinish: Definition[] = [];
  readonly #searching: Definition[] = [];
  readonly #nodeOfPhi = new Map<number, Definition>();
  #budget = 0;

  constructor(graph: Graph, host: SsaHost) {
    this.#graph = graph;
    this.#web = new PhiWeb(host);
    this.#sealed.add(graph.entry);
  }

  write(variable: number, block: number, value: number): void {
    this.#definitionsOf(variable).set(block, this.#nodeOfPhi.get(value) ?? value);
  }

  /** The value of a variable at the point that `block` has been built up to. */
  read(variable: number, block: number): number {
    this.#budget = SEARCH_BUDGET;
    const found = this.#search(variable, block);
    this.#completeSearched();
    const definition = this.#web.resolve(found);
    const value = this.#web.materialise(definition);
    if (definition < 0) this.#nodeOfPhi.set(value, definition);
    return value;
  }

  /** Declares that a block will get no more predecessors. The entry is sealed from the start. */
  seal(block: number): void {
    this.#sealed.add(block);
    const phis = this.#awaitingSeal.get(block);
    if (phis === undefined) return;
    this.#awaitingSeal.delete(block);
    for (const phi of phis) {
      this.#budget = SEARCH_BUDGET;
      this.#searching.push(phi);
      this.#completeSearched();
    }
  }

  /** Seals what is still open, gives the phis their operands, and replaces those that are needless. */
  finish(): void {
    const web = this.#web;
    const incomplete = this.#awaitingFinish.concat([...this.#awaitingSeal.values()].flat());
    const lookup = new Lookup(this.#graph, web);
    let variable = -1;
    for (const phi of incomplete.sort((a, b) => web.variable(a) - web.variable(b))) {
      if (web.variable(phi) !== variable) {
        variable = web.variable(phi);
        lookup.begin(variable);
        for (const [block, definition] of this.#definitionsOf(variable)) lookup.write(block, definition);
      }
      lookup.complete(phi);
    }
    web.commit();
  }

  #definitionsOf(variable: number): Map<number, Definition> {
    let definitions = this.#definitions.get(variable);
    if (definitions === undefined) {
      definitions = new Map();
      this.#definitions.set(variable, definitions);
    }
    return definitions;
  }

  /** Goes up through single predecessors to a definition, or to a block that needs a phi. */
  #search(variable: number, start: number): Definition {
    const definitions = this.#definitionsOf(variable);
    let block = start;
    let definition = definitions.get(block);
    while (definition === undefined) {
      const predecessors = this.#graph.predecessors(block);
      const sealed = this.#sealed.has(block);
      if (sealed && predecessors.length === 0) {
        definition = this.#web.initialValue(variable);
      } else if (sealed && predecessors.length === 1 && this.#budget > 0) {
        this.#budget--;
        block = predecessors[0];
        definition = definitions.get(block);
      } else {
        definition = this.#web.add(variable, block);
        definitions.set(block, definition);
        if (sealed) this.#searching.push(definition);
        else appendAt(this.#awaitingSeal, block, definition);
      }
    }
    if (block !== start) definitions.set(start, definition);
    return definition;
  }

  #completeSearched(): void {
    const web = this.#web;
    for (let phi = this.#searching.pop(); phi !== undefined; phi = this.#searching.pop()) {
      const predecessors = this.#graph.predecessors(web.block(phi));
      if (predecessors.length > this.#budget) {
        this.#awaitingFinish.push(phi);
        continue;
      }
      this.#budget -= predecessors.length;
      const operands: Definition[] = [];
      for (const predecessor of predecessors) operands.push(this.#search(web.variable(phi), predecessor));
      web.setOperands(phi, operands);
    }
    web.removeTrivialPhis();
  }
}
