import type { Random } from '@lanewise/cfg/testing';
import { type Instruction, InstructionKind, NONE, type Program } from '@lanewise/liveness';
import type { Allocation, Location } from './allocation.js';
import type { Move } from './parallel-moves.js';

/**
 * Runs a program down one random path, as written and as allocated side by side, and tells whether every
 * read found the right bits. It knows nothing of the checker, so the two can be held against each other.
 */
export function runsCorrectly(
  program: Program,
  allocation: Allocation,
  routine: number,
  random: Random,
): boolean {
  const run = new Run(program, allocation, random);
  const { parameters } = program.routines[routine];
  for (const value of parameters) run.define(value, allocation.boundaryLocation(value));
  run.enter(routine);
  return run.isCorrect;
}

/** A run stops after this many blocks. */
const FUEL = 120;

class Run {
  isCorrect = true;
  /** What each value is, and what each location holds: consecutive numbers, one for each register. */
  private readonly truth = new Map<number, number>();
  private readonly memory = new Map<Location, number | undefined>();
  private unused = 0;
  private fuel = FUEL;

  constructor(
    private readonly program: Program,
    private readonly allocation: Allocation,
    private readonly random: Random,
  ) {}

  define(value: number, location: Location): void {
    this.truth.set(value, this.unused);
    for (let unit = 0; unit < this.program.values[value].size; unit++)
      this.memory.set(location + unit, this.unused++);
  }

  enter(routine: number): void {
    const { blocks, routines } = this.program;
    for (let block = blocks[routines[routine].entry]; this.fuel-- > 0; ) {
      for (const instruction of block.instructions) if (this.fuel >= 0) this.execute(instruction);
      if (block.successors.length === 0) return;
      const edge = this.random(block.successors.length);
      const slot = block.successorSlots[edge];
      this.move(this.allocation.movesOnEdge(block.successors[edge], slot));
      block = blocks[block.successors[edge]];
      this.bind(
        block.phis.map(({ result }) => result),
        block.phis.map(({ incoming }) => incoming[slot]),
      );
    }
  }

  private execute(instruction: Instruction): void {
    const { allocation } = this;
    const { kind, uses, defs, callee } = instruction;
    this.move(allocation.movesBefore(instruction));
    for (const [i, use] of uses.entries())
      if (use !== NONE) this.read(use, allocation.useLocation(instruction, i));
    if (kind === InstructionKind.Call) {
      const { parameters, results } = this.program.routines[callee];
      this.bind(parameters, uses);
      this.enter(callee);
      this.bind(defs, results);
    } else if (kind === InstructionKind.Return) this.bind(defs, uses);
    else if (kind === InstructionKind.Copy && uses[0] !== NONE) {
      const [to, from] = [allocation.defLocation(instruction, 0), allocation.useLocation(instruction, 0)];
      const bits = Array.from({ length: this.program.values[defs[0]].size }, (_, i) =>
        this.memory.get(from + i),
      );
      for (const [unit, word] of bits.entries()) this.memory.set(to + unit, word);
      this.bind(defs, uses);
    } else {
      for (const [i, def] of defs.entries())
        if (def !== NONE) this.define(def, allocation.defLocation(instruction, i));
    }
    this.move(allocation.movesAfter(instruction));
  }

  /** Gives each target its source's meaning, all at once. Moves have placed all but the constants. */
  private bind(targets: readonly number[], sources: readonly number[]): void {
    const meanings = sources.map((source) => this.truth.get(source) ?? NONE);
    targets.forEach((target, i) => {
      if (sources[i] === NONE) this.define(target, this.allocation.boundaryLocation(target));
      else this.truth.set(target, meanings[i]);
    });
  }

  private read(value: number, location: Location): void {
    const first = this.truth.get(value) ?? NONE;
    for (let unit = 0; unit < this.program.values[value].size; unit++) {
      if (this.memory.get(location + unit) !== first + unit) this.isCorrect = false;
    }
  }

  private move(moves: readonly Move[]): void {
    for (const { to, from } of moves) this.memory.set(to, this.memory.get(from));
  }
}

export const FAULTS = ['use', 'definition', 'phi', 'lost move', 'misdirected move', 'move order'] as const;
export type Fault = (typeof FAULTS)[number];

/**
 * An allocation with one change of the given kind, or `undefined` if there is nothing to change. The
 * change may be harmless; `runsCorrectly` can tell when it is not.
 */
export function plantFault(
  program: Program,
  right: Allocation,
  fault: Fault,
  random: Random,
): Allocation | undefined {
  const { blocks, values } = program;
  const pick = <T>(list: readonly T[]): T | undefined =>
    list.length === 0 ? undefined : list[random(list.length)];
  const instructions = blocks.flatMap((block) => block.instructions);
  const defs = instructions.flatMap((at) =>
    at.defs.flatMap((value, index) => (value === NONE ? [] : [{ at, index, value }])),
  );
  // The place of a like value breaks no rule of form, so only tracking values can find the fault.
  const placeLike = (value: number): Location => {
    const { category, size, alignment } = values[value];
    const isLike = (other: number): boolean =>
      values[other].category === category &&
      values[other].size === size &&
      values[other].alignment === alignment;
    const other = pick(defs.filter((def) => isLike(def.value)));
    return other === undefined ? 0 : right.defLocation(other.at, other.index);
  };
  const wrong: Allocation = Object.create(right);
  if (fault === 'use' || fault === 'definition') {
    const side = fault === 'use' ? 'uses' : 'defs';
    const method = fault === 'use' ? 'useLocation' : 'defLocation';
    const target = pick(instructions.filter((at) => at.kind === InstructionKind.Plain && at[side][0] >= 0));
    if (target === undefined) return undefined;
    const location = placeLike(target[side][0]);
    wrong[method] = (at, index) => (at === target && index === 0 ? location : right[method](at, index));
  } else if (fault === 'phi') {
    const phi = pick(blocks.flatMap((block) => block.phis));
    if (phi === undefined) return undefined;
    const location = placeLike(phi.result);
    wrong.boundaryLocation = (value) => (value === phi.result ? location : right.boundaryLocation(value));
  } else {
    const lists = [
      ...instructions.flatMap((at) => [right.movesBefore(at), right.movesAfter(at)]),
      ...blocks.flatMap((block, index) =>
        block.predecessors.map((_, slot) => right.movesOnEdge(index, slot)),
      ),
    ];
    const target = pick(lists.filter((moves) => moves.length > (fault === 'move order' ? 1 : 0)));
    if (target === undefined) return undefined;
    const index = random(target.length);
    const misdirected = { to: target[index].to ^ 1, from: target[index].from };
    const changed =
      fault === 'move order'
        ? target.toReversed()
        : target.toSpliced(index, 1, ...(fault === 'lost move' ? [] : [misdirected]));
    const swap = (moves: readonly Move[]): readonly Move[] => (moves === target ? changed : moves);
    wrong.movesBefore = (at) => swap(right.movesBefore(at));
    wrong.movesAfter = (at) => swap(right.movesAfter(at));
    wrong.movesOnEdge = (block, slot) => swap(right.movesOnEdge(block, slot));
  }
  return wrong;
}
