import { intTable, MinHeap } from '@lanewise/cfg';
import { Access, type Accesses, Field } from './accesses.js';
import { NONE } from './program.js';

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

export interface HasPredecessors {
  readonly predecessors: readonly number[];
}

/**
 * Backward liveness on any graph. Variables are solved a word at a time, and only over the blocks
 * where one of them is live, so no table of blocks by variables ever exists.
 */
export function solveLiveness(blocks: readonly HasPredecessors[], accesses: Accesses): LiveRuns {
  const solver = new BatchSolver(blocks, accesses);
  const variableCount = accesses.first.length;
  const offsets = intTable(variableCount + 1, 0);
  const toggles: number[] = [];
  const batch: number[] = [];
  let written = 0;
  for (let variable = 0; variable < variableCount; variable++) {
    if (crossesBlocks(accesses, variable)) batch.push(variable);
    if (batch.length < BATCH && variable < variableCount - 1) continue;
    const changes = solver.solve(batch);
    for (let bit = 0; written <= variable; written++) {
      if (bit < batch.length && batch[bit] === written) {
        const mask = 1 << bit++;
        for (let i = 0; i < changes.length; i += 2)
          if ((changes[i + 1] & mask) !== 0) toggles.push(changes[i]);
      }
      offsets[written + 1] = toggles.length;
    }
    batch.length = 0;
  }
  return { offsets, toggles };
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
  Queued,
  Count,
}

class BatchSolver {
  private readonly words: number[];
  /** Complemented blocks, so that later ones go first, which suits a backward problem. */
  private readonly queue = new MinHeap();

  constructor(
    private readonly blocks: readonly HasPredecessors[],
    private readonly accesses: Accesses,
  ) {
    this.words = intTable(blocks.length * Word.Count, 0);
  }

  /** Returns pairs of a boundary and the bits that change there. Bit `i` is `batch[i]`. */
  solve(batch: readonly number[]): number[] {
    const { words, blocks } = this;
    const { first, records } = this.accesses;
    let low = blocks.length;
    let high = -1;
    for (let i = 0; i < batch.length; i++) {
      const bit = 1 << i;
      for (let record = first[batch[i]]; record !== NONE; record = records[record + Field.Next]) {
        const kind = records[record + Field.Kind];
        const block = records[record + Field.Block];
        const at = block * Word.Count;
        if (block < low) low = block;
        if (block > high) high = block;
        if (kind === Access.Def) words[at + Word.Kill] |= bit;
        else if ((words[at + Word.Kill] & bit) === 0) this.markLiveIn(block, bit);
        if (kind === Access.UseOnExit) words[at + Word.Out] |= bit;
      }
    }
    while (this.queue.size > 0) {
      const block = ~this.queue.pop();
      words[block * Word.Count + Word.Queued] = 0;
      const live = words[block * Word.Count + Word.In];
      const { predecessors } = blocks[block];
      for (let i = 0; i < predecessors.length; i++) {
        const source = predecessors[i];
        const at = source * Word.Count;
        if (source < low) low = source;
        if (source > high) high = source;
        words[at + Word.Out] |= live;
        this.markLiveIn(source, live & ~words[at + Word.Kill]);
      }
    }
    return this.drain(low, high);
  }

  /** Reads off the changes between boundaries, and clears the words for the next batch. */
  private drain(low: number, high: number): number[] {
    const { words } = this;
    const changes: number[] = [];
    let previous = 0;
    for (let block = low; block <= high; block++) {
      const at = block * Word.Count;
      const liveIn = words[at + Word.In];
      const liveOut = words[at + Word.Out];
      if (liveIn !== previous) changes.push(2 * block, liveIn ^ previous);
      if (liveOut !== liveIn) changes.push(2 * block + 1, liveOut ^ liveIn);
      previous = liveOut;
      words[at + Word.In] = words[at + Word.Out] = words[at + Word.Kill] = 0;
    }
    if (previous !== 0) changes.push(2 * high + 2, previous);
    return changes;
  }

  private markLiveIn(block: number, bits: number): void {
    const { words } = this;
    const at = block * Word.Count;
    if ((bits & ~words[at + Word.In]) === 0) return;
    words[at + Word.In] |= bits;
    if (words[at + Word.Queued] !== 0) return;
    words[at + Word.Queued] = 1;
    this.queue.push(~block);
  }
}

/** Whether a variable is live at a boundary. */
export function isLiveAtBoundary(
  { offsets, toggles }: LiveRuns,
  variable: number,
  boundary: number,
): boolean {
  let low = offsets[variable];
  let high = offsets[variable + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (toggles[middle] <= boundary) low = middle + 1;
    else high = middle;
  }
  return ((low - offsets[variable]) & 1) === 1;
}
