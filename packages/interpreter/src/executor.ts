import { type Datum, type IrFunction, Op, type Value, VOID } from '@lanewise/ir';
import { MinHeap } from '@lanewise/tables';
import type { Place } from './faults.js';
import type { Machine } from './machine.js';
import type { Lanes } from './options.js';
import type { Probe } from './probe.js';
import type { Register } from './registers.js';
import { type Action, type BlockCode, Routine } from './routine.js';
import { shrinkBuffer } from './steps/pointers.js';

/** For one workgroup, so that a large dispatch can finish and an endless loop still stops soon. */
const DEFAULT_STEP_LIMIT = 50_000_000;

const NO_LANES: Lanes = [];
const NO_ACTIONS: readonly Action[] = [];

function joined(a: Lanes, b: Lanes): Lanes {
  if (a.length === 0) return b;
  const lanes = new Array<number>(a.length + b.length);
  for (let i = 0, j = 0; i + j < lanes.length; )
    lanes[i + j] = j === b.length || (i < a.length && a[i] < b[j]) ? a[i++] : b[j++];
  return lanes;
}

/** One call in progress. */
class Frame {
  /** The block that `lanes` are in, if any, and their next action there. */
  code: BlockCode | undefined = undefined;
  actions: readonly Action[] = NO_ACTIONS;
  position = 0;
  lanes: Lanes = NO_LANES;
  returned: Lanes = NO_LANES;
  readonly #waiting: (Lanes | undefined)[] = [];
  readonly #slots = new MinHeap();

  constructor(readonly routine: Routine) {}

  wait(slot: number, lanes: Lanes): void {
    const others = this.#waiting[slot];
    if (!others) this.#slots.push(slot);
    this.#waiting[slot] = joined(others ?? NO_LANES, lanes);
  }

  /** Whether lanes that go to this slot would be the next to run, with no others to join them. */
  isNext(slot: number): boolean {
    return this.routine.schedule.slots[slot] >= 0 && (this.#slots.size === 0 || slot < this.#slots.peek());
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

  #frames: Frame[] = [];

  constructor(
    readonly machine: Machine,
    readonly probe: Probe | undefined,
  ) {}

  /** The calls in progress, innermost first. */
  calls(): Place[] {
    return this.#frames
      .slice(0, -1)
      .map(({ routine, actions, position }) => ({ fn: routine.fn, inst: actions[position - 1].inst }))
      .reverse();
  }

  routine(fn: IrFunction): Routine {
    let routine = this.#routines.get(fn);
    if (!routine) {
      routine = new Routine(this.machine, fn, this.probe);
      this.#routines.set(fn, routine);
    }
    return routine;
  }

  /** Runs a function whose parameters are set, up to the step limit. Gives the lanes that have returned. */
  run(routine: Routine, lanes: Lanes): Lanes {
    const { machine } = this;
    const { stepLimit = machine.steps + DEFAULT_STEP_LIMIT } = machine.options;
    const root = this.#enter(routine, lanes);
    const frames = [root];
    this.#frames = frames;
    while (frames.length > 0) {
      const frame = frames[frames.length - 1];
      if (!frame.code && !this.#startBlock(frame)) {
        frames.pop();
        if (frames.length > 0) this.#afterCall(frames[frames.length - 1], frame);
        continue;
      }
      const code = frame.code as BlockCode;
      if (machine.steps > stepLimit) {
        machine.stop(frame.routine.fn, frame.actions[frame.position]?.inst ?? code.terminator);
        break;
      }
      const callee = this.#continueBlock(frame, code);
      if (callee) frames.push(callee);
    }
    return root.returned;
  }

  #observe({ routine, lanes }: Frame, value: Value): void {
    const { fn } = routine;
    const { onValue } = this.machine.options;
    if (!onValue || fn.type(value) === VOID || lanes.length === 0) return;
    const values = new Array<Datum>(this.machine.width).fill(0);
    for (const lane of lanes) values[lane] = routine.register(value).get(lane);
    onValue(fn, value, lanes, values);
  }

  #enter(routine: Routine, lanes: Lanes): Frame {
    const frame = new Frame(routine);
    frame.lanes = lanes;
    for (const param of routine.fn.params) this.#observe(frame, param);
    frame.wait(0, lanes);
    return frame;
  }

  #afterCall(caller: Frame, { routine, returned }: Frame): void {
    const call = caller.actions[caller.position - 1].inst;
    caller.lanes = returned;
    caller.routine.register(call).assign(routine.result, returned);
    this.#observe(caller, call);
  }

  #startBlock(frame: Frame): boolean {
    const code = frame.resume();
    if (code) this.#enterBlock(frame, code);
    return code !== undefined;
  }

  #enterBlock(frame: Frame, code: BlockCode): void {
    const { machine } = this;
    frame.code = code;
    frame.actions = machine.options.onValue ? code.actions : code.work;
    frame.position = 0;
    machine.steps += frame.lanes.length * (code.actions.length + 1);
    machine.options.onBlock?.(frame.routine.fn, code.block, frame.lanes);
    if (machine.options.onValue) for (const phi of code.phis) this.#observe(frame, phi);
  }

  /** Runs to the end of the block, or up to a call, whose frame it returns. */
  #continueBlock(frame: Frame, code: BlockCode): Frame | undefined {
    const isObserved = this.machine.options.onValue !== undefined;
    while (frame.position < frame.actions.length && frame.lanes.length > 0) {
      const { inst, step } = frame.actions[frame.position++];
      if (step) step(frame.lanes);
      else if (frame.routine.fn.op(inst) === Op.Call) return this.#call(frame, inst);
      else frame.lanes = this.#discard(frame.lanes);
      if (isObserved) this.#observe(frame, inst);
    }
    frame.code = undefined;
    if (frame.lanes.length > 0) this.#leave(frame, code);
    return undefined;
  }

  #call({ routine, lanes }: Frame, call: Value): Frame {
    const { fn } = routine;
    const callee = this.routine(fn.callee(call));
    for (let i = 0; i < callee.fn.params.length; i++) {
      const register = callee.register(callee.fn.params[i]);
      register.assign(routine.register(fn.arg(call, i)), lanes);
      const { type } = register;
      if (type.kind === 'pointer' && type.element.kind === 'buffer' && type.element.count > 0)
        shrinkBuffer(register, type.element.count, lanes);
    }
    return this.#enter(callee, lanes);
  }

  /** The lanes go on as helpers while their quad needs them. */
  #discard(lanes: Lanes): Lanes {
    const { isHelper } = this.machine;
    this.machine.hasHelpers = true;
    for (const lane of lanes) isHelper[lane] = true;
    return lanes.filter((lane) => [1, 2, 3].some((other) => isHelper[lane ^ other] === false));
  }

  #leave(frame: Frame, code: BlockCode): void {
    const { routine, lanes } = frame;
    const { fn } = routine;
    const { terminator, operand } = code;
    const op = fn.op(terminator);
    code.beforeLeaving?.(lanes);
    if (op === Op.Unreachable) this.#fallOff(fn, code, lanes);
    else if (op === Op.Return) {
      if (operand) routine.result.assign(operand, lanes);
      frame.returned = joined(frame.returned, lanes);
    } else if (operand) this.#branch(frame, code, operand);
    else this.#follow(frame, code, 0, lanes);
  }

  #branch(frame: Frame, code: BlockCode, { file, columns: [column] }: Register): void {
    const { lanes } = frame;
    const { cases } = code;
    const { ints } = file;
    const otherwise = cases ? frame.routine.fn.cases(code.terminator).defaultIndex : 0;
    const first = ints[column + lanes[0]];
    if (file.isUniform(column, lanes)) {
      this.#follow(frame, code, cases ? (cases.get(first) ?? otherwise) : first ? 0 : 1, lanes);
      return;
    }
    const byEdge: (number[] | undefined)[] = [[], []];
    for (let k = 0; k < lanes.length; k++) {
      const word = ints[column + lanes[k]];
      const edge = cases ? (cases.get(word) ?? otherwise) : word ? 0 : 1;
      const together = byEdge[edge];
      if (together) together.push(lanes[k]);
      else byEdge[edge] = [lanes[k]];
    }
    byEdge.forEach((together, edge) => {
      if (together?.length) this.#follow(frame, code, edge, together);
    });
  }

  #follow(frame: Frame, code: BlockCode, edge: number, lanes: Lanes): void {
    const { routine } = frame;
    const { slot, moves } = routine.edge(code, edge);
    for (let i = 0; i < moves.length; i++) moves[i].to.assign(moves[i].from, lanes);
    // Mostly the lanes stay together, and can go straight on.
    if (lanes === frame.lanes && frame.isNext(slot))
      this.#enterBlock(frame, routine.code(routine.schedule.slots[slot]));
    else frame.wait(slot, lanes);
  }

  /** Lanes that reach `unreachable` stop there. */
  #fallOff(fn: IrFunction, code: BlockCode, lanes: Lanes): void {
    const site = this.#unreachable.get(code) ?? this.machine.addSite(fn, code.terminator);
    this.#unreachable.set(code, site);
    this.machine.fault('undefined-behavior', site, lanes[0], () => "an invocation reaches 'unreachable'");
  }
}
