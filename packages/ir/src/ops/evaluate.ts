import { Op, Trait } from '../op.js';
import {
  Constant,
  type Override,
  type PipelineExpr,
  type PipelineOperation,
  partType,
  type Type,
} from '../terms.js';
import { BOOL, F16, F32, isFloat } from '../types.js';
import { type Datum, everyScalar, holdsNegativeZero, shortestF32 } from '../values.js';
import { constructDatum, convertDatum } from './composites.js';
import type { Evaluator } from './info.js';
import { Outcome } from './outcome.js';
import { hasTrait, opInfo, traits } from './table.js';

/** A function that computes `op` at these types by the run-time rules. For `Construct`, see `constructDatum`. */
export function evaluatorFor(
  op: Op,
  type: Type,
  argTypes: readonly Type[],
  immediate = 0,
  outcome: Outcome = new Outcome(false),
): Evaluator {
  const { evaluation, name } = opInfo(op);
  if (!evaluation) throw new Error(`'${name}' cannot be evaluated from its operands alone`);
  return evaluation(type, argTypes, immediate, outcome);
}

/** Computes a foldable operation by WGSL's run-time rules. The result may be an infinity or a NaN. */
export function evaluate(
  op: Op,
  type: Type,
  argTypes: readonly Type[],
  args: readonly Datum[],
  immediate = 0,
  outcome?: Outcome,
): Datum {
  if (op === Op.Construct) return constructDatum(type, args);
  const count = args.length;
  return evaluatorFor(
    op,
    type,
    argTypes,
    immediate,
    outcome,
  )(args[0], count > 1 ? args[1] : 0, count > 2 ? args[2] : 0, count > 3 ? args[3] : 0);
}

const typeOf = (constant: Constant): Type => constant.type;
const datumOf = (constant: Constant): Datum => constant.value;

function observe(outcome: Outcome, op: Op, type: Type, args: readonly Constant[], immediate: number): Datum {
  if (op === Op.Construct) return constructDatum(type, args.map(datumOf));
  return evaluate(op, type, args.map(typeOf), args.map(datumOf), immediate, outcome);
}

/** As in Dawn, an operator in a const-expression gives a zero no sign: `-0.0` and `0.0 * -1.0` are positive. */
function dropsSign(op: Op, result: Datum, args: readonly Constant[]): boolean {
  if ((op !== Op.Negate && !hasTrait(op, Trait.Arithmetic)) || !holdsNegativeZero(result)) return false;
  return args.some(({ value }) => !everyScalar(value, (scalar) => !Object.is(scalar, 0)));
}

const withPositiveZeros = (datum: Datum): Datum =>
  typeof datum === 'object' ? datum.map(withPositiveZeros) : datum === 0 ? 0 : datum;

/** The value of a const-expression whose arguments have its parameters' types, or the creation error. */
export function evaluateConst(
  op: Op,
  type: Type,
  args: readonly Constant[],
  immediate = 0,
): Constant | string {
  const outcome = new Outcome(true);
  const value = observe(outcome, op, type, args, immediate);
  if (outcome.reason === '')
    return new Constant(type, dropsSign(op, value, args) ? withPositiveZeros(value) : value);
  return `cannot evaluate ${operationText(op, type, args)}: ${outcome.reason}`;
}

/** Why a const-expression may not compute this, or ''. */
export function creationFault(op: Op, type: Type, args: readonly Constant[]): string {
  const outcome = new Outcome(true);
  observe(outcome, op, type, args, 0);
  return outcome.reason;
}

/** The result of an instruction with constant operands, unless it is not finite or WGSL leaves it open. */
export function foldConstants(
  op: Op,
  type: Type,
  args: readonly Constant[],
  immediate = 0,
): Constant | undefined {
  if (!(traits(op) & Trait.Foldable)) return undefined;
  const outcome = new Outcome(false);
  const value = observe(outcome, op, type, args, immediate);
  return outcome.open ? undefined : new Constant(type, value);
}

/** Converts a constant to a type of the same shape, or gives the creation error. It keeps its name. */
export function convertConstant(constant: Constant, type: Type): Constant | string {
  if (constant.type === type) return constant;
  const outcome = new Outcome(true);
  const value = convertDatum(constant.value, constant.type, type, outcome);
  if (outcome.reason === '') return new Constant(type, value, constant.name, constant.span);
  return `${datumText(constant.type, constant.value)} does not fit in ${type.name}`;
}

/** What `expr` needs next, given the values so far; `&&` and `||` may skip their right side. */
function neededBy(
  expr: PipelineOperation,
  known: ReadonlyMap<PipelineExpr, Constant>,
): readonly PipelineExpr[] {
  if (expr.op !== Op.LogicalAnd && expr.op !== Op.LogicalOr) return expr.args;
  const left = known.get(expr.args[0]);
  return left?.value === (expr.op === Op.LogicalAnd ? 1 : 0) ? expr.args : [expr.args[0], expr.args[0]];
}

/**
 * The value of an override-expression, or the pipeline-creation error. An override with no entry in `values`
 * takes its initializer.
 */
export function evaluatePipeline(
  root: PipelineExpr,
  values: ReadonlyMap<Override, Datum>,
): Constant | string {
  if (root.kind === 'constant') return root;
  const known = new Map<PipelineExpr, Constant>();
  const pending: PipelineExpr[] = [root];
  while (pending.length > 0) {
    const expr = pending[pending.length - 1];
    let needed: readonly PipelineExpr[];
    if (expr.kind === 'operation') needed = neededBy(expr, known);
    else if (expr.kind === 'constant') needed = [];
    else if (values.has(expr)) needed = [];
    else if (expr.initializer) needed = [expr.initializer];
    else return `the override '${expr.name}' needs a value`;

    const missing = needed.filter((arg) => !known.has(arg));
    for (const arg of missing.reverse()) pending.push(arg);
    if (missing.length > 0) continue;

    const args = needed.map((arg) => known.get(arg) as Constant);
    let value: Constant | string;
    if (expr.kind === 'operation') value = evaluateConst(expr.op, expr.type, args, expr.immediate);
    else if (expr.kind === 'constant') value = expr;
    else value = args[0] ?? new Constant(expr.type, values.get(expr) as Datum);
    if (typeof value === 'string') return value;
    known.set(expr, value);
    pending.pop();
  }
  return known.get(root) as Constant;
}

/** How many parts of a composite a message shows, and how deep. */
const SHOWN_PARTS = 4;
const SHOWN_DEPTH = 2;

/** A value as a message shows it. A large one is cut short. */
export function datumText(type: Type, datum: Datum, depth = 0): string {
  if (typeof datum !== 'object') return scalarText(type, datum);
  const shown = datum
    .slice(0, depth < SHOWN_DEPTH ? SHOWN_PARTS : 0)
    .map((part, i) => datumText(partType(type, i), part, depth + 1));
  if (shown.length < datum.length) shown.push('…');
  return `${type.name.split('<', 1)[0]}(${shown.join(', ')})`;
}

function scalarText(type: Type, scalar: number | bigint): string {
  if (type === BOOL) return String(scalar !== 0);
  if (!isFloat(type)) return String(scalar);
  if (typeof scalar === 'bigint') return 'NaN';
  const shortest = type === F32 || type === F16 ? shortestF32(scalar) : scalar;
  return /^-?\d+$/.test(String(shortest)) ? `${shortest}.0` : String(shortest);
}

function operationText(op: Op, type: Type, args: readonly Constant[]): string {
  const { name, symbol } = opInfo(op);
  const texts = args.map((arg) => datumText(arg.type, arg.value));
  if (symbol) return texts.length === 1 ? symbol + texts[0] : texts.join(` ${symbol} `);
  if (op === Op.ExtractAt) return `${texts[0]}[${texts[1]}]`;
  const callee = op === Op.Convert ? type.name : op === Op.Bitcast ? `bitcast<${type.name}>` : name;
  return `${callee}(${texts.join(', ')})`;
}
