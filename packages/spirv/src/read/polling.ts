/**
 * `Coherent` lets other workgroups see a plain write. To rely on that, a shader must either order the write with a
 * fence, which `settleFences` judges, or *poll*: read the variable in a loop until it changes. WGSL lets a driver
 * keep a plain read's first value for ever, so a variable that is polled has to be treated as volatile.
 */
import { Outline, rootOf } from '@lanewise/analysis';
import { type Global, type IrFunction, isResource, NONE, Op, type Value } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import type { Context } from './body.js';
import { Use } from './variable.js';

/** What each value of one function depends on, by data or by control. */
class Dependences {
  /** The stores and calls that may write each variable of the invocation, or pointer parameter. */
  readonly #writers = new Map<Value, Value[]>();
  readonly #shape: Outline;

  constructor(readonly fn: IrFunction) {
    this.#shape = new Outline(fn);
    for (const inst of fn.insts()) {
      const op = fn.op(inst);
      const pointers = op === Op.Store ? [fn.arg(inst, 0)] : op === Op.Call ? fn.args(inst) : [];
      for (const root of pointers.map((pointer) => rootOf(fn, pointer))) {
        const isOwn =
          fn.type(root).kind === 'pointer' && (fn.globalOf(root)?.space ?? 'private') === 'private';
        if (isOwn) this.#writers.set(root, appended(this.#writers.get(root) ?? [], inst));
      }
    }
  }

  /** The branches that leave a loop. */
  loopExits(): Value[] {
    const { fn } = this;
    const shape = this.#shape;
    return shape.order.flatMap((block) => {
      const loop = shape.loopOf(block);
      if (!loop) return [];
      const successors = fn.successors(block);
      const stays = successors.length > 0 && successors.every((target) => shape.contains(loop, target));
      return stays ? [] : [fn.last(block)];
    });
  }

  isInLoop(inst: Value): boolean {
    return this.#shape.loopOf(this.fn.blockOf(inst)) !== undefined;
  }

  /** What `value` depends on directly, within the function. */
  inputsOf(value: Value): Value[] {
    const { fn } = this;
    const inputs = [...(this.#writers.get(value) ?? [])];
    if (!fn.isInstruction(value)) return inputs;
    const block = fn.blockOf(value);
    const header = this.#shape.headerOf(block);
    const edges = fn.op(value) === Op.Phi ? fn.predecessors(block) : [];
    const branches = [...edges, ...(header === NONE ? [] : [header])].map((each) => fn.last(each));
    return [...inputs, ...fn.args(value), ...branches];
  }
}

/** The instructions in loops that decide when a loop ends. */
function decidersOf(fn: IrFunction): Value[] {
  const dependences = new Dependences(fn);
  const slice = new Set(dependences.loopExits());
  for (const value of slice) for (const input of dependences.inputsOf(value)) slice.add(input);
  return [...slice].filter((value) => fn.isInstruction(value) && dependences.isInLoop(value));
}

/** The variables that those instructions read. Every read in a function that they call counts. */
function polledGlobals(functions: readonly IrFunction[]): Set<Global> {
  const polled = new Set<Global>();
  const called = new Set<IrFunction>();
  const note = (fn: IrFunction, inst: Value): void => {
    const op = fn.op(inst);
    if (op === Op.Call) called.add(fn.callee(inst));
    const global = (op === Op.Load || op === Op.TextureLoad) && fn.globalOf(rootOf(fn, fn.arg(inst, 0)));
    if (global) polled.add(global);
  };
  for (const fn of functions) for (const inst of decidersOf(fn)) note(fn, inst);
  for (const fn of called) for (const inst of fn.insts()) note(fn, inst);
  return polled;
}

/** Marks each `Coherent` resource that the module both writes and polls as volatile, which calls for another reading. */
export function notePolling({ declarations, variables }: Context): void {
  const exchanges = Use.Coherent | Use.Read | Use.Written;
  const suspects = variables.list.filter(
    ({ global, usage }) =>
      global && isResource(global) && (usage.bits & (exchanges | Use.Volatile)) === exchanges,
  );
  if (suspects.length === 0 || declarations.binary.forVulkan) return;
  const polled = polledGlobals(declarations.module.functions);
  for (const variable of suspects)
    if (polled.has(variable.global as Global)) variables.note(variable, Use.Volatile, false);
}
