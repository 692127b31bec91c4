import { callOrder, type PressureEstimate, pressureEstimate, rootsOf } from '@lanewise/analysis';
import type { Block, IrFunction, Op, Value } from '@lanewise/ir';
import type { PassContext } from '@lanewise/pass-manager';

export interface ReliefOptions {
  /** Whether to lower the pressure even of an entry point that has registers to spare. */
  readonly always: boolean;
}

export const RELIEF_DEFAULTS: ReliefOptions = { always: false };

interface Saved {
  readonly inst: Value;
  readonly op: Op;
  readonly args: readonly Value[];
  readonly immediate: number;
  readonly flags: number;
}

/** Remembers blocks of one function as they were, so that an edit which does not pay can be taken back. */
export class Journal {
  readonly #blocks = new Map<Block, Saved[]>();

  constructor(readonly fn: IrFunction) {}

  get isEmpty(): boolean {
    return this.#blocks.size === 0;
  }

  /** Call it before instructions of `block` are moved, rewritten or added. None that it has now may be removed. */
  save(block: Block): void {
    const { fn } = this;
    if (this.#blocks.has(block)) return;
    const saved = (inst: Value): Saved => ({
      inst,
      op: fn.op(inst),
      args: fn.args(inst),
      immediate: fn.immediate(inst),
      flags: fn.flags(inst),
    });
    this.#blocks.set(block, fn.insts(block).map(saved));
  }

  restore(): void {
    const { fn } = this;
    for (const [block, all] of this.#blocks) {
      for (const { inst, op, args, immediate, flags } of all) {
        fn.rewrite(inst, op, args, immediate);
        fn.setFlags(inst, flags);
        fn.place(inst, block);
      }
    }
    // What was added now stands ahead of the rest.
    for (const [block, [{ inst }]] of this.#blocks)
      while (fn.first(block) !== inst) fn.remove(fn.first(block));
  }
}

/**
 * Offers `edit` each function of an entry point that is short of registers. The edits are kept if `pays` approves of
 * the entry point's new estimate and no other loses waves. Returns the functions that changed.
 */
export function relieve(
  { module, analyses, options }: PassContext<ReliefOptions>,
  edit: (journal: Journal, estimate: PressureEstimate) => void,
  pays: (before: PressureEstimate, after: PressureEstimate) => boolean = (before, after) =>
    after.peak < before.peak,
): IrFunction[] {
  const offered = new Set<IrFunction>();
  const changed: IrFunction[] = [];
  const estimateOf = (root: IrFunction): PressureEstimate => analyses.get(pressureEstimate, root);
  for (const root of module.functions.filter((fn) => rootsOf(fn, analyses)[0] === fn)) {
    const estimate = estimateOf(root);
    if (!estimate.isCrowded && !options.always) continue;
    const functions = callOrder(root, analyses).filter((fn) => !offered.has(fn));
    const others = new Map<IrFunction, PressureEstimate>();
    for (const fn of functions) {
      offered.add(fn);
      for (const other of rootsOf(fn, analyses)) if (other !== root) others.set(other, estimateOf(other));
    }
    const journals = functions.map((fn) => new Journal(fn));
    for (const journal of journals) edit(journal, estimate);
    const edited = journals.filter(({ isEmpty }) => !isEmpty);
    if (edited.length === 0) continue;
    const invalidate = (): void => {
      for (const fn of [root, ...others.keys(), ...edited.map((journal) => journal.fn)])
        analyses.invalidate(fn);
    };
    invalidate();
    const harmsOthers = (): boolean =>
      [...others].some(([other, before]) => estimateOf(other).occupancy.waves < before.occupancy.waves);
    if (pays(estimate, estimateOf(root)) && !harmsOthers()) {
      for (const { fn } of edited) changed.push(fn);
    } else {
      for (const journal of edited) journal.restore();
      invalidate();
    }
  }
  return changed;
}
