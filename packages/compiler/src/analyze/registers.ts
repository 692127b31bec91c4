import { RegisterCategory, type RegisterProgram } from '@lanewise/analysis';
import { NONE, Op } from '@lanewise/ir';
import { blockAt, liveRanges, type Pressure, printRange, registerPressure } from '@lanewise/liveness';
import { allocate } from '@lanewise/regalloc';
import type { LinePressure, LiveValue, RangeDetails, SpillEstimate } from './result.js';
import type { SourceView } from './source.js';

const CATEGORY_NAMES = ['uniform', 'divergent'];

const total = ({ uniform, divergent }: LinePressure): number => uniform + divergent;

/** An entry point's register pressure, in terms of source lines. */
export class RegisterReport {
  /** By position. */
  readonly positions: LinePressure[] = [];
  readonly #pressure: Pressure;

  constructor(
    readonly lowered: RegisterProgram,
    readonly source: SourceView,
  ) {
    this.#pressure = registerPressure(
      liveRanges(lowered.program, { phiCopies: 'on-edge', bridgeIdleBlocks: true, weakSegments: false }),
    );
    for (const [position, line] of this.#lines().entries()) {
      const [uniform, divergent = 0] = this.#pressure.at(position);
      this.positions.push({ uniform, divergent, line });
    }
  }

  get peakPosition(): number {
    return this.#pressure.peak.position;
  }

  byLine(): LinePressure[] {
    const { positions } = this;
    const busiest = new Map<number, LinePressure>();
    const offer = (point: LinePressure, line: number): void => {
      const known = busiest.get(line);
      if (line !== 0 && (known === undefined || total(point) > total(known)))
        busiest.set(line, { uniform: point.uniform, divergent: point.divergent, line });
    };
    offer(positions[this.peakPosition], positions[this.peakPosition].line);
    for (const { instructions } of this.lowered.program.blocks) {
      for (const { number } of instructions) {
        if (this.#lineAt(number) === 0) continue;
        // A line holds its operands as it starts, and its results as it ends.
        offer(positions[number - 1], positions[number].line);
        offer(positions[number], positions[number].line);
      }
    }
    return [...busiest.values()].sort((a, b) => a.line - b.line);
  }

  liveAtPeak(): LiveValue[] {
    return this.#pressure
      .liveAt(this.peakPosition)
      .map((value) => this.#describe(value))
      .sort((a, b) => b.registers - a.registers || a.line - b.line);
  }

  /** Every range that is live somewhere, with room for phi copies at the ends of predecessors. */
  ranges(): RangeDetails[] {
    const ranges = liveRanges(this.lowered.program, { bridgeIdleBlocks: true });
    return ranges.leaders().flatMap((value) => {
      const segments = ranges.segments(value);
      if (segments.length === 0) return [];
      return [
        Object.assign(this.#describe(value), { segments, text: printRange(ranges, value, CATEGORY_NAMES) }),
      ];
    });
  }

  spills(registers: number): SpillEstimate {
    const { stats } = allocate(this.lowered.program, {
      categories: [{ count: registers }, { count: registers }],
    });
    const { spilledRegisters, stores, loads, stackOperands, spillCost } = stats;
    return { registers, spilledRegisters, stores, loads, memoryOperands: stackOperands, cost: spillCost };
  }

  #describe(id: number): LiveValue {
    const { fn, value, member } = this.lowered.origins[id];
    const { name, size, category } = this.lowered.program.values[id];
    const own = value === NONE ? '' : fn.nameOf(value) || this.source.snippet(fn, value);
    return {
      name: own === '' ? name : own + member,
      function: fn.name,
      line: this.source.locate(fn, value).line,
      registers: size,
      divergent: category === RegisterCategory.Divergent,
    };
  }

  /** The line of the instruction at a position, or 0. A jump has the span of a whole statement, so it has none. */
  #lineAt(position: number): number {
    const { program, functions, instructionAt } = this.lowered;
    const inst = instructionAt[position];
    if (inst === NONE) return 0;
    const fn = functions[program.blocks[blockAt(program, position)].owner];
    return fn.op(inst) === Op.Jump ? 0 : this.source.locate(fn, inst).line;
  }

  /** A position without a line of its own takes that of the code that follows it in its routine, or else precedes. */
  #lines(): number[] {
    const { program, instructionAt } = this.lowered;
    const { blocks, routines } = program;
    const lines = instructionAt.map((_, position) => this.#lineAt(position));
    for (const { firstBlock, endBlock } of routines) {
      const [start, end] = [blocks[firstBlock].start, blocks[endBlock - 1].end];
      for (let position = end - 2; position >= start; position--) lines[position] ||= lines[position + 1];
      for (let position = start + 1; position < end; position++) lines[position] ||= lines[position - 1];
    }
    return lines;
  }
}
