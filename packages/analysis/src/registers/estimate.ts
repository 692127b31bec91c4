import { type Block, type IrFunction, NONE, Op, type PointerType, type Value } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { type Loop, type Outline, outline } from '../outline.js';
import { derivesPointer } from '../pointers.js';
import { registersOf } from './size.js';

/**
 * A quick estimate of register pressure, for a pass that is about to raise it. Each value lives from its
 * definition to its last use in source order, or to the end of a loop that it enters. Uniform and divergent
 * values count alike, a variable in memory counts whole, and a call adds its callee's peak.
 */
export class PressureEstimate {
  /** The most registers live anywhere in the function or in what it calls. */
  readonly peak: number;
  private readonly shape: Outline;
  /** Each instruction's place in source order. Parameters are at 0. */
  private readonly position: number[];
  /** Where each block starts, by its place in the outline, and then where the function ends. */
  private readonly starts: number[] = [];
  /** Registers live just after each position, with what a callee there needs. */
  private readonly live: number[];

  constructor(
    private readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.shape = analyses.get(outline, fn);
    this.position = intTable(fn.valueCount, 0);
    const calls: Value[] = [];
    let count = 1;
    for (const block of this.shape.order) {
      // A block's phis all take effect at its start.
      const start = count++;
      this.starts.push(start);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const op = fn.op(inst);
        this.position[inst] = op === Op.Phi ? start : count++;
        if (op === Op.Call) calls.push(inst);
      }
    }
    this.starts.push(count);
    this.live = this.countLive(count);
    for (const call of calls) {
      const calleePeak = analyses.get(pressureEstimate, fn.callee(call)).peak;
      this.live[this.position[call]] += Math.max(calleePeak - registersOf(fn.type(call)), 0);
    }
    this.peak = this.most(0, count);
  }

  inBlock(block: Block): number {
    const index = this.shape.position(block);
    return this.most(this.starts[index], this.starts[index + 1]);
  }

  /** The peak in a loop. Hoisting a value out adds `registersOf` its type throughout. */
  inLoop(loop: Loop): number {
    return this.most(this.starts[loop.start], this.starts[loop.end]);
  }

  /** The registers in use at an instruction. For a call, that is also the peak of its body once inlined. */
  at(inst: Value): number {
    return this.live[this.position[inst]];
  }

  private most(from: number, to: number): number {
    let most = 0;
    for (let position = from; position < to; position++) most = Math.max(most, this.live[position]);
    return most;
  }

  private countLive(count: number): number[] {
    const { position } = this;
    const ends = this.findEnds();
    const live = intTable(count + 1, 0);
    for (let value = 0; value < ends.length; value++) {
      if (ends[value] === 0) continue;
      const size = this.sizeOf(value);
      live[position[value]] += size;
      live[ends[value]] -= size;
    }
    for (let at = 1; at < count; at++) live[at] += live[at - 1];
    return live;
  }

  private sizeOf(value: Value): number {
    const { fn } = this;
    const op = fn.op(value);
    const type = fn.type(value);
    if (op === Op.Variable) return registersOf((type as PointerType).element);
    if (op !== Op.Param && !fn.isInstruction(value)) return 0;
    if (type.kind !== 'pointer' || op === Op.Param) return registersOf(type);
    return op === Op.Index && fn.op(fn.arg(value, 1)) !== Op.Const ? 1 : 0;
  }

  /** The position at which each value dies, or 0 if nothing reads it. */
  private findEnds(): number[] {
    const { fn, shape, starts, position } = this;
    const ends = intTable(fn.valueCount, 0);
    const use = (value: Value, at: number, innermost: Loop | undefined): void => {
      let end = at;
      for (let loop = innermost; loop && position[value] < starts[loop.start]; loop = loop.parent)
        end = starts[loop.end];
      if (end > ends[value]) ends[value] = end;
    };
    for (let index = shape.order.length - 1; index >= 0; index--) {
      const block = shape.order[index];
      const loop = shape.loopOf(block);
      for (let inst = fn.last(block); inst !== NONE; inst = fn.previous(inst)) {
        const op = fn.op(inst);
        for (let i = 0, count = fn.argCount(inst); i < count; i++) {
          if (op !== Op.Phi) use(fn.arg(inst, i), position[inst], loop);
          else {
            const source = fn.predecessors(block)[i];
            use(fn.arg(inst, i), starts[shape.position(source) + 1], shape.loopOf(source));
          }
        }
        // Going backwards, a pointer's end is final here, and what it points into must last as long.
        if (derivesPointer(op) && fn.type(inst).kind === 'pointer')
          use(fn.arg(inst, 0), ends[inst], undefined);
      }
    }
    return ends;
  }
}

export const pressureEstimate: Analysis<PressureEstimate> = defineAnalysis({
  name: 'pressure-estimate',
  dependsOn: 'module',
  compute: (fn, analyses) => new PressureEstimate(fn, analyses),
});
