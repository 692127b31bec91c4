import { BitSet, GenKill } from '@lanewise/dataflow';
import { type Global, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { type AnalysisCache, defineModuleAnalysis, type ModuleAnalysis } from '../cache.js';
import { effects } from '../effects.js';
import { AccessMode, type MemoryAccess, type MemoryAccesses, memoryAccesses } from './accesses.js';
import type { Location, Root } from './locations.js';
import { memoryTraffic } from './traffic.js';

/** Memory as a function's callers know it: a global, or the value of a parameter. */
export type Outside = Global | Value;

const outsideOf = (root: Root): Outside => root.global ?? root.value;

/** Which reads of a function, and of all that it calls, may see what memory held when it began. */
export class InitialReads {
  /** The loads, atomics and calls that may. */
  readonly reads = new Set<Value>();
  /** What they read. Memory that never changes is left out. */
  readonly readFirst = new Set<Outside>();
  /** What every path through the function overwrites in full. */
  readonly overwritten = new Set<Outside>();
  readonly #memory: MemoryAccesses;
  readonly #callees: ReadonlyMap<IrFunction, InitialReads | undefined>;

  constructor(memory: MemoryAccesses, callees: ReadonlyMap<IrFunction, InitialReads | undefined>) {
    this.#memory = memory;
    this.#callees = callees;
    const { fn, locations } = memory;
    const size = locations.all.length;
    const flow = new GenKill(fn, { direction: 'forward', meet: 'intersection', size });
    for (let block = 0; block < fn.blockCount; block++) {
      const gen = flow.gen(block);
      for (const access of memory.inBlock(block)) this.#noteWrite(access, gen);
    }
    flow.solve();

    const written = new BitSet(size);
    const atExit = new BitSet(size);
    atExit.fill();
    for (let block = 0; block < fn.blockCount; block++) {
      if (!fn.hasBlock(block)) continue;
      written.copyFrom(flow.before(block));
      for (const access of memory.inBlock(block)) {
        this.#noteRead(access, written);
        this.#noteWrite(access, written);
      }
      if (fn.successors(block).length === 0) atExit.intersectWith(written);
    }
    for (const root of locations.roots) if (this.#covers(atExit, root)) this.overwritten.add(outsideOf(root));
  }

  #noteRead(access: MemoryAccess, written: BitSet): void {
    const { inst, location, mode } = access;
    if ((mode & (AccessMode.Read | AccessMode.Fence)) !== AccessMode.Read) return;
    if (this.#isCall(access) && !this.#calleeHas(access, 'readFirst')) return;
    if (this.#covers(written, location) || this.#covers(written, location.fixedPrefix)) return;
    this.reads.add(inst);
    this.readFirst.add(outsideOf(location.root));
  }

  #noteWrite(access: MemoryAccess, written: BitSet): void {
    const { location, mode } = access;
    const overwrites = this.#isCall(access)
      ? (mode & (AccessMode.Write | AccessMode.Fence)) === AccessMode.Write &&
        this.#calleeHas(access, 'overwritten')
      : (mode & AccessMode.Overwrite) !== 0;
    if (overwrites) written.addRange(location.id, location.end);
  }

  #isCall(access: MemoryAccess): boolean {
    return this.#memory.fn.op(access.inst) === Op.Call;
  }

  #calleeHas({ inst, location, argument }: MemoryAccess, set: 'readFirst' | 'overwritten'): boolean {
    const callee = this.#memory.fn.callee(inst);
    const outside = argument === NONE ? outsideOf(location.root) : callee.params[argument];
    return this.#callees.get(callee)?.[set].has(outside) ?? set === 'readFirst';
  }

  #covers(written: BitSet, location: Location): boolean {
    const { all } = this.#memory.locations;
    // Only a write to all of a location sets its own bit.
    if (written.has(location.id)) return true;
    for (let id = location.id; id < location.end; id++) {
      if (all[id].dynamicDepth === location.dynamicDepth && all[id].hasRest && !written.has(id)) return false;
    }
    return true;
  }
}

/** `InitialReads` for each function, worked out when it is first asked for. */
export class ModuleInitialReads {
  readonly #known = new Map<IrFunction, InitialReads | undefined>();

  constructor(readonly analyses: AnalysisCache) {}

  /** `undefined` for a function that is too large to analyse, which may read anything first. */
  of(fn: IrFunction): InitialReads | undefined {
    const { analyses } = this;
    const known = this.#known;
    const touchesOutside = (callee: IrFunction): boolean =>
      (analyses.getModule(effects).of(callee).traits & (Trait.Reads | Trait.Writes)) !== 0;
    // A function waits on the stack for its callees, so a long chain of calls needs no recursion.
    const pending = [fn];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (known.has(next)) continue;
      const caller = next;
      const traffic = analyses.get(memoryTraffic, caller);
      const fits = traffic.isTractable(analyses);
      const waiting = traffic.calls
        .map((call) => caller.callee(call))
        .filter((callee) => fits && !known.has(callee) && touchesOutside(callee));
      if (waiting.length > 0) pending.push(caller);
      else
        known.set(caller, fits ? new InitialReads(analyses.get(memoryAccesses, caller), known) : undefined);
      for (const callee of waiting) pending.push(callee);
    }
    return known.get(fn);
  }
}

export const initialReads: ModuleAnalysis<ModuleInitialReads> = defineModuleAnalysis({
  name: 'initial-reads',
  computeModule: (_, analyses) => new ModuleInitialReads(analyses),
});
