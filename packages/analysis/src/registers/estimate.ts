import { type Block, type IrFunction, NONE, TARGET, type Value } from '@lanewise/ir';
import { type LiveRanges, liveRanges } from '@lanewise/liveness';
import { type Coalescing, coalesce } from '@lanewise/regalloc';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { type Loop, outline } from '../outline.js';
import { type ExpandOptions, Expansion } from './expand.js';
import { Layout, RegisterCategory } from './layout.js';
import { type Frame, type MachineCode, Motion } from './machine.js';
import type { Memory } from './memory.js';
import { type Occupancy, occupancyOf } from './occupancy.js';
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
  readonly coalescing: Coalescing<LiveRanges>;
  /** The registers in use at each position of `layout.program`. */
  readonly uniform: Int32Array;
  readonly divergent: Int32Array;
  /** The first position with the most divergent registers and, among those, the most uniform ones. */
  readonly peakPosition: number = 0;
  readonly occupancy: Occupancy;
  /** The last copy of each function. */
  #frames: Map<IrFunction, Frame> | undefined = undefined;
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
      liveRanges(this.layout.program, { phiCopies: 'before-branch', bridgeIdleBlocks: true }),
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
    this.occupancy = occupancyOf(this.peak, fn.entryPoint, this.memory.globals.values());
  }

  get peak(): number {
    return this.divergent[this.peakPosition];
  }

  /** The most registers that a pass may let it need: short of the next step in occupancy, or else its present peak. */
  get allowance(): number {
    return Math.max(this.peak, this.occupancy.registerLimit - TARGET.registerFile.slack);
  }

  /** The divergent registers that hold a value of `fn`, as ids. Values that share scalars share ids. */
  registersOf(value: Value, fn: IrFunction = this.fn): number[] {
    this.#frames ??= new Map(this.code.frames.map((frame) => [frame.fn, frame]));
    const { layout } = this;
    const frame = this.#frames.get(fn);
    const computed = frame?.addresses.get(value)?.computed;
    const ids: number[] = [];
    for (const node of computed ? [computed] : (frame?.scalars[value] ?? [])) {
      const id = layout.valueOf(node);
      if (layout.program.values[id]?.category === RegisterCategory.Divergent && !ids.includes(id))
        ids.push(id);
    }
    return ids;
  }

  /** The program's values that are counted at a position, one for each register. */
  liveAt(position: number): number[] {
    const { ranges, classOf } = this.coalescing;
    const byClass = new Map<number, number>();
    for (let value = 0; value < classOf.length; value++) {
      const kind = ranges.kindAt(value, position);
      if (kind === 'strong' || (kind && !byClass.has(classOf[value]))) byClass.set(classOf[value], value);
    }
    return [...byClass.values()];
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
