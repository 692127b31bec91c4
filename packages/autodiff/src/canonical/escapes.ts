/** What the copy into canonical form must know of a function before it starts. */

import { type Loop, type Outline, preheaderOf, type Uses } from '@lanewise/analysis';
import { type Block, hasTrait, type IrFunction, isInteger, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';

/**
 * The values that go through variables: phis, and those that are used outside the scope that defines them, as in a
 * `continuing` block. A pointer is made again where it is used, so its variable and its indices escape in its place.
 */
export class Escapes {
  readonly #homes = new Map<Value, Loop | undefined>();
  readonly #byHome = new Map<Loop | undefined, Value[]>();

  constructor(
    readonly fn: IrFunction,
    readonly shape: Outline,
  ) {
    for (const inst of fn.insts()) {
      const block = fn.blockOf(inst);
      const isPhi = fn.op(inst) === Op.Phi;
      for (const [index, arg] of fn.args(inst).entries()) {
        const from = isPhi ? fn.predecessors(block)[index] : block;
        this.#noteUse(arg, from);
        if (isPhi) this.#widen(inst, from);
      }
    }
    for (const [value, home] of this.#homes) appendAt(this.#byHome, home, value);
  }

  has(value: Value): boolean {
    return this.#homes.has(value);
  }

  /** The values whose variables belong at the top of the body of `loop`, or of the function. */
  declaredIn(loop: Loop | undefined): readonly Value[] {
    return this.#byHome.get(loop) ?? [];
  }

  #noteUse(value: Value, block: Block): void {
    const { fn } = this;
    if (!fn.isInstruction(value) || this.shape.inScope(fn.blockOf(value), block)) return;
    if (fn.type(value).constructible || fn.op(value) === Op.Variable) this.#widen(value, block);
    else for (const arg of fn.args(value)) this.#noteUse(arg, block);
  }

  #widen(value: Value, block: Block): void {
    let home = this.#homes.has(value) ? this.#homes.get(value) : this.shape.loopOf(this.fn.blockOf(value));
    while (home && !this.shape.contains(home, block)) home = home.parent;
    this.#homes.set(value, home);
  }
}

const hasEffect = (op: Op): boolean => hasTrait(op, Trait.Writes | Trait.Convergent);

/** Whether the header only decides whether to leave, so that running it once more does no harm. */
export function isPlainTest(fn: IrFunction, { header, merge }: Loop, escapes: Escapes): boolean {
  return (
    fn.op(fn.last(header)) === Op.Branch &&
    fn.merge(header) === NONE &&
    fn.successors(header).includes(merge) &&
    fn.op(fn.first(merge)) !== Op.Phi &&
    fn.insts(header).every((inst) => !hasEffect(fn.op(inst)) && !escapes.has(inst))
  );
}

/** Whether the continuing block only updates integers that are declared just ahead of the loop and die with it. */
export function onlyStepsCounters(fn: IrFunction, shape: Outline, uses: Uses, loop: Loop): boolean {
  const { continuing, header } = loop;
  if (fn.successors(continuing).join() !== `${header}` || fn.op(fn.first(header)) === Op.Phi) return false;
  const preheader = preheaderOf(fn, shape, loop);
  const counters = new Set<Value>();
  for (const inst of fn.insts(continuing)) {
    const op = fn.op(inst);
    if (op === Op.Store) {
      const counter = fn.arg(inst, 0);
      const isCounter = fn.op(counter) === Op.Variable && isInteger(fn.type(fn.arg(inst, 1)).scalar);
      if (!isCounter || fn.blockOf(counter) !== preheader) return false;
      counters.add(counter);
    } else if (hasEffect(op) || op === Op.Phi) return false;
    const isFromBody = (arg: Value): boolean => fn.blockOf(arg) !== continuing && !shape.isOutside(loop, arg);
    if (fn.args(inst).some(isFromBody)) return false;
  }
  const mayUse = (inst: Value): boolean =>
    shape.contains(loop, fn.blockOf(inst)) ||
    (fn.blockOf(inst) === preheader && (fn.op(inst) === Op.Load || fn.op(inst) === Op.Store));
  return [...counters].every((counter) => uses.users(counter).every(mayUse));
}
