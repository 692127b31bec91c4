import {
  countUses,
  effects,
  type MachineNode,
  NodeKind,
  outline,
  type PressureEstimate,
  pressureEstimate,
} from '@lanewise/analysis';
import { type Block, type IrFunction, isFloat, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { mayRegroupFloats } from '../scalar/invariance.js';
import { RELIEF_DEFAULTS, type ReliefOptions, relieve } from './relieve.js';
import { scheduleBlocks } from './schedule.js';

const MIN_TERMS = 4;
/** A value with more users than this, such as a coordinate, is no reason to keep them together. */
const MAX_VARIANTS = 4;

interface Term {
  readonly value: Value;
  readonly isNegated: boolean;
}

/** A tree of additions and subtractions in one block, whose partial results have no other use. */
interface Sum {
  /** In order, so the last is the root. */
  readonly steps: Value[];
  readonly terms: Term[];
}

export const reorderSums: ModulePass<ReliefOptions> = definePass<ReliefOptions>({
  name: 'reorder-sums',
  summary: 'Add up a long sum in an order that puts the uses of each value together.',
  options: RELIEF_DEFAULTS,
  preserves: [effects, pressureEstimate],
  runModule(module, context) {
    const { analyses, settings } = context;
    const withFloats = mayRegroupFloats(module, settings);
    const origins = new Map<PressureEstimate, Origins>();
    return relieve(context, (journal, estimate) => {
      const { fn } = journal;
      const shape = analyses.get(outline, fn);
      const counts = countUses(fn);
      const sums = shape.order
        .filter((block) => !shape.isCondition(block) && 2 * estimate.inBlock(block, fn) > estimate.peak)
        .flatMap((block) => sumsIn(fn, block, counts, withFloats));
      if (sums.length === 0) return;
      if (!origins.has(estimate)) origins.set(estimate, originsIn(estimate));
      const readiness = readinessOf(fn, sums, estimate, origins.get(estimate) as Origins);
      const blocks = new Set<Block>();
      for (const sum of sums) {
        const sorted = sum.terms.toSorted(
          (a, b) => (readiness.get(a) as number) - (readiness.get(b) as number),
        );
        if (sorted.every((term, index) => term === sum.terms[index])) continue;
        blocks.add(fn.blockOf(sum.steps[0]));
        journal.save(fn.blockOf(sum.steps[0]));
        rebuild(fn, sum.steps, sorted);
      }
      scheduleBlocks(journal, [...blocks], estimate, analyses);
    });
  },
});

function sumsIn(fn: IrFunction, block: Block, counts: Int32Array, withFloats: boolean): Sum[] {
  const isStep = (value: Value): boolean =>
    (fn.op(value) === Op.Add || fn.op(value) === Op.Subtract) &&
    fn.blockOf(value) === block &&
    fn.args(value).every((arg) => fn.type(arg) === fn.type(value));
  const inner = new Set<Value>();
  const sums: Sum[] = [];
  for (let root = fn.last(block); root !== NONE; root = fn.previous(root)) {
    if (inner.has(root) || !isStep(root) || (isFloat(fn.type(root).scalar) && !withFloats)) continue;
    const sum: Sum = { steps: [], terms: [] };
    const pending: Term[] = [{ value: root, isNegated: false }];
    for (let term = pending.pop(); term; term = pending.pop()) {
      const { value, isNegated } = term;
      if (value !== root && !(counts[value] === 1 && isStep(value))) {
        sum.terms.push(term);
        continue;
      }
      inner.add(value);
      sum.steps.push(value);
      pending.push(
        { value: fn.arg(value, 1), isNegated: isNegated !== (fn.op(value) === Op.Subtract) },
        { value: fn.arg(value, 0), isNegated },
      );
    }
    sum.steps.reverse();
    if (sum.terms.length >= MIN_TERMS) sums.push(sum);
  }
  return sums.reverse();
}

/** Values made from one other, such as `max(t, 0)` and `max(-t, 0)`, are best used together. This maps each to its `t`. */
type Origins = ReadonlyMap<MachineNode, MachineNode>;

function originsIn({ layout }: PressureEstimate): Origins {
  const users = new Map<MachineNode, number>();
  for (const { args } of layout.nodes) for (const arg of args) users.set(arg, (users.get(arg) ?? 0) + 1);
  const origins = new Map<MachineNode, MachineNode>();
  for (const node of layout.nodes) {
    const [source, ...others] = node.args.filter((arg) => layout.isInLanes(arg));
    if (
      source &&
      others.length === 0 &&
      (node.kind === NodeKind.Operation || node.kind === NodeKind.Result) &&
      (users.get(source) as number) <= MAX_VARIANTS
    )
      origins.set(node, origins.get(source) ?? source);
  }
  return origins;
}

/**
 * When each term can be added without waiting: the id of the latest value that it shares with another term. The search is
 * in the machine code, so it also finds values that only a driver would merge, such as those of two calls.
 */
function readinessOf(
  fn: IrFunction,
  sums: readonly Sum[],
  estimate: PressureEstimate,
  origins: Origins,
): Map<Term, number> {
  const terms = sums.flatMap((sum) => sum.terms);
  const owners = new Map<MachineNode, Term>();
  const shared = new Set(sums.flatMap(({ steps }) => estimate.scalarsOf(steps[steps.length - 1], fn)));
  const walk = (term: Term, enters: (node: MachineNode) => boolean): void => {
    const pending = [...estimate.scalarsOf(term.value, fn)];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const hasOperands = node.kind !== NodeKind.Phi && node.kind !== NodeKind.Cell;
      if (estimate.layout.isInLanes(node) && enters(node) && hasOperands)
        for (const arg of node.args) pending.push(arg);
    }
  };
  for (const term of terms) {
    walk(term, (node) => {
      const owner = owners.get(node);
      if (owner && owner !== term) shared.add(node);
      if (owner || shared.has(node)) return false;
      owners.set(node, term);
      return true;
    });
  }
  const readiness = new Map<Term, number>();
  for (const term of terms) {
    let latest = 0;
    walk(term, (node) => {
      if (shared.has(node)) latest = Math.max(latest, origins.get(node)?.id ?? node.id);
      return !shared.has(node) && owners.delete(node);
    });
    readiness.set(term, latest);
  }
  return readiness;
}

/** Makes `steps` a chain that adds up `terms` in order, where the last of them stood. */
function rebuild(fn: IrFunction, steps: readonly Value[], terms: Term[]): void {
  const root = steps[steps.length - 1];
  let total = terms.splice(
    terms.findIndex(({ isNegated }) => !isNegated),
    1,
  )[0].value;
  for (const [index, { value, isNegated }] of terms.entries()) {
    const step = steps[index];
    fn.rewrite(step, isNegated ? Op.Subtract : Op.Add, [total, value]);
    if (step !== root) fn.place(step, fn.blockOf(root), root);
    total = step;
  }
}
