import type { Graph } from '@lanewise/cfg';
import { Access, Accesses, collectAccesses } from './accesses.js';
import type { Program } from './program.js';
import type { HasPredecessors } from './shortcuts.js';
import { isLiveAtBoundary, type LiveRuns, solveLiveness } from './solver.js';

/** What is live on entry to and on exit from each block. */
export class BlockLiveness {
  constructor(private readonly runs: LiveRuns) {}

  isLiveIn(block: number, variable: number): boolean {
    return isLiveAtBoundary(this.runs, variable, 2 * block);
  }

  isLiveOut(block: number, variable: number): boolean {
    return isLiveAtBoundary(this.runs, variable, 2 * block + 1);
  }

  /** Everything live on entry, in ascending order. It tests each variable, so prefer `isLiveIn` in a loop. */
  liveIn(block: number): number[] {
    return this.liveAt(2 * block);
  }

  liveOut(block: number): number[] {
    return this.liveAt(2 * block + 1);
  }

  private liveAt(boundary: number): number[] {
    const live: number[] = [];
    for (let variable = 0; variable < this.runs.offsets.length - 1; variable++) {
      if (isLiveAtBoundary(this.runs, variable, boundary)) live.push(variable);
    }
    return live;
  }
}

/** Takes down one block's accesses in the order in which they run. */
export interface AccessRecorder {
  read(variable: number): void;
  /** Only for a write of the whole variable: a partial write keeps the rest alive. */
  write(variable: number): void;
}

/** Liveness of variables that may be written many times. `describe` is called once for each block. */
export function variableLiveness(
  graph: Graph,
  variableCount: number,
  describe: (block: number, recorder: AccessRecorder) => void,
): BlockLiveness {
  const accesses = new Accesses(variableCount);
  const blocks: HasPredecessors[] = [];
  const record = (variable: number, kind: Access): void => {
    if (!(variable >= 0 && variable < variableCount))
      throw new RangeError(`there is no variable ${variable}`);
    accesses.add(variable, kind, blocks.length, 0);
  };
  const recorder: AccessRecorder = {
    read: (variable) => record(variable, Access.Use),
    write: (variable) => record(variable, Access.Def),
  };
  for (let block = 0; block < graph.blockCount; block++) {
    describe(block, recorder);
    blocks.push({ predecessors: graph.predecessors(block) });
  }
  return new BlockLiveness(solveLiveness(blocks, accesses));
}

/**
 * Liveness of a program's values. A phi's incoming value is live out of that predecessor alone, and
 * its result is defined inside the block, so it is not live in.
 */
export function valueLiveness(program: Program): BlockLiveness {
  return new BlockLiveness(solveLiveness(program.blocks, collectAccesses(program, true)));
}
