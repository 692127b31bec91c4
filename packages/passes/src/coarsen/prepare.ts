import { type AnalysisCache, type Effects, Outline } from '@lanewise/analysis';
import { Builder, IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { callsIn } from '../calls/call-sites.js';
import { inlineCall } from '../calls/inline.js';
import { classifyExits, Exits, makeSingleExit } from '../calls/single-exit.js';
import { canCarry, carryInVariables, escapesAmong, variableFor } from '../edit/escapes.js';
import { MAX_INSTRUCTIONS, Refusal, TOO_LARGE } from './refusal.js';

/** A copy of `entry` that has one `return`, holds all of its barriers itself, and has only jumps in its loops' headers. */
export function draftOf(entry: IrFunction, known: Effects, analyses: AnalysisCache): IrFunction {
  const draft = withOneExit(entry);
  const hasBarrier = (call: Value): boolean => (known.of(draft.callee(call)).traits & Trait.Barrier) !== 0;
  for (
    let calls = callsIn(draft).filter(hasBarrier);
    calls.length > 0;
    calls = callsIn(draft).filter(hasBarrier)
  ) {
    for (const call of calls.reverse()) {
      const callee = withOneExit(draft.callee(call));
      if (callee.params.some((param, index) => callee.type(param) !== draft.type(draft.arg(call, index))))
        throw new Refusal(`'${callee.name}' has a barrier and takes a view of a buffer`);
      draft.rewrite(call, Op.Call, draft.args(call), draft.immediateFor(callee));
      inlineCall(draft, call, analyses);
      if (draft.valueCount > MAX_INSTRUCTIONS) throw new Refusal(TOO_LARGE);
    }
  }
  for (const { header } of new Outline(draft).loops) {
    const rest = draft.splitBefore(draft.last(header));
    new Builder(draft).appendTo(header).jump(rest);
  }
  return draft;
}

function withOneExit(fn: IrFunction): IrFunction {
  const copy = new IrFunction(fn.name, fn.returnType);
  copy.copyFrom(fn);
  const shape = new Outline(copy);
  const exits = classifyExits(copy, shape);
  if (exits === Exits.Impossible) throw new Refusal(`the returns of '${fn.name}' cannot be joined`);
  makeSingleExit(copy, shape, exits);
  return copy;
}

/**
 * Passes each phi, and each value that is used outside its scope, through a variable. Any run of statements can then
 * be copied without mending SSA form, which `promote` restores. Returns whether a pointer is left outside its scope.
 */
export function demoteToVariables(fn: IrFunction, shape: Outline): boolean {
  const builder = new Builder(fn);
  const insts = shape.order.flatMap((block) => fn.insts(block));
  const stores: Value[] = [];
  for (const phi of insts.filter((inst) => fn.op(inst) === Op.Phi)) {
    const block = fn.blockOf(phi);
    const variable = variableFor(builder, phi);
    for (const [slot, from] of fn.predecessors(block).entries())
      stores.push(builder.before(fn.last(from)).store(variable, fn.arg(phi, slot)));
    fn.replace(phi, builder.before(fn.afterPhis(block)).load(variable));
  }

  const users = [...insts, ...stores].filter((user) => fn.blockOf(user) !== NONE);
  const escapes = escapesAmong(fn, shape, users);
  const carried = escapes.filter((use) => canCarry(fn, [use]));
  carryInVariables(fn, carried);
  return carried.length < escapes.length;
}
