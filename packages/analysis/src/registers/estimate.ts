import { type Block, type IrFunction, NONE, TARGET, type Value } from '@lanewise/ir';
import { Piece, PieceKind, RangeTable } from '@lanewise/liveness';
import { type Coalescing, coalesce } from '@lanewise/regalloc';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { type Loop, outline } from '../outline.js';
import { type ExpandOptions, Expansion } from './expand.js';
import { Layout, RegisterCategory } from './layout.js';
import { type Frame, type MachineCode, Motion, type Node } from './machine.js';
import type { Memory } from './memory.js';
import { type Occupancy, occupancyOf, registersFor } from './occupancy.js';
import type { Scalars } from './scalars.js';

/**
 * The registers that a driver will hold for a function and all that it calls. Its calls are inlined, its short loops
 * unrolled, its vectors split and its equal values merged; the result is measured by its live ranges.
 *
 * Plain numbers here count divergent registers, since those decide the occupancy. A question about a place in the IR
 * is answered for its busiest copy, with all that the callers hold there.
 */
export class PressureEstimate {
  readonly code: MachineCode;
  readonly memory: Memory;
  readonly scalars: Scalars;
  readonly layout: Layout;
  readonly coalescing: Coalescing<RangeTable>;
  /** The registers in use at each position of `layout.program`. */
  readonly uniform: Int32Array;
  readonly divergent: Int32Array;
  /** The first position with the most divergent registers and, among those, the most uniform ones. */
  readonly peakPosition: number = 0;
  readonly occupancy: Occupancy;
  /** The last copy of each function. */
  #frames: Map<IrFunction, Frame> | undefined = undefined;
  #liveAtPeak: number[] | undefined = undefined;
  #byInstruction: Map<IrFunction, Int32Array> | undefined = undefined;

  constructor(
    readonly fn: IrFunction,
    private readonly analyses: AnalysisCache,
    options: ExpandOptions = {},
  ) {
    const { code, instructions } = new Expansion(fn, analyses, options);
    this.code = code;
    this.memory = instructions.memory;
    this.scalars = instructions.scalars;
    this.layout = new Layout(code, this.memory);
    // Lanes take both ways of a branch, so a phi's copy cannot wait for an edge: it runs before the branch.
    this.coalescing = coalesce(
      new RangeTable(this.layout.program, { phiCopies: 'before-branch', bridgeIdleBlocks: true }),
    );
    const [uniform, divergent] = [RegisterCategory.Uniform, RegisterCategory.Divergent].map((category) =>
      this.coalescing.pressure(category),
    );
    this.uniform = uniform;
    this.divergent = divergent;
    for (let at = 1; at < divergent.length; at++) {
      const peak = this.peakPosition;
      if ((divergent[at] - divergent[peak] || uniform[at] - uniform[peak]) > 0) this.peakPosition = at;
    }
    this.occupancy = this.#occupancyWith(this.peak);
  }

  get peak(): number {
    return this.divergent[this.peakPosition];
  }

  /** The most registers that a pass may let it need: short of the next step in occupancy, or else its present peak. */
  get allowance(): number {
    return Math.max(this.peak, this.occupancy.registerLimit - TARGET.registerFile.slack);
  }

  /** Whether its registers cost it waves, or would if a driver spent a few more to start its loads early. */
  get isCrowded(): boolean {
    return (
      this.#occupancyWith(this.peak + 2 * TARGET.registerFile.slack).waves < this.#occupancyWith(0).waves
    );
  }

  /** How many registers it would have to shed to gain waves, or to spill less. */
  get registersToNextStep(): number {
    const { waves, spilledRegisters } = this.occupancy;
    if (waves === this.#occupancyWith(0).waves) return Infinity;
    return spilledRegisters > 0 ? 1 : this.peak - registersFor(waves + TARGET.registerFile.waveStep);
  }

  #occupancyWith(registers: number): Occupancy {
    return occupancyOf(registers, this.fn.entryPoint, this.memory.globals.values());
  }

  /** The nodes that a value of `fn` has in its last copy. For a pointer, that is its computed offset. */
  scalarsOf(value: Value, fn: IrFunction = this.fn): readonly Node[] {
    this.#frames ??= new Map(this.code.frames.map((frame) => [frame.fn, frame]));
    const frame = this.#frames.get(fn);
    const computed = frame?.addresses.get(value)?.computed;
    return computed ? [computed] : (frame?.scalars[value] ?? []);
  }

  /** The divergent registers that hold a value of `fn`, as values of the program. Values that share scalars share these. */
  registersOf(value: Value, fn: IrFunction = this.fn): number[] {
    const { layout } = this;
    const ids: number[] = [];
    for (const node of this.scalarsOf(value, fn)) {
      const id = layout.valueOf(node);
      if (layout.program.values[id]?.category === RegisterCategory.Divergent && !ids.includes(id))
        ids.push(id);
    }
    return ids;
  }

  /** The program's values that are counted at the peak, one for each register. */
  get liveAtPeak(): readonly number[] {
    if (this.#liveAtPeak) return this.#liveAtPeak;
    const { ranges, classOf } = this.coalescing;
    const byClass = new Map<number, number>();
    for (let value = 0; value < classOf.length; value++) {
      const piece = ranges.pool.find(ranges.runOf(value), this.peakPosition);
      if (piece === NONE) continue;
      const isCopy = ranges.pool.data[piece + Piece.Kind] === PieceKind.PhiCopy;
      if (!isCopy || !byClass.has(classOf[value])) byClass.set(classOf[value], value);
    }
    this.#liveAtPeak = [...byClass.values()];
    return this.#liveAtPeak;
  }

  /** The registers in use at an instruction of `fn`. For a call, that is the peak of its body. */
  at(inst: Value, fn: IrFunction = this.fn): number {
    this.#byInstruction ??= this.#tabulate();
    return this.#byInstruction.get(fn)?.[inst] ?? 0;
  }

  inBlock(block: Block, fn: IrFunction = this.fn): number {
    let most = 0;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst))
      most = Math.max(most, this.at(inst, fn));
    return most;
  }

  inLoop(loop: Loop, fn: IrFunction = this.fn): number {
    const blocks = this.analyses.get(outline, fn).blocksOf(loop);
    return blocks.reduce<number>((most, block) => Math.max(most, this.inBlock(block, fn)), 0);
  }

  #tabulate(): Map<IrFunction, Int32Array> {
    const { layout, divergent } = this;
    const tables = new Map<IrFunction, Int32Array>();
    const peaks = new Map<Frame, number>();
    const note = (frame: Frame, inst: Value, registers: number): void => {
      const table = tables.get(frame.fn) ?? new Int32Array(frame.fn.valueCount);
      tables.set(frame.fn, table);
      table[inst] = Math.max(table[inst], registers);
      peaks.set(frame, Math.max(peaks.get(frame) ?? 0, registers));
    };
    for (const node of layout.nodes) {
      const position = layout.positionOf(node);
      if (position === NONE || node.motion !== Motion.None) continue;
      note(node.site.frame, node.site.inst, Math.max(divergent[position - 1], divergent[position]));
    }
    for (const frame of this.code.frames.toReversed())
      if (frame.call) note(frame.call.frame, frame.call.inst, peaks.get(frame) ?? 0);
    return tables;
  }
}

export const pressureEstimate: Analysis<PressureEstimate> = defineAnalysis({
  name: 'pressure-estimate',
  dependsOn: 'module',
  compute: (fn, analyses) => new PressureEstimate(fn, analyses),
});
