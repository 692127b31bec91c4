import {
  type Block,
  Flag,
  type IrFunction,
  type IrModule,
  NONE,
  opInfo,
  UniformityRule,
  type Value,
} from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { AnalysisCache, defineModuleAnalysis, type ModuleAnalysis } from '../cache.js';
import { outline } from '../outline.js';
import { FunctionUniformity } from './function.js';
import { Source } from './graph.js';

/** The invocations that must agree. `Workgroup` stands for the draw in other stages. */
export const enum WgslScope {
  Workgroup = 1,
  Subgroup = 2,
}

/** A builtin that WGSL's rules cannot prove is called uniformly. */
export interface UniformityViolation {
  readonly fn: IrFunction;
  readonly inst: Value;
  readonly rule: UniformityRule;
  readonly severity: 'error' | 'warning' | 'info';
  /** The operand that may not be uniform, or `NONE` if the control flow is at fault. */
  readonly operand: number;
}

/** The scopes in which each source is non-uniform in a uniform call with uniform arguments. */
function ownTaints(sourceCount: number): number[] {
  const taints = intTable(sourceCount, 0);
  taints[Source.Varying] = WgslScope.Workgroup | WgslScope.Subgroup;
  taints[Source.AcrossSubgroups] = WgslScope.Workgroup;
  return taints;
}

/**
 * The uniformity analysis of the WGSL specification, on the WGSL that the IR describes. It decides what a
 * browser accepts, and is coarser than true divergence.
 *
 * Summaries go up the call graph, saying which inputs reach each function's results. What is non-uniform at
 * some call then comes down it, so a violation is found at the builtin itself. Functions without marks are
 * skipped. Queries about them, or about values and blocks made since, answer that they may vary.
 */
export class WgslUniformity {
  readonly #functions = new Map<IrFunction, FunctionUniformity>();
  /** For each source of a function, the scopes in which some call makes it non-uniform. */
  readonly #taints = new Map<IrFunction, number[]>();
  readonly #own: number[];

  /** With `trustsViews` it follows Dawn, and not the specification, on loads through an `isWritableView`. */
  constructor(module: IrModule, analyses: AnalysisCache = new AnalysisCache(module), trustsViews = true) {
    let sourceCount: number = Source.FirstParam;
    for (const fn of module.functions) {
      if (!fn.structured) continue;
      const facts = new FunctionUniformity(fn, analyses.get(outline, fn), this.#functions, trustsViews);
      this.#functions.set(fn, facts);
      this.#taints.set(fn, ownTaints(facts.graph.sourceCount));
      sourceCount = Math.max(sourceCount, facts.graph.sourceCount);
    }
    this.#own = ownTaints(sourceCount);
    for (const [fn, { graph, calls }] of [...this.#functions].reverse()) {
      const taints = this.#taintsOf(fn);
      for (const { callee, inputs } of calls) {
        const passed = this.#taintsOf(callee);
        for (let source = Source.Caller; source < inputs.length; source++)
          passed[source] |= graph.taint(inputs[source], taints);
      }
    }
  }

  /** Whether `value`, where it is defined, may be non-uniform in some call that the module makes. */
  valueMayVary(fn: IrFunction, value: Value, scope = WgslScope.Workgroup): boolean {
    return this.#varies(fn, this.#valueNode(fn, value), this.#taintsOf(fn), scope);
  }

  /** Whether control flow in `block` may be non-uniform in some call that the module makes. */
  controlMayVary(fn: IrFunction, block: Block, scope = WgslScope.Workgroup): boolean {
    return this.#varies(fn, this.#controlNode(fn, block), this.#taintsOf(fn), scope);
  }

  /** Whether `value` may be non-uniform even when `fn` is called uniformly, with uniform arguments. */
  valueVariesWithin(fn: IrFunction, value: Value, scope = WgslScope.Workgroup): boolean {
    return this.#varies(fn, this.#valueNode(fn, value), this.#own, scope);
  }

  /** Whether control flow in `block` may be non-uniform even when `fn` is called so. */
  controlVariesWithin(fn: IrFunction, block: Block, scope = WgslScope.Workgroup): boolean {
    return this.#varies(fn, this.#controlNode(fn, block), this.#own, scope);
  }

  /**
   * Whether a pointer parameter may hold something less uniform at the top of a statement that only returns leave
   * than at the returns. If such a statement ends the function, Dawn takes that for one more result.
   */
  hasStalePointee(fn: IrFunction): boolean {
    return this.#functions.get(fn)?.hasStalePointee() ?? true;
  }

  /** Every violation that no `diagnostic` filter turns off, callees first and then in source order. */
  violations(): UniformityViolation[] {
    const violations: UniformityViolation[] = [];
    for (const [fn, { collectives }] of this.#functions) {
      for (const inst of collectives) {
        const severity = severityOf(fn, inst);
        if (!severity) continue;
        const { rule, uniformOperand } = opInfo(fn.op(inst));
        const scope = rule === UniformityRule.Subgroup ? WgslScope.Subgroup : WgslScope.Workgroup;
        if (this.controlMayVary(fn, fn.blockOf(inst), scope))
          violations.push({ fn, inst, rule, severity, operand: NONE });
        else if (uniformOperand >= 0 && this.valueMayVary(fn, fn.arg(inst, uniformOperand), scope))
          violations.push({ fn, inst, rule, severity, operand: uniformOperand });
      }
    }
    return violations;
  }

  #taintsOf(fn: IrFunction): number[] {
    return this.#taints.get(fn) as number[];
  }

  #valueNode(fn: IrFunction, value: Value): number {
    return value < (this.#functions.get(fn)?.graph.valueCount ?? 0) ? value : NONE;
  }

  #controlNode(fn: IrFunction, block: Block): number {
    return this.#functions.get(fn)?.control.inside[block] ?? NONE;
  }

  #varies(fn: IrFunction, node: number, taints: readonly number[], scope: WgslScope): boolean {
    if (node === NONE) return true;
    return ((this.#functions.get(fn) as FunctionUniformity).graph.taint(node, taints) & scope) !== 0;
  }
}

export const wgslUniformity: ModuleAnalysis<WgslUniformity> = defineModuleAnalysis({
  name: 'wgsl-uniformity',
  computeModule: (module, analyses) => new WgslUniformity(module, analyses),
});

function severityOf(fn: IrFunction, inst: Value): UniformityViolation['severity'] | undefined {
  const filter = fn.flags(inst) & Flag.FilterOff;
  if (filter === 0 || opInfo(fn.op(inst)).rule === UniformityRule.Barrier) return 'error';
  if (filter === Flag.FilterOff) return undefined;
  return filter === Flag.FilterWarning ? 'warning' : 'info';
}

/** Whether `module` has an operation whose non-uniform use would be an error. */
export function requiresUniformity(module: IrModule): boolean {
  for (const fn of module.functions) {
    for (let value = fn.valueCount - 1; value >= 0; value--) {
      const op = fn.op(value);
      if (opInfo(op).rule === UniformityRule.None) continue;
      if (severityOf(fn, value) === 'error') return true;
    }
  }
  return false;
}

/**
 * Whether what is uniform by WGSL's rules must stay so: `requiresUniformity`, or a library, whose callers may
 * require it. A pass that adds no collective operation may preserve this.
 */
export const uniformityRequired: ModuleAnalysis<boolean> = defineModuleAnalysis({
  name: 'uniformity-required',
  computeModule: (module) => module.isLibrary || requiresUniformity(module),
});

/** What the rules refuse. A module with none is truly uniform, since no load through a view is trusted. */
export function uniformityViolations(module: IrModule): UniformityViolation[] {
  return new WgslUniformity(module, new AnalysisCache(module), false).violations();
}

/** Throws if a browser would refuse the WGSL that `module` describes for its uniformity. */
export function verifyUniformity(module: IrModule): void {
  if (!requiresUniformity(module)) return;
  const violation = new WgslUniformity(module).violations().find(({ severity }) => severity === 'error');
  if (!violation) return;
  const { fn, inst, operand } = violation;
  const subject = operand === NONE ? 'the control flow at' : `operand ${operand} of`;
  const place = `in block ${fn.blockOf(inst)} of '${fn.name}'`;
  throw new Error(`by WGSL's rules, ${subject} ${opInfo(fn.op(inst)).name} ${place} may not be uniform`);
}

/** Whether a module breaks none of WGSL's uniformity rules that are errors. */
export const passesUniformityRules = (module: IrModule): boolean =>
  uniformityViolations(module).every(({ severity }) => severity !== 'error');
