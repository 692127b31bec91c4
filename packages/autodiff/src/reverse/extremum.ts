import { uses } from '@lanewise/analysis';
import { hasTrait, Op, Trait, type Value } from '@lanewise/ir';
import type { Loop, StatementTree } from '../canonical/statements.js';

/** `phi = max(phi, candidate)`, or `min`. Of a loop that only does this, one iteration at most has an adjoint. */
export interface Extremum {
  readonly phi: Value;
  readonly update: Value;
  readonly candidate: Value;
  /** The comparison of the candidate with the phi that makes the candidate the result. */
  readonly wins: Op;
}

export function extremumOf(
  tree: StatementTree,
  loop: Loop,
  isReversed: (inst: Value) => boolean,
): Extremum | undefined {
  const { fn } = tree;
  const [body] = loop.regions;
  const [phi, ...others] = loop.phis.filter(isReversed);
  if (phi === undefined || others.length > 0 || fn.type(phi).kind !== 'scalar' || body.hasBarrier)
    return undefined;
  const update = body.results[loop.phis.indexOf(phi)];
  const op = fn.op(update);
  if ((op !== Op.Max && op !== Op.Min) || tree.regionOf(update) !== body) return undefined;
  const users = tree.analyses.get(uses, fn);
  const inside = users.users(phi).filter((user) => tree.contains(loop, user) || loop.phis.includes(user));
  if (inside.join() !== `${update}` || users.count(update) !== 1) return undefined;
  // A store, or an operation across invocations, would need every iteration.
  const reachesOut = (inst: Value): boolean =>
    hasTrait(fn.op(inst), Trait.Convergent) ||
    (fn.op(inst) === Op.Store && !tree.contains(loop, tree.memoryOf(inst)));
  if (
    tree
      .instructionsIn(loop)
      .some((inst) => reachesOut(inst) && (isReversed(inst) || fn.op(inst) !== Op.Store))
  )
    return undefined;
  // A tie goes to the first operand.
  const [first, second] = fn.args(update);
  const [strict, lenient] = op === Op.Max ? [Op.Greater, Op.GreaterEqual] : [Op.Less, Op.LessEqual];
  return { phi, update, candidate: first === phi ? second : first, wins: first === phi ? strict : lenient };
}
