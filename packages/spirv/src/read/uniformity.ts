import { uniformityViolations } from '@lanewise/analysis';
import {
  type Diagnostic,
  Flag,
  hasTrait,
  type IrFunction,
  type IrModule,
  opInfo,
  Trait,
  UniformityRule,
  uniformityRuleName,
} from '@lanewise/ir';
import type { Binary } from './binary.js';
import { diagnosticAt } from './words.js';

/** Control flow is uniform at the top of an entry point, so only collective operations elsewhere are in doubt. */
function needsProof(fn: IrFunction): boolean {
  for (let value = fn.valueCount - 1; value >= 0; value--) {
    const op = fn.op(value);
    if (!hasTrait(op, Trait.Convergent)) continue;
    const { rule, uniformOperand } = opInfo(op);
    if (rule === UniformityRule.None) continue;
    if (!fn.entryPoint || fn.blockOf(value) !== fn.entry || uniformOperand >= 0) return true;
  }
  return false;
}

/**
 * SPIR-V does not ask for proof that a derivative, a subgroup operation or a barrier is reached uniformly.
 * This turns WGSL's rule off for each instruction that lacks one, and returns a warning for each.
 * No filter covers a barrier, so that gets an error.
 */
export function filterViolations(binary: Binary, module: IrModule): Diagnostic[] {
  if (!module.functions.some(needsProof)) return [];
  const found = uniformityViolations(module).map(({ fn, inst, rule }) => {
    fn.setFlags(inst, fn.flags(inst) | Flag.FilterOff);
    const subject = `WGSL's rules cannot prove that '${opInfo(fn.op(inst)).name}'${binary.place(fn.spanStart(inst))} runs uniformly`;
    return rule === UniformityRule.Barrier
      ? diagnosticAt(
          'error',
          'non-uniform-call',
          `${subject}, so they refuse this OpControlBarrier; let every invocation reach it, with no early return or varying branch on the way`,
          fn.spanStart(inst),
        )
      : diagnosticAt(
          'warning',
          'non-uniform-call',
          `${subject}, so ${uniformityRuleName(rule)} is turned off for it`,
          fn.spanStart(inst),
        );
  });
  // An instruction is read once for each resource that it may use.
  return [...new Map(found.map((each) => [each.column, each])).values()];
}
