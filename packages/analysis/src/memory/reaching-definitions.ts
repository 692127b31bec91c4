import { BitSet, GenKill } from '@lanewise/dataflow';
import { type Block, type IrFunction, NONE, type Value } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { AccessMode, type MemoryAccess, type MemoryAccesses, memoryAccesses } from './accesses.js';
import { compareLocations } from './alias.js';
import { type Fact, FactTable } from './fact-table.js';
import { initialReads } from './initial-reads.js';
import type { Location } from './locations.js';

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
  readonly #analyses: AnalysisCache;
  readonly #definitions = new Map<MemoryAccess, Definition>();
  readonly #table: FactTable<Definition>;
  readonly #flow: GenKill;
  /** During `scan`: the definitions that reach, and the position in the block of each that it has passed. */
  readonly #current: BitSet;
  readonly #passed = new Map<Definition, number>();
  /** And where it last overwrote each location. With a computed index, that hides earlier writes only from reads of the same. */
  readonly #overwrites = new Map<Location, number>();

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    const memory = analyses.get(memoryAccesses, fn);
    this.#memory = memory;
    this.#analyses = analyses;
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
    this.#current = new BitSet(this.#definitions.size);
  }

  /** The definitions for a load, atomic, stack operation or call. Memory that never changes has no writes. */
  of(inst: Value): Definitions {
    const block = this.fn.blockOf(inst);
    if (!this.#memory.inBlock(block).some((access) => access.inst === inst))
      return { writes: [], initial: true };
    const writes = new Set<Value>();
    this.scan(block, ({ inst: reader, mode, location }) => {
      if (reader === inst && (mode & (AccessMode.Read | AccessMode.Fence)) === AccessMode.Read)
        for (const write of this.writesTo(location)) writes.add(write);
    });
    const initial = this.#analyses.getModule(initialReads).of(this.fn)?.reads.has(inst) ?? true;
    return { writes: [...writes].sort((a, b) => a - b), initial };
  }

  /** Calls `visit` for each access of `block` in order. It may ask `writesTo` what reaches the point just before. */
  scan(block: Block, visit: (access: MemoryAccess) => void): void {
    const accesses = this.#memory.inBlock(block);
    if (accesses.length === 0) return;
    this.#current.copyFrom(this.#flow.before(block));
    this.#passed.clear();
    this.#overwrites.clear();
    for (const [position, access] of accesses.entries()) {
      visit(access);
      this.#apply(access, this.#current, undefined);
      const definition = this.#definitions.get(access);
      if (definition) this.#passed.set(definition, position);
      if (access.mode & AccessMode.Overwrite) this.#overwrites.set(access.location, position);
    }
  }

  /** During `scan`, the writes that a read of `location` may see. */
  writesTo(location: Location): Value[] {
    let since = NONE;
    for (let around: Location | undefined = location; around; around = around.parent)
      since = Math.max(since, this.#overwrites.get(around) ?? NONE);
    const writes: Value[] = [];
    const { root } = location;
    const end = this.#table.start(root.end);
    for (
      let bit = this.#current.next(this.#table.start(root.id), end);
      bit >= 0;
      bit = this.#current.next(bit + 1, end)
    ) {
      const definition = this.#table.facts[bit];
      if ((this.#passed.get(definition) ?? NONE) < since) continue;
      // The write may be from an earlier iteration, when its indices had other values.
      if (compareLocations(definition.location.fixedPrefix, location) !== 'none')
        writes.push(definition.inst);
    }
    return writes;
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
