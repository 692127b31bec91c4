import { countUses } from '@lanewise/analysis';
import { type IrFunction, NONE, Op, opInfo, type Value } from '@lanewise/ir';

/** How big a function's body is as WGSL. */
export interface BodySize {
  /** An estimate that leans high. */
  readonly tokens: number;
  /** What else a copy costs: a `let` for each argument that is used more than once. */
  readonly argumentTokens: number;
  /** Whether it is just `return e`, which can stand wherever its call stood. */
  readonly isExpression: boolean;
}

export function measureBody(fn: IrFunction): BodySize {
  const uses = countUses(fn);
  let tokens = 0;
  let isExpression = fn.op(fn.last(fn.entry)) === Op.Return && fn.argCount(fn.last(fn.entry)) > 0;
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      tokens += tokensOf(fn, inst, uses);
      const op = fn.op(inst);
      isExpression &&= op === Op.Return || (uses[inst] === 1 && op !== Op.Variable && op !== Op.Insert);
    }
  }
  const shared = fn.params.filter((param) => uses[param] > 1).length;
  return {
    tokens,
    argumentTokens: 4 * shared + (shared > 0 ? 1 : 0),
    isExpression: isExpression && shared === 0,
  };
}

function tokensOf(fn: IrFunction, inst: Value, uses: Int32Array): number {
  const op = fn.op(inst);
  let tokens = uses[inst] > 1 ? 4 : 0;
  for (let i = 0; i < fn.argCount(inst); i++) {
    const operand = fn.arg(inst, i);
    if (fn.op(operand) === Op.Const)
      tokens += fn.type(operand).count > 0 ? 2 + 2 * fn.type(operand).count : 1;
    else if (!fn.isInstruction(operand) || uses[operand] > 1) tokens++;
  }
  switch (op) {
    case Op.Load:
    case Op.Jump:
    case Op.Return:
      return tokens;
    case Op.Field:
    case Op.Index:
    case Op.Extract:
    case Op.Swizzle:
    case Op.Store:
      return tokens + 2;
    case Op.Phi:
      return tokens + 5 + 3 * fn.argCount(inst);
    default:
      return tokens + (opInfo(op).symbol === '' ? 2 + Math.max(2, fn.argCount(inst)) : 2);
  }
}
