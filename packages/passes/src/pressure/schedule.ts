import {
  type AnalysisCache,
  effects,
  outline,
  type PressureEstimate,
  pressureEstimate,
  Uses,
} from '@lanewise/analysis';
import type { Block, IrFunction } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { BlockModel, type Item, Sequence } from './block-model.js';
import { type Journal, RELIEF_DEFAULTS, type ReliefOptions, relieve } from './relieve.js';

export const schedule: ModulePass<ReliefOptions> = definePass<ReliefOptions>({
  name: 'schedule',
  summary: 'Reorder the instructions of each busy block so that fewer registers are live at once.',
  options: RELIEF_DEFAULTS,
  preserves: [effects, pressureEstimate],
  runModule: (_, context) =>
    relieve(context, (journal, estimate) => {
      const { fn } = journal;
      const busy = context.analyses
        .get(outline, fn)
        .order.filter((block) => 2 * estimate.inBlock(block, fn) > estimate.peak);
      scheduleBlocks(journal, busy, estimate, context.analyses);
    }),
});

/** Gives each of `blocks` the best of a few orders, if that has a lower peak than its own. */
export function scheduleBlocks(
  journal: Journal,
  blocks: readonly Block[],
  estimate: PressureEstimate,
  analyses: AnalysisCache,
): void {
  const { fn } = journal;
  if (blocks.length === 0) return;
  const shape = analyses.get(outline, fn);
  const around = { estimate, shape, users: new Uses(fn), effects: analyses.getModule(effects) };
  for (const block of blocks) {
    if (shape.isCondition(block) || shape.loopOf(block)?.continuing === block) continue;
    const model = new BlockModel(fn, block, around);
    const present = new Sequence(model);
    for (const item of model.items) present.push(item);
    const best = STRATEGIES.map((strategy) => new Scheduler(model, strategy).run()).reduce(
      (known, next) => (next.peak < known.peak ? next : known),
      present,
    );
    if (best === present) continue;
    journal.save(block);
    place(fn, block, best.order);
  }
}

function place(fn: IrFunction, block: Block, order: readonly Item[]): void {
  for (const { inst } of order) fn.place(inst, block);
}

interface Strategy {
  /** Which instructions keep their order. Each of the others waits until one of these needs it, or it costs nothing. */
  leads(item: Item): boolean;
  /** Whether the operand with the longest chain behind it is computed first, or else the earliest. */
  readonly deepestFirst: boolean;
  /** Whether all that can be computed from a load is computed before the next load, whatever it costs. */
  readonly drains: boolean;
}

const soleUser = ({ users }: Item): Item | undefined => (users.length === 1 ? users[0] : undefined);
const isResult = ({ isFixed, isLiveOut }: Item): boolean => isFixed || isLiveOut;

const STRATEGIES: readonly Strategy[] = [
  // Only loads and other leaves move down.
  {
    leads: ({ isFixed, operands }) =>
      isFixed || operands.filter(({ registers }) => registers.length > 0).length > 1,
    deepestFirst: false,
    drains: false,
  },
  // One result after another.
  { leads: isResult, deepestFirst: true, drains: false },
  // Several sums over the same loads advance together.
  { leads: isResult, deepestFirst: true, drains: true },
];

/** How many instructions are looked at together, to see whether they free as many registers as they take. */
const LOOKAHEAD = 24;
/** How many more registers such a run may need before it frees them. */
const MAX_RISE = 8;
/** A value with more users than this will not die soon, so placing one of them leads to no other. */
const MAX_USERS = 32;

/**
 * Builds an order from the top. It places each leader after all that it depends on, depth first. After each
 * instruction it also places whatever then uses up values at no cost, which interleaves chains that share their inputs.
 */
class Scheduler {
  readonly #sequence: Sequence;

  constructor(
    private readonly model: BlockModel,
    private readonly strategy: Strategy,
  ) {
    this.#sequence = new Sequence(model);
  }

  run(): Sequence {
    const { items, incoming } = this.model;
    this.#consume([...incoming]);
    const body = items.slice(0, -1);
    for (const item of body) if (this.strategy.leads(item)) this.#demand(item);
    for (const item of items) this.#demand(item);
    return this.#sequence;
  }

  #demand(root: Item): void {
    const sequence = this.#sequence;
    const stack = [root];
    for (let item = stack.pop(); item; item = stack.pop()) {
      if (sequence.has(item)) continue;
      const missing = item.after.filter((earlier) => !sequence.has(earlier));
      if (missing.length > 0) {
        stack.push(item);
        for (const earlier of missing.sort(
          (a, b) => (this.strategy.deepestFirst ? a.depth - b.depth : 0) || b.index - a.index,
        ))
          stack.push(earlier);
      } else {
        sequence.push(item);
        this.#consume([item]);
      }
    }
  }

  /** Places what has become free now that `fresh` are placed: the other users of their operands, and then their own. */
  #consume(fresh: Item[]): void {
    for (let item = fresh.pop(); item; item = fresh.pop()) {
      for (const { users, registers } of [...item.operands, item]) {
        if (registers.length === 0 || users.length > MAX_USERS) continue;
        for (const user of users) {
          for (const placed of this.strategy.drains ? this.#readyGroup(user) : this.#freeGroup(user)) {
            this.#sequence.push(placed);
            fresh.push(placed);
          }
        }
      }
    }
  }

  /** The shortest run that starts with `first`, follows single uses, and raises no pressure. It has what it depends on. */
  #freeGroup(first: Item): Item[] {
    const group: Item[] = [];
    if (this.#sequence.has(first)) return group;
    for (let item: Item | undefined = first; item && this.#gather(item, group, 0); item = soleUser(item)) {
      if (this.#sequence.isFree(group, MAX_RISE)) return group;
    }
    return [];
  }

  /** The longest such run that needs no further load. */
  #readyGroup(first: Item): Item[] {
    const group: Item[] = [];
    if (this.#sequence.has(first) || !first.hasSource) return group;
    let length = 0;
    for (let item: Item | undefined = first; item; item = soleUser(item)) {
      if (!this.#gather(item, group, 0) || group.some(({ isSource }) => isSource)) break;
      length = group.length;
    }
    return group.slice(0, length);
  }

  /** Adds `item` to `group` after what it still needs, and returns whether that is short enough. */
  #gather(item: Item, group: Item[], depth: number): boolean {
    if (this.#sequence.has(item) || group.includes(item)) return true;
    if (
      item === this.model.items.at(-1) ||
      group.length + depth >= LOOKAHEAD ||
      item.after.length > 2 * LOOKAHEAD
    )
      return false;
    if (!item.after.every((earlier) => this.#gather(earlier, group, depth + 1))) return false;
    group.push(item);
    return true;
  }
}
