import {
  callGraph,
  InstructionKind,
  liveRanges,
  NONE,
  type Pressure,
  type Program,
  registerPressure,
} from '@lanewise/liveness';
import { intTable, MinHeap } from '@lanewise/tables';
import {
  type Allocation,
  type AllocationStats,
  MAX_CATEGORIES,
  MAX_REGISTERS,
  type RegisterFile,
} from './allocation.js';
import { ClassTable } from './class-table.js';
import { type Coalescing, coalesce } from './coalesce.js';
import { EdgeResolver, isDirty, type Snapshot, takeSnapshot } from './edges.js';
import { InstructionAllocator } from './instructions.js';
import { prepareForLoop } from './loop-entry.js';
import { Machine } from './machine.js';
import { RecordedAllocation } from './recorded-allocation.js';
import { SpillCosts } from './spill-costs.js';

export interface AllocateOptions {
  /** `false` coalesces nothing, which helps to tell a coalescing fault from an allocation fault. */
  readonly coalesce?: boolean;
}

export interface AllocationResult {
  readonly allocation: Allocation;
  readonly stats: AllocationStats;
  readonly coalescing: Coalescing;
  readonly pressure: Pressure;
}

/**
 * Allocates registers. Callees go first, so that a caller knows which registers survive each call. Each
 * block starts from the registers of a predecessor, a range is split wherever it has to move or spill,
 * and moves on the other edges make up the difference. Unreachable blocks get no locations.
 */
export function allocate(program: Program, file: RegisterFile, options?: AllocateOptions): AllocationResult {
  checkFile(program, file);
  const ranges = liveRanges(program, { phiCopies: 'on-edge', bridgeIdleBlocks: true });
  const coalescing = coalesce(ranges, { enabled: options?.coalesce !== false });
  const pressure = registerPressure(ranges);
  const allocator = new Allocator(program, file, coalescing, pressure);
  const { calleesFirst, callees } = callGraph(program);
  const called = new Set(callees.flat());
  for (const routine of calleesFirst) allocator.allocateRoutine(routine, called.has(routine));
  return { allocation: allocator.result, stats: allocator.stats(), coalescing, pressure };
}

function checkFile({ values }: Program, { categories }: RegisterFile): void {
  if (categories.length > MAX_CATEGORIES)
    throw new RangeError(`a file has at most ${MAX_CATEGORIES} categories`);
  for (const { count } of categories) {
    if (!Number.isInteger(count) || count < 0 || count > MAX_REGISTERS) {
      throw new RangeError(`a category has from 0 to ${MAX_REGISTERS} registers, not ${count}`);
    }
  }
  values.forEach(({ category, fixed, size }, value) => {
    if (categories[category] === undefined) {
      throw new RangeError(`value ${value} is of category ${category}, which the register file lacks`);
    }
    if (fixed !== NONE && fixed + size > categories[category].count) {
      throw new RangeError(`value ${value} is fixed at register ${fixed}, beyond the end of the file`);
    }
  });
}

class Allocator {
  readonly result: RecordedAllocation;
  private readonly classes: ClassTable;
  private readonly costs: SpillCosts;
  private readonly machine: Machine;
  private readonly instructions: InstructionAllocator;
  private readonly edges: EdgeResolver;
  private readonly entries: (Snapshot | undefined)[];
  private readonly exits: (Snapshot | undefined)[];
  /** For each block, how many of its edges have their moves. */
  private readonly edgesIn: number[];
  private readonly edgesOut: number[];
  /** For each category and block, the most registers that it needs, with what its calls overwrite. */
  private readonly demand: number[][];
  /** The block whose exit state the machine is in. */
  private latest = NONE;

  constructor(
    private readonly program: Program,
    file: RegisterFile,
    coalescing: Coalescing,
    private readonly pressure: Pressure,
  ) {
    this.result = new RecordedAllocation(program);
    this.classes = new ClassTable(coalescing);
    this.costs = new SpillCosts(program, this.classes);
    this.machine = new Machine(file, this.classes, this.costs);
    this.instructions = new InstructionAllocator(program, this.classes, this.machine, this.result);
    this.edges = new EdgeResolver(program, this.classes, this.machine, this.result);
    this.entries = program.blocks.map(() => undefined);
    this.exits = program.blocks.map(() => undefined);
    this.edgesIn = intTable(program.blocks.length, 0);
    this.edgesOut = intTable(program.blocks.length, 0);
    this.demand = file.categories.map(() => intTable(program.blocks.length, 0));
  }

  stats(): AllocationStats {
    const { clobbers } = this.instructions;
    const registersUsed = this.machine.banks.map((_, category) =>
      clobbers.reduce((most, written) => Math.max(most, written[category].length), 0),
    );
    return { registersUsed, spilledRegisters: this.machine.slotCount, ...this.result.tally };
  }

  allocateRoutine(routine: number, isCalled: boolean): void {
    const { machine, instructions } = this;
    const { entry, firstBlock, endBlock, parameters, results } = this.program.routines[routine];
    this.measure(firstBlock, endBlock);
    machine.banks.forEach((bank, category) => {
      bank.startRoutine(this.peakDemand(category, firstBlock, endBlock));
    });
    // Layout order, as far as each block then follows one of its predecessors.
    const queue = new MinHeap();
    const isQueued = intTable(endBlock - firstBlock, 0);
    isQueued[entry - firstBlock] = 1;
    queue.push(entry);
    while (queue.size > 0) {
      const block = queue.pop();
      this.allocateBlock(block, block === entry ? parameters : undefined);
      for (const successor of this.program.blocks[block].successors) {
        if (isQueued[successor - firstBlock]++ === 0) queue.push(successor);
      }
    }
    this.clear();
    // A routine that never returns must still tell its callers where to look.
    if (isCalled && results.length > 0 && this.result.boundaryLocation(results[0]) === NONE) {
      instructions.defineBoundary(results, []);
      this.clear();
    }
    for (const value of [...parameters, ...results]) {
      const id = this.classes.classOf[value];
      machine.home[id] = machine.hintFrom(id, this.result.boundaryLocation(value));
    }
    instructions.clobbers[routine] = machine.banks.map((bank) => bank.written);
    this.raiseFloors(routine);
  }

  /** Fills `demand` for a routine whose callees are done. */
  private measure(firstBlock: number, endBlock: number): void {
    const { clobbers } = this.instructions;
    for (let block = firstBlock; block < endBlock; block++) {
      const { start, end, instructions } = this.program.blocks[block];
      const hasCalls = instructions.some(({ kind }) => kind === InstructionKind.Call);
      this.pressure.own.forEach((counts, category) => {
        if (category >= this.demand.length) return;
        let most = 0;
        for (let position = start; position < end; position++) most = Math.max(most, counts[position]);
        for (const { callee, number } of hasCalls ? instructions : []) {
          if (callee !== NONE) most = Math.max(most, counts[number] + clobbers[callee][category].length);
        }
        this.demand[category][block] = most;
      });
    }
  }

  /** Keeps each class that is weakly live in a finished routine clear of the registers that it writes. */
  private raiseFloors(routine: number): void {
    const { classes, machine } = this;
    for (const id of classes.weaklyLiveIn(routine)) {
      machine.floor[id] = Math.max(machine.floor[id], machine.bankOf(id).used);
    }
  }

  private peakDemand(category: number, from: number, to: number): number {
    let most = 0;
    for (let block = from; block < to; block++) most = Math.max(most, this.demand[category][block]);
    return most;
  }

  private clear(): void {
    this.machine.forEachResident((id) => this.machine.release(id));
    this.latest = NONE;
  }

  private allocateBlock(block: number, parameters: readonly number[] | undefined): void {
    const { machine, instructions, costs, exits } = this;
    const { start, phis, predecessors, successors, successorSlots } = this.program.blocks[block];
    machine.block = block;
    machine.position = start;
    instructions.depth = costs.depths[block];
    const defined = parameters ?? phis.map(({ result }) => result);
    instructions.defineBoundary(defined, parameters === undefined ? this.inherit(block) : []);
    if (costs.loopEnd[block] !== NONE) this.enterLoop(block);
    // The state of a block with one way in, and nothing to rearrange, needs no moves to set it up.
    if (
      predecessors.length > 1 ||
      phis.length > 0 ||
      parameters !== undefined ||
      costs.loopEnd[block] !== NONE
    ) {
      this.entries[block] = takeSnapshot(machine);
      for (let slot = 0; slot < predecessors.length; slot++) this.resolve(block, slot);
    } else this.finishEdge(predecessors[0], block);
    instructions.run(block, defined);
    exits[block] = takeSnapshot(machine);
    this.latest = block;
    for (let i = 0; i < successors.length; i++) this.resolve(successors[i], successorSlots[i]);
  }

  /** Puts moves on an edge, once both of its ends are known. */
  private resolve(block: number, slot: number): void {
    const source = this.program.blocks[block].predecessors[slot];
    const exit = this.exits[source];
    const entry = this.entries[block];
    if (exit === undefined || entry === undefined) return;
    const { depths } = this.costs;
    this.edges.resolve(block, slot, exit, entry, Math.min(depths[source], depths[block]));
    this.finishEdge(source, block);
  }

  /** Drops each snapshot once all its edges are done, so that few are ever kept. */
  private finishEdge(source: number, target: number): void {
    const { blocks } = this.program;
    if (++this.edgesOut[source] === blocks[source].successors.length) this.exits[source] = undefined;
    if (++this.edgesIn[target] === blocks[target].predecessors.length) this.entries[target] = undefined;
  }

  /** Takes over what the hottest finished predecessor has in registers. Returns a hint for each phi. */
  private inherit(block: number): number[] {
    const { machine, classes, exits, edges } = this;
    const { depths } = this.costs;
    const { start, phis, predecessors } = this.program.blocks[block];
    let chosen = NONE;
    for (let slot = 0; slot < predecessors.length; slot++) {
      const source = predecessors[slot];
      if (
        exits[source] !== undefined &&
        (chosen === NONE || depths[source] >= depths[predecessors[chosen]])
      ) {
        chosen = slot;
      }
    }
    const exit = exits[predecessors[chosen]] ?? [];
    if (predecessors[chosen] !== this.latest) {
      this.clear();
      for (let i = 0; i < exit.length; i += 2) {
        machine.occupy(exit[i], exit[i + 1] >> 1);
        machine.dirty[exit[i]] = exit[i + 1] & 1;
      }
    }
    for (let i = 0; i < exit.length; i += 2) if (!classes.isLive(exit[i], start)) machine.release(exit[i]);
    // A slot counts as up to date only if it is on every path, so that no edge has to store to make it so.
    for (let slot = 0; slot < predecessors.length && machine.slotCount > 0; slot++) {
      const other = exits[predecessors[slot]] ?? [];
      for (let i = 0; i < other.length; i += 2) {
        if (isDirty(other[i + 1]) && machine.register[other[i]] !== NONE) machine.dirty[other[i]] = 1;
      }
    }
    if (phis.length > 0) edges.read(exit);
    for (const { result } of phis) machine.release(classes.classOf[result]);
    return phis.map(({ incoming }) =>
      incoming[chosen] === NONE ? NONE : edges.registerOf(classes.classOf[incoming[chosen]]),
    );
  }

  private enterLoop(header: number): void {
    const { machine, program, pressure } = this;
    const end = this.costs.loopEnd[header];
    if (machine.slotCount === 0 && machine.banks.every(({ budget, count }) => budget < count)) return;
    const atPeak = machine.banks.map((_, category) => this.peakDemand(category, header, end));
    const atEntry = machine.banks.map(
      (_, category) => pressure.own[category]?.[program.blocks[header].start] ?? 0,
    );
    prepareForLoop(program, this.classes, machine, { header, end, atEntry, atPeak });
  }
}
