import type { Graph } from '@lanewise/cfg';

/** Stands where there is no value: a constant operand, a missing result, no base, no fixed register. */
export const NONE = -1;

/** Something that needs registers: a value that is no struct, or one leaf of a struct. */
export interface Value {
  readonly name: string;
  /** Which kind of register holds it. Only values of one category ever share a range. */
  readonly category: number;
  /** How many consecutive registers it takes. */
  readonly size: number;
  /** Its first register is a multiple of this power of two. */
  readonly alignment: number;
  /** The register in which it must be whenever it is written or read, or `NONE`. */
  readonly fixed: number;
  /** For an address, the value it points into, or `NONE`. Using the address uses the base. */
  readonly base: number;
}

export const enum InstructionKind {
  /** Reads its uses, then writes its definitions. */
  Plain,
  /** A copy or a no-op cast: its definition holds the same bits as its use. */
  Copy,
  /** Overwrites its first use with its first definition, after a copy if the two are apart. */
  TwoAddress,
  /** Uses are the arguments, and definitions the results. */
  Call,
  /** Ends a block. */
  Branch,
  /** Ends a block. Uses are what it returns, and definitions the function's unified return values. */
  Return,
}

export interface Instruction {
  readonly kind: InstructionKind;
  /** Its position. A two-address instruction also owns the position before, for its copy. */
  readonly number: number;
  readonly defs: readonly number[];
  readonly uses: readonly number[];
  /** The function that a call enters, or `NONE`. */
  readonly callee: number;
}

export interface Phi {
  readonly result: number;
  /** One value for each of the block's predecessors, in their order; `NONE` for a constant. */
  readonly incoming: readonly number[];
}

/**
 * A block owns the positions `[start, end)`. Phis and parameters are defined at `start`, phi copies
 * that precede the branch sit at `end - 2`, and the terminator sits at `end - 1`.
 */
export interface Block {
  /** Its id in the graph of its function. Everywhere else a block is its index in `Program.blocks`. */
  readonly id: number;
  readonly owner: number;
  readonly start: number;
  readonly end: number;
  /** How many loops surround it, or `NONE` to have that worked out from the graph when it matters. */
  readonly loopDepth: number;
  /** Both lists keep the order of the graph's edges, less those of blocks that were never given. */
  readonly predecessors: readonly number[];
  readonly successors: readonly number[];
  /** For each successor, which of that block's predecessors this edge is. */
  readonly successorSlots: readonly number[];
  readonly phis: readonly Phi[];
  readonly instructions: readonly Instruction[];
}

/** A kernel or a subroutine. It owns the blocks `[firstBlock, endBlock)`. */
export interface Routine {
  readonly name: string;
  readonly graph: Graph;
  readonly entry: number;
  readonly firstBlock: number;
  readonly endBlock: number;
  readonly parameters: readonly number[];
  /** The unified return value, leaf by leaf: every `return` writes it, and every caller reads it. */
  readonly results: readonly number[];
}

/**
 * A kernel and its subroutines, numbered in one sequence of positions. Position `n` is the moment
 * just after instruction `n`, so a value defined at 3 and last used at 7 is live over `[3, 7)`.
 * A value belongs to one routine. It may be defined more than once, so SSA form is optional.
 */
export interface Program {
  readonly values: readonly Value[];
  readonly blocks: readonly Block[];
  readonly routines: readonly Routine[];
  readonly positionCount: number;
}

/** The block that owns a position. */
export function blockAt({ blocks }: Program, position: number): number {
  let low = 0;
  let high = blocks.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (blocks[middle].end <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}
