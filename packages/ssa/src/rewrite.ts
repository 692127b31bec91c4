import { type DominatorTree, type Graph, intTable } from '@lanewise/cfg';
import type { SsaHost } from './host.js';
import { Lookup } from './lookup.js';
import { type Definition, PhiWeb } from './phi-web.js';

/**
 * Rewrites loads and stores of variables into SSA form.
 *
 * Report each block's accesses in program order, the blocks in any order, and call `finish`. Only then is the
 * host called: it gets the phis that are needed and no others, and a replacement for every load. Removing
 * the loads and stores is left to it.
 */
export class SsaRewriter {
  readonly #graph: Graph;
  readonly #dominators: DominatorTree | undefined;
  readonly #web: PhiWeb;
  readonly #variables: number[] = [];
  readonly #blocks: number[] = [];
  /** By access: the value stored, or the (negative) node of a load. */
  readonly #subjects: Definition[] = [];
  readonly #loadResults: number[] = [];
  #variableCount = 0;
  #resultLimit = 0;

  /** Pass the graph's dominator tree if it is already known. */
  constructor(graph: Graph, host: SsaHost, dominators?: DominatorTree) {
    this.#graph = graph;
    this.#dominators = dominators;
    this.#web = new PhiWeb(host);
  }

  /** `result` is the value that the load defines. */
  load(variable: number, block: number, result: number): void {
    this.#record(variable, block, this.#web.add(variable, block, result));
    this.#loadResults.push(result);
    if (result >= this.#resultLimit) this.#resultLimit = result + 1;
  }

  /** `value` may be the result of a load, reported before or after. */
  store(variable: number, block: number, value: number): void {
    this.#record(variable, block, value);
  }

  finish(): void {
    const results = this.#loadResults;
    if (results.length === 0) return;
    const web = this.#web;
    // Loads are the web's first nodes, in order.
    const loadOf = intTable(this.#resultLimit, 0);
    for (let index = 0; index < results.length; index++) loadOf[results[index]] = ~index;
    const firstAccess = intTable(this.#variableCount, -1);
    const nextAccess = intTable(this.#variables.length, -1);
    for (let access = this.#variables.length - 1; access >= 0; access--) {
      nextAccess[access] = firstAccess[this.#variables[access]];
      firstAccess[this.#variables[access]] = access;
    }

    const lookup = new Lookup(this.#graph, web, this.#dominators);
    const exposed: Definition[] = [];
    for (let variable = 0; variable < this.#variableCount; variable++) {
      if (firstAccess[variable] < 0) continue;
      lookup.begin(variable);
      let exposedCount = 0;
      for (let access = firstAccess[variable]; access >= 0; access = nextAccess[access]) {
        const block = this.#blocks[access];
        const subject = this.#subjects[access];
        if (subject >= 0)
          lookup.write(block, subject < loadOf.length && loadOf[subject] < 0 ? loadOf[subject] : subject);
        else if (lookup.isWritten(block)) web.setCopy(subject, lookup.lastWrite(block));
        else exposed[exposedCount++] = subject;
      }
      for (let index = 0; index < exposedCount; index++)
        web.setCopy(exposed[index], lookup.atTop(web.block(exposed[index])));
    }
    web.commit();
  }

  #record(variable: number, block: number, subject: Definition): void {
    this.#variables.push(variable);
    this.#blocks.push(block);
    this.#subjects.push(subject);
    if (variable >= this.#variableCount) this.#variableCount = variable + 1;
  }
}
