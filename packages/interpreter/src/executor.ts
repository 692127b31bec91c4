import { MinHeap } from '@lanewise/cfg';
import { type Datum, type IrFunction, Op, type Value, VOID } from '@lanewise/ir';
import type { Register } from './instruction.js';
import type { Machine } from './machine.js';
import type { Lanes } from './options.js';
import { type BlockCode, type Edge, Routine } from './routine.js';
import { shrinkBuffer } from './steps/pointers.js';

/** For one workgroup, so that a large dispatch can finish and an endless loop still stops soon. */
const DEFAULT_STEP_LIMIT = 50_000_000;

const NO_LANES: Lanes = [];

const joined = (a: Lanes, b: Lanes): Lanes => (a.length === 0 ? b : a.concat(b).sort((x, y) => x - y));

/** One call in progress. */
class Frame {
  /** The block that `lanes` are in, if any, and their next action there. */
  code: BlockCode | undefined = undefined;
  position = 0;
  lanes: Lanes = NO_LANES;
  returned: Lanes = NO_LANES;
  readonly #waiting: (Lanes | undefined)[] = [];
  readonly #slots = new MinHeap();

  constructor(
    readonly routine: Routine,
    /** Where each lane's return value goes. */
    readonly results: Datum[],
  ) {}

  wait(slot: number, lanes: Lanes): void {
    const others = this.#waiting[slot];
    if (!others) this.#slots.push(slot);
    this.#waiting[slot] = joined(others ?? NO_LANES, lanes);
  }

  /** Makes the lanes at the lowest slot the active ones. Gives their block, unless none are left. */
  resume(): BlockCode | undefined {
    const { schedule } = this.routine;
    while (this.#slots.size > 0) {
      const slot = this.#slots.pop();
      const block = schedule.slots[slot];
      this.lanes = this.#waiting[slot] as Lanes;
      this.#waiting[slot] = undefined;
      if (block >= 0) return this.routine.code(block);
      this.wait(schedule.slotOf(~block), this.lanes);
    }
    return undefined;
  }
}

/** Runs functions with all lanes in lockstep, splitting them at branches and joining them by the schedule. */
export class Executor {
  readonly #routines = new Map<IrFunction, Routine>();
  readonly #unreachable = new Map<BlockCode, number>();
  readonly #scratch: Datum[] = [];

  constructor(readonly machine: Machine) {}

  routine(fn: IrFunction): Routine {
    let routine = this.#routines.get(fn);
    if (!routine) {
      routine = new Routine(this.machine, fn);
      this.#routines.set(fn, routine);
    }
    return routine;
  }

  /** Runs a function whose parameters are set. Returns false if the step limit stopped it. */
  run(routine: Routine, lanes: Lanes, results: Datum[]): boolean {
    const { machine } = this;
    const { stepLimit = machine.steps + DEFAULT_STEP_LIMIT } = machine.options;
    const frames = [this.#enter(routine, lanes, results)];
    while (frames.length > 0) {
      const frame = frames[frames.length - 1];
      if (!frame.code && !this.#startBlock(frame)) {
        frames.pop();
        if (frames.length > 0) this.#afterCall(frames[frames.length - 1], frame.returned);
        continue;
      }
      const code = frame.code as BlockCode;
      if (machine.steps > stepLimit) {
        machine.stop(frame.routine.fn, code.actions[frame.position]?.inst ?? code.terminator);
        return false;
      }
      const callee = this.#continueBlock(frame, code);
      if (callee) frames.push(callee);
    }
    return true;
  }

  #observe({ routine, lanes }: Frame, value: Value): void {
    const { fn } = routine;
    if (fn.type(value) !== VOID && lanes.length > 0)
      this.machine.options.onValue?.(fn, value, lanes, routine.register(value).values);
  }

  #enter(routine: Routine, lanes: Lanes, results: Datum[]): Frame {
    const frame = new Frame(routine, results);
    frame.lanes = lanes;
    for (const param of routine.fn.params) this.#observe(frame, param);
    frame.wait(0, lanes);
    return frame;
  }

  #afterCall(caller: Frame, returned: Lanes): void {
    caller.lanes = returned;
    this.#observe(caller, (caller.code as BlockCode).actions[caller.position - 1].inst);
  }

  #startBlock(frame: Frame): boolean {
    const code = frame.resume();
    if (!code) return false;
    const { machine } = this;
    frame.code = code;
    frame.position = 0;
    machine.steps += frame.lanes.length * (code.actions.length + 1);
    machine.options.onBlock?.(frame.routine.fn, code.block, frame.lanes);
    if (machine.options.onValue) for (const phi of code.phis) this.#observe(frame, phi);
    return true;
  }

  /** Runs to the end of the block, or up to a call, whose frame it returns. */
  #continueBlock(frame: Frame, code: BlockCode): Frame | undefined {
    const isObserved = this.machine.options.onValue !== undefined;
    while (frame.position < code.actions.length && frame.lanes.length > 0) {
      const { inst, step } = code.actions[frame.position++];
      if (step) step(frame.lanes);
      else if (frame.routine.fn.op(inst) === Op.Call) return this.#call(frame, inst);
      else frame.lanes = this.#discard(frame.lanes);
      if (isObserved) this.#observe(frame, inst);
    }
    if (frame.lanes.length > 0) this.#leave(frame, code);
    frame.code = undefined;
    return undefined;
  }

  #call({ routine, lanes }: Frame, call: Value): Frame {
    const { fn } = routine;
    const callee = this.routine(fn.callee(call));
    callee.fn.params.forEach((param, i) => {
      const register = callee.register(param);
      register.assign(routine.register(fn.arg(call, i)), lanes);
      const type = callee.fn.type(param);
      if (type.kind === 'pointer' && type.element.kind === 'buffer' && type.element.count > 0)
        shrinkBuffer(register, type.element.count, lanes);
    });
    return this.#enter(callee, lanes, routine.register(call).values);
  }

  /** The lanes go on as helpers while their quad needs them. */
  #discard(lanes: Lanes): Lanes {
    const { isHelper } = this.machine;
    for (const lane of lanes) isHelper[lane] = true;
    return lanes.filter((lane) => isHelper.slice(lane & ~3, (lane | 3) + 1).includes(false));
  }

  #leave(frame: Frame, code: BlockCode): void {
    const { routine, lanes } = frame;
    const { fn } = routine;
    const { terminator, edges, cases } = code;
    const op = fn.op(terminator);
    const operand = fn.argCount(terminator) > 0 ? routine.register(fn.arg(terminator, 0)).values : undefined;
    if (op === Op.Unreachable) this.#fallOff(fn, code);
    else if (op === Op.Return) {
      if (operand) for (const lane of lanes) frame.results[lane] = operand[lane];
      frame.returned = joined(frame.returned, lanes);
    } else if (!operand) this.#follow(frame, edges[0], lanes);
    else {
      const otherwise = cases ? fn.cases(terminator).defaultIndex : 0;
      const edgeOf = (lane: number): number =>
        cases ? (cases.get((operand[lane] as number) | 0) ?? otherwise) : operand[lane] ? 0 : 1;
      const first = edgeOf(lanes[0]);
      if (lanes.every((lane) => edgeOf(lane) === first)) this.#follow(frame, edges[first], lanes);
      else this.#diverge(frame, edges, edgeOf);
    }
  }

  #diverge(frame: Frame, edges: readonly Edge[], edgeOf: (lane: number) => number): void {
    const groups: number[][] = [];
    for (const lane of frame.lanes) {
      const edge = edgeOf(lane);
      groups[edge] ??= [];
      groups[edge].push(lane);
    }
    groups.forEach((lanes, edge) => {
      this.#follow(frame, edges[edge], lanes);
    });
  }

  #follow(frame: Frame, { slot, phis, incoming }: Edge, lanes: Lanes): void {
    if (phis.length > 0) this.#setPhis(phis, incoming, lanes);
    frame.wait(slot, lanes);
  }

  /** The phis of a block all read before any is written. */
  #setPhis(phis: readonly Register[], incoming: readonly Register[], lanes: Lanes): void {
    const scratch = this.#scratch;
    for (const lane of lanes) {
      for (let i = 0; i < phis.length; i++) scratch[i] = incoming[i].values[lane];
      for (let i = 0; i < phis.length; i++) phis[i].values[lane] = scratch[i];
    }
  }

  /** Lanes that reach `unreachable` stop there. */
  #fallOff(fn: IrFunction, code: BlockCode): void {
    const site = this.#unreachable.get(code) ?? this.machine.addSite(fn, code.terminator);
    this.#unreachable.set(code, site);
    this.machine.fault('undefined-behavior', site, () => "an invocation reaches 'unreachable'");
  }
}
