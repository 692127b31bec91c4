import { type BitSet, GenKill } from '@lanewise/dataflow';
import { type IrFunction, NONE, type Value } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { AccessMode, type MemoryAccess, type MemoryAccesses, memoryAccesses } from './accesses.js';
import { compareLocations } from './alias.js';
import { type Fact, FactTable } from './fact-table.js';
import { initialReads } from './initial-reads.js';

/** Where what an instruction reads can have come from. */
export interface Definitions {
  /** Stores, variables, atomics, stack operations and calls; and barriers, for what other invocations wrote. */
  readonly writes: Value[];
  /** Whether it may be what memory held before the function ran. */
  readonly initial: boolean;
}

interface Definition extends Fact {
  readonly inst: Value;
}

/** The writes that may reach each read of a function. */
export class ReachingDefinitions {
  readonly #memory: MemoryAccesses;
  readonly #initialReads: ReadonlySet<Value> | undefined;
  readonly #definitions = new Map<MemoryAccess, Definition>();
  readonly #table: FactTable<Definition>;
  readonly #flow: GenKill;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    const memory = analyses.get(memoryAccesses, fn);
    this.#memory = memory;
    this.#initialReads = analyses.getModule(initialReads).of(fn)?.reads;
    for (let block = 0; block < fn.blockCount; block++) {
      for (const access of memory.inBlock(block)) {
        if (access.mode & AccessMode.Write)
          this.#definitions.set(access, { location: access.location, inst: access.inst, bit: NONE });
      }
    }
    this.#table = new FactTable(memory.locations.all.length, [...this.#definitions.values()]);
    const flow = new GenKill(fn, { direction: 'forward', meet: 'union', size: this.#definitions.size });
    for (let block = 0; block < fn.blockCount; block++) {
      for (const access of memory.inBlock(block)) this.#apply(access, flow.gen(block), flow.kill(block));
    }
    this.#flow = flow.solve();
  }

  /** The definitions for a load, atomic, stack operation or call. Memory that never changes has no writes. */
  of(inst: Value): Definitions {
    const block = this.fn.blockOf(inst);
    const accesses = this.#memory.inBlock(block);
    const before = accesses.slice(
      0,
      accesses.findIndex((access) => access.inst === inst),
    );
    const own = accesses.filter((access) => access.inst === inst);
    if (own.length === 0) return { writes: [], initial: true };
    const writes = new Set<Value>();
    for (const read of own) {
      if (read.mode & AccessMode.Fence) continue;
      const fences = own.filter((access) => access.mode & AccessMode.Fence);
      if (read.mode & AccessMode.Read) this.#collect(read, [...before, ...fences], writes);
    }
    return { writes: [...writes].sort((a, b) => a - b), initial: this.#initialReads?.has(inst) ?? true };
  }

  #collect({ inst, location }: MemoryAccess, before: readonly MemoryAccess[], writes: Set<Value>): void {
    const reaching = this.#flow.before(this.fn.blockOf(inst)).clone();
    for (const access of before) {
      const covers = access.location.id <= location.id && location.id < access.location.end;
      if (covers && access.mode & AccessMode.Overwrite) reaching.clear();
      this.#apply(access, reaching, undefined);
    }
    const { root } = location;
    const end = this.#table.start(root.end);
    for (
      let bit = reaching.next(this.#table.start(root.id), end);
      bit >= 0;
      bit = reaching.next(bit + 1, end)
    ) {
      const definition = this.#table.facts[bit];
      // The write may be from an earlier iteration, when its indices had other values.
      if (compareLocations(definition.location.fixedPrefix, location) !== 'none') writes.add(definition.inst);
    }
  }

  #apply(access: MemoryAccess, reaching: BitSet, killed: BitSet | undefined): void {
    const definition = this.#definitions.get(access);
    if (!definition) return;
    const { location } = access;
    if (access.mode & AccessMode.Overwrite && location.dynamicDepth === 0) {
      const start = this.#table.start(location.id);
      const end = this.#table.start(location.end);
      reaching.deleteRange(start, end);
      killed?.addRange(start, end);
    }
    reaching.add(definition.bit);
  }
}

export const reachingDefinitions: Analysis<ReachingDefinitions> = defineAnalysis({
  name: 'reaching-definitions',
  dependsOn: 'module',
  compute: (fn, analyses) => new ReachingDefinitions(fn, analyses),
});
