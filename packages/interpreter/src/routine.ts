import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { type ColumnOp, runColumnOps } from './columns/run.js';
import { translate } from './columns/translate.js';
import type { Instruction, Step } from './instruction.js';
import type { Machine } from './machine.js';
import { LaneMemory } from './memory.js';
import type { Probe } from './probe.js';
import { Register } from './registers.js';
import { Schedule } from './schedule.js';
import { hazardCheck } from './steps/hazards.js';
import { stepFor } from './steps/index.js';
import { ownCopies } from './steps/memory.js';
import { fixedOffset, pointee } from './steps/pointers.js';

/** An instruction ready to run. A call or a `discard` changes which lanes go on, so it has no step. */
export interface Action {
  readonly inst: Value;
  readonly step: Step | undefined;
}

export interface Move {
  readonly to: Register;
  readonly from: Register;
}

export interface Edge {
  readonly slot: number;
  /** What sets the phis of the target, in order. */
  readonly moves: readonly Move[];
}

export interface BlockCode {
  readonly block: Block;
  readonly phis: readonly Value[];
  /** One for each instruction, and only those that have something to do. */
  readonly actions: readonly Action[];
  readonly work: readonly Action[];
  readonly terminator: Value;
  /** The probe on the terminator. */
  readonly beforeLeaving: Step | undefined;
  /** The terminator's operand. */
  readonly operand: Register | undefined;
  /** By successor, once lanes have gone there. */
  readonly edges: (Edge | undefined)[];
  /** For a switch, the edge of each selector. */
  readonly cases: ReadonlyMap<number, number> | undefined;
  /** The globals and override-expressions that it names, and the last run that they were set for. */
  readonly externals: Value[];
  boundFor: number;
}

const NOTHING: Step = () => undefined;

/** A function in one machine. Each block is prepared when lanes first reach it. */
export class Routine {
  readonly schedule: Schedule;
  /** What it returns. */
  readonly result: Register;
  readonly #registers: (Register | undefined)[];
  readonly #blocks: (BlockCode | undefined)[];
  /** While a block is prepared, the code that the next instruction may join. */
  #openCode: ColumnOp[] | undefined;

  constructor(
    readonly machine: Machine,
    readonly fn: IrFunction,
    readonly probe: Probe | undefined,
  ) {
    this.schedule = new Schedule(fn);
    this.result = new Register(machine.file, fn.returnType);
    this.#registers = new Array(fn.valueCount).fill(undefined);
    this.#blocks = new Array(fn.blockCount).fill(undefined);
  }

  register(value: Value): Register {
    this.#registers[value] ??= this.#createRegister(value);
    return this.#registers[value];
  }

  #createRegister(value: Value): Register {
    const { fn } = this;
    const { file } = this.machine;
    const constant = fn.constantOf(value);
    const global = fn.globalOf(value);
    if (global && global.space !== 'handle') {
      const pointer = Register.fixedPointer(file, fn.type(value), 0);
      // Its columns stay the same from run to run, so code can be prepared for them.
      if (global.space === 'private') pointer.memory = this.machine.memoryOf(global);
      return pointer;
    }
    return constant
      ? Register.constant(file, constant.type, constant.value)
      : new Register(file, fn.type(value));
  }

  code(block: Block): BlockCode {
    this.#blocks[block] ??= this.#prepare(block);
    const code = this.#blocks[block];
    if (code.boundFor !== this.machine.runCount) {
      for (const value of code.externals) this.#bind(value);
      code.boundFor = this.machine.runCount;
    }
    return code;
  }

  #bind(value: Value): void {
    const { fn, machine } = this;
    const register = this.register(value);
    const global = fn.globalOf(value);
    const expr = fn.pipelineOf(value);
    if (global?.space === 'handle') register.handle = global;
    else if (global) register.memory = machine.memoryOf(global);
    else if (expr) {
      const datum = machine.pipeline.evaluate(expr);
      for (let lane = 0; lane < machine.width; lane++) register.set(lane, datum);
    }
  }

  #isExternal(value: Value): boolean {
    return this.fn.op(value) === Op.Global || this.fn.op(value) === Op.Pipeline;
  }

  #prepare(block: Block): BlockCode {
    const { fn, machine } = this;
    const terminator = fn.last(block);
    const actions: Action[] = [];
    const externals = new Set<Value>();
    this.#openCode = undefined;
    for (let inst = fn.afterPhis(block); inst !== NONE; inst = fn.next(inst)) {
      const args = fn.args(inst);
      for (const arg of args) if (this.#isExternal(arg)) externals.add(arg);
      if (inst !== terminator) actions.push({ inst, step: this.#stepOf(inst, args) });
    }
    const selectors = fn.op(terminator) === Op.Switch ? fn.cases(terminator).selectors : undefined;
    const args = fn.args(terminator).map((arg) => this.register(arg));
    return {
      block,
      phis: this.fn.phis(block),
      actions,
      work: actions.filter(({ step }) => step !== NOTHING),
      terminator,
      beforeLeaving: this.probe?.({ machine, fn, inst: terminator, args, result: this.result }),
      operand: args[0],
      edges: fn.successors(block).map(() => undefined),
      cases:
        selectors && new Map(selectors.flatMap((group, edge) => group.map((value) => [value | 0, edge]))),
      externals: [...externals],
      boundFor: 0,
    };
  }

  edge(code: BlockCode, index: number): Edge {
    code.edges[index] ??= this.#prepareEdge(code, this.fn.successors(code.block)[index]);
    return code.edges[index];
  }

  /** The phis of a block all read before any is written, so an operand that one of them holds is saved first. */
  #prepareEdge({ block, externals }: BlockCode, target: Block): Edge {
    const { fn } = this;
    const slot = this.schedule.destination(block, target);
    const phis = this.fn.phis(target);
    if (phis.length === 0) return { slot, moves: [] };
    const position = fn.predecessors(target).indexOf(block);
    const registers = new Set(phis.map((phi) => this.register(phi)));
    const columns = new Set([...registers].flatMap((register) => register.columns));
    const saves: Move[] = [];
    const moves = phis.map((phi): Move => {
      const value = fn.arg(phi, position);
      if (this.#isExternal(value)) {
        this.#bind(value);
        externals.push(value);
      }
      let from = this.register(value);
      if (registers.has(from) || from.columns.some((column) => columns.has(column))) {
        saves.push({ to: new Register(from.file, from.type), from });
        from = saves[saves.length - 1].to;
      }
      return { to: this.register(phi), from };
    });
    return { slot, moves: [...saves, ...moves] };
  }

  #stepOf(inst: Value, operands: readonly Value[]): Step | undefined {
    const { fn, machine } = this;
    const { file } = machine;
    const op = fn.op(inst);
    if (op === Op.Call || op === Op.Discard) {
      this.#openCode = undefined;
      return undefined;
    }
    const type = fn.type(inst);
    const immediate = fn.immediate(inst);
    const args = operands.map((arg) => this.register(arg));
    const translation = translate(file, op, type, immediate, args);
    const offset = fixedOffset(op, immediate, args);
    const result =
      offset === undefined
        ? new Register(file, type, translation?.columns)
        : Register.fixedPointer(file, type, offset, op === Op.Field ? args[0] : undefined);
    if (op === Op.Variable) result.memory = new LaneMemory(fn.nameOf(inst), undefined, pointee(result), file);
    this.#registers[inst] = result;
    const instruction: Instruction = { machine, fn, inst, op, type, immediate, args, result };
    const code = translation?.code ?? ownCopies(instruction);
    const check = hazardCheck(instruction);
    const watch = this.probe?.(instruction);
    if (code && !check && !watch) return this.#extendCode(code);
    this.#openCode = undefined;
    const step: Step = code ? (lanes) => runColumnOps(file, code, lanes) : stepFor(instruction);
    if (!check && !watch) return step;
    return (lanes) => {
      check?.(lanes);
      step(lanes);
      watch?.(lanes);
    };
  }

  /** The first of a row of instructions that only compute runs them all. */
  #extendCode(code: ColumnOp[]): Step {
    if (this.#openCode || code.length === 0) {
      for (const each of code) this.#openCode?.push(each);
      return NOTHING;
    }
    const { file } = this.machine;
    this.#openCode = code;
    return (lanes) => runColumnOps(file, code, lanes);
  }
}
