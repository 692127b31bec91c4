import type { DominatorTree, Graph } from '@lanewise/cfg';
import { grownInts } from '@lanewise/tables';
import type { SsaHost } from './host.js';
import { Lookup } from './lookup.js';
import { type Definition, PhiWeb } from './phi-web.js';

/** The words of one access. */
const enum Slot {
  Variable,
  Block,
  /** The value stored, or the (negative) node of a load. */
  Subject,
  /** The next access to the same variable. */
  Next,
  Stride,
}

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
  #accesses: Int32Array = new Int32Array(16 * Slot.Stride);
  #end = 0;
  #hasLoads = false;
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
    this.#hasLoads = true;
    if (result >= this.#resultLimit) this.#resultLimit = result + 1;
  }

  /** `value` may be the result of a load, reported before or after. */
  store(variable: number, block: number, value: number): void {
    this.#record(variable, block, value);
  }

  finish(): void {
    if (!this.#hasLoads) return;
    const web = this.#web;
    const accesses = this.#accesses;
    const loadOf = new Int32Array(this.#resultLimit);
    const firstAccess = new Int32Array(this.#variableCount).fill(-1);
    for (let access = this.#end - Slot.Stride; access >= 0; access -= Slot.Stride) {
      const subject = accesses[access + Slot.Subject];
      if (subject < 0) loadOf[web.materialise(subject)] = subject;
      accesses[access + Slot.Next] = firstAccess[accesses[access + Slot.Variable]];
      firstAccess[accesses[access + Slot.Variable]] = access;
    }

    const lookup = new Lookup(this.#graph, web, this.#dominators);
    const exposed: Definition[] = [];
    for (let variable = 0; variable < this.#variableCount; variable++) {
      if (firstAccess[variable] < 0) continue;
      lookup.begin(variable);
      let exposedCount = 0;
      for (let access = firstAccess[variable]; access >= 0; access = accesses[access + Slot.Next]) {
        const block = accesses[access + Slot.Block];
        const subject = accesses[access + Slot.Subject];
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
    if (this.#end === this.#accesses.length) this.#accesses = grownInts(this.#accesses);
    this.#accesses[this.#end + Slot.Variable] = variable;
    this.#accesses[this.#end + Slot.Block] = block;
    this.#accesses[this.#end + Slot.Subject] = subject;
    this.#end += Slot.Stride;
    if (variable >= this.#variableCount) this.#variableCount = variable + 1;
  }
}
