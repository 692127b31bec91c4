import { type Instruction, InstructionKind, NONE, type Program } from '@lanewise/liveness';
import { MinHeap } from '@lanewise/tables';
import { type Allocation, type Location, printLocation, type RegisterFile } from './allocation.js';
import { AllocationError, checkConstraints, nameOf, reachableBlocks } from './checker-constraints.js';
import { type Move, TEMPORARY } from './parallel-moves.js';

/** "Register `unit` of `value` must be here, because the instruction at `reader` reads it." */
interface Claim {
  readonly value: number;
  readonly unit: number;
  readonly reader: number;
}

type Claims = Map<Location, Claim[]>;

/**
 * Proves that an allocation is right, or throws an `AllocationError` that says why not.
 *
 * It trusts neither live ranges nor classes, and shares no logic with the allocator. Each read claims
 * that a location holds a value. The claim is carried backwards along every path, through moves, copies
 * and phis, and must end at a definition of that value in that location with nothing written over it.
 */
export function checkAllocation(program: Program, file: RegisterFile, allocation: Allocation): void {
  const blocks = reachableBlocks(program);
  checkConstraints(program, file, allocation, blocks);
  new Tracker(program, file, allocation, blocks).run();
}

class Tracker {
  /** For each routine that is called, all that it and its callees write. */
  private readonly writes = new Map<number, Set<Location>>();
  /** For each block, the claims at its exit that are yet to be carried through it, and all there ever were. */
  private readonly waiting = new Map<number, Claims>();
  private readonly seen = new Map<number, Claims>();
  private readonly queue = new MinHeap();

  constructor(
    private readonly program: Program,
    private readonly file: RegisterFile,
    private readonly allocation: Allocation,
    private readonly reachable: ReadonlySet<number>,
  ) {}

  run(): void {
    for (const block of this.reachable) {
      this.waiting.set(block, new Map());
      this.queue.push(~block);
    }
    const unvisited = new Set(this.reachable);
    while (this.queue.size > 0) {
      const block = ~this.queue.pop();
      const claims = this.waiting.get(block) ?? new Map();
      this.waiting.delete(block);
      const addsReads = unvisited.delete(block);
      for (const instruction of this.program.blocks[block].instructions.toReversed()) {
        this.throughInstruction(claims, instruction, addsReads);
      }
      this.leaveBlock(claims, block);
    }
  }

  private throughInstruction(claims: Claims, instruction: Instruction, addsReads: boolean): void {
    const { allocation } = this;
    const { kind, defs, uses, number, callee } = instruction;
    const where = `instruction ${number}`;
    this.throughMoves(claims, allocation.movesAfter(instruction));
    if (kind === InstructionKind.Copy && uses[0] !== NONE) {
      const to = allocation.defLocation(instruction, 0);
      const from = allocation.useLocation(instruction, 0);
      const units = [...Array(this.program.values[defs[0]].size).keys()];
      const carried = units.map((unit) => take(claims, to + unit));
      for (const unit of units) addAll(claims, from + unit, carried[unit]);
      // Before the copy, whatever holds its source is as good as holding its result.
      rename(claims, new Map([[defs[0], uses[0]]]));
    } else {
      const locations = defs.map((_, i) => allocation.defLocation(instruction, i));
      this.throughDefinitions(claims, defs, locations, where);
    }
    if (kind === InstructionKind.Call) {
      const written = this.writesOf(callee);
      for (const [location, [claim]] of claims) {
        if (written.has(location)) this.fail(claim, location, `the call at ${number} overwrites it`);
      }
    }
    uses.forEach((value, i) => {
      if (value === NONE || !addsReads) return;
      const location = allocation.useLocation(instruction, i);
      for (let unit = 0; unit < this.program.values[value].size; unit++) {
        addAll(claims, location + unit, [{ value, unit, reader: number }]);
      }
    });
    this.throughMoves(claims, allocation.movesBefore(instruction));
  }

  /** Settles the claims that these definitions meet, and fails on those that they break. */
  private throughDefinitions(
    claims: Claims,
    defs: readonly number[],
    locations: readonly Location[],
    where: string,
  ): void {
    defs.forEach((value, i) => {
      for (let unit = 0; value !== NONE && unit < this.program.values[value].size; unit++) {
        for (const claim of take(claims, locations[i] + unit)) {
          if (claim.value === value && claim.unit === unit) continue;
          this.fail(claim, locations[i] + unit, `${where} writes ${nameOf(this.program, value)} there`);
        }
      }
    });
    if (defs.length === 0) return;
    for (const [location, list] of claims) {
      const stale = list.find((claim) => defs.includes(claim.value));
      if (stale !== undefined) this.fail(stale, location, `${where} writes it elsewhere`);
    }
  }

  private throughMoves(claims: Claims, moves: readonly Move[]): void {
    for (let i = moves.length - 1; i >= 0; i--) addAll(claims, moves[i].from, take(claims, moves[i].to));
    const [early] = take(claims, TEMPORARY);
    if (early !== undefined) this.fail(early, TEMPORARY, 'no move of the same group writes it');
  }

  /** Carries the claims at the start of a block to its predecessors, or settles them at the entry. */
  private leaveBlock(claims: Claims, block: number): void {
    const { allocation, program } = this;
    const { phis, predecessors, owner } = program.blocks[block];
    const { entry, parameters } = program.routines[owner];
    const locationsOf = (values: readonly number[]): Location[] =>
      values.map((v) => allocation.boundaryLocation(v));
    // A claim that outlives this is for a value that nothing defines on the path, so any bits will do.
    if (block === entry) this.throughDefinitions(claims, parameters, locationsOf(parameters), 'the entry');
    predecessors.forEach((source, slot) => {
      if (!this.reachable.has(source)) return;
      const onEdge: Claims = new Map(claims);
      const constants = phis.filter(({ incoming }) => incoming[slot] === NONE).map(({ result }) => result);
      this.throughDefinitions(onEdge, constants, locationsOf(constants), `the edge into block ${block}`);
      if (phis.length > 0)
        rename(onEdge, new Map(phis.map(({ result, incoming }) => [result, incoming[slot]])));
      this.throughMoves(onEdge, allocation.movesOnEdge(block, slot));
      this.offer(source, onEdge);
    });
  }

  /** Queues the claims that a block has not yet had at its exit. */
  private offer(block: number, claims: Claims): void {
    const seen = this.seen.get(block) ?? new Map();
    this.seen.set(block, seen);
    for (const [location, list] of claims) {
      const added = addAll(seen, location, list);
      if (added.length === 0) continue;
      const waiting = this.waiting.get(block) ?? new Map();
      if (!this.waiting.has(block)) this.queue.push(~block);
      this.waiting.set(block, waiting);
      addAll(waiting, location, added);
    }
  }

  private writesOf(callee: number): Set<Location> {
    const known = this.writes.get(callee);
    if (known !== undefined) return known;
    const { allocation, program } = this;
    const written = new Set<Location>();
    const write = (value: number, location: Location): void => {
      for (let unit = 0; value !== NONE && unit < program.values[value].size; unit++)
        written.add(location + unit);
    };
    const routines = new Set([callee]);
    for (const routine of routines) {
      const { firstBlock, endBlock, parameters, results } = program.routines[routine];
      for (const value of [...parameters, ...results]) write(value, allocation.boundaryLocation(value));
      for (let block = firstBlock; block < endBlock; block++) {
        if (!this.reachable.has(block)) continue;
        const { phis, instructions, predecessors } = program.blocks[block];
        for (const { result } of phis) write(result, allocation.boundaryLocation(result));
        const moves = predecessors.map((_, slot) => allocation.movesOnEdge(block, slot));
        for (const instruction of instructions) {
          for (const [i, def] of instruction.defs.entries())
            write(def, allocation.defLocation(instruction, i));
          moves.push(allocation.movesBefore(instruction), allocation.movesAfter(instruction));
          if (instruction.kind === InstructionKind.Call) routines.add(instruction.callee);
        }
        for (const { to } of moves.flat()) written.add(to);
      }
    }
    this.writes.set(callee, written);
    return written;
  }

  private fail({ value, reader }: Claim, location: Location, reason: string): never {
    const needed = `${nameOf(this.program, value)} must be in ${printLocation(location, this.file)}`;
    throw new AllocationError(`${needed} for instruction ${reader}, but ${reason}`, reader);
  }
}

const NO_CLAIMS: readonly Claim[] = [];

function take(claims: Claims, location: Location): readonly Claim[] {
  const list = claims.get(location);
  claims.delete(location);
  return list ?? NO_CLAIMS;
}

/** Adds claims and returns those that were new. Lists are never changed, so maps can share them. */
function addAll(claims: Claims, location: Location, list: readonly Claim[]): readonly Claim[] {
  const present = claims.get(location) ?? NO_CLAIMS;
  const added = list.filter(
    (claim) => !present.some(({ value, unit }) => value === claim.value && unit === claim.unit),
  );
  if (added.length > 0) claims.set(location, [...present, ...added]);
  return added;
}

function rename(claims: Claims, names: ReadonlyMap<number, number>): void {
  for (const [location, list] of [...claims]) {
    if (!list.some(({ value }) => names.has(value))) continue;
    claims.delete(location);
    for (const claim of list)
      addAll(claims, location, [{ ...claim, value: names.get(claim.value) ?? claim.value }]);
  }
}
