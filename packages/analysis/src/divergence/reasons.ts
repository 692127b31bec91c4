import { type IrFunction, NONE, Op, opInfo, type Value } from '@lanewise/ir';
import type { Reason } from '@lanewise/uniformity';
import { rootOf } from '../pointers.js';
import type { FunctionModel } from './model.js';
import { type FunctionState, type Models, passesDivergent } from './solution.js';

/** One step of the chain from something divergent back to a source. */
export interface DivergenceReason {
  /** `argument` leads out to a caller, and `call` into a callee. Every chain ends with a `source`. */
  readonly kind: Reason['kind'] | 'argument' | 'call';
  readonly fn: IrFunction;
  /** The instruction or parameter to look at, or `NONE`. */
  readonly value: Value;
  /** Its source span, in UTF-16 offsets. Both are 0 when unknown. */
  readonly spanStart: number;
  readonly spanEnd: number;
  readonly message: string;
}

export function reasonAt(
  kind: DivergenceReason['kind'],
  fn: IrFunction,
  value: Value,
  message: string,
): DivergenceReason {
  const known = value !== NONE;
  return {
    kind,
    fn,
    value,
    spanStart: known ? fn.spanStart(value) : 0,
    spanEnd: known ? fn.spanEnd(value) : 0,
    message,
  };
}

/** Puts a chain within one function in terms of the IR, and follows it through callers and callees to its end. */
export function explainChain(
  models: Models,
  start: FunctionState,
  firstChain: readonly Reason[],
): DivergenceReason[] {
  const reasons: DivergenceReason[] = [];
  let { model } = start;
  let state = start;
  let chain = firstChain;
  for (let last = chain.at(-1); last?.kind === 'source'; last = chain.at(-1)) {
    for (const step of chain) addStep(reasons, model, step);
    const { fn } = model;
    const origin = model.nodes.origins[last.value];
    const output = model.calleeOutputs.get(last.value);
    if (output !== undefined) {
      const callee = fn.callee(origin);
      reasons.push(reasonAt('call', fn, origin, `the call to '${callee.name}' yields a value that varies`));
      model = models.modelOf(callee);
      chain = models.ownUniformity(callee).explain(output);
      continue;
    }
    const input = fn.entryPoint === undefined ? model.inputs.indexOf(last.value) : -1;
    const caller =
      input < 0 ? undefined : state.callers.find((candidate) => passesDivergent(candidate, input));
    if (caller === undefined) {
      reasons.push(
        reasonAt('source', fn, origin, describeSource(model, last.value, input >= 0, models.scope)),
      );
      break;
    }
    state = caller.state;
    model = state.model;
    const message = `${nameOf(fn, origin, 'an input')} varies in this call to '${fn.name}'`;
    reasons.push(reasonAt('argument', model.fn, caller.site.inst, message));
    chain = state.uniformity.explainUse(caller.site.inputs[input], caller.site.block);
  }
  return reasons;
}

function addStep(reasons: DivergenceReason[], { fn, nodes }: FunctionModel, step: Reason): void {
  if (step.kind === 'source') return;
  if (step.kind === 'branch') {
    const terminator = fn.last(step.block);
    const what = fn.op(terminator) === Op.Switch ? 'selector' : 'condition';
    reasons.push(reasonAt('branch', fn, terminator, `the ${what} varies`));
    return;
  }
  const origin = nodes.origins[step.value];
  const name = nameOf(fn, origin, 'a value');
  if (step.kind === 'join') {
    reasons.push(reasonAt('join', fn, origin, `${name} depends on which way a divergent branch went`));
  } else if (step.kind === 'temporal') {
    reasons.push(
      reasonAt(
        'temporal',
        fn,
        origin,
        `${name} comes from a loop that invocations leave in different iterations`,
      ),
    );
  } else if (step.kind === 'cycle') {
    reasons.push(
      reasonAt(
        'cycle',
        fn,
        origin,
        `${name} is in a cycle with several entries, where invocations are out of step`,
      ),
    );
  } else if (origin !== NONE && !nodes.program.isPhi(step.value)) {
    // One instruction can take several nodes.
    const previous = reasons.at(-1);
    if (previous?.fn !== fn || previous.value !== origin)
      reasons.push(reasonAt('operand', fn, origin, describeUse(fn, origin)));
  }
}

function describeUse(fn: IrFunction, inst: Value): string {
  switch (fn.op(inst)) {
    case Op.Load:
      return `what is read from ${nameOf(fn, inst, 'memory')} varies`;
    case Op.Store:
      return `what is written to ${nameOf(fn, inst, 'memory')}, or where, varies`;
    case Op.Field:
    case Op.Index:
      return `the position in ${nameOf(fn, inst, 'memory')} varies`;
    case Op.Call:
      return `'${fn.callee(inst).name}' is given a value that varies`;
    default: {
      const { symbol, name } = opInfo(fn.op(inst));
      const use = `an operand of '${symbol || name}' varies`;
      return fn.nameOf(inst) === '' ? use : `${use}, and so does '${fn.nameOf(inst)}'`;
    }
  }
}

function describeSource(model: FunctionModel, node: number, isInput: boolean, scope: string): string {
  const { fn, nodes, inputNames } = model;
  const origin = nodes.origins[node];
  if (model.isUnknown(node))
    return `${nameOf(fn, origin, 'a variable')} is one of too many at too wide a join to follow, so it is taken to vary`;
  if (isInput) return `${nameOf(fn, origin, 'an input')} comes from a caller outside the module`;
  const op = fn.op(origin);
  if (op === Op.Load && fn.globalOf(rootOf(fn, fn.arg(origin, 0)))?.space === 'private')
    return `${nameOf(fn, origin, 'this memory')} passes through too many calls to follow, so it is taken to vary`;
  if (op === Op.Load || op === Op.TextureLoad)
    return `${nameOf(fn, origin, 'this memory')} can be written by other invocations`;
  return `${inputNames.get(node) ?? `the result of '${opInfo(op).name}'`} differs between the invocations of a ${scope}`;
}

const ACCESSES: readonly Op[] = [Op.Load, Op.Store, Op.TextureLoad, Op.Field, Op.Index];

/** The author's name for a value or for the memory that it accesses, in quotes. */
function nameOf(fn: IrFunction, value: Value, fallback: string): string {
  if (value === NONE) return fallback;
  const named = ACCESSES.includes(fn.op(value)) ? rootOf(fn, fn.arg(value, 0)) : value;
  const name = fn.globalOf(named)?.name ?? fn.nameOf(named);
  return name === '' ? fallback : `'${name}'`;
}
