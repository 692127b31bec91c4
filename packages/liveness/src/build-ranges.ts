import { countBelow, intTable } from '@lanewise/tables';
import { Access, type Accesses, collectAccesses, Field } from './accesses.js';
import { callGraph } from './call-graph.js';
import { Piece, PieceKind, type PiecePool, UNKNOWN_CONTENT, WEAK_CONTENT } from './piece-pool.js';
import { InstructionKind, NONE, type Program } from './program.js';
import { isLiveAtBoundary, type LiveRuns, solveLiveness } from './solver.js';

export interface LiveRangeOptions {
  /**
   * Where phi copies run. `before-branch`, the default, leaves room for them at the end of each
   * predecessor, as phi-copy segments. `on-edge` suits a caller that can put code on any edge; it
   * needs no such segments, so fewer ranges interfere.
   */
  readonly phiCopies?: 'before-branch' | 'on-edge';
  /**
   * Lets a long range run through blocks where it is dead, if they define nothing. Otherwise a thousand
   * early returns cut each of a thousand ranges into a thousand segments. It suits coalescing, since
   * two values can only collide where one of them is defined.
   */
  readonly bridgeIdleBlocks?: boolean;
  /** `false` leaves weak segments out. Pressure is the same, but the ranges can no longer be coalesced. */
  readonly weakSegments?: boolean;
}

/** Writes each value's pieces into the pool, and returns the run of each. */
export function buildRanges(
  program: Program,
  pool: PiecePool,
  { phiCopies, bridgeIdleBlocks = false, weakSegments = true }: LiveRangeOptions,
): number[] {
  const phisCopyOnEdges = phiCopies === 'on-edge';
  const accesses = collectAccesses(program, phisCopyOnEdges);
  const live = solveLiveness(program.blocks, accesses, (block) => bridgeIdleBlocks && isIdle(program, block));
  const builder = new RangeBuilder(program, pool, accesses, live);
  builder.followCopies();
  builder.addStrongPieces();
  builder.addTiedPieces();
  if (!phisCopyOnEdges) builder.addPhiCopyPieces();
  if (builder.hasCalls && weakSegments) builder.addWeakPieces();
  return builder.runOf;
}

/** Whether nothing is defined in a block, so that nothing there can interfere. */
function isIdle({ blocks }: Program, block: number): boolean {
  const { phis, instructions } = blocks[block];
  return phis.length === 0 && instructions.every(({ defs, callee }) => defs.length === 0 && callee === NONE);
}

class RangeBuilder {
  readonly runOf: number[];
  hasCalls = false;
  readonly #contents: number[];
  /** Triples of result, tied operand and instruction number. */
  private readonly ties: number[] = [];

  constructor(
    private readonly program: Program,
    private readonly pool: PiecePool,
    private readonly accesses: Accesses,
    private readonly live: LiveRuns,
  ) {
    const count = program.values.length;
    this.runOf = intTable(count, NONE);
    this.#contents = intTable(count, NONE);
  }

  /** Gives a copy the content of its source, and notes ties and calls on the way. */
  followCopies(): void {
    const { blocks, routines } = this.program;
    let strict: Map<number, boolean> | undefined;
    for (let block = 0; block < blocks.length; block++) {
      const { instructions, owner } = blocks[block];
      for (let i = 0; i < instructions.length; i++) {
        const { kind, defs, uses, number } = instructions[i];
        if (kind === InstructionKind.Call) this.hasCalls = true;
        else if (kind === InstructionKind.TwoAddress) this.ties.push(defs[0], uses[0], number);
        else if (kind === InstructionKind.Copy && uses[0] !== NONE) {
          strict ??= new Map();
          const { entry } = routines[owner];
          if (!strict.has(uses[0])) strict.set(uses[0], this.#isStrict(uses[0], entry));
          if (strict.get(uses[0]) && this.#isStrict(defs[0], entry))
            this.#contents[defs[0]] = this.#content(uses[0]);
        }
      }
    }
  }

  /**
   * Whether a value has one definition, which dominates its uses. A strict copy of a strict source
   * equals it wherever both live: to outlive a second run of the source's definition, the copy would
   * have to be live before its own.
   */
  #isStrict(value: number, entry: number): boolean {
    const { first, records } = this.accesses;
    let definitions = 0;
    for (let record = first[value]; record !== NONE; record = records[record + Field.Next]) {
      if (records[record + Field.Kind] === Access.Def && ++definitions > 1) return false;
    }
    return !isLiveAtBoundary(this.live, value, 2 * entry);
  }

  #content(value: number): number {
    if (value === NONE) return UNKNOWN_CONTENT;
    return this.#contents[value] === NONE ? value : this.#contents[value];
  }

  addStrongPieces(): void {
    for (let value = 0; value < this.runOf.length; value++) this.runOf[value] = this.#strongRun(value);
  }

  /** Walks the blocks that touch a value, and takes the live stretches between them whole. */
  #strongRun(value: number): number {
    const { pool } = this;
    const { blocks } = this.program;
    const { records } = this.accesses;
    const { toggles, offsets } = this.live;
    const content = this.#content(value);
    const lastToggle = offsets[value + 1];
    let toggle = offsets[value];
    let record = this.accesses.first[value];
    let untouched = 0;
    for (;;) {
      const block = record === NONE ? blocks.length : records[record + Field.Block];
      let liveIn = false;
      let liveOut = false;
      for (; toggle < lastToggle && toggles[toggle] <= 2 * block + 1; toggle += 2) {
        const from = Math.max(untouched, (toggles[toggle] + 1) >> 1);
        const to = Math.min(block, toggles[toggle + 1] >> 1);
        if (from < to) pool.add(blocks[from].start, blocks[to - 1].end, PieceKind.Strong, content);
        if (toggles[toggle] <= 2 * block && toggles[toggle + 1] > 2 * block) liveIn = true;
        liveOut = toggles[toggle + 1] > 2 * block + 1;
        if (liveOut) break;
      }
      if (record === NONE) return pool.seal();
      let start = liveIn ? blocks[block].start : NONE;
      let end = start;
      for (
        ;
        record !== NONE && records[record + Field.Block] === block;
        record = records[record + Field.Next]
      ) {
        const position = records[record + Field.Position];
        if (records[record + Field.Kind] !== Access.Def) end = Math.max(end, position);
        else if (position !== start) {
          pool.add(start, end, PieceKind.Strong, content);
          start = position;
          end = position + 1;
        } else end = position + 1;
      }
      pool.add(start, liveOut ? blocks[block].end : end, PieceKind.Strong, content);
      untouched = block + 1;
    }
  }

  addTiedPieces(): void {
    const { ties } = this;
    for (let i = 0; i < ties.length; i += 3) {
      if (ties[i] === ties[i + 1]) continue;
      this.pool.add(ties[i + 2] - 1, ties[i + 2], PieceKind.Tied, this.#content(ties[i + 1]));
      this.#extend(ties[i]);
    }
  }

  addPhiCopyPieces(): void {
    const { blocks } = this.program;
    for (const { phis, predecessors } of blocks) {
      if (phis.length === 0) continue;
      const slots = [...predecessors.keys()].sort((a, b) => predecessors[a] - predecessors[b]);
      for (const { result, incoming } of phis) {
        let previous = NONE;
        for (const slot of slots) {
          if (predecessors[slot] === previous) continue;
          previous = predecessors[slot];
          const { end } = blocks[previous];
          this.pool.add(end - 2, end, PieceKind.PhiCopy, this.#content(incoming[slot]));
        }
        this.#extend(result);
      }
    }
  }

  /** Makes each value that is live across a call weakly live in the callee and all that it calls. */
  addWeakPieces(): void {
    const { pool, runOf } = this;
    const { routines, blocks } = this.program;
    const { sites, callees } = callGraph(this.program);
    const numbers = sites.map((site) => site.instruction.number);
    const reachedBy = intTable(routines.length, NONE);
    const reached: number[] = [];
    for (let value = 0; value < runOf.length; value++) {
      const reach = (routine: number): void => {
        if (reachedBy[routine] !== value) reached.push(routine);
        reachedBy[routine] = value;
      };
      for (
        let piece = pool.bounds[runOf[value]];
        piece < pool.bounds[runOf[value] + 1];
        piece += Piece.Size
      ) {
        const end = pool.data[piece + Piece.End];
        for (
          let site = countBelow(numbers, pool.data[piece + Piece.Start] + 1);
          site < sites.length;
          site++
        ) {
          const { instruction, caller } = sites[site];
          if (instruction.number >= end || reached.length === callees[caller].length) break;
          if (!instruction.defs.includes(value)) reach(instruction.callee);
        }
      }
      if (reached.length === 0) continue;
      for (const routine of reached) callees[routine].forEach(reach);
      for (const routine of reached.sort((a, b) => a - b)) {
        const { firstBlock, endBlock } = routines[routine];
        pool.add(blocks[firstBlock].start, blocks[endBlock - 1].end, PieceKind.Weak, WEAK_CONTENT);
      }
      reached.length = 0;
      this.#extend(value);
    }
  }

  /** Adds the pieces just written to a value's run. */
  #extend(value: number): void {
    this.runOf[value] = this.pool.union(this.runOf[value], this.pool.seal());
  }
}
