import {
  type Effects,
  effects,
  type Outline,
  outline,
  registersOf,
  shortCircuitPhi,
  uniformityRequired,
} from '@lanewise/analysis';
import {
  type Block,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  TARGET,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { canCall } from '../edit/hidden-builtins.js';
import { canSpeculate } from '../edit/speculation.js';
import { Headroom } from '../pressure/headroom.js';

export interface FlattenOptions {
  /** The most work that may run needlessly: 1 for an operator, 4 for a builtin. */
  readonly maxCost: number;
  /** Whether to leave a selection where holding the results of both arms would cost waves. */
  readonly mindsPressure: boolean;
}

/** Each result repeats the condition. */
const MAX_SELECTS = 3;

export const flatten = definePass<FlattenOptions>({
  name: 'flatten',
  summary: 'Turn a short selection with no effects into `select`, `&&` or `||`.',
  options: { maxCost: TARGET.budgets.branchCost, mindsPressure: false },
  preserves: [effects, uniformityRequired],
  run(fn, { analyses, options }) {
    let headroom: Headroom | undefined;
    let changed = false;
    // By their merges, inner selections come first, which can make an outer one short enough, and a row of them
    // collapses from its start, which moves each instruction once.
    const shape = analyses.get(outline, fn);
    const branches = shape.order
      .filter((merge) => isJoin(fn, shape, merge))
      .map((merge) => fn.last(shape.markedBy(merge)));
    for (const branch of branches) {
      const header = fn.blockOf(branch);
      const merge = fn.merge(header);
      const arms = fn.successors(header).filter((arm) => arm !== merge);
      const cost = arms.reduce<number>(
        (sum, arm) => sum + costOf(fn, analyses.getModule(effects), arm, merge),
        0,
      );
      // The writer nests the right side again, so a short circuit wastes no work.
      const logical = shortCircuitPhi(fn, header);
      if (logical === NONE ? cost > options.maxCost || !isSelectable(fn, merge) : cost === Infinity) continue;
      if (logical === NONE && !canCall(analyses, 'select')) continue;
      const held = options.mindsPressure ? registersOfPhis(fn, merge) : 0;
      if (held > TARGET.registerFile.slack) {
        headroom ??= new Headroom(fn, analyses);
        if (!headroom.extend(branch, fn.first(merge), held)) continue;
      }
      collapse(fn, header, arms, logical);
      changed = true;
    }
    return changed;
  },
});

/** Whether `block` picks values at the end of an `if`. */
function isJoin(fn: IrFunction, shape: Outline, block: Block): boolean {
  const header = shape.markedBy(block);
  if (header === NONE || fn.op(fn.first(block)) !== Op.Phi || fn.loop(block)) return false;
  return fn.merge(header) === block && fn.op(fn.last(header)) === Op.Branch;
}

function costOf(fn: IrFunction, known: Effects, arm: Block, merge: Block): number {
  const terminator = fn.last(arm);
  if (fn.loop(arm) || fn.op(terminator) !== Op.Jump || fn.successors(arm)[0] !== merge) return Infinity;
  let cost = 0;
  for (let inst = fn.first(arm); inst !== terminator; inst = fn.next(inst)) {
    const op = fn.op(inst);
    if (!canSpeculate(fn, known, inst)) return Infinity;
    if (hasTrait(op, Trait.Computes)) cost += traits(op) & Trait.Builtin ? 4 : 1;
  }
  return cost;
}

function registersOfPhis(fn: IrFunction, merge: Block): number {
  let total = 0;
  for (let phi = fn.first(merge); fn.op(phi) === Op.Phi; phi = fn.next(phi))
    total += registersOf(fn.type(phi));
  return total;
}

function isSelectable(fn: IrFunction, merge: Block): boolean {
  let count = 0;
  for (let phi = fn.first(merge); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    const { kind } = fn.type(phi);
    if (++count > MAX_SELECTS || (kind !== 'scalar' && kind !== 'vector')) return false;
  }
  return true;
}

/** Moves the arms and the merge block into `header`. */
function collapse(fn: IrFunction, header: Block, arms: readonly Block[], logical: Value): void {
  const merge = fn.merge(header);
  const branch = fn.last(header);
  const condition = fn.arg(branch, 0);
  const [ifTrue, ifFalse] = fn
    .successors(header)
    .map((arm) => fn.predecessors(merge).indexOf(arm === merge ? header : arm));
  const isOr = fn.successors(header)[0] === merge;
  for (let phi = fn.first(merge); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    if (phi !== logical) fn.rewrite(phi, Op.Select, [fn.arg(phi, ifFalse), fn.arg(phi, ifTrue), condition]);
    else
      fn.rewrite(phi, isOr ? Op.LogicalOr : Op.LogicalAnd, [condition, fn.arg(phi, isOr ? ifFalse : ifTrue)]);
  }
  fn.remove(branch);
  for (const arm of [...fn.successors(header)]) fn.removeEdge(header, arm);
  for (const arm of arms) {
    fn.remove(fn.last(arm));
    fn.moveInsts(fn.first(arm), header);
    fn.removeBlock(arm);
  }
  fn.moveInsts(fn.first(merge), header);
  fn.moveSuccessors(merge, header);
  fn.removeBlock(merge);
}
