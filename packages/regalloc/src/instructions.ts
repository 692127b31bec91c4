import { type Instruction, InstructionKind, NONE, type Program } from '@lanewise/liveness';
import { isStack, type Location } from './allocation.js';
import type { ClassTable } from './class-table.js';
import type { Machine } from './machine.js';
import type { RecordedAllocation } from './recorded-allocation.js';

/** Gives the operands of one instruction after another their locations. */
export class InstructionAllocator {
  /** The loop depth of the current block. */
  depth = 0;
  /** For each routine that is done, and each category, the registers that calling it overwrites. */
  readonly clobbers: (readonly (readonly boolean[])[])[] = [];
  /** What was defined last. Only the next instruction tells which of these nothing reads. */
  private fresh: readonly number[] = [];
  private readonly classOf: readonly number[];

  constructor(
    private readonly program: Program,
    private readonly classes: ClassTable,
    private readonly machine: Machine,
    private readonly result: RecordedAllocation,
  ) {
    this.classOf = classes.classOf;
  }

  /** Allocates a block whose phis or parameters, `defined`, are in place. */
  run(block: number, defined: readonly number[]): void {
    const { instructions, end } = this.program.blocks[block];
    this.fresh = defined;
    for (let i = 0; i < instructions.length; i++) {
      const instruction = instructions[i];
      this.machine.position = instruction.number;
      this.releaseUnread(instruction);
      switch (instruction.kind) {
        case InstructionKind.Copy:
        case InstructionKind.TwoAddress:
          this.inPlace(instruction);
          break;
        case InstructionKind.Call:
          this.call(instruction);
          break;
        case InstructionKind.Return:
          this.return(instruction);
          break;
        default:
          this.plain(instruction);
      }
      this.fresh = instruction.defs;
    }
    for (const value of this.fresh) {
      if (value !== NONE && !this.classes.isLive(this.classOf[value], end - 1))
        this.machine.release(this.classOf[value]);
    }
  }

  /** Places values that are all written at once: fixed ones first, then those whose hint can be had. */
  defineAll(values: readonly number[], hints: readonly Location[], mayStaySpilled: boolean): void {
    const { machine, classOf, classes } = this;
    const all = this.program.values;
    if (values.length === 1) {
      if (values[0] === NONE) return;
      const id = classOf[values[0]];
      machine.define(id, all[values[0]].fixed, machine.hintFrom(id, hints[0] ?? NONE), mayStaySpilled);
      return;
    }
    const rest: number[] = [];
    for (const value of values) {
      if (value !== NONE && all[value].fixed !== NONE) machine.define(classOf[value], all[value].fixed, NONE);
    }
    values.forEach((value, i) => {
      if (value === NONE || all[value].fixed !== NONE) return;
      const id = classOf[value];
      const hint = machine.hintFrom(id, hints[i] ?? NONE);
      if (hint === NONE || !machine.bankOf(id).isFree(hint, classes.size[id], machine.step)) rest.push(id);
      else machine.define(id, NONE, hint, mayStaySpilled);
    });
    for (const id of this.largestFirst(rest)) machine.define(id, NONE, NONE, mayStaySpilled);
  }

  private plain(instruction: Instruction): void {
    const { machine, result } = this;
    const { uses, defs } = instruction;
    this.loadAll(uses, NONE);
    this.recordUses(instruction, 0);
    this.finishUses(instruction, NONE);
    if (defs.length > 0) this.defineAll(defs, NO_HINTS, false);
    for (let i = 0; i < defs.length; i++) {
      if (defs[i] !== NONE) result.setDef(instruction, i, this.operandLocation(defs[i]));
    }
    result.setMovesBefore(instruction, machine.commit(), this.depth);
  }

  /** A copy or a two-address instruction. Its source is moved into its result's place beforehand. */
  private inPlace(instruction: Instruction): void {
    const { machine, result, classOf } = this;
    const { uses, defs, kind } = instruction;
    const target = classOf[defs[0]];
    const source = uses[0] === NONE ? NONE : classOf[uses[0]];
    const operands = [defs[0], ...uses.slice(1)];
    // A class that is both the result and another operand can only hold the tied operand's content.
    const isFilled = this.mentions(uses, target, 0);
    let hint = NONE;
    const from = source === NONE || isFilled ? NONE : machine.locationOf(source);
    if (
      source !== NONE &&
      source !== target &&
      !this.mentions(uses, source, 1) &&
      !this.livesOn(source, instruction)
    ) {
      hint = machine.hintFrom(target, from);
      machine.release(source);
    }
    if (!isFilled) {
      machine.release(target);
      machine.fillFrom(target, from);
    }
    const isCopy = kind === InstructionKind.Copy;
    if (!isCopy || !isFilled || this.program.values[defs[0]].fixed !== NONE) this.loadAll(operands, hint);
    const location = isCopy ? machine.locationOf(target) : this.operandLocation(defs[0]);
    if (source !== NONE) result.setUse(instruction, 0, location);
    result.setDef(instruction, 0, location);
    this.recordUses(instruction, 1);
    this.finishUses(instruction, target);
    result.setMovesBefore(instruction, machine.commit(), this.depth);
    if (!isCopy && !isStack(location)) machine.dirty[target] = 1;
  }

  private call(instruction: Instruction): void {
    const { machine, result, classOf, classes } = this;
    const { uses, defs, callee } = instruction;
    const { parameters, results } = this.program.routines[callee];
    this.pass(instruction, parameters, this.locationsOf(uses));
    for (const use of uses)
      if (use !== NONE && !this.livesOn(classOf[use], instruction)) machine.release(classOf[use]);
    const endangered = new Set<number>();
    this.clobbers[callee].forEach((written, category) => {
      const bank = machine.banks[category];
      for (let register = 0; register < written.length; register++) {
        if (!written[register]) continue;
        bank.markWritten(register);
        bank.blockedIn[register] = machine.step;
        if (bank.occupant[register] !== NONE) endangered.add(bank.occupant[register]);
      }
    });
    for (const id of endangered) machine.lift(id);
    for (const id of this.largestFirst([...endangered])) machine.relocate(id);
    result.setMovesBefore(instruction, machine.commit(), this.depth);

    const sources = results.map((value) => result.boundaryLocation(value));
    this.defineAll(defs, sources, true);
    defs.forEach((def, i) => {
      if (def === NONE) return;
      result.setDef(instruction, i, sources[i]);
      machine.move(machine.locationOf(classOf[def]), sources[i], classes.size[classOf[def]]);
    });
    result.setMovesAfter(instruction, machine.commit(), this.depth);
  }

  /** The first `return` to be allocated decides where the routine leaves its results. */
  private return(instruction: Instruction): void {
    const { machine, result } = this;
    const { uses, defs } = instruction;
    const sources = this.locationsOf(uses);
    machine.forEachResident((id) => machine.release(id));
    if (defs.length > 0 && result.boundaryLocation(defs[0]) === NONE) this.defineBoundary(defs, sources);
    this.pass(instruction, defs, sources);
    for (let i = 0; i < defs.length; i++) result.setDef(instruction, i, result.boundaryLocation(defs[i]));
    result.setMovesBefore(instruction, machine.commit(), this.depth);
  }

  /** Places phis, parameters or results, and records where. No moves come of it. */
  defineBoundary(values: readonly number[], hints: readonly Location[]): void {
    if (values.length === 0) return;
    this.defineAll(values, hints, true);
    for (const value of values) this.result.setBoundary(value, this.machine.locationOf(this.classOf[value]));
    this.machine.abandon();
  }

  /** Moves an instruction's uses to where `targets`, parameters or results, belong. */
  private pass(instruction: Instruction, targets: readonly number[], sources: readonly Location[]): void {
    targets.forEach((target, i) => {
      if (sources[i] === NONE) return;
      const location = this.result.boundaryLocation(target);
      this.machine.move(location, sources[i], this.program.values[target].size);
      this.result.setUse(instruction, i, location);
    });
  }

  private locationsOf(values: readonly number[]): Location[] {
    return values.map((value) => (value === NONE ? NONE : this.machine.locationOf(this.classOf[value])));
  }

  /** Brings operands into registers, as many as fit. `hint` is for the first. */
  private loadAll(operands: readonly number[], hint: number): void {
    const { machine, classOf } = this;
    const { values } = this.program;
    for (let i = 0; i < operands.length; i++) {
      const value = operands[i];
      if (value !== NONE && values[value].fixed !== NONE)
        machine.load(classOf[value], values[value].fixed, NONE);
    }
    let missing: number[] | undefined;
    for (let i = 0; i < operands.length; i++) {
      if (operands[i] === NONE) continue;
      const id = classOf[operands[i]];
      if (machine.register[id] !== NONE) machine.pin(id);
      else if (missing === undefined) missing = [id];
      else missing.push(id);
    }
    if (missing === undefined) return;
    const first = operands[0] === NONE ? NONE : classOf[operands[0]];
    const failed = this.largestFirst(missing).filter(
      (id) => !machine.load(id, NONE, id === first ? hint : NONE),
    );
    for (const category of new Set(failed.map((id) => this.classes.category[id])))
      this.repack(operands, category);
  }

  /** Packs a category's operands tightly, if they would all fit but for the gaps between them. */
  private repack(operands: readonly number[], category: number): void {
    const { machine, classOf, classes } = this;
    const { values } = this.program;
    const members = operands.filter((value) => value !== NONE && values[value].category === category);
    const ids = new Set(members.map((value) => classOf[value]));
    if ([...ids].reduce((total, id) => total + classes.size[id], 0) > machine.banks[category].count) return;
    for (const value of members) if (values[value].fixed !== NONE) ids.delete(classOf[value]);
    for (const id of ids) machine.lift(id);
    for (const id of this.largestFirst([...ids])) machine.load(id, NONE, NONE, true);
  }

  private largestFirst(ids: number[]): number[] {
    const { size, alignment } = this.classes;
    return ids.length < 2 ? ids : ids.sort((a, b) => alignment[b] - alignment[a] || size[b] - size[a]);
  }

  private recordUses(instruction: Instruction, from: number): void {
    const { uses } = instruction;
    for (let i = from; i < uses.length; i++) {
      if (uses[i] !== NONE) this.result.setUse(instruction, i, this.operandLocation(uses[i]));
    }
  }

  private operandLocation(value: number): Location {
    const location = this.machine.locationOf(this.classOf[value]);
    if (isStack(location)) this.result.countStackOperand(this.program.values[value].size, this.depth);
    return location;
  }

  private finishUses(instruction: Instruction, kept: number): void {
    const { uses } = instruction;
    for (let i = kept === NONE ? 0 : 1; i < uses.length; i++) {
      const id = uses[i] === NONE ? kept : this.classOf[uses[i]];
      if (id !== kept) this.machine.finishUse(id, this.livesOn(id, instruction));
    }
  }

  private releaseUnread(next: Instruction): void {
    const { fresh } = this;
    // Many definitions and many uses would make `mentions` quadratic.
    const read =
      fresh.length > 8 && next.uses.length > 8
        ? new Set(next.uses.map((use) => this.classOf[use]))
        : undefined;
    for (let i = 0; i < fresh.length; i++) {
      if (fresh[i] === NONE) continue;
      const id = this.classOf[fresh[i]];
      if (this.livesOn(id, next) || (read === undefined ? this.mentions(next.uses, id, 0) : read.has(id)))
        continue;
      this.machine.release(id);
    }
  }

  /** Whether what a class holds before an instruction is still needed after it. */
  private livesOn(id: number, { number, defs }: Instruction): boolean {
    return this.classes.isLive(id, number) && !this.mentions(defs, id, 0);
  }

  private mentions(values: readonly number[], id: number, from: number): boolean {
    for (let i = from; i < values.length; i++)
      if (values[i] !== NONE && this.classOf[values[i]] === id) return true;
    return false;
  }
}

const NO_HINTS: readonly Location[] = [];
