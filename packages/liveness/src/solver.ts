import { countBelow, intTable, MinHeap } from '@lanewise/tables';
import { Access, type Accesses, Field } from './accesses.js';
import { NONE } from './program.js';
import { type HasPredecessors, Shortcuts } from './shortcuts.js';

/** Variables solved together. Thirty bits stay a small integer in every JavaScript engine. */
const BATCH = 30;

/**
 * Where each variable is live, run-length encoded over block boundaries: boundary `2b` is the entry
 * of block `b`, and `2b + 1` its exit. Variable `v` owns `toggles[offsets[v] .. offsets[v + 1])`, the
 * boundaries at which it turns live, dead, live and so on.
 */
export interface LiveRuns {
  readonly offsets: readonly number[];
  readonly toggles: readonly number[];
}

/** Graphs with fewer blocks are walked block by block, and so are shorter stretches of larger ones. */
const LARGE_GRAPH = 128;
const LONG_STRETCH = 16;

const NEVER = (): boolean => false;

/**
 * Backward liveness on any graph. Variables are solved a word at a time, only over the blocks where
 * one of them is live, and across untouched stretches in one step. So no table of blocks by variables
 * ever exists. The result is exact, but for blocks that `mayBridge` allows to count as live.
 */
export function solveLiveness(
  blocks: readonly HasPredecessors[],
  accesses: Accesses,
  mayBridge: (block: number) => boolean = NEVER,
): LiveRuns {
  const shortcuts = blocks.length < LARGE_GRAPH ? undefined : new Shortcuts(blocks, mayBridge);
  const solver = new BatchSolver(blocks, accesses, shortcuts);
  const variableCount = accesses.first.length;
  const offsets = intTable(variableCount + 1, 0);
  const toggles: number[] = [];
  let batch: number[] = [];
  let written = 0;
  for (let variable = 0; variable < variableCount; variable++) {
    if (crossesBlocks(accesses, variable)) batch.push(variable);
    if (batch.length < BATCH && variable < variableCount - 1) continue;
    const stretches = solver.solve(batch);
    for (let bit = 0; written <= variable; written++) {
      if (bit < batch.length && batch[bit] === written) appendToggles(toggles, stretches, 1 << bit++);
      offsets[written + 1] = toggles.length;
    }
    batch = [];
  }
  return { offsets, toggles };
}

/** The variables in `bits` are live at the boundaries `[from, to)`. */
interface Stretch {
  readonly from: number;
  to: number;
  readonly bits: number;
}

function appendToggles(toggles: number[], stretches: readonly Stretch[], bit: number): void {
  let end = NONE;
  for (let i = 0; i < stretches.length; i++) {
    const { from, to, bits } = stretches[i];
    if ((bits & bit) === 0 || to <= end) continue;
    if (from <= end) toggles[toggles.length - 1] = to;
    else toggles.push(from, to);
    end = to;
  }
}

function crossesBlocks({ first, records }: Accesses, variable: number): boolean {
  let definedIn = NONE;
  for (let record = first[variable]; record !== NONE; record = records[record + Field.Next]) {
    const kind = records[record + Field.Kind];
    if (kind === Access.Def) definedIn = records[record + Field.Block];
    else if (kind === Access.UseOnExit || records[record + Field.Block] !== definedIn) return true;
  }
  return false;
}

/** Offsets into a block's words of `BatchSolver.words`. */
const enum Word {
  In,
  Out,
  Kill,
  State,
  Count,
}

const enum State {
  Untouched,
  Touched,
  Queued,
}

class BatchSolver {
  private readonly words: number[];
  /** Complemented blocks, so that later ones go first, which suits a backward problem. */
  private readonly queue = new MinHeap();
  private touched: number[] = [];

  constructor(
    private readonly blocks: readonly HasPredecessors[],
    private readonly accesses: Accesses,
    private readonly shortcuts: Shortcuts | undefined,
  ) {
    this.words = intTable(blocks.length * Word.Count, 0);
  }

  /** Returns where the batch is live, sorted by start. Bit `i` is `batch[i]`. */
  solve(batch: readonly number[]): Stretch[] {
    const { words, blocks, shortcuts, queue } = this;
    this.#seed(batch);
    const accessed = shortcuts === undefined ? this.touched : this.#touchedInOrder();
    const skipped: Stretch[] = [];
    while (queue.size > 0) {
      const block = ~queue.pop();
      const bits = words[block * Word.Count + Word.In];
      words[block * Word.Count + Word.State] = State.Touched;
      const far = shortcuts === undefined ? block : shortcuts.farthest(block, lastBelow(accessed, block));
      if (block - far >= LONG_STRETCH) {
        skipped.push({ from: 2 * far + 2, to: 2 * block, bits });
        this.#markLiveOut(far, bits);
      } else {
        const { predecessors } = blocks[block];
        for (let i = 0; i < predecessors.length; i++) this.#markLiveOut(predecessors[i], bits);
      }
    }
    const walked = this.#drain();
    return skipped.length === 0 ? walked : walked.concat(skipped).sort((a, b) => a.from - b.from);
  }

  #seed(batch: readonly number[]): void {
    const { words } = this;
    const { first, records } = this.accesses;
    for (let i = 0; i < batch.length; i++) {
      const bit = 1 << i;
      for (let record = first[batch[i]]; record !== NONE; record = records[record + Field.Next]) {
        const kind = records[record + Field.Kind];
        const block = records[record + Field.Block];
        if (kind === Access.Def) words[block * Word.Count + Word.Kill] |= bit;
        if (kind === Access.UseOnExit) this.#markLiveOut(block, bit);
        else this.#markLiveIn(block, bit);
      }
    }
  }

  #markLiveOut(block: number, bits: number): void {
    this.words[block * Word.Count + Word.Out] |= bits;
    this.#markLiveIn(block, bits);
  }

  /** Marks those of `bits` that the block has not been seen to write. */
  #markLiveIn(block: number, bits: number): void {
    const { words } = this;
    const at = block * Word.Count;
    if (words[at + Word.State] === State.Untouched) {
      words[at + Word.State] = State.Touched;
      this.touched.push(block);
    }
    const added = bits & ~(words[at + Word.In] | words[at + Word.Kill]);
    if (added === 0) return;
    words[at + Word.In] |= added;
    if (words[at + Word.State] !== State.Queued) this.queue.push(~block);
    words[at + Word.State] = State.Queued;
  }

  #touchedInOrder(): number[] {
    const { touched, words } = this;
    let low = this.blocks.length;
    let high = 0;
    for (let i = 0; i < touched.length; i++) {
      low = Math.min(low, touched[i]);
      high = Math.max(high, touched[i]);
    }
    // Scanning is far cheaper than sorting, unless the blocks lie far apart.
    if (high - low > 16 * touched.length) return touched.toSorted((a, b) => a - b);
    const ordered: number[] = [];
    for (let block = low; block <= high; block++) {
      if (words[block * Word.Count + Word.State] !== State.Untouched) ordered.push(block);
    }
    return ordered;
  }

  /** Reads off the blocks that were walked, and clears their words for the next batch. */
  #drain(): Stretch[] {
    const { words } = this;
    const ordered = this.#touchedInOrder();
    const stretches: Stretch[] = [];
    let last: Stretch | undefined;
    for (let i = 0; i < ordered.length; i++) {
      const at = ordered[i] * Word.Count;
      for (let side = Word.In; side <= Word.Out; side++) {
        const from = 2 * ordered[i] + side;
        const bits = words[at + side];
        if (last !== undefined && last.to === from && last.bits === bits) last.to++;
        else if (bits !== 0) {
          last = { from, to: from + 1, bits };
          stretches.push(last);
        }
      }
      words[at + Word.In] = words[at + Word.Out] = words[at + Word.Kill] = words[at + Word.State] = 0;
    }
    this.touched = [];
    return stretches;
  }
}

/** The greatest of a sorted list that is below `limit`, or `NONE`. */
function lastBelow(sorted: readonly number[], limit: number): number {
  const count = countBelow(sorted, limit);
  return count === 0 ? NONE : sorted[count - 1];
}

/** Whether a variable is live at a boundary. */
export function isLiveAtBoundary(
  { offsets, toggles }: LiveRuns,
  variable: number,
  boundary: number,
): boolean {
  return countBelow(toggles, boundary + 1, offsets[variable], offsets[variable + 1]) % 2 === 1;
}
