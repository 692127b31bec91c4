import { requiresUniformity, uniformityViolations } from '@lanewise/analysis';
import {
  type Diagnostic,
  Flag,
  type IrModule,
  opInfo,
  UniformityRule,
  uniformityRuleName,
} from '@lanewise/ir';
import { diagnosticAt } from './binary.js';

/**
 * SPIR-V does not ask for proof that a derivative, a subgroup operation or a barrier is reached uniformly.
 * This turns WGSL's rule off for each instruction that lacks one, and returns a warning for each.
 * No filter covers a barrier, so that gets an error.
 */
export function filterViolations(module: IrModule): Diagnostic[] {
  if (!requiresUniformity(module)) return [];
  return uniformityViolations(module).map(({ fn, inst, rule }) => {
    fn.setFlags(inst, fn.flags(inst) | Flag.FilterOff);
    const subject = `WGSL's rules cannot prove that '${opInfo(fn.op(inst)).name}' in '${fn.name}' runs uniformly`;
    return rule === UniformityRule.Barrier
      ? diagnosticAt('error', `${subject}, so they refuse this OpControlBarrier`, fn.spanStart(inst))
      : diagnosticAt(
          'warning',
          `${subject}, so ${uniformityRuleName(rule)} is turned off for it`,
          fn.spanStart(inst),
        );
  });
}
