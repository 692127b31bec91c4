import { BitSet, GenKill } from '@lanewise/dataflow';
import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { type Analysis, defineAnalysis } from '../cache.js';
import { AccessMode, type MemoryAccess, type MemoryAccesses, memoryAccesses } from './accesses.js';
import type { Location, Root } from './locations.js';

/** Whether anything can read `root` once `fn` has returned. Only storage outlives an entry point. */
export function outlives(fn: IrFunction, root: Root): boolean {
  if (!root.global) return fn.op(root.value) === Op.Param;
  return !fn.entryPoint || root.space === 'storage';
}

/**
 * Which memory may yet be read before it is overwritten. There is a bit for the rest of each location, so
 * writes to all the parts of a whole add up to an overwrite. One more bit for each root ignores parts.
 */
export class LiveVariables {
  readonly #flow: GenKill;
  readonly #current: BitSet;

  constructor(
    readonly memory: MemoryAccesses,
    isLiveAtExit: (root: Root) => boolean = (root) => outlives(memory.fn, root),
  ) {
    const { fn, locations } = memory;
    const size = locations.all.length + locations.roots.length;
    const flow = new GenKill(fn, { direction: 'backward', meet: 'union', size });
    const boundary = flow.boundary();
    for (const root of locations.roots) if (isLiveAtExit(root)) this.#read(root, boundary);
    for (let block = 0; block < fn.blockCount; block++) {
      const accesses = memory.inBlock(block);
      if (accesses.length === 0) continue;
      const gen = flow.gen(block);
      const kill = flow.kill(block);
      for (let i = accesses.length - 1; i >= 0; i--) this.#apply(accesses[i], gen, kill);
    }
    // Before its index is computed, `a[i]` is another element, which later writes to `a[i]` say nothing about.
    for (const { base, id, end } of locations.all) {
      if (base !== NONE && fn.blockOf(base) !== NONE) flow.gen(fn.blockOf(base)).addRange(id, end);
    }
    this.#flow = flow.solve();
    this.#current = new BitSet(size);
  }

  /** The roots that are live, in whole or part, at the top of `block`. */
  liveIn(block: Block): Root[] {
    const live = this.#flow.before(block);
    return this.memory.locations.roots.filter((root) => this.#hasLiveRest(root, live));
  }

  liveOut(block: Block): Root[] {
    const live = this.#flow.after(block);
    return this.memory.locations.roots.filter((root) => this.#hasLiveRest(root, live));
  }

  /** Whether anything that `inst` writes may be read. */
  isWriteLive(inst: Value): boolean {
    let live = false;
    this.scan(this.memory.fn.blockOf(inst), (access) => {
      const isOwnWrite = (access.mode & (AccessMode.Write | AccessMode.Fence)) === AccessMode.Write;
      if (access.inst === inst && isOwnWrite) live ||= this.isLive(access.location);
    });
    return live;
  }

  /** Calls `visit` for each access of `block`, last first. It may ask what is live just after. */
  scan(block: Block, visit: (access: MemoryAccess) => void): void {
    const accesses = this.memory.inBlock(block);
    if (accesses.length === 0) return;
    this.#current.copyFrom(this.#flow.after(block));
    for (let i = accesses.length - 1; i >= 0; i--) {
      visit(accesses[i]);
      this.#apply(accesses[i], this.#current, undefined);
    }
  }

  /** During `scan`, whether any of `location` is live. */
  isLive(location: Location): boolean {
    if (!this.#hasLiveRest(location, this.#current)) return false;
    return location.dynamicDepth === 0 || this.#hasLiveRest(location.fixedPrefix, this.#current);
  }

  /** During `scan`, whether any part of `root` may be read before one write replaces all of it. */
  isReadAgain(root: Root): boolean {
    return this.#current.has(this.#rootBit(root));
  }

  /** Whatever reads an element with an unknown index reads its siblings too, so such parts can be skipped. */
  #hasLiveRest(location: Location, live: BitSet): boolean {
    const { all } = this.memory.locations;
    for (let id = live.next(location.id, location.end); id >= 0; id = live.next(id + 1, location.end)) {
      if (all[id].dynamicDepth === location.dynamicDepth && all[id].hasRest) return true;
    }
    return false;
  }

  #rootBit(root: Root): number {
    return this.memory.locations.all.length + root.ordinal;
  }

  #apply({ location, mode }: MemoryAccess, live: BitSet, killed: BitSet | undefined): void {
    if (mode & AccessMode.Read) this.#read(location, live);
    if ((mode & AccessMode.Overwrite) === 0) return;
    live.deleteRange(location.id, location.end);
    killed?.addRange(location.id, location.end);
    if (location.parent) return;
    live.delete(this.#rootBit(location.root));
    killed?.add(this.#rootBit(location.root));
  }

  #read(location: Location, live: BitSet): void {
    const ranges = this.memory.locations.overlappingRests(location);
    for (let i = 0; i < ranges.length; i += 2) live.addRange(ranges[i], ranges[i + 1]);
    live.add(this.#rootBit(location.root));
  }
}

export const liveVariables: Analysis<LiveVariables> = defineAnalysis({
  name: 'live-variables',
  dependsOn: 'module',
  compute: (fn, analyses) => new LiveVariables(analyses.get(memoryAccesses, fn)),
});
