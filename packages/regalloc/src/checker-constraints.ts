import { type Instruction, InstructionKind, NONE, type Program } from '@lanewise/liveness';
import {
  type Allocation,
  categoryOf,
  indexOf,
  isStack,
  type Location,
  printLocation,
  type RegisterFile,
  registerLocation,
} from './allocation.js';
import { type Move, TEMPORARY } from './parallel-moves.js';

/** An allocation is wrong. */
export class AllocationError extends Error {
  override readonly name = 'AllocationError';

  constructor(
    message: string,
    /** The position at which the fault shows. */
    readonly position: number,
  ) {
    super(message);
  }
}

export function nameOf({ values }: Program, value: number): string {
  return values[value].name || `value ${value}`;
}

export function reachableBlocks({ routines, blocks }: Program): Set<number> {
  const reached = new Set(routines.map(({ entry }) => entry));
  for (const block of reached) for (const successor of blocks[block].successors) reached.add(successor);
  return reached;
}

interface Operand {
  readonly value: number;
  readonly location: Location;
}

/** Checks all that can be judged one instruction at a time: the file, alignment, fixed registers and ties. */
export function checkConstraints(
  program: Program,
  file: RegisterFile,
  allocation: Allocation,
  reachable: ReadonlySet<number>,
): void {
  const rules = new Rules(program, file, allocation);
  for (const { parameters, entry } of program.routines) {
    rules.position = program.blocks[entry].start;
    rules.checkBoundary(parameters);
  }
  for (const block of reachable) {
    const { start, phis, predecessors, instructions } = program.blocks[block];
    rules.position = start;
    rules.checkBoundary(phis.map(({ result }) => result));
    for (const slot of predecessors.keys()) rules.checkMoves(allocation.movesOnEdge(block, slot));
    for (const instruction of instructions) rules.checkInstruction(instruction);
  }
}

class Rules {
  position = 0;

  constructor(
    private readonly program: Program,
    private readonly file: RegisterFile,
    private readonly allocation: Allocation,
  ) {}

  checkBoundary(values: readonly number[]): void {
    const operands = values.map((value) => ({ value, location: this.allocation.boundaryLocation(value) }));
    for (const operand of operands) this.checkPlace(operand);
    this.checkApart(operands);
  }

  checkMoves(moves: readonly Move[]): void {
    for (const location of moves.flatMap(({ to, from }) => [to, from])) {
      if (location === TEMPORARY || isStack(location)) continue;
      const count = location < 0 ? 0 : (this.file.categories[categoryOf(location)]?.count ?? 0);
      if (indexOf(location) >= count)
        this.fail(`a move names ${printLocation(location, this.file)}, outside the file`);
    }
  }

  checkInstruction(instruction: Instruction): void {
    const { allocation } = this;
    const { kind, callee } = instruction;
    this.position = instruction.number;
    this.checkMoves(allocation.movesBefore(instruction));
    this.checkMoves(allocation.movesAfter(instruction));
    const allUses = instruction.uses.map((value, i) => ({
      value,
      location: allocation.useLocation(instruction, i),
    }));
    const allDefs = instruction.defs.map((value, i) => ({
      value,
      location: allocation.defLocation(instruction, i),
    }));
    if (kind === InstructionKind.Call) {
      this.checkBoundary(this.program.routines[callee].results);
      this.checkPassed(allUses, this.program.routines[callee].parameters);
      this.checkPassed(allDefs, this.program.routines[callee].results);
      return;
    }
    if (kind === InstructionKind.Return) {
      this.checkBoundary(instruction.defs);
      this.checkPassed(allUses, instruction.defs);
      this.checkPassed(allDefs, instruction.defs);
      return;
    }
    const hasSource = kind === InstructionKind.Copy || kind === InstructionKind.TwoAddress;
    const uses = allUses.slice(Number(hasSource)).filter(({ value }) => value !== NONE);
    const defs = allDefs.filter(({ value }) => value !== NONE);
    for (const operand of [...uses, ...defs]) this.checkPlace(operand);
    if (kind === InstructionKind.Copy) {
      if (allUses[0].value !== NONE) this.checkMoves([{ to: defs[0].location, from: allUses[0].location }]);
    } else if (kind === InstructionKind.TwoAddress) {
      if (allUses[0].value === NONE) for (const use of uses) this.checkApart([defs[0], use]);
      else if (allUses[0].location !== defs[0].location)
        this.fail('the result is not in the place of its tied operand');
      this.checkInRegisters([...defs, ...uses]);
    } else {
      this.checkApart(defs);
      this.checkInRegisters(uses);
      this.checkInRegisters(defs);
    }
  }

  private checkPassed(operands: readonly Operand[], formals: readonly number[]): void {
    operands.forEach((operand, i) => {
      if (operand.value === NONE || operand.location === this.allocation.boundaryLocation(formals[i])) return;
      this.fail(`${this.describe(operand)} is not where the other routine has it`);
    });
  }

  private checkPlace(operand: Operand): void {
    const { location } = operand;
    const { category, size, alignment, fixed } = this.program.values[operand.value];
    if (fixed !== NONE && location !== registerLocation(category, fixed)) {
      this.fail(`${this.describe(operand)} is fixed at register ${fixed}`);
    }
    if (isStack(location)) return;
    if (location < 0 || categoryOf(location) !== category)
      this.fail(`${this.describe(operand)} is not in its category`);
    if (indexOf(location) + size > (this.file.categories[category]?.count ?? 0)) {
      this.fail(`${this.describe(operand)} runs past the end of the file`);
    }
    if (indexOf(location) % alignment !== 0)
      this.fail(`${this.describe(operand)} is not aligned to ${alignment}`);
  }

  private checkApart(operands: readonly Operand[]): void {
    const sorted = operands.toSorted((a, b) => a.location - b.location);
    for (let i = 1; i < sorted.length; i++) {
      if (sorted[i].location >= this.endOf(sorted[i - 1])) continue;
      this.fail(`${this.describe(sorted[i])} overlaps ${this.describe(sorted[i - 1])}`);
    }
  }

  /** An operand may stay on the stack only if those beside it leave no aligned room for it. */
  private checkInRegisters(operands: readonly Operand[]): void {
    for (const operand of operands) {
      if (!isStack(operand.location)) continue;
      const { category, size, alignment } = this.program.values[operand.value];
      for (let index = 0; index + size <= this.file.categories[category].count; index += alignment) {
        const first = registerLocation(category, index);
        if (operands.some((other) => other.location < first + size && first < this.endOf(other))) continue;
        this.fail(`${this.describe(operand)} would fit in ${printLocation(first, this.file)}`);
      }
    }
  }

  private endOf({ value, location }: Operand): Location {
    return location + this.program.values[value].size;
  }

  private describe({ value, location }: Operand): string {
    return `${nameOf(this.program, value)} in ${printLocation(location, this.file)}`;
  }

  private fail(message: string): never {
    throw new AllocationError(`at position ${this.position}, ${message}`, this.position);
  }
}
