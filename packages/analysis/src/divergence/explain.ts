// Functions rather than methods, so that a bundle which only optimises leaves their messages out.
import { type Block, NONE, type Value } from '@lanewise/ir';
import type { FunctionDivergence } from './function-divergence.js';
import { type DivergenceReason, explainChain, reasonAt } from './reasons.js';

/** The chain of reasons back to a source, shortest in each function that it passes; empty for a uniform value. */
export function explainValue(
  found: FunctionDivergence,
  value: Value,
  path: readonly number[] = [],
): DivergenceReason[] {
  return explainUse(found, value, found.state.model.fn.blockOf(value), path);
}

export function explainUse(
  found: FunctionDivergence,
  value: Value,
  block: Block,
  path: readonly number[] = [],
): DivergenceReason[] {
  const { models, state } = found;
  const chains = found
    .divergentLeaves(value, block, path)
    .map((leaf) => state.uniformity.explainUse(leaf, block));
  return explainChain(models, state, chains.sort((a, b) => a.length - b.length)[0] ?? []);
}

export function explainBranch({ models, state }: FunctionDivergence, block: Block): DivergenceReason[] {
  if (block === NONE || block >= state.model.exit) return [];
  return explainChain(models, state, state.uniformity.explainBranch(block));
}

export function explainLoop(found: FunctionDivergence, header: Block): DivergenceReason[] {
  return header < found.state.model.exit ? explainBranch(found, found.exitBranch(header)) : [];
}

export function explainControl(found: FunctionDivergence, block: Block): DivergenceReason[] {
  const calls: DivergenceReason[] = [];
  let branch = found.controllingBranch(block);
  let at = found;
  for (let call = at.divergentCall; branch === NONE && call !== undefined; call = at.divergentCall) {
    const message = `only some invocations call '${at.state.model.fn.name}' here`;
    at = call.from;
    calls.push(reasonAt('argument', at.state.model.fn, call.site.inst, message));
    branch = at.controllingBranch(call.site.block);
  }
  if (branch !== NONE || !at.state.isOpen) return [...calls, ...explainBranch(at, branch)];
  const { fn } = at.state.model;
  return [...calls, reasonAt('source', fn, NONE, `'${fn.name}' has callers outside the module`)];
}
