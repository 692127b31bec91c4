import type { Stage } from '../declarations.js';
import type { Op } from '../op.js';
import type { Type } from '../terms.js';
import type { Datum } from '../values.js';
import type { Outcome } from './outcome.js';
import { type Divergence, type ResultUniformity, StageBit, UniformityRule } from './rules.js';

export * from './rules.js';

export const stageBit = (stage: Stage): StageBit =>
  stage === 'vertex' ? StageBit.Vertex : stage === 'fragment' ? StageBit.Fragment : StageBit.Compute;

/** The name that a `diagnostic` filter gives `rule`, or '' if it cannot be filtered. */
export function uniformityRuleName(rule: UniformityRule): string {
  if (rule === UniformityRule.Derivative) return 'derivative_uniformity';
  return rule === UniformityRule.Subgroup ? 'subgroup_uniformity' : '';
}

/** Computes one operation at fixed types. It ignores arguments past its own operands. */
export type Evaluator = (a: Datum, b: Datum, c: Datum, d: Datum) => Datum;

/** Makes the evaluator for a result type, operand types and immediate. */
export type Evaluation = (
  type: Type,
  argTypes: readonly Type[],
  immediate: number,
  outcome: Outcome,
) => Evaluator;

/** Signatures in the notation of `parseOverloads`, or a function that lists them when first needed. */
export type OverloadSource = readonly string[] | (() => readonly string[]);

/** Everything that is known about an operation. */
export interface OpInfo {
  readonly op: Op;
  /** WGSL's name for a builtin; for the rest, the name in the IR's text form. */
  readonly name: string;
  /** An operator's token, or ''. */
  readonly symbol: string;
  /** A set of `Trait` bits. */
  readonly traits: number;
  /** A set of `StageBit`s. */
  readonly stages: number;
  /** The extension that it needs. */
  readonly enable: string | undefined;
  /** The language feature that it belongs to. */
  readonly requires: string | undefined;
  readonly rule: UniformityRule;
  /** The operand that `rule` also demands be uniform, or -1. */
  readonly uniformOperand: number;
  readonly result: ResultUniformity;
  readonly divergence: Divergence;
  readonly overloads: OverloadSource;
  readonly evaluation: Evaluation | undefined;
}
