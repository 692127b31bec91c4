import { doubledInts, intTable } from '@lanewise/tables';
import { NONE, type Program } from './program.js';

export const enum Access {
  Use,
  Def,
  /** A phi's use of its incoming value, on an edge that leaves the block. */
  UseOnExit,
}

/** Offsets into one record of `Accesses.records`. */
export const enum Field {
  Kind,
  Block,
  Position,
  Next,
  Count,
}

/** Each variable's reads and writes as a linked list, in layout order, within one flat table. */
export class Accesses {
  records: Int32Array;
  /** Each variable's first record, or `NONE`. */
  readonly first: number[];
  readonly #last: number[];
  #length = 0;

  constructor(variableCount: number) {
    this.records = new Int32Array(Field.Count * (3 * variableCount + 4));
    this.first = intTable(variableCount, NONE);
    this.#last = intTable(variableCount, NONE);
  }

  add(variable: number, kind: Access, block: number, position: number): void {
    if (variable === NONE) return;
    const record = this.#length;
    if (record === this.records.length) this.records = doubledInts(this.records);
    const { records } = this;
    this.#length += Field.Count;
    records[record + Field.Kind] = kind;
    records[record + Field.Block] = block;
    records[record + Field.Position] = position;
    records[record + Field.Next] = NONE;
    if (this.#last[variable] === NONE) this.first[variable] = record;
    else records[this.#last[variable] + Field.Next] = record;
    this.#last[variable] = record;
  }
}

/** Lists what a program reads and writes. A phi reads its input on the edge or before the branch. */
export function collectAccesses(program: Program, phisReadOnEdges: boolean): Accesses {
  const { blocks, routines } = program;
  const accesses = new Accesses(program.values.length);
  for (let index = 0; index < blocks.length; index++) {
    const { start, end, phis, instructions, owner } = blocks[index];
    const routine = routines[owner];
    if (routine.entry === index) {
      for (const parameter of routine.parameters) accesses.add(parameter, Access.Def, index, start);
    }
    for (let i = 0; i < phis.length; i++) accesses.add(phis[i].result, Access.Def, index, start);
    for (let i = 0; i < instructions.length; i++) {
      const { uses, defs, number } = instructions[i];
      for (let j = 0; j < uses.length; j++) accesses.add(uses[j], Access.Use, index, number);
      for (let j = 0; j < defs.length; j++) accesses.add(defs[j], Access.Def, index, number);
    }
    const { successors, successorSlots } = blocks[index];
    for (let i = 0; i < successors.length; i++) {
      const targets = blocks[successors[i]].phis;
      for (let j = 0; j < targets.length; j++) {
        const incoming = targets[j].incoming[successorSlots[i]];
        if (phisReadOnEdges) accesses.add(incoming, Access.UseOnExit, index, end);
        else accesses.add(incoming, Access.Use, index, end - 2);
      }
    }
  }
  return accesses;
}
