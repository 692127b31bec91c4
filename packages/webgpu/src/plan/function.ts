import type { AnalysisCache } from '@lanewise/analysis';
import { type IrFunction, isInteger, Op, TARGET, type Value } from '@lanewise/ir';
import { hoistDefaults } from '../prepare/defaults.js';
import { guardEarlyEvaluation } from '../prepare/guards.js';
import { splitNegativeZeros } from '../prepare/negative-zeros.js';
import { rebuildResultStructs } from '../prepare/result-structs.js';
import { placeDeclarations } from './declarations.js';
import { ExpressionPlan } from './expressions.js';
import type { Style } from './facts.js';
import { Locals } from './locals.js';
import { reuseLocals } from './reuse.js';
import { buildStatements } from './statements.js';
import type { Local, Statement } from './syntax.js';

/** All that is decided about a function before any text is written. */
export interface FunctionPlan {
  readonly fn: IrFunction;
  readonly expressions: ExpressionPlan;
  readonly locals: Locals;
  readonly body: Statement[];
  /** The bytes of its `var`s. */
  readonly variableBytes: number;
}

/** Which dead variables are assigned again. Chrome cannot bound an index through a `var`, hence 'non-integers'. */
export type Reuse = 'none' | 'non-integers' | 'all';

function mayReuse({ type, isVariable }: Local, reuse: Reuse, isCrowded: boolean): boolean {
  // A builtin's result and its rebuilt copy are one type in the IR and two in the text.
  if (type.kind === 'struct' && type.predeclared) return false;
  if (isCrowded) return isVariable;
  return reuse === 'all' || !isInteger(type.scalar);
}

/** Adds the instructions that WGSL needs and the IR does not, which change no result. Returns the guards among them. */
export function prepareFunction(
  fn: IrFunction,
  analyses: AnalysisCache,
  style: Style,
  reuse: Reuse,
): Value[] {
  rebuildResultStructs(fn);
  splitNegativeZeros(fn);
  const mindsSpeed = style !== 'compact' || reuse === 'non-integers';
  const guards = guardEarlyEvaluation(fn, analyses.module.overrides.length > 0, mindsSpeed);
  hoistDefaults(fn, analyses);
  analyses.invalidate(fn);
  return guards;
}

/** Plans the text of a function that is prepared. */
export function planFunction(
  fn: IrFunction,
  guards: readonly Value[],
  analyses: AnalysisCache,
  style: Style,
  reuse: Reuse,
  keepsOrder: boolean,
): FunctionPlan {
  const expressions = new ExpressionPlan(fn, analyses, style, keepsOrder);
  const locals = new Locals(expressions);
  // naga evaluates through a `let` of a constant, but not through a `var`.
  for (const guard of guards) locals.of(guard).isVariable ||= fn.op(fn.arg(guard, 0)) === Op.Const;
  const body = buildStatements(expressions, locals, analyses);
  const declarations = placeDeclarations(expressions, locals, body);
  let { variableBytes } = declarations;
  const isCrowded = variableBytes > TARGET.limits.functionBytes;
  if (reuse !== 'none' || isCrowded)
    variableBytes = reuseLocals(body, declarations, (local) => mayReuse(local, reuse, isCrowded));
  analyses.forget(fn);
  return { fn, expressions, locals, body, variableBytes };
}
