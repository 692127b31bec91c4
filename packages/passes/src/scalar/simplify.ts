import { effects, outline, uniformityRequired } from '@lanewise/analysis';
import { hasTrait, isComparison, NONE, Op, Trait, traits, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import {
  simplifyArithmetic,
  simplifyBuiltin,
  simplifyCast,
  simplifyComparison,
  simplifyLogic,
  simplifySelect,
  simplifyShift,
  simplifyUnary,
} from './algebra-rules.js';
import { simplifyConstruct, simplifyExtract, simplifyIndex, simplifyInsert } from './composite-rules.js';
import { isLeftToDevice } from './invariance.js';
import { Rewriter, type Rule } from './rewriter.js';
import { rebuildVector, simplifySplats } from './vector-rules.js';

export const simplify = definePass({
  name: 'simplify',
  summary: 'Fold constants and apply exact algebraic and vector identities.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses, settings }) {
    const rewriter = new Rewriter(fn, analyses, settings.fastMath, settle);
    for (const block of analyses.get(outline, fn).order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        rewriter.stepsLeft = MAX_STEPS;
        settle(rewriter, inst);
      }
    }
    return rewriter.changed;
  },
});

/**
 * How many rules may be tried on one instruction and on all that they make for it. Each attempt spends a step
 * before it starts, so rewriting ends and recursion is bounded whatever the rules do.
 */
const MAX_STEPS = 64;

/** Applies rules to `inst` until none fits. Returns what stands for it then. */
function settle(rewriter: Rewriter, inst: Value): Value {
  while (rewriter.stepsLeft-- > 0) {
    const result = simplifyOnce(rewriter, inst);
    if (result === NONE) break;
    rewriter.changed = true;
    if (result === inst) continue;
    rewriter.replace(inst, result);
    return result;
  }
  return inst;
}

const simplifyOnce: Rule = (rewriter, inst) => {
  const op = rewriter.fn.op(inst);
  if (op === Op.Phi) return simplifyPhi(rewriter, inst);
  if (op === Op.Copy) return rewriter.fn.arg(inst, 0);
  if (op === Op.Index) return simplifyIndex(rewriter, inst);
  if (!(traits(op) & Trait.Foldable)) return NONE;
  let result = fold(rewriter, inst);
  if (result === NONE) result = ruleFor(op)(rewriter, inst);
  return result === NONE && hasTrait(op, Trait.Componentwise) ? simplifySplats(rewriter, inst) : result;
};

function ruleFor(op: Op): Rule {
  if (hasTrait(op, Trait.Arithmetic)) return simplifyArithmetic;
  switch (op) {
    case Op.Extract:
      return simplifyExtract;
    case Op.Construct:
      return simplifyConstruct;
    case Op.Swizzle:
      return rebuildVector;
    case Op.Insert:
      return simplifyInsert;
    case Op.ExtractAt:
      return simplifyIndex;
    case Op.Convert:
    case Op.Bitcast:
      return simplifyCast;
    case Op.Negate:
    case Op.Not:
    case Op.Complement:
      return simplifyUnary;
    case Op.And:
    case Op.Or:
    case Op.Xor:
    case Op.LogicalAnd:
    case Op.LogicalOr:
      return simplifyLogic;
    case Op.ShiftLeft:
    case Op.ShiftRight:
      return simplifyShift;
    case Op.Select:
      return simplifySelect;
    default:
      return isComparison(op) ? simplifyComparison : simplifyBuiltin;
  }
}

const fold: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const { module } = rewriter.analyses;
  for (let i = fn.argCount(inst) - 1; i >= 0; i--) if (fn.op(fn.arg(inst, i)) !== Op.Const) return NONE;
  if (isLeftToDevice(module, fn, inst)) return NONE;
  return rewriter.folded(fn.op(inst), fn.type(inst), fn.args(inst), fn.immediate(inst));
};

/** A phi whose operands are all one value, or the phi itself, is that value. */
const simplifyPhi: Rule = ({ fn }, phi) => {
  let only: Value = NONE;
  for (let i = fn.argCount(phi) - 1; i >= 0; i--) {
    const operand = fn.arg(phi, i);
    if (operand === phi || operand === only) continue;
    if (only !== NONE) return NONE;
    only = operand;
  }
  return only;
};
