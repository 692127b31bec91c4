import { type Block, type Datum, type IrFunction, NONE, Op, type Value, VOID } from '@lanewise/ir';
import { Register, type Step } from './instruction.js';
import type { Machine } from './machine.js';
import { Schedule } from './schedule.js';
import { stepFor } from './steps/index.js';

/** An instruction ready to run. A call or a `discard` changes which lanes go on, so it has no step. */
export interface Action {
  readonly inst: Value;
  readonly step: Step | undefined;
}

export interface Edge {
  readonly slot: number;
  /** The phis of the target, and what each takes along this edge. */
  readonly phis: readonly Register[];
  readonly incoming: readonly Register[];
}

export interface BlockCode {
  readonly block: Block;
  readonly phis: readonly Value[];
  readonly actions: readonly Action[];
  readonly terminator: Value;
  readonly edges: readonly Edge[];
  /** For a switch, the edge of each selector. */
  readonly cases: ReadonlyMap<number, number> | undefined;
}

/** Starting from an object keeps all registers of one elements kind, whatever they come to hold. */
const UNSET: Datum = [];

/** A function in one machine. Each block is prepared when lanes first reach it. */
export class Routine {
  readonly schedule: Schedule;
  readonly #registers: (Register | undefined)[];
  readonly #blocks: (BlockCode | undefined)[];
  readonly #blank: Datum[];
  readonly #void: Register;

  constructor(
    readonly machine: Machine,
    readonly fn: IrFunction,
  ) {
    this.schedule = new Schedule(fn);
    this.#registers = new Array(fn.valueCount).fill(undefined);
    this.#blocks = new Array(fn.blockCount).fill(undefined);
    this.#blank = new Array<Datum>(machine.width).fill(UNSET).fill(0);
    this.#void = new Register(this.#blank.slice());
  }

  register(value: Value): Register {
    this.#registers[value] ??= this.fn.type(value) === VOID ? this.#void : this.#createRegister(value);
    return this.#registers[value];
  }

  #createRegister(value: Value): Register {
    const { fn, machine } = this;
    machine.reserve(machine.width * 8);
    const register = new Register(this.#blank.slice());
    const expr = fn.pipelineOf(value);
    if (expr) register.values.fill(machine.pipeline.evaluate(expr));
    const global = fn.globalOf(value);
    if (global?.space === 'handle') register.handle = global;
    else if (global) register.memory = machine.memoryOf(global);
    return register;
  }

  code(block: Block): BlockCode {
    this.#blocks[block] ??= this.#prepare(block);
    return this.#blocks[block];
  }

  #phisOf(block: Block): Value[] {
    const { fn } = this;
    const phis: Value[] = [];
    for (let inst = fn.first(block); inst !== NONE && fn.op(inst) === Op.Phi; inst = fn.next(inst))
      phis.push(inst);
    return phis;
  }

  #prepare(block: Block): BlockCode {
    const { fn } = this;
    const terminator = fn.last(block);
    const actions: Action[] = [];
    for (let inst = fn.afterPhis(block); inst !== terminator; inst = fn.next(inst))
      actions.push({ inst, step: this.#stepOf(inst) });
    const edges = fn.successors(block).map((target) => this.#edge(block, target));
    const cases =
      fn.op(terminator) === Op.Switch
        ? new Map(
            fn
              .cases(terminator)
              .selectors.flatMap((group, edge) => group.map((selector) => [selector | 0, edge])),
          )
        : undefined;
    return { block, phis: this.#phisOf(block), actions, terminator, edges, cases };
  }

  #edge(from: Block, to: Block): Edge {
    const phis = this.#phisOf(to);
    const position = phis.length === 0 ? 0 : this.fn.predecessors(to).indexOf(from);
    return {
      slot: this.schedule.destination(from, to),
      phis: phis.map((phi) => this.register(phi)),
      incoming: phis.map((phi) => this.register(this.fn.arg(phi, position))),
    };
  }

  #stepOf(inst: Value): Step | undefined {
    const { fn, machine } = this;
    const op = fn.op(inst);
    if (op === Op.Call || op === Op.Discard) return undefined;
    const args = fn.args(inst);
    return stepFor({
      machine,
      fn,
      inst,
      op,
      type: fn.type(inst),
      immediate: fn.immediate(inst),
      argTypes: args.map((arg) => fn.type(arg)),
      args: args.map((arg) => this.register(arg)),
      result: this.register(inst),
    });
  }
}
