import { hasTrait, type IrFunction, Op, Trait, type Value } from '@lanewise/ir';
import type { Region, StatementTree } from '../canonical/statements.js';
import { derivativeOf } from '../formulas.js';

/**
 * The values that, whenever they are computed, go whole into one of `results`. Any other may be dropped, as by a
 * `select` or a branch that is not taken. Its adjoint is then zero, and must stay so though the value is a NaN.
 */
export function certainValues(
  tree: StatementTree,
  results: readonly (readonly [value: Value, user: Value])[],
): Set<Value> {
  const { fn } = tree;
  const certain = new Set<Value>();
  const add = (value: Value, region: Region): void => {
    if (fn.isInstruction(value) && tree.regionOf(value) === region) certain.add(value);
  };
  for (const [value, user] of results) add(value, tree.regionOf(user) ?? tree.body);
  for (const value of certain) {
    const construct = tree.constructOf(value);
    if (!construct) {
      if (!mayDrop(fn, value)) for (const arg of fn.args(value)) add(arg, tree.regionOf(value));
      continue;
    }
    const index = construct.phis.indexOf(value);
    if (construct.kind === 'loop') {
      if (!addsTo(tree, construct.regions[0].results[index], value)) continue;
      add(construct.initial[index], construct.parent);
    }
    for (const region of construct.regions) add(region.results[index], region);
  }
  return certain;
}

function mayDrop(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  if (op === Op.Construct || op === Op.Convert) return false;
  return hasTrait(op, Trait.Subgroup) || (derivativeOf(fn, inst)?.picks ?? true);
}

const MAX_DEPTH = 8;

/** Whether `sum` is `phi` plus other terms on every path, so that no iteration's term is lost. */
export function addsTo(tree: StatementTree, sum: Value, phi: Value, depth = 0): boolean {
  const { fn } = tree;
  if (sum === phi || depth === MAX_DEPTH) return sum === phi;
  const leadsTo = (target: Value) => (value: Value) => addsTo(tree, value, target, depth + 1);
  const construct = tree.constructOf(sum);
  if (construct?.kind === 'selection') return fn.args(sum).every(leadsTo(phi));
  if (construct) {
    const index = construct.phis.indexOf(sum);
    return leadsTo(phi)(construct.initial[index]) && leadsTo(sum)(construct.regions[0].results[index]);
  }
  return (fn.op(sum) === Op.Add || fn.op(sum) === Op.Subtract) && fn.args(sum).some(leadsTo(phi));
}
