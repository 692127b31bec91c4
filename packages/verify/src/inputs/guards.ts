/** The comparisons that stand between a run and a block that it did not reach. */
import { type Place, samePlace } from '@lanewise/interpreter';
import {
  type Block,
  BOOL,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  oppositeComparison,
  Trait,
} from '@lanewise/ir';
import type { Coverage } from '../coverage.js';
import type { Dependence } from './dependence.js';
import type { Part } from './parts.js';

/** One way out of a branch or switch. */
export interface Edge {
  readonly fn: IrFunction;
  readonly from: Block;
  readonly to: Block;
}

/** A relation between one component of the operands of an instruction, or between its only operand and `constant`. */
export interface Guard extends Place {
  readonly relation: Op;
  readonly component: number;
  readonly constant: number | undefined;
}

/** Past this many, a condition is too tangled to be worth solving. */
const MAX_GUARDS = 64;

/** Each operand of a guard, as far as it is not the guard's own constant. */
export function sidesOf({ fn, inst, component }: Guard): Part[] {
  return fn
    .args(inst)
    .map((arg) => ({ fn, inst: arg, path: fn.type(arg).kind === 'vector' ? [component] : [] }));
}

/** How much must be added to the left side for a guard to hold. */
export function gapOf(relation: Op, left: number, right: number, isWhole: boolean): number {
  const gap = right - left;
  const margin = isWhole ? 1 : Math.max(Math.abs(right) / 8, 2 ** -6);
  switch (relation) {
    case Op.Equal:
      return gap;
    case Op.NotEqual:
      return gap === 0 ? margin : 0;
    case Op.Less:
      return gap > 0 ? 0 : gap - margin;
    case Op.LessEqual:
      return gap >= 0 ? 0 : gap - (isWhole ? 0 : margin);
    case Op.Greater:
      return gap < 0 ? 0 : gap + margin;
    default:
      return gap <= 0 ? 0 : gap + (isWhole ? 0 : margin);
  }
}

/**
 * The guards whose holding helps lanes take an edge, in the order that they are evaluated. Whether all of them are
 * needed or any one will do is left for a run to show.
 */
export function guardsOf({ fn, from, to }: Edge, dependence: Dependence): Guard[] {
  const inst = fn.last(from);
  const position = fn.successors(from).indexOf(to);
  if (fn.op(inst) === Op.Switch) {
    const { selectors } = fn.cases(inst);
    const unlisted = (): number => selectors.flat().reduce((most, each) => Math.max(most, each), 0) + 1;
    return [equals({ fn, inst }, selectors[position][0] ?? unlisted())];
  }
  const finder = new GuardFinder(dependence);
  finder.wantBranch({ fn, inst }, position === 0);
  return finder.guards.slice(0, MAX_GUARDS);
}

const equals = (place: Place, constant: number): Guard => ({
  ...place,
  relation: Op.Equal,
  component: 0,
  constant,
});

/** Takes a condition apart into its comparisons. */
class GuardFinder {
  readonly guards: Guard[] = [];
  readonly #seen: Place[] = [];
  /** How many bools it has met that hide no comparison which a run evaluates, such as override-expressions. */
  #opaque = 0;

  constructor(readonly dependence: Dependence) {}

  wantBranch({ fn, inst }: Place, outcome: boolean): void {
    const [guards, opaque] = [this.guards.length, this.#opaque];
    this.#want({ fn, inst: fn.arg(inst, 0) }, outcome);
    if (this.guards.length === guards || this.#opaque > opaque)
      this.guards.push(equals({ fn, inst }, Number(outcome)));
    this.#opaque = opaque;
  }

  #want(place: Place, outcome: boolean): void {
    const { fn, inst } = place;
    if (this.#seen.length > 4 * MAX_GUARDS || this.#seen.some((each) => samePlace(each, place))) return;
    this.#seen.push(place);
    const op = fn.op(inst);
    if (hasTrait(op, Trait.Comparison)) {
      const relation = outcome ? op : oppositeComparison(op);
      for (let component = 0; component < (fn.type(inst).count || 1); component++)
        this.guards.push({ fn, inst, relation, component, constant: undefined });
    } else if (op === Op.Phi) this.#wantPhi(place, outcome);
    else if (op === Op.Load || op === Op.Call || op === Op.Param)
      for (const origin of this.dependence.originsOf(place)) this.#want(origin, outcome);
    else if (op !== Op.Const) {
      const bools = fn.args(inst).filter((arg) => fn.type(arg).scalar === BOOL);
      if (bools.length === 0) this.#opaque++;
      for (const arg of bools) this.#want({ fn, inst: arg }, op === Op.Not ? !outcome : outcome);
    }
  }

  /** `a || b` is a phi of `true` and `b`, so a constant stands for the branch that leads to it. */
  #wantPhi({ fn, inst }: Place, outcome: boolean): void {
    const block = fn.blockOf(inst);
    for (const [i, predecessor] of fn.predecessors(block).entries()) {
      const constant = fn.constantOf(fn.arg(inst, i));
      const branch = fn.last(predecessor);
      if (!constant) this.#want({ fn, inst: fn.arg(inst, i) }, outcome);
      else if (fn.op(branch) === Op.Branch) {
        const isWanted = constant.value === Number(outcome);
        this.wantBranch({ fn, inst: branch }, (fn.successors(predecessor)[0] === block) === isWanted);
      }
    }
  }
}

/** The edges that lanes must take on their way to an instruction, outermost first. Of the calls, it takes one in `reached`. */
export function edgesTo(goal: Place, dependence: Dependence, reached: Coverage): Edge[] {
  const edges: Edge[] = [];
  for (let place: Place | undefined = goal; place; ) {
    const { fn }: Place = place;
    const tree = dependence.dominatorsOf(fn);
    for (let to = fn.blockOf(place.inst); to !== NONE && to !== fn.entry; to = tree.idom(to)) {
      const [from, other] = fn.predecessors(to);
      if (other === undefined && fn.successors(from).length > 1) edges.push({ fn, from, to });
    }
    place = dependence.callsOf(fn).find((call) => reached.has(call.fn, call.fn.blockOf(call.inst)));
  }
  return edges.reverse();
}
