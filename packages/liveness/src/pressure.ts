import { countBelow } from '@lanewise/tables';
import { type CallSite, callGraph } from './call-graph.js';
import type { LiveRanges } from './live-ranges.js';
import { Piece, PieceKind } from './piece-pool.js';
import { blockAt, type Instruction, InstructionKind, NONE } from './program.js';

export interface Peak {
  readonly position: number;
  /** Registers in use there, by category. */
  readonly registers: readonly number[];
}

/**
 * How many registers are live at each position. Inside a subroutine, what its callers keep alive
 * counts too, along the chain of calls that keeps the most.
 */
export class Pressure {
  readonly categoryCount: number;
  /** For each category, the registers that the routine itself holds at each position. */
  readonly own: readonly Int32Array[];
  /** For each routine, the registers of each category that its callers hold. */
  readonly inherited: readonly (readonly number[])[];
  /** The first position with the most registers over all categories. */
  readonly peak: Peak;
  /** For each routine, the call that ends its busiest chain. */
  private readonly busiestCall: (CallSite | undefined)[];

  constructor(private readonly ranges: LiveRanges) {
    const { program } = ranges;
    this.categoryCount = ranges.values.reduce((count, value) => Math.max(count, value.category + 1), 1);
    this.own = countOwn(ranges, this.categoryCount);
    this.busiestCall = program.routines.map(() => undefined);
    this.inherited = this.inherit();
    this.peak = this.findPeak();
  }

  /** Registers in use at a position, by category. */
  at(position: number): number[] {
    const inherited = this.inherited[this.ownerAt(position)];
    return this.own.map((counts, category) => counts[position] + inherited[category]);
  }

  /** The values that `at` counts, one for each range, in ascending order. */
  liveAt(position: number): number[] {
    const { ranges } = this;
    const { instructions } = ranges.program.blocks[blockAt(ranges.program, position)];
    const next = instructions.find(({ number }) => number === position + 1);
    // The positions along the chain of calls, each with the values there that are not counted.
    const uncounted = new Map([
      [position, next !== undefined && takesOverTied(ranges, next) ? next.defs : []],
    ]);
    for (let site = this.busiestCall[this.ownerAt(position)]; site; site = this.busiestCall[site.caller]) {
      uncounted.set(site.instruction.number, site.instruction.defs);
    }
    const points = [...uncounted.keys()].sort((a, b) => a - b);
    const isCountedAt = (value: number, point: number): boolean =>
      !ranges.members(value).some((member) => uncounted.get(point)?.includes(member));
    return ranges.leaders().filter((value) =>
      ranges.segments(value).some(({ start, end, kind }) => {
        const inside =
          kind === 'strong' ? points.slice(countBelow(points, start), countBelow(points, end)) : [];
        return inside.some((point) => isCountedAt(value, point));
      }),
    );
  }

  private ownerAt(position: number): number {
    const { program } = this.ranges;
    return program.blocks[blockAt(program, position)].owner;
  }

  private inherit(): number[][] {
    const { program, values } = this.ranges;
    const inherited = program.routines.map(() => this.own.map(() => 0));
    if (program.routines.length < 2) return inherited;
    const { sites, calleesFirst } = callGraph(program);
    const sitesOf = program.routines.map((): CallSite[] => []);
    for (const site of sites) sitesOf[site.caller].push(site);
    for (const caller of calleesFirst.toReversed()) {
      for (const site of sitesOf[caller]) {
        const { number, defs, callee } = site.instruction;
        const held = this.own.map((counts, category) => counts[number] + inherited[caller][category]);
        for (const def of defs) if (this.ranges.has(def)) held[values[def].category] -= values[def].size;
        if (sum(held) <= sum(inherited[callee])) continue;
        inherited[callee] = held;
        this.busiestCall[callee] = site;
      }
    }
    return inherited;
  }

  private findPeak(): Peak {
    const { own } = this;
    const { blocks, routines } = this.ranges.program;
    let position = 0;
    let most = 0;
    routines.forEach(({ firstBlock, endBlock }, routine) => {
      const inherited = sum(this.inherited[routine]);
      for (let at = blocks[firstBlock].start, end = blocks[endBlock - 1].end; at < end; at++) {
        let total = inherited;
        for (let category = 0; category < own.length; category++) total += own[category][at];
        if (total <= most) continue;
        most = total;
        position = at;
      }
    });
    return { position, registers: routines.length > 0 ? this.at(position) : own.map(() => 0) };
  }
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Whether a two-address result simply takes the registers of a tied operand that dies there. */
function takesOverTied(ranges: LiveRanges, { kind, defs, uses, number }: Instruction): boolean {
  if (kind !== InstructionKind.TwoAddress || !ranges.has(defs[0]) || !ranges.has(uses[0])) return false;
  const tied = ranges.runOf(uses[0]);
  if (tied === ranges.runOf(defs[0]) || uses.includes(uses[0], 1)) return false;
  const [result, operand] = [ranges.values[defs[0]], ranges.values[uses[0]]];
  return (
    result.category === operand.category &&
    result.size === operand.size &&
    ranges.pool.find(tied, number) === NONE
  );
}

function countOwn(ranges: LiveRanges, categoryCount: number): Int32Array[] {
  const { program, values } = ranges;
  const { data, bounds } = ranges.pool;
  const own = Array.from({ length: categoryCount }, () => new Int32Array(program.positionCount + 1));
  const { isEdited } = ranges;
  for (let value = 0; value < values.length; value++) {
    if (isEdited && (!ranges.has(value) || ranges.members(value)[0] !== value)) continue;
    const { category, size } = isEdited ? ranges.range(value) : values[value];
    const run = ranges.runOf(value);
    for (let piece = bounds[run]; piece < bounds[run + 1]; piece += Piece.Size) {
      // A phi copy is counted where its block starts, and a weak piece at the call that causes it.
      if (data[piece + Piece.Kind] < PieceKind.Tied) continue;
      own[category][data[piece + Piece.Start]] += size;
      own[category][data[piece + Piece.End]] -= size;
    }
  }
  for (const counts of own) for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];
  for (const { instructions } of program.blocks) {
    for (let i = 0; i < instructions.length; i++) {
      if (!takesOverTied(ranges, instructions[i])) continue;
      const { category, size } = values[instructions[i].defs[0]];
      own[category][instructions[i].number - 1] -= size;
    }
  }
  return own;
}

/** Counts the live registers at every position. Values that were merged count once. */
export function registerPressure(ranges: LiveRanges): Pressure {
  return new Pressure(ranges);
}
