import { type Instruction, NONE, type Program } from '@lanewise/liveness';
import { frequency } from './affinities.js';
import { type Allocation, isStack, type Location } from './allocation.js';
import { type Move, sequentializeMoves } from './parallel-moves.js';
import { denseTable } from './table.js';

const NO_MOVES: readonly Move[] = [];

/** An allocation as the allocator writes it down, with a tally of its moves. */
export class RecordedAllocation implements Allocation {
  readonly tally = { stores: 0, loads: 0, moves: 0, stackOperands: 0, spillCost: 0 };
  /** Each instruction's use locations, then its definitions', from `operandsAt[number]`. */
  private readonly operands: Int32Array;
  private readonly operandsAt: Int32Array;
  private readonly boundaries: Int32Array;
  private readonly before = new Map<number, readonly Move[]>();
  private readonly after = new Map<number, readonly Move[]>();
  private readonly edges = new Map<number, (readonly Move[])[]>();

  constructor(program: Program) {
    this.operandsAt = denseTable(program.positionCount, 0);
    this.boundaries = denseTable(program.values.length, NONE);
    let count = 0;
    for (const { instructions } of program.blocks) {
      for (let i = 0; i < instructions.length; i++) {
        this.operandsAt[instructions[i].number] = count;
        count += instructions[i].uses.length + instructions[i].defs.length;
      }
    }
    this.operands = denseTable(count, NONE);
  }

  useLocation({ number }: Instruction, index: number): Location {
    return this.operands[this.operandsAt[number] + index];
  }

  defLocation({ number, uses }: Instruction, index: number): Location {
    return this.operands[this.operandsAt[number] + uses.length + index];
  }

  boundaryLocation(value: number): Location {
    return this.boundaries[value];
  }

  movesBefore({ number }: Instruction): readonly Move[] {
    return this.before.get(number) ?? NO_MOVES;
  }

  movesAfter({ number }: Instruction): readonly Move[] {
    return this.after.get(number) ?? NO_MOVES;
  }

  movesOnEdge(block: number, slot: number): readonly Move[] {
    return this.edges.get(block)?.[slot] ?? NO_MOVES;
  }

  setUse({ number }: Instruction, index: number, location: Location): void {
    this.operands[this.operandsAt[number] + index] = location;
  }

  setDef({ number, uses }: Instruction, index: number, location: Location): void {
    this.operands[this.operandsAt[number] + uses.length + index] = location;
  }

  setBoundary(value: number, location: Location): void {
    this.boundaries[value] = location;
  }

  setMovesBefore({ number }: Instruction, parallel: Move[] | undefined, depth: number): void {
    if (parallel !== undefined) this.before.set(number, this.order(parallel, depth));
  }

  setMovesAfter({ number }: Instruction, parallel: Move[] | undefined, depth: number): void {
    if (parallel !== undefined) this.after.set(number, this.order(parallel, depth));
  }

  setMovesOnEdge(block: number, slot: number, parallel: Move[] | undefined, depth: number): void {
    if (parallel === undefined) return;
    const lists = this.edges.get(block) ?? [];
    lists[slot] = this.order(parallel, depth);
    this.edges.set(block, lists);
  }

  countStackOperand(size: number, depth: number): void {
    this.tally.stackOperands += size;
    this.tally.spillCost += size * frequency(depth);
  }

  private order(parallel: Move[], depth: number): Move[] {
    const { tally } = this;
    const ordered = sequentializeMoves(parallel);
    for (const { to, from } of ordered) {
      const accesses = Number(isStack(to)) + Number(isStack(from));
      if (isStack(to)) tally.stores++;
      if (isStack(from)) tally.loads++;
      if (accesses === 0) tally.moves++;
      tally.spillCost += accesses * frequency(depth);
    }
    return ordered;
  }
}
