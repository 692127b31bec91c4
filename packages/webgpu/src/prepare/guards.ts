import {
  type Constant,
  checkedOperands,
  checkOperands,
  constOperands,
  Flag,
  type IrFunction,
  isComparison,
  isInteger,
  NONE,
  Op,
  type PipelineExpr,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';

/**
 * WGSL evaluates an expression early when its operands are constants or overrides, and then refuses what is
 * well defined at run time: `x / 0u`, an overflow, an index out of range. This passes such operands through
 * a `copy`, which is written as a declaration and so is a run-time value. Returns those copies.
 */
export function guardEarlyEvaluation(fn: IrFunction, hasOverrides: boolean, keepsBounds: boolean): Value[] {
  const guards = new Map<Value, Value>();
  const copies: Value[] = [];
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const op = fn.op(inst);
      if (op === Op.Load || op === Op.Store || op === Op.Field) continue;
      if (checkedOperands(op) === 0 && (fn.argCount(inst) === 0 || !isEarly(fn, fn.arg(inst, 0)))) continue;
      for (let index = riskyOperand(fn, inst); index !== NONE; index = riskyOperand(fn, inst)) {
        fn.setArg(inst, index, guardFor(fn, fn.arg(inst, index), guards));
      }
      if (checkedOperands(op) === 0b10 && isFailingCopy(fn, inst)) copies.push(fn.arg(inst, 1));
      if (op === Op.Divide || op === Op.Remainder || op === Op.ShiftLeft || op === Op.ShiftRight) {
        guardComponents(fn, inst, fn.arg(inst, 1), guards);
      }
    }
  }
  if (hasOverrides) shareExpressions(fn, guards, keepsBounds);
  return guards.size === 0 ? copies : [...copies, ...guards.values()];
}

/** Passes spread an override-expression to all its uses. This gives it a declaration again, if that is shorter. */
function shareExpressions(fn: IrFunction, guards: Map<Value, Value>, keepsBounds: boolean): void {
  const uses = new Map<Value, [user: Value, index: number][]>();
  for (const inst of fn.insts()) {
    // Chrome needs no guard counter for a loop whose bound is an override-expression.
    if (fn.op(inst) === Op.Copy || (keepsBounds && isComparison(fn.op(inst)) && fn.loop(fn.blockOf(inst))))
      continue;
    fn.args(inst).forEach((arg, index) => {
      if (fn.op(arg) === Op.Pipeline) appendAt(uses, arg, [inst, index]);
    });
  }
  for (const [value, list] of uses) {
    const tokens = tokensOf(fn.pipelineOf(value) as PipelineExpr);
    if (list.length * (tokens - 1) <= (guards.has(value) ? 0 : tokens + 4)) continue;
    for (const [user, index] of list) fn.setArg(user, index, guardFor(fn, value, guards));
  }
}

/** An estimate, with 2 for each operator since it often needs brackets. */
const tokensOf = (expr: PipelineExpr): number =>
  expr.kind === 'operation' ? expr.args.reduce((sum, arg) => sum + tokensOf(arg), 2) : 1;

/** Whether the second operand is already a copy of a constant that WGSL would refuse there. */
function isFailingCopy(fn: IrFunction, inst: Value): boolean {
  const operand = fn.arg(inst, 1);
  const constant = fn.op(operand) === Op.Copy ? fn.constantOf(fn.arg(operand, 0)) : undefined;
  if (!constant) return false;
  const types = [fn.type(fn.arg(inst, 0)), constant.type];
  return checkOperands(fn.op(inst), fn.type(inst), types, [undefined, constant]) !== undefined;
}

/** naga also refuses a divisor or a shift that is built with one bad constant among run-time components. */
function guardComponents(fn: IrFunction, inst: Value, vector: Value, guards: Map<Value, Value>): void {
  if (fn.op(vector) !== Op.Construct || !isInteger(fn.type(vector).scalar)) return;
  fn.args(vector).forEach((part, index) => {
    const constant = fn.constantOf(part);
    const type = fn.type(part);
    if (constant && checkOperands(fn.op(inst), type, [type, type], [undefined, constant])) {
      fn.setArg(vector, index, guardFor(fn, part, guards));
    } else if (type.count < fn.type(vector).count) {
      guardComponents(fn, inst, part, guards);
    }
  });
}

/** Guards stand at the top of the function, where they cannot break up an `else if` or a loop's test. */
function guardFor(fn: IrFunction, operand: Value, guards: Map<Value, Value>): Value {
  let guard = guards.get(operand);
  if (guard === undefined) {
    guard = fn.create(Op.Copy, fn.type(operand), 1);
    fn.setArg(guard, 0, operand);
    fn.setName(guard, fn.nameOf(operand));
    fn.place(guard, fn.entry, fn.first(fn.entry));
    guards.set(operand, guard);
  }
  return guard;
}

export function isEarly(fn: IrFunction, value: Value): boolean {
  const op = fn.op(value);
  return op === Op.Const || op === Op.Pipeline;
}

function riskyOperand(fn: IrFunction, inst: Value): number {
  const count = fn.argCount(inst);
  let early = 0;
  let earlyMask = 0;
  for (let i = 0; i < count; i++) {
    if (!isEarly(fn, fn.arg(inst, i))) continue;
    early++;
    earlyMask |= 1 << i;
  }
  if (early === 0) return NONE;
  const op = fn.op(inst);
  // An `insert` is written as an assignment to a variable, so it is never a const-expression.
  if (early === count && traits(op) & Trait.Foldable && op !== Op.Copy && op !== Op.Insert) return 0;
  // `false && x` is a const-expression whatever `x` is.
  if ((op === Op.LogicalAnd || op === Op.LogicalOr) && fn.op(fn.arg(inst, 0)) === Op.Const) return 0;
  const checked = checkedOperands(op);
  return (checked & earlyMask) === 0 ? NONE : failingOperand(fn, inst, checked);
}

const isSizedByOverride = (type: Type): boolean =>
  type.kind === 'pointer' &&
  (type.element.kind === 'array' || type.element.kind === 'buffer') &&
  type.element.countExpr !== undefined;

function failingOperand(fn: IrFunction, inst: Value, checked: number): number {
  const op = fn.op(inst);
  const args = fn.args(inst);
  const types = args.map((arg) => fn.type(arg));
  const fixed = constOperands(op, types);
  // With two checked operands, such as the bounds of `clamp`, one may have been a run-time value in the source.
  const isPair = args.filter((arg, i) => checked & (1 << i) && isEarly(fn, arg)).length > 1;
  if (isPair || !(fn.flags(inst) & Flag.PipelineChecked)) {
    const unknown = args.findIndex((arg, i) => checked & ~fixed & (1 << i) && fn.op(arg) === Op.Pipeline);
    if (unknown >= 0) return unknown;
    if (op === Op.Index && isSizedByOverride(types[0])) return 1;
  }
  if (op !== Op.Index && isSizedByOverride(types[0])) {
    // A view's offset or size may be too large for the buffer that the pipeline makes.
    const nonZero = args.findIndex((arg) => fn.constantOf(arg)?.value);
    if (nonZero >= 0) return nonZero;
  }
  const known: (Constant | undefined)[] = args.map((arg) => fn.constantOf(arg));
  const failure = checkOperands(op, fn.type(inst), types, known);
  if (!failure) return NONE;
  if (known[failure.operand] && !(fixed & (1 << failure.operand))) return failure.operand;
  return known.findIndex((constant, i) => constant && checked & ~fixed & (1 << i));
}
