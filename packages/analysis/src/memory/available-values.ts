import { BitSet, GenKill } from '@lanewise/dataflow';
import { type Block, type IrFunction, isZeroDatum, NONE, type Value } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { isTooBigToHold } from '../pointers.js';
import {
  AccessMode,
  type MemoryAccess,
  type MemoryAccesses,
  memoryAccesses,
  ZERO_VALUE,
} from './accesses.js';
import { type Fact, FactTable } from './fact-table.js';
import type { Location } from './locations.js';
import { fragmentFunctions } from './stages.js';

/** `location` holds what it held when all of `whole`, which is it or lies around it, held `value`. */
export interface KnownContent extends Fact {
  readonly whole: Location;
  /** It may be `ZERO_VALUE`. */
  readonly value: Value;
}

/** How many contents of one location are offered, and how many a write compares with its own value. */
const FEW = 8;
const NO_CONTENTS: readonly KnownContent[] = [];

/**
 * What each location holds on every path: the must-counterpart of reaching definitions. Stores of one value to
 * one location make one fact, so it survives where their paths join. Loads make facts too.
 *
 * A fact names SSA values, as contents or as indices, that a loop may compute anew. It is still never stale:
 * no path to their first computation has it, so it does not hold where they are computed.
 */
export class AvailableValues {
  readonly memory: MemoryAccesses;
  readonly #analyses: AnalysisCache;
  readonly #all: KnownContent[] = [];
  readonly #stored = new Map<number, KnownContent[]>();
  /** What each access of each block establishes. */
  readonly #made: (readonly KnownContent[])[][] = [];
  readonly #table: FactTable<KnownContent>;
  readonly #flow: GenKill;
  readonly #current: BitSet;
  /** How many more facts may be made about the parts of a whole. */
  #partBudget: number;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    const memory = analyses.get(memoryAccesses, fn);
    this.memory = memory;
    this.#analyses = analyses;
    this.#partBudget = 2 * memory.count + 64;
    const initial = this.#initialContents();
    for (let block = 0; block < fn.blockCount; block++)
      this.#made.push(memory.inBlock(block).map((access) => this.#contentsAfter(access)));
    this.#table = new FactTable(memory.locations.all.length, this.#all);

    const size = this.#all.length;
    const flow = new GenKill(fn, { direction: 'forward', meet: 'intersection', size });
    const boundary = flow.boundary();
    for (const content of initial) boundary.add(content.bit);
    for (let block = 0; block < fn.blockCount; block++) {
      const count = this.#made[block].length;
      if (count === 0 || fn.successors(block).length === 0) continue;
      const gen = flow.gen(block);
      const kill = flow.kill(block);
      for (let position = 0; position < count; position++) this.#apply(block, position, gen, kill);
    }
    this.#flow = flow.solve();
    this.#current = new BitSet(size);
  }

  /** Calls `visit` for each access of `block` in order. It may ask `contents` what holds just before. */
  scan(block: Block, visit: (access: MemoryAccess) => void): void {
    const accesses = this.memory.inBlock(block);
    if (accesses.length === 0) return;
    this.#current.copyFrom(this.#flow.before(block));
    for (let position = 0; position < accesses.length; position++) {
      visit(accesses[position]);
      this.#apply(block, position, this.#current, undefined);
    }
  }

  /** During `scan`, some of what is known about `location` and those around it, nearest first. */
  contents(location: Location): KnownContent[] {
    const table = this.#table;
    const found: KnownContent[] = [];
    for (let at: Location | undefined = location; at; at = at.parent) {
      const end = table.start(at.id + 1);
      let bit = this.#current.next(table.start(at.id), end);
      for (; bit >= 0 && found.length < FEW; bit = this.#current.next(bit + 1, end))
        found.push(table.facts[bit]);
    }
    return found;
  }

  #initialContents(): KnownContent[] {
    const { fn } = this;
    if (!fn.entryPoint) return [];
    return this.memory.locations.roots
      .filter(({ global }) => global?.space === 'private')
      .flatMap((root) => {
        const initializer = root.global?.initializer;
        return this.#storedContents(root, initializer ? fn.pipeline(initializer) : ZERO_VALUE);
      });
  }

  #contentsAfter({ location, mode, value }: MemoryAccess): readonly KnownContent[] {
    if (value === NONE || isTooBigToHold(location.type)) return NO_CONTENTS;
    if (mode === AccessMode.Read) return this.#makeContents(location, value);
    const mayBeDropped =
      location.root.space === 'storage' && this.#analyses.getModule(fragmentFunctions).has(this.fn);
    return mayBeDropped ? NO_CONTENTS : this.#storedContents(location, value);
  }

  #storedContents(location: Location, stored: Value): KnownContent[] {
    const constant = stored === ZERO_VALUE ? undefined : this.fn.constantOf(stored);
    const value = constant && isZeroDatum(constant.value) ? ZERO_VALUE : stored;
    const key = (value - ZERO_VALUE) * this.memory.locations.all.length + location.id;
    let contents = this.#stored.get(key);
    if (!contents) {
      contents = this.#makeContents(location, value);
      this.#stored.set(key, contents);
    }
    return contents;
  }

  /** Each fixed part gets a fact of its own, which outlasts a write to its siblings. */
  #makeContents(whole: Location, value: Value): KnownContent[] {
    const contents: KnownContent[] = [{ location: whole, whole, value, bit: NONE }];
    this.#all.push(contents[0]);
    const partCount = whole.end - whole.id - 1;
    if (partCount === 0 || partCount > this.#partBudget) return contents;
    this.#partBudget -= partCount;
    const { all } = this.memory.locations;
    for (let id = whole.id + 1; id < whole.end; id++) {
      const location = all[id];
      if (location.dynamicDepth !== whole.dynamicDepth) continue;
      if (value === ZERO_VALUE && location.end === id + 1)
        contents.push(this.#storedContents(location, value)[0]);
      else {
        const content = { location, whole, value, bit: NONE };
        this.#all.push(content);
        contents.push(content);
      }
    }
    return contents;
  }

  #apply(block: Block, position: number, holding: BitSet, killed: BitSet | undefined): void {
    const { location, mode } = this.memory.inBlock(block)[position];
    const made = this.#made[block][position];
    if (mode & AccessMode.Write) {
      const table = this.#table;
      const ranges = this.memory.locations.overlapping(location);
      for (let i = 0; i < ranges.length; i += 2) {
        const start = table.start(ranges[i]);
        const end = table.start(ranges[i + 1]);
        if (made.length === 0 || end - start > FEW) {
          holding.deleteRange(start, end);
          killed?.addRange(start, end);
          continue;
        }
        for (let bit = start; bit < end; bit++) {
          if (agree(table.facts[bit], made[0])) continue;
          holding.delete(bit);
          killed?.add(bit);
        }
      }
    }
    for (let i = 0; i < made.length; i++) holding.add(made[i].bit);
  }
}

/** Whether `known` stays true after the write of `written`, whether or not that hits the same memory. */
function agree(known: KnownContent, written: KnownContent): boolean {
  if (known.value !== written.value || written.location.root.type.kind === 'buffer') return false;
  return known.value === ZERO_VALUE || known.whole.type === written.whole.type;
}

export const availableValues: Analysis<AvailableValues> = defineAnalysis({
  name: 'available-values',
  dependsOn: 'module',
  compute: (fn, analyses) => new AvailableValues(fn, analyses),
});
